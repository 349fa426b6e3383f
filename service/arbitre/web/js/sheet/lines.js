// The sheet itself: one line for each deal, fault, award or forfeit, which opens on its breakdown.

import { call, margin, SIDES, strain } from "../cards.js";
import { h } from "../dom.js";
import { number, t } from "../i18n.js";
import { icon } from "../icons.js";
import { assumptions, clauses, scoreItems, tag } from "../notices.js";
import { isBeingRemoved, waitingFor } from "./corrections.js";
import { mending } from "./mending.js";
import { nameOf, sideName, typedName } from "./names.js";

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

/** `details` are the small words under the name, and `notes` what the scorer or the referee wrote. */
function line({ key, kind, mark, name, details = [], tags = [], notes = [], warnings, score = {}, below, body }, opened) {
  const ontoggle = ({ target }) => (target.open ? opened.add(key) : opened.delete(key));
  return h("details", { class: `line ${kind}`, open: opened.has(key), ontoggle },
    h("summary", { "data-key": key },
      h("span", { class: "faint" }, mark),
      h("span", {}, name),
      SIDES.map((side) => cell(side, score, below)),
      icon("next"),
      details.some(Boolean) && h("small", {}, details.filter(Boolean).join(" · ")),
      tags.some(Boolean) && h("span", { class: "row tags" }, tags),
      notes.filter(Boolean).map((note) => h("q", { class: "note" }, note)),
      warnings?.map(({ message }) => h("span", { class: "notice warning small" }, message))),
    h("div", { class: "stack tight" }, body));
}

function beloteOutcome({ entry, result }) {
  if (result.held) return t("belote.litige");
  if (result.made === null) return t("belote.stopped");
  if (entry?.declarer_tricks === 8) return t("call.capot");
  return t(result.made ? "belote.made" : "belote.dedans");
}

function dealName(deal, game) {
  const { contract, result } = deal;
  if (result.void) return t("sheet.void");
  if (deal.entered === "score") return typedName({ game });
  if (!contract) return t(result.adjusted?.artificial ? "adjusted" : "passed_out");
  if (game === "belote") return [beloteOutcome(deal), contract.strain && [" ", strain(contract.strain)]];
  if (game === "coinche") return [call(contract.code), result.made !== null && ` ${t(result.made ? "made" : "failed")}`];
  return [call(contract.code), " ", result.declarer_tricks === null ? t("adjusted") : margin(contract.code, result.declarer_tricks)];
}

function dealLine(deal, state, entries) {
  const { contract, result } = deal;
  const corrected = ["amend", "adjust"].some((type) => waitingFor(entries, type, deal));
  return {
    key: `deal-${deal.number}`,
    kind: deal.counted ? "deal" : "deal void",
    mark: deal.number,
    name: dealName(deal, state.game),
    details: [
      contract && t(state.game === "belote" ? "belote.taken" : "by", { name: nameOf(state, contract.declarer) }),
      deal.board && t("board", { number: deal.board }),
      deal.vulnerable && t(`sheet.vulnerable.${deal.vulnerable}`),
      deal.amended && t("sheet.amended"),
      !deal.counted && t("sheet.not_counted"),
    ],
    tags: [
      result.held > 0 && tag("warning", t("belote.held", { count: result.held })),
      result.transferred > 0 && tag("warning", t("sheet.transferred", { count: result.transferred })),
      deal.game_won && tag("good", t("sheet.game_won", { side: t(`side_short.${deal.game_won}`) })),
      deal.adjusted && tag("", t("entry.adjust")),
      (deal.referred ?? result.review) && tag("bad", t("sanction.referred")),
      corrected && tag("warning", t("sheet.correction_waits")),
    ],
    notes: [deal.entry?.note, deal.adjusted?.note],
    warnings: deal.warnings,
    score: deal.score,
    below: state.rubber && belowTheLine(result.items),
    body: [
      deal.findings.map((finding) => h("p", {}, finding.message, " ", clauses(finding.clauses, state.game))),
      result.message && h("p", {}, result.message),
      scoreItems(result.items, state.game),
      h("p", { class: "faint" }, t("sheet.running", { NS: number(deal.totals.NS), EW: number(deal.totals.EW) })),
      assumptions(deal.assumptions),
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
  details: [nameOf(state, fault.seat ?? fault.side), !fault.review && t(fault.decided_by ? "sheet.decided" : `sanction.${fault.sanction}`)],
  tags: [fault.review && tag("bad", t("sanction.referred"))],
  warnings: fault.assumptions.filter(isWarning),
  score: fault.points,
  body: [h("p", {}, fault.message, " ", clauses(fault.clauses, state.game)), assumptions(fault.assumptions.filter((each) => !isWarning(each)))],
});

/** An award or a forfeit. */
const decisionLine = (kind, { seq, side, points, note, message, counted = true }, state) => ({
  key: `${kind}-line-${seq}`,
  kind: counted ? kind : `${kind} void`,
  mark: icon("referee"),
  name: t(kind === "award" ? `sheet.${points < 0 ? "penalty" : points ? "points_given" : "nothing_owed"}` : "event.forfeit"),
  details: [sideName(state, side)],
  notes: [note],
  score: { [side]: points },
  body: h("p", {}, message),
});

/** `opened` remembers which lines are unfolded, from one drawing to the next. A spectator has no `outbox`. */
export function lines(state, opened, outbox) {
  const entries = outbox?.entries ?? [];
  const buttons = outbox && mending(state, outbox);
  const placed = (kind, item, place, drawn) => {
    const removed = item.seq && isBeingRemoved(entries, item.seq);
    return { place, seq: item.seq ?? 0, ...drawn, kind: drawn.kind + (removed ? " void" : ""), body: [buttons?.[kind](item), drawn.body] };
  };
  // Faults and awards go between the deals. A fault comes before the result of the deal that it came with.
  const ordered = [
    ...state.faults.map((fault, at) => placed("fault", fault, fault.deal - 0.5, faultLine(fault, at, state))),
    ...(state.awards ?? []).map((award) => placed("award", award, award.after_deal + 0.5, decisionLine("award", award, state))),
    ...state.deals.map((deal) => placed("deal", deal, deal.number, dealLine(deal, state, entries))),
    ...state.forfeit ? [placed("forfeit", state.forfeit, state.deals.length + 1, decisionLine("forfeit", state.forfeit, state))] : [],
  ].sort((one, another) => one.place - another.place || one.seq - another.seq);
  const closing = state.rubber?.closing ?? [];
  return h("section", { class: "panel lines" },
    h("header", {}, h("h2", {}, t("sheet.deals")), SIDES.map((side) => h("span", { class: side }, t(`side_short.${side}`)))),
    state.rubber && state.deals.length > 0 && h("p", { class: "line-key faint", "aria-hidden": "true" },
      ["above", "below"].map((where) => h("span", { class: where }, t(`line.${where}`)))),
    closing.length > 0 && scoreItems(closing, state.game),
    ordered.reverse().map((each) => line(each, opened)),
    ordered.length === 0 && h("p", { class: "empty" }, t(outbox ? "sheet.empty" : "sheet.empty_watching")));
}
