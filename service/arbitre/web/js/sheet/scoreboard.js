// The totals, their chart, and how the game stands.

import { SIDES } from "../cards.js";
import { h } from "../dom.js";
import { number, t } from "../i18n.js";
import { assumptions, notice } from "../notices.js";
import { chart } from "./chart.js";
import { dealerDue } from "./games.js";
import { playerName, scoringName, sideName } from "./names.js";

// At bridge "a game" is 100 points below the line, so each form of scoring has its own words.
export const endingWords = (state, key, values) => t(`ending.${state.scoring ?? "game"}.${key}`, values);

// A game of so many deals has no target.
const targetOf = (state) => (state.deals_left === undefined ? state.target : undefined);

function situation(game) {
  const { state } = game;
  const { next_deal: next, rubber } = state;
  if (state.finished) return rubber && t("sheet.games", rubber.games);
  const [dealer, target] = [dealerDue(game), targetOf(state)];
  return [
    target && t("sheet.target", { target }),
    state.deals_left && t("sheet.deals_left", { count: state.deals_left }),
    rubber && t("sheet.games", rubber.games),
    rubber && t("sheet.below", rubber.below),
    next?.board && t("board", { number: next.board }),
    dealer && t(state.current ? "sheet.in_progress" : "sheet.dealer", { name: playerName(state, dealer) }),
    next?.vulnerable && t("vulnerable.line", { who: t(`vulnerable.${next.vulnerable}`) }),
    state.scoring === "chicago" && t("sheet.no_part_score"),
  ].filter(Boolean).join(" · ");
}

function ending(state) {
  if (state.winner) return endingWords(state, "winner", { name: sideName(state, state.winner) });
  return state.totals.NS === state.totals.EW ? endingWords(state, "tie") : t("sheet.no_winner");
}

function referredCount({ deals, faults }) {
  return new Set([...deals.filter((deal) => deal.referred), ...faults.filter((fault) => fault.review)].map(({ seq }) => seq)).size;
}

export function scoreboard(game) {
  const { state } = game;
  const history = state.deals.filter((deal) => deal.counted).map((deal) => deal.totals);
  // A penalty or a closing bonus can come after the last deal.
  if (history.length > 0) history[history.length - 1] = state.totals;
  const opening = (state.awards ?? []).filter((award) => award.after_deal === 0);
  const start = Object.fromEntries(SIDES.map((side) => [side, opening.reduce((sum, award) => sum + (award.side === side ? award.points : 0), 0)]));
  const [summary, referred] = [situation(game), referredCount(state)];
  const long = SIDES.some((side) => String(state.totals[side]).length > 4);
  return h("section", { class: "panel stack" },
    state.scoring && h("h2", { class: "scoring" }, scoringName(state)),
    state.finished && notice("winner", ending(state)),
    h("div", { class: long ? "pair totals long" : "pair totals" }, SIDES.map((side) =>
      h("div", { class: side }, h("span", {}, sideName(state, side)), h("b", {}, number(state.totals[side]))))),
    state.held > 0 && notice("warning held", t("sheet.held", { count: state.held })),
    state.warnings?.map(({ message }) => notice("warning small", message)),
    referred > 0 && notice("warning small referred", t("sheet.referred", { count: referred })),
    history.length > 0 && chart([start, ...history], targetOf(state)),
    summary && h("p", { class: "faint small situation" }, summary),
    state.finished && assumptions(state.assumptions));
}
