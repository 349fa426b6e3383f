// Saves the revoke being ruled on. It expires, so that an old verdict is not shown to a new table.

import { keep, recall } from "../storage.js";

const KEPT_MS = 30 * 60_000;

/** `given` are the answers, `rare` the rarer facts, and `typed` the score form. */
export function recallRevoke() {
  const kept = recall("revoke");
  return kept?.until > Date.now() ? kept : { given: {}, rare: {}, typed: {} };
}

export const keepRevoke = (changes) => keep("revoke", { ...recallRevoke(), ...changes, until: Date.now() + KEPT_MS });
