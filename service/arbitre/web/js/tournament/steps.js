// What moves the evening on: the draw, a redraw, one more round, the end.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { notice } from "../notices.js";
import { askToWrite } from "./asking.js";
import { isSettled, isUnderWay, tableOf, teamName } from "./words.js";

const numbers = (tables) => ({ count: tables.length, tables: tables.map(({ table }) => table).join(", ") });

export const waitingTables = ({ rounds }) => rounds.at(-1)?.tables.filter((table) => !isSettled(table)) ?? [];

export const referredTables = ({ room }) => room.filter(({ referred }) => referred.length > 0);

/** What the organiser should know before the round is closed. */
function doubts(state) {
  const [referred, warned] = [referredTables(state), state.rounds.at(-1)?.tables.filter(({ warnings }) => warnings.length > 0) ?? []];
  return [referred.length > 0 && t("step.referred", numbers(referred)), warned.length > 0 && t("step.warned", numbers(warned))]
    .filter(Boolean).map((text) => notice("warning", text));
}

function confirm(live, name, content, events, values) {
  const { seq } = live.state;
  askToWrite(t(`step.${name}`, values), content, t(`step.${name}`, values), () => live.write(events, seq));
}

/** Draws at once, unless there is something to look at first. */
export async function draw(live) {
  const { state } = live;
  const round = state.rounds.length + 1;
  const events = [{ type: "draw", round }];
  if (doubts(state).length > 0) confirm(live, "draw", doubts(state), events, { round });
  else await live.write(events, state.seq);
}

export function askToRedraw(live) {
  const { state } = live;
  const started = state.room.filter(isUnderWay);
  confirm(live, "redraw", [
    h("p", {}, t(state.format !== "random" && state.rounds.length > 1 ? "step.redraw_by_rank" : "step.redraw_why")),
    started.length > 0 && notice("warning", t("step.redraw_started", numbers(started))),
  ], [{ type: "redraw", round: state.rounds.length }]);
}

export const askForOneMore = (live) => confirm(live, "add_round", h("p", {}, t("step.add_round_why")), [{ type: "add_round" }]);

export const askToEnd = (live) =>
  confirm(live, "end", [h("p", {}, t(live.state.finished ? "step.end_why" : "step.end_early")), doubts(live.state)], [{ type: "end" }]);

/** Pairings that keep every table as it is and seat those who have none, or null if that makes no new table. */
export function lateSeating(state) {
  const round = state.rounds.at(-1);
  if (!state.rounds_planned || !round || round.finished || state.ended) return null;
  const kept = round.tables.map(({ NS, EW }) => [NS, EW]);
  if (kept.flat().some((team) => state.teams[team - 1].withdrawn)) return null;
  const idle = state.teams.filter(({ team, withdrawn }) => !withdrawn && !tableOf(round, team)).map(({ team }) => team);
  if (idle.length < 2) return null;
  const added = Array.from({ length: Math.ceil(idle.length / 2) }, (_, at) => idle.slice(2 * at, 2 * at + 2));
  return { kept, added };
}

export function askToSeat(live) {
  const { state } = live;
  const { kept, added } = lateSeating(state);
  const line = (teams, at) => {
    const [NS, EW] = teams.map((team) => teamName(state, team));
    return h("p", {}, h("b", {}, EW ? t("step.new_table", { table: kept.length + at + 1, NS, EW }) : t("tournament.bye", { names: NS })));
  };
  const pairings = [...kept, ...added].map((teams) => ({ teams }));
  confirm(live, "seat", [added.map(line), h("p", {}, t("step.seat_why"))], [{ type: "redraw", round: state.rounds.length, pairings }]);
}
