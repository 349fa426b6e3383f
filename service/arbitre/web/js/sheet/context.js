// What another screen may know of a game on this device, and add to its sheet.

import { dealerDue, knownGame } from "./games.js";
import { outboxOf } from "./outbox.js";
import { refusalOf } from "./tournament.js";

/** Null if this device does not know the game. While entries are `waiting`, the rest is behind the table. */
export function gameContext(id) {
  const known = knownGame(id);
  if (!known?.state) return null;
  const { game, rules, house_rules: houseRules = {}, players = {}, teams = {}, tolerances } = known.state;
  return {
    game, rules, houseRules, players, teams, tolerances,
    dealer: dealerDue(known),
    deals: known.state.deals,
    state: known.state,
    canWrite: Boolean(known.token),
    refusalOf: (events) => refusalOf(known, events),
    waiting: outboxOf(id).entries.length,
  };
}

/** Puts events on the sheet, through its outbox: they are kept until the service has them. */
export function queueEvents(id, events) {
  const outbox = outboxOf(id);
  const { deals } = knownGame(id).state;
  for (const event of events) outbox.add({ event, target: deals[event.deal - 1]?.seq });
}
