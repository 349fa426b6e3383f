// A half-typed form, kept through Back, a reload and a change of language.

import { restore, valuesOf } from "./fields.js";
import { forget, keep, recall } from "./storage.js";

/**
 * Puts back what was typed in `form`, and saves each change. Returns the function that drops the draft.
 * `basis` is the JSON value that the form was filled from: once that has changed, the draft is out of date.
 */
export function keepDraft(form, name, basis = null) {
  const key = `typed.${name}`;
  const kept = recall(key);
  if (kept && JSON.stringify(kept.basis) === JSON.stringify(basis)) restore(form, kept.values);
  form.addEventListener("input", () => keep(key, { basis, values: valuesOf(form) }));
  return () => forget(key);
}
