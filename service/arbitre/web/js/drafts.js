// A half-typed form, kept through Back, a reload and a change of language.

import { restore, valuesOf } from "./fields.js";
import { forget, keep, recall } from "./storage.js";

/** Puts back what was typed. A form calls this again once it has drawn more of its fields. */
export function restoreDraft(form, name, basis = null) {
  const kept = recall(`typed.${name}`);
  if (kept && JSON.stringify(kept.basis) === JSON.stringify(basis)) restore(form, kept.values);
}

/**
 * Puts back what was typed in `form`, and saves each change. Returns the function that drops the draft.
 * `basis` is the JSON value that the form was filled from: once that has changed, the draft is out of date.
 */
export function keepDraft(form, name, basis = null) {
  const key = `typed.${name}`;
  restoreDraft(form, name, basis);
  form.addEventListener("input", () => keep(key, { basis, values: valuesOf(form) }));
  return () => forget(key);
}
