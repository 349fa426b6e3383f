// What the service writes for programmers, such as its problem documents, in a player's words.

import { hasWords, t } from "./i18n.js";

// Only these have a `detail` that can speak of the table: "The game is over."
const EXPLAINED = ["invalid_request", "impossible_record", "invalid_rules", "illegal_move", "unreadable_file"];
// What marks a sentence as a programmer's: a field's name, a path, JSON, or the API's own vocabulary.
const TECHNICAL = new RegExp([
  /[a-z]_[a-z]|[{}[\]`|]|(^|\s)\/\w|(“|«\s)[a-z]+(”|\s»)/,
  /\b(JSON|HTTP|RFC|API|curl|seq|amend|[Ss]end|[Ee]nvoyez)\b/,
  /\b(field|[Ee]vent|request|body|byte|header|token|champ|requête|corps|octet|en-tête|jeton)s?\b|[Éé]vénement/,
].map(({ source }) => source).join("|"));

const namesIn = ({ errors }) => (errors?.[0]?.pointer ?? "").split("/").filter((part) => /\D/.test(part));

/** The name of the field at fault: "contract" for /events/0/contract. */
export const fieldOf = (problem) => namesIn(problem).at(-1);

const sentencesOf = (text) => text.replace(/([.!?]) (?!»)/g, "$1\n").split("\n");

/** An assumption may end by telling a program what to send if it is wrong. That sentence is left out. */
export function plainAssumption({ message }) {
  const sentences = sentencesOf(message);
  const last = sentences.pop();
  return sentences.length > 0 && /^(If|Si|S'il|Sinon)\b/.test(last) && TECHNICAL.test(last) ? sentences.join(" ") : message;
}

/** The text up to its first technical sentence, of which a plain start before a colon is kept. */
function plainStart(text) {
  const sentences = sentencesOf(text);
  const end = sentences.findIndex((sentence) => TECHNICAL.test(sentence));
  if (end < 0) return text;
  const start = sentences[end].replace(/\s?: .*/, ".");
  return [...sentences.slice(0, end), ...(TECHNICAL.test(start) ? [] : [start])].join(" ");
}

/** The words are `error.CODE_at_FIELD`, else `error.CODE`, else the plain part of the detail under `field.FIELD`. */
export function worded(problem) {
  const { code, status, detail } = problem;
  const own = [`error.${code}_at_${fieldOf(problem)}`, `error.${code}`].find(hasWords);
  if (own) return t(own);
  if (status === 429 || status >= 500) return t("error.busy");
  const reason = (EXPLAINED.includes(code) && plainStart(detail)) || t("error.refused");
  const label = namesIn(problem).reverse().map((name) => `field.${name}`).find(hasWords);
  return label ? t("error.at", { field: t(label), reason }) : reason;
}
