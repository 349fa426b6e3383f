// The dispute being settled, as plain JSON. Each change gives a new one, which is a step for Back.
//
// A dispute is {id, game, rules, houseRules, sheet, facts, board, until}:
// - `sheet` is what a score sheet said when the dispute began, if it was opened from one.
// - `facts` are the answers, in the order in which they were given.
// - `board` is what was typed to score a bridge deal.

import { freshKey } from "../api.js";

/** A dispute with no answer yet. */
export const begun = ({ game, rules, houseRules, sheet } = {}) => ({ game, rules, houseRules, sheet, facts: {} });

/** Choosing the situation names the dispute, so that its ruling goes on a sheet only once. */
export const answered = (dispute, field, value) =>
  ({ ...dispute, id: field === "situation" ? freshKey() : dispute.id, facts: { ...dispute.facts, [field]: value } });

/** The dispute as it was before an answer. The later ones go too, as their questions may no longer mean the same. */
export function before(dispute, field) {
  const given = Object.entries(dispute.facts);
  const kept = given.slice(0, given.findIndex(([name]) => name === field));
  // Whoever goes back to the first question may be at the next table.
  return { ...dispute, facts: Object.fromEntries(kept), board: kept.length > 1 ? dispute.board : undefined };
}

/** The questions are asked again, since another rule may word them otherwise. */
export const withHouseRule = (dispute, name, value) =>
  ({ ...dispute, houseRules: { ...dispute.houseRules, [name]: value }, facts: { situation: dispute.facts.situation } });

export const lastField = ({ facts }) => Object.keys(facts).at(-1);
