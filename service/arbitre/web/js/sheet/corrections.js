// What a line says once the waiting entries are counted, and the events that change it.

export const isDeal = ({ type }) => type === "result" || type === "score";

export const isCorrection = ({ type }) => ["amend", "adjust", "strike"].includes(type);

/** The events that turn `before` into `after`, or remove it if that is null. The caller says which line they bear on. */
export function correctionsOf(before, after) {
  if (!after) return [{ type: "strike" }];
  if (isDeal(before)) return [{ ...after, type: "amend" }];
  return isCorrection(before) || before.type === "rename" ? [after] : [{ type: "strike" }, after];
}

/** The first release named a corrected deal by its number alone. */
export const isDealMeant = (deal, target, number) => (target ? deal.seq === target : deal.number === number);

/** The latest waiting event of this type, "amend" or "adjust", for a deal. */
export const waitingFor = (entries, type, deal) =>
  entries.filter(({ event, target }) => event.type === type && isDealMeant(deal, target, event.deal)).at(-1)?.event;

export const isBeingRemoved = (entries, seq) => entries.some(({ event }) => event.type === "strike" && event.seq === seq);

/** While an undo waits, the page cannot tell what any line will say. */
export const isUndoing = (entries) => entries.some(({ event }) => event.type === "undo");

/** A deal that was recorded card by card has no entry, but its line says most of it. */
function entryFromCards({ contract, result, honours, late_faults: lateFaults }) {
  if (!contract) return { contract: "pass" };
  const takers = "NS".includes(contract.declarer) ? "NS" : "EW";
  const sidesWith = (code) => result.items.filter((item) => item.code === code).map(({ side }) => side);
  const lost = result.declarer_tricks < result.table_tricks;
  return {
    contract: contract.code,
    declarer: contract.declarer,
    declarer_points: result.points?.[takers],
    declarer_tricks: result.table_tricks ?? result.tricks?.[takers],
    belote: sidesWith("belote"),
    late_faults: lateFaults ?? sidesWith("late_fault"),
    revoke: result.transferred ? { side: lost === (takers === "NS") ? "NS" : "EW", tricks: result.transferred } : undefined,
    honours,
  };
}

export const entryInForce = (entries, deal) => waitingFor(entries, "amend", deal) ?? deal.entry ?? entryFromCards(deal);
