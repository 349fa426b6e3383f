// The games that this browser knows: their tokens and the last state that it saw.
//
// A game is {token, spectatorToken, watchToken, state, language, options, titles, written, accepted, since, firstDealer}.
// `language` is that of the state's sentences. `watchToken` came in a link, and opens the game whichever kind it is.
// Only the first release set `firstDealer`.

import { language } from "../i18n.js";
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
  if (game && state.seq >= (game.state?.seq ?? 0)) remember(state.id, { state, language });
}

/** Saves the stream's state, even an older one: the store has then lost events, and will reuse their numbers. */
export function rememberLive(state, facts) {
  const kept = Object.entries(knownGame(state.id)?.written ?? {}).filter(([seq]) => Number(seq) <= state.seq);
  remember(state.id, { ...facts, state, language, written: Object.fromEntries(kept) });
}

/** This device's own events by seq, so that an undo can name one with no network, and the seq that each key got. */
export function rememberWritten(id, key, seq, event) {
  const game = knownGame(id);
  if (game) remember(id, { written: { ...game.written, [seq]: event }, accepted: { ...game.accepted, [key]: seq } });
}

/** Whether the service has yet to learn who dealt first. The set-up, or else the first deal or misdeal, tells it. */
export const dealerUntold = ({ first_dealer: first, deals, faults, current }) =>
  !(first || deals.length || current || faults.some(({ fault }) => fault === "misdeal"));

export const dealerDue = ({ state, firstDealer }) =>
  (dealerUntold(state) && !state.next_deal?.board ? firstDealer : state.next_deal?.dealer);

export function forgetGame(id) {
  for (const kind of ["game", "outbox", "draft"]) forget(`${kind}.${id}`);
  keep("games", recall("games", []).filter((each) => each !== id));
}
