// The sheet itself: one line for each deal and each fault, which opens on its breakdown.

import { call, margin, SIDES } from "../cards.js";
import { h } from "../dom.js";
import { number, t } from "../i18n.js";
import { icon } from "../icons.js";
import { assumptions, clauses, scoreItems } from "../notices.js";
import { playerName, sideName } from "./games.js";

const figure = (points) => (points ? number(points) : "–");

const unseen = (key) => h("span", { class: "unseen" }, t(key), " ");

/** `below` is the part of the score that goes below the line, at rubber. */
function cell(side, score, below) {
  const part = (where, points) => h("span", { class: where }, unseen(`line.${where}`), figure(points), " ");
  return h("b", { class: side }, unseen(`side.${side}`),
    below ? [part("above", score[side] - below[side]), part("below", below[side])] : figure(score[side]));
}

const belowTheLine = (items) => Object.fromEntries(SIDES.map((side) =>
  [side, items.filter((item) => item.side === side && item.line === "below").reduce((sum, item) => sum + item.points, 0)]));

function line({ key, kind, mark, name, note, warnings, score, below, body }, opened) {
  const ontoggle = ({ target }) => (target.open ? opened.add(key) : opened.delete(key));
  return h("details", { class: `line ${kind}`, open: opened.has(key), ontoggle },
    h("summary", { "data-key": key },
      h("span", { class: "faint" }, mark),
      h("span", {}, name, h("small", {}, note)),
      SIDES.map((side) => cell(side, score, below)),
      icon("next"),
      warnings?.map(({ message }) => h("span", { class: "notice warning small" }, message))),
    h("div", { class: "stack tight" }, body));
}

function outcome({ contract, result }, game) {
  if (game === "coinche") return result.made === null ? null : t(result.made ? "made" : "failed");
  return result.declarer_tricks === null ? t("adjusted") : margin(contract.code, result.declarer_tricks);
}

function dealLine(deal, state, onAmend) {
  const { contract, result } = deal;
  const notes = [
    contract && t("by", { name: playerName(state, contract.declarer) }),
    deal.board && t("board", { number: deal.board }),
    deal.amended && t("sheet.amended"),
    !deal.counted && t("sheet.not_counted"),
    result.review && t("sheet.review"),
  ];
  return {
    key: `deal-${deal.number}`,
    kind: deal.counted ? "deal" : "deal void",
    mark: deal.number,
    name: contract && !result.void ? [call(contract.code), " ", outcome(deal, state.game)] : t(result.void ? "sheet.void" : result.adjusted?.artificial ? "adjusted" : "passed_out"),
    note: notes.filter(Boolean).join(" · "),
    score: deal.score,
    below: state.rubber && belowTheLine(result.items),
    body: [
      deal.findings.map((finding) => h("p", {}, finding.message, " ", clauses(finding.clauses, state.game))),
      result.message && h("p", {}, result.message),
      scoreItems(result.items, state.game),
      h("p", { class: "faint" }, t("sheet.running", { NS: number(deal.totals.NS), EW: number(deal.totals.EW) })),
      assumptions(deal.assumptions),
      onAmend && h("button", { "data-key": `amend-${deal.number}`, onclick: () => onAmend(deal.number) }, t("entry.amend", deal)),
    ],
  };
}

// A finding shown even on a closed line, since it may mean that the wrong player was tapped.
const isWarning = ({ code }) => code === "another_dealer";

const faultLine = (fault, at, state) => ({
  key: `fault-${at}`,
  kind: "fault",
  mark: icon("flag"),
  name: t(`fault.${fault.fault}`),
  note: `${fault.seat ? playerName(state, fault.seat) : sideName(state, fault.side)} · ${t(`sanction.${fault.sanction}`)}`,
  warnings: fault.assumptions.filter(isWarning),
  score: fault.points,
  body: [
    h("p", {}, fault.message, " ", clauses(fault.clauses, state.game)),
    fault.assumptions.filter((each) => !isWarning(each)).map(({ message }) => h("p", { class: "faint small" }, message)),
  ],
});

/** `opened` remembers which lines are unfolded, from one drawing to the next. */
export function lines(state, opened, onAmend) {
  // A fault comes before the result of the deal that it came with.
  const ordered = [
    ...state.faults.map((fault, at) => [fault.deal, faultLine(fault, at, state)]),
    ...state.deals.map((deal) => [deal.number, dealLine(deal, state, onAmend)]),
  ].sort(([one], [another]) => one - another);
  const closing = state.rubber?.closing ?? [];
  return h("section", { class: "panel lines" },
    h("header", {}, h("h2", {}, t("sheet.deals")), SIDES.map((side) => h("span", { class: side }, t(`side_short.${side}`)))),
    state.rubber && state.deals.length > 0 && h("p", { class: "line-key faint", "aria-hidden": "true" },
      ["above", "below"].map((where) => h("span", { class: where }, t(`line.${where}`)))),
    closing.length > 0 && scoreItems(closing, state.game),
    ordered.reverse().map(([, each]) => line(each, opened)),
    ordered.length === 0 && h("p", { class: "empty" }, t(onAmend ? "sheet.empty" : "sheet.empty_watching")));
}
