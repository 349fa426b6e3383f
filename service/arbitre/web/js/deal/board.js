// One board of a file: the ruling, the table, the result, the auction and the other tables' results.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { assumptions, bridgeScore, clauses, hint, notice, scoreItems } from "../notices.js";
import { auctionTable, explanations } from "./auction.js";
import { boardName, outcome, pairNames, standing, standingTag, wasPlayed } from "./labels.js";
import { replay } from "./replay.js";
import { travellerPanel } from "./traveller.js";

/** Where a warning is in the file: "Table 3, round 1, NS 6, EW 5, line 72". */
const whereabouts = ({ row = {}, line }) =>
  [...["table", "round", "ns", "ew"].filter((part) => row[part]).map((part) => t(`deal.row.${part}`, { name: row[part] })), line && t("deal.at_line", { line })]
    .filter(Boolean).join(", ");

/** The warnings to check in full view, and mere notes on the reading folded under `foldWords`. */
export function remarks(warnings, foldWords) {
  const notes = warnings.filter((warning) => !warning.to_check);
  return [
    warnings.filter((warning) => warning.to_check).map((warning) =>
      notice("warning remark", h("p", {}, warning.message), whereabouts(warning) && h("small", { class: "faint whereabouts" }, whereabouts(warning)))),
    notes.length > 0 && h("details", { class: "assumptions" },
      h("summary", {}, t(foldWords, { count: notes.length })),
      h("ul", {}, notes.map((note) => h("li", {}, `${note.message} (${whereabouts(note)})`)))),
  ];
}

function resultPanel({ recorded, ruling }) {
  const { result } = ruling;
  return h("section", { class: "panel stack tight result" },
    h("h3", {}, t("deal.result")),
    result && bridgeScore(result.score),
    recorded.claim !== null && h("p", { class: "claim" }, t("deal.claim", { count: recorded.claim })),
    result ? [h("p", {}, result.message), scoreItems(result.items, "bridge")] : h("p", {}, t("deal.unfinished")),
    assumptions(ruling.assumptions));
}

/** `seen` keeps the trick shown. Gives the `element`, and `stepBy` if the board has tricks to go through. */
export function boardView(audit, at, seen, onBoard) {
  const board = audit.report.boards[at];
  const { ruling, recorded, error } = board;
  const doubts = audit.doubts.filter((doubt) => doubt.at === at).map(({ message }) => ({ message, to_check: true }));
  const warnings = remarks([...board.warnings, ...doubts], "deal.board_warnings");
  const traveller = travellerPanel(audit, at, onBoard);
  const players = Object.entries(recorded.players).map(([seat, name]) => `${name} (${t(`seat.${seat}`)})`);
  const sides = pairNames({ ...recorded, players: {} }, audit.report);
  const result = ruling && outcome(board);
  const head = [
    h("div", { class: "row apart" }, h("h2", {}, result ?? boardName(board)), standingTag(standing(audit, at))),
    h("p", { class: "faint small whereabouts" }, [result && boardName(board), sides, t("deal.in_file", { line: error?.line ?? board.line })].filter(Boolean).join(" · ")),
    players.length > 0 && hint(players.join(" · ")),
  ];
  if (!ruling) {
    const fault = h("section", { class: "panel stack tight ruling" }, head, error && notice("error", error.message), warnings);
    return { element: h("div", { class: "columns" }, fault, traveller) };
  }

  const { element: table, reveal, stepBy } = replay(board, seen);
  const finding = ({ message, clauses: cited, trick }) => h("div", { class: "stack tight finding" },
    h("p", {}, message),
    h("div", { class: "row apart" }, clauses(cited, "bridge"),
      trick <= ruling.tricks.length && h("button", { class: "quiet", onclick: () => reveal(trick) }, t("deal.show_trick", { number: trick }))));
  const element = h("div", { class: "columns board" },
    h("section", { class: "panel stack tight ruling" },
      head,
      ruling.findings.map(finding),
      warnings,
      ruling.checked === "partial" && ruling.tricks.length > 0 && hint(t("deal.partial"))),
    table,
    h("div", { class: "stack" },
      wasPlayed(board) && [
        resultPanel(board),
        h("section", { class: "panel stack tight" }, h("h3", {}, t("deal.auction")), auctionTable(board), explanations(recorded)),
      ],
      traveller));
  return { element, stepBy };
}
