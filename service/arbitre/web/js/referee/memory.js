// What the referee's screen keeps. A dispute expires, so that an old ruling is not shown to a new table.

import { forget, keep, recall } from "../storage.js";
import { begun } from "./dispute.js";

const KEPT_MS = 30 * 60_000;
const MAX_RECORDED = 100;

export const dated = (dispute) => ({ ...dispute, until: Date.now() + KEPT_MS });

export const unexpired = (dispute) => (dispute?.until > Date.now() ? dispute : null);

/** A revoke in progress, as the first release stored it. */
function earlierRevoke() {
  const kept = unexpired(recall("revoke"));
  forget("revoke");
  if (!kept) return null;
  const { offender, played_on, trick, won_by, later_tricks } = kept.given;
  const facts = {
    situation: "revoke", offender, played_on, twelfth_trick: trick && trick === 12,
    won_by, won_later: later_tricks === undefined ? undefined : later_tricks > 0, ...kept.rare,
  };
  const given = Object.entries(facts).filter(([, value]) => value !== undefined);
  return { game: "bridge", facts: Object.fromEntries(given), board: kept.typed };
}

/** The dispute in progress, or else a new one under the same game and rulebook. */
export function recallDispute() {
  const kept = recall("dispute");
  return earlierRevoke() ?? unexpired(kept) ?? begun(kept ?? {});
}

/** A sheet's dispute is kept by the history alone: each call from a sheet starts afresh. */
export const keepDispute = (dispute) => dispute.sheet || keep("dispute", dispute);

export const wasRecorded = (id) => recall("recorded", []).includes(id);

export const markRecorded = (id) => keep("recorded", [id, ...recall("recorded", [])].slice(0, MAX_RECORDED));
