// Results that the service has not confirmed. They are kept on the device, so a reload or another tab loses none.

import { SIDES } from "../cards.js";
import { keep, recall } from "../storage.js";

// Each is {id, NS, EW, event, reason}: the tournament, the table's teams, the result, and why it was not taken.
const all = () => recall("unsaved-results", []);

const others = (id, { round, table }) => all().filter((each) => each.id !== id || each.event.round !== round || each.event.table !== table);

export const holdResult = (id, { NS, EW }, event, reason) => keep("unsaved-results", [...others(id, event), { id, NS, EW, event, reason }]);

export const dropResult = (id, event) => keep("unsaved-results", others(id, event));

/** Those of a round that still matter: the same teams are at the table, which shows another result or none. */
export const unsavedResults = ({ id, rounds }, round) => all().filter(({ event, ...held }) => {
  const table = held.id === id && event.round === round && rounds[round - 1]?.tables[event.table - 1];
  if (!table || SIDES.some((side) => table[side] !== held[side])) return false;
  return SIDES.some((side) => table.totals?.[side] !== event.totals[side]) || (event.winner && event.winner !== table.winner);
});
