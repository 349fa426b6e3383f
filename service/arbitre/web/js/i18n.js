// The page's own words. Rulings arrive from the API already in the chosen language.

import en from "./lang/en.js";
import fr from "./lang/fr.js";
import { keep, recall } from "./storage.js";

/** One language's files as one table. Several files may add to the same group, such as `field`. */
function merged(files) {
  const words = {};
  for (const [key, entry] of files.flatMap(Object.entries)) words[key] = typeof entry === "string" ? entry : { ...words[key], ...entry };
  return words;
}

const WORDS = { en: merged(en), fr: merged(fr) };

const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];

export let language = wishes.find((wish) => Object.hasOwn(WORDS, wish)) ?? "en";

export function switchLanguage() {
  language = language === "en" ? "fr" : "en";
  keep("language", language);
}

const lookUp = (key) => key.split(".").reduce((words, part) => words?.[part], WORDS[language]);

export const hasWords = (key) => lookUp(key) !== undefined;

/** An entry with `one` and `other` is chosen by `count`. A code from a later release shows as it is. */
export function t(key, values = {}) {
  let words = lookUp(key) ?? key.split(".").at(-1).replaceAll("_", " ");
  if (words.other) words = words[new Intl.PluralRules(language).select(values.count)] ?? words.other;
  return words.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export const number = (value) => String(value).replace("-", "−");

export const signed = (value) => (value > 0 ? `+${value}` : number(value));

/** For comparing names as people type them: with no case, accent or punctuation. */
export const plain = (text) => text.normalize("NFD").toLowerCase().replace(/\p{M}/gu, "").replace(/[\s\p{P}]+/gu, " ").trim();
