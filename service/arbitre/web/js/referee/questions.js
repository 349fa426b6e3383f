// One question with its answers, and the answers already given.

import { h, title } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";

const MAX_NUMBERS_IN_WORDS = 4;
const LONG_QUESTION = 90;

/** The question, then any sentences that explain it. */
export function parted(text) {
  const [asked, ...hint] = text.replace(/\? (?=\p{Lu})/u, "?\n").split("\n");
  return [asked, hint.join(" ")];
}

function answerButton({ value, label, message }, onAnswer) {
  return h("button", { class: value === "unknown" ? "tile unknown" : "tile", value: String(value), onclick: () => onAnswer(value) },
    h("span", {}, label, message && h("small", {}, message)), icon("next"));
}

function answerButtons(answers, onAnswer) {
  const numbers = answers.filter(({ value }) => Number.isInteger(value));
  const keys = numbers.length > MAX_NUMBERS_IN_WORDS ? numbers : [];
  return [
    keys.length > 0 && h("div", { class: "numbers" }, keys.map(({ value, label }) =>
      h("button", { "aria-label": label, value: String(value), onclick: () => onAnswer(value) }, value))),
    answers.filter((answer) => !keys.includes(answer)).map((answer) => answerButton(answer, onAnswer)),
  ];
}

/** `count` is the question's number, where it has one. */
export function questionPanel({ field, text, answers, by }, count, onAnswer) {
  const [asked, hint] = parted(text);
  return h("section", { class: asked.length > LONG_QUESTION ? "panel stack question long" : "panel stack question", "data-field": field },
    h("div", { class: "stack tight" },
      count > 0 && h("div", { class: "row apart" },
        h("p", { class: "eyebrow" }, t("referee.question", { count })),
        by && h("p", { class: by === "director" ? "tag warning" : "tag good" }, t(`referee.by.${by}`))),
      title("h2", asked),
      hint && h("p", { class: "faint" }, hint)),
    h("div", { class: "answers" }, answerButtons(answers, onAnswer)));
}

export const trail = (progress, onChange) =>
  progress.length > 0 && h("section", { class: "stack tight" },
    h("h3", {}, t("referee.answers")),
    h("ol", { class: "trail" }, progress.map(({ field, text, label }) =>
      h("li", {}, h("button", { class: "tile", "data-field": field, onclick: () => onChange(field) },
        h("span", {}, h("small", {}, parted(text)[0]), label),
        h("small", {}, t("change")))))));
