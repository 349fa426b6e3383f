// The games that this browser knows: their tokens and the last state that it saw.

import { t } from "../i18n.js";
import { forget, keep, recall } from "../storage.js";

export const knownGames = () => recall("games", []).map(knownGame).filter((game) => game?.state);

export const knownGame = (id) => recall(`game.${id}`);

export function remember(id, facts) {
  keep(`game.${id}`, { since: new Date().toISOString(), ...knownGame(id), ...facts });
  const ids = recall("games", []);
  if (!ids.includes(id)) keep("games", [id, ...ids]);
}

/** Answers can arrive out of order, and an older state never replaces a newer one. */
export function rememberState(state) {
  const game = knownGame(state.id);
  if (game && state.seq >= (game.state?.seq ?? 0)) remember(state.id, { state });
}

/** Saves the stream's state, even an older one: the store has then lost events, and will reuse their numbers. */
export function rememberLive(state, spectatorToken) {
  const kept = Object.entries(knownGame(state.id)?.written ?? {}).filter(([seq]) => Number(seq) <= state.seq);
  remember(state.id, { state, spectatorToken, written: Object.fromEntries(kept) });
}

/** This device's own events, by seq, so that an undo can name one with no network. */
export const rememberWritten = (id, seq, event) => remember(id, { written: { ...knownGame(id).written, [seq]: event } });

// Enough of a deal to tell whether a saved form still belongs to it.
const outline = (deal) => JSON.stringify([deal?.contract, deal?.result.points, deal?.result.table_tricks]);

/** Saves a deal's form for a later correction, since a score omits some of it, such as a belote that earned nothing. */
export function rememberTyped(state, { amended = state.deals.length, values }) {
  const typed = { ...knownGame(state.id).typed, [amended]: { values, outline: outline(state.deals[amended - 1]) } };
  remember(state.id, { typed });
}

/** The form saved for a deal, unless another device has since changed that deal. */
export function typedFor({ typed, state }, number) {
  const kept = typed?.[number];
  return kept?.outline === outline(state.deals[number - 1]) ? kept.values : undefined;
}

/** Whether the service has yet to learn who dealt first. The first deal or misdeal tells it. */
export const dealerUntold = ({ deals, faults, current }) => !(deals.length || current || faults.some(({ fault }) => fault === "misdeal"));

export const dealerDue = ({ state, firstDealer }) =>
  (dealerUntold(state) && !state.next_deal?.board ? firstDealer : state.next_deal?.dealer);

export function forgetGame(id) {
  for (const kind of ["game", "outbox", "draft"]) forget(`${kind}.${id}`);
  keep("games", recall("games", []).filter((each) => each !== id));
}

/** The form of scoring, at bridge only. */
export const scoringName = ({ scoring }) => scoring && t(`sheet.scoring.${scoring}`);

export const playerName = (state, seat) => state.players?.[seat] ?? t(`seat.${seat}`);

export function sideName(state, side) {
  const seats = [...side];
  if (!seats.some((seat) => state.players?.[seat])) return t(`side.${side}`);
  return seats.map((seat) => playerName(state, seat)).join(" & ");
}
