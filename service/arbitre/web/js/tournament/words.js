// How teams, rounds, tables and results are named, on every view.

import { h } from "../dom.js";
import { number, t } from "../i18n.js";

export const nameOf = (state) => state.name ?? t("tab.tournament");

export const teamName = (state, team) => state.teams[team - 1].name;

export const teamLabel = (state, team) => h("span", { class: "team" }, h("small", {}, team), " ", h("span", {}, teamName(state, team)));

export const roundName = ({ rounds_planned: planned }, { round }) =>
  t(planned ? "tournament.round_of" : "tournament.round", { round, planned });

export function situation(state) {
  if (state.finished) return t("tournament.finished");
  return state.rounds.length ? roundName(state, state.rounds.at(-1)) : t("tournament.not_drawn");
}

/** A table's pool or bracket, if it has one. */
export function stageName({ pool, bracket, place }) {
  if (pool) return t("tournament.pool", { pool });
  return bracket && t(`tournament.bracket.${bracket}`, { place });
}

export const hasResult = (table) => table.source !== null;

/** A tie in a knockout has a result, but holds up the round. */
export const isSettled = (table) => hasResult(table) && !table.warnings.some(({ code }) => code === "winner_needed");

export const totalsText = ({ NS, EW }) => `${number(NS)} – ${number(EW)}`;

export function resultText(state, table) {
  if (table.totals) return totalsText(table.totals);
  return table.absent === "both" ? t("result.both_absent") : t("result.absent", { name: teamName(state, table[table.absent]) });
}

/** The service's sentence, but for one that speaks to a program. */
export const warningText = ({ code, message }) => (code === "winner_needed" ? t("result.winner_needed") : message);

export const tableOf = (round, team) => round.tables.find((table) => table.NS === team || table.EW === team);

export const progressOf = (state, round, table) => state.room?.find((line) => line.round === round.round && line.table === table.table);

/** Whether a phone has entered anything that counts. Naming the players does not. */
export const isUnderWay = (line) => Boolean(line && (line.deals || line.phase || line.faults.length || line.finished));

export const progressText = ({ deals, deals_left: left }) =>
  (left === null ? t("room.deals", { count: deals }) : t("room.deals_of", { count: deals, planned: deals + left }));
