// The list of a file's boards, searched by number, contract or name.

import { dialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { choice, field, valuesOf } from "../fields.js";
import { plain, t } from "../i18n.js";
import { boardName, outcome, pairNames, standing, standingTag } from "./labels.js";

const PAGE = 60;

/** A number alone is a board's number. Any other word is looked for in the contract and the names. */
function matches({ recorded, ruling }, report, words) {
  const code = ruling?.contract?.code ?? recorded.contract ?? "";
  const names = [...Object.values(recorded.players), pairNames(recorded, report), boardName({ recorded })];
  const text = plain([code, code.replace("NT", t("strain_short.NT")), ...names].join(" "));
  return words.every((word) => (/^\d+$/.test(word) ? Number(recorded.board) === Number(word) : text.includes(word)));
}

export function pickBoard(audit, current, onPick) {
  const { report, flagged } = audit;
  const list = h("div", { class: "board-list" });

  function line(at) {
    const board = report.boards[at];
    const pick = () => {
      box.close();
      onPick(at);
    };
    return h("button", { class: "tile", "aria-current": at === current && "true", onclick: pick },
      h("span", {},
        h("span", {}, boardName(board), outcome(board) && [" · ", outcome(board)]),
        h("small", {}, pairNames(board.recorded, report) || t("deal.at_line", { line: board.line }))),
      flagged.includes(at) && standingTag(standing(audit, at)));
  }

  function draw(count = PAGE) {
    const { search, among } = valuesOf(form);
    const words = plain(search).split(" ").filter(Boolean);
    const found = (among === "flagged" ? flagged : [...report.boards.keys()]).filter((at) => matches(report.boards[at], report, words));
    fill(list,
      found.slice(0, count).map(line),
      found.length === 0 && h("p", { class: "faint", role: "status" }, t("deal.none_found")),
      found.length > count && h("button", { class: "quiet", onclick: () => draw(count * 4) }, t("deal.more", { count: found.length - count })));
  }

  const kinds = [["all", t("deal.boards", { count: report.boards.length })], ["flagged", t("deal.flagged", { count: flagged.length })]];
  const form = h("form", { class: "stack tight", oninput: () => draw(), onsubmit: (event) => event.preventDefault() },
    field("search", t("deal.search"), { type: "search" }),
    flagged.length > 0 && choice("among", t("deal.among"), kinds, { value: "all" }));
  draw();
  const box = dialog(t("deal.pick"), h("div", { class: "stack board-search" }, form, list));
}
