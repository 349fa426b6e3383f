// A ruling: the words to read aloud, what they rest on, and the rulings under each answer that is not known.

import { h, title } from "../dom.js";
import { t } from "../i18n.js";
import { clauses } from "../notices.js";
import { parted } from "./questions.js";

/** A step that offers a choice ends by reading out its options. This is what comes before them. */
const offerOf = ({ message, options = [] }) => options.reduce((rest, option) => rest.replace(option.message, ""), message).trim();

const stepItem = (step) =>
  h("li", {}, offerOf(step), step.options && h("ul", {}, step.options.map(({ message }) => h("li", {}, message))));

/** The message holds its steps word for word, so each is numbered where it stands and nothing is said twice. */
function speech({ message = "", steps }) {
  const parts = [];
  const say = (text) => text.trim() && parts.push(h("p", {}, text.trim()));
  let rest = message;
  steps.forEach((step, index) => {
    const at = rest.indexOf(step.message);
    if (at >= 0) {
      say(rest.slice(0, at));
      rest = rest.slice(at + step.message.length);
    }
    if (parts.at(-1)?.tagName !== "OL") parts.push(h("ol", { start: index + 1, class: steps.length === 1 && "lone" }));
    parts.at(-1).append(stepItem(step));
  });
  say(rest);
  return h("blockquote", { class: "speech" }, parts);
}

/** What is already settled while a question is open. A choice's options are on its buttons. */
export const stepsSoFar = (steps) =>
  steps.length > 0 && h("section", { class: "panel stack tight verdict so-far" },
    h("p", { class: "eyebrow" }, t("referee.so_far")),
    speech({ steps: steps.map((step) => ({ message: offerOf(step) })) }));

function headline({ outcome, cases }) {
  if (cases.length > 0) return t("referee.depends");
  return outcome.transfer > 0 ? t("referee.transfer", { count: outcome.transfer }) : t("referee.ruling");
}

export const verdict = (reply) =>
  h("section", { class: "panel stack tight verdict" },
    h("p", { class: "eyebrow" }, t("referee.read_aloud", { situation: reply.progress[0].label })),
    title("h2", headline(reply)),
    speech(reply.cases.length > 0 ? { steps: reply.steps } : reply));

/** A ruling, or if it depends on another unknown answer in turn, those under it. */
function caseWords(ruling, progress) {
  if (ruling.cases.length === 0) return speech(ruling);
  const open = progress.find(({ field }) => field === ruling.cases[0].field);
  return [
    h("p", {}, open && parted(open.text)[0]),
    ruling.cases.map((each) => h("div", { class: "stack tight inner" }, h("h3", {}, each.label), caseWords(each, progress))),
  ];
}

/** `onAnswer` is given a field and its value, once the table has found out. */
export function cases({ cases: list, progress }, game, onAnswer) {
  const labelOf = (field, value) => progress.find((each) => each.field === field)?.answers.find((each) => each.value === value)?.label;
  return list.map((each) => h("section", { class: "panel stack tight case" },
    h("h2", {}, t("referee.case", { answer: each.label })),
    caseWords(each, progress),
    clauses(each.clauses, game),
    h("div", { class: "row" }, each.values.map((value) =>
      h("button", { value: String(value), onclick: () => onAnswer(each.field, value) },
        t("referee.found", { answer: labelOf(each.field, value) ?? each.label }))))));
}

export const cited = (list, game, { rulebook, titles }) =>
  list.length > 0 && h("section", { class: "stack tight" },
    h("h3", {}, rulebook?.title ?? t("referee.clauses")),
    h("ul", { class: "cited" }, list.map((clause) => h("li", {}, clauses([clause], game), h("span", {}, titles.get(clause))))));
