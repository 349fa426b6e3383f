// One file: its boards one at a time, and its ranking or its match.

import { fill, h } from "../dom.js";
import { pushStep, replaceStep, step } from "../history.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { notice } from "../notices.js";
import { boardView, remarks } from "./board.js";
import { boardName } from "./labels.js";
import { matchView } from "./match.js";
import { pickBoard } from "./picker.js";
import { rankingView } from "./ranking.js";

export function fileView(file, audit, signal) {
  const { boards, warnings } = audit.report;
  const [tabs, content] = [h("div", { class: "views" }), h("div", { class: "stack" })];
  const [position, sheet] = [h("span"), h("div")];
  const arrow = (name, picture, by) =>
    h("button", { "aria-label": t(`deal.${name}`), "data-repeat": true, onclick: () => turnTo(shown.at + by) }, icon(picture));
  const [previous, next] = [arrow("previous_board", "back", -1), arrow("next_board", "next", 1)];
  const nextFlagged = h("button", { class: "next-flagged", onclick: () => jumpTo(audit.flagged.find((at) => at > shown.at) ?? audit.flagged[0]) }, t("deal.next_flagged"));
  const picker = h("div", { class: "picker" },
    previous,
    h("button", { class: "tile", "aria-haspopup": "dialog", onclick: () => pickBoard(audit, shown.at, jumpTo) }, position, icon("search")),
    next,
    nextFlagged);
  // A file opens on the first board that needs a look. With none, it opens on its ranking.
  const first = { view: audit.flagged.length === 0 && audit.comparison?.answer ? "ranking" : "board", at: audit.flagged[0] ?? 0 };
  let shown = { ...first, ...step() };
  let board = null;

  function drawBoard() {
    const { at } = shown;
    if (file.seen?.at !== at) file.seen = { at };
    board = boardView(audit, at, file.seen, jumpTo);
    fill(sheet, board.element);
    fill(position, boardName(boards[at]), h("small", {}, t("deal.position", { number: at + 1, count: boards.length })));
    previous.setAttribute("aria-disabled", at === 0);
    next.setAttribute("aria-disabled", at === boards.length - 1);
    nextFlagged.hidden = audit.flagged.every((each) => each === at);
  }

  function draw() {
    const { comparison } = audit;
    for (const tab of tabs.children) tab.setAttribute("aria-pressed", tab.value === shown.view);
    board = null;
    if (shown.view === "ranking") return fill(content, comparison.kind === "match" ? matchView(audit, jumpTo) : rankingView(file, audit, jumpTo));
    if (boards.length === 0) return fill(content, notice("warning", t("deal.no_boards")));
    drawBoard();
    return sheet.isConnected || fill(content, boards.length > 1 && picker, sheet);
  }

  /** Going through the boards in order leaves no step behind for each. */
  function turnTo(at) {
    if (!boards[at]) return;
    shown = { ...shown, at };
    replaceStep(shown);
    drawBoard();
  }

  function advance(changes) {
    shown = { ...shown, ...changes };
    pushStep(shown);
    draw();
    scrollTo(0, 0);
  }

  function jumpTo(at) {
    advance({ view: "board", at });
  }

  function onKey({ key, target, altKey, metaKey }) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && !altKey && !metaKey && !target.closest("input, select, textarea, dialog")) board?.stepBy?.(by);
  }

  const tab = (view, name) => h("button", { value: view, onclick: () => view === shown.view || advance({ view }) }, t(`deal.view.${name}`));
  if (audit.comparison) fill(tabs, tab("board", "board"), tab("ranking", audit.comparison.kind));
  addEventListener("keydown", onKey, { signal });
  draw();
  return [remarks(warnings, "deal.file_warnings"), audit.comparison && tabs, content];
}
