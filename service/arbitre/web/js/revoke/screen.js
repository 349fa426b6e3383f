// "A revoke?": the service chooses each question, and the page only asks it.

import { post } from "../api.js";
import { fill, focusTitle, h, title } from "../dom.js";
import { choice, valuesOf } from "../fields.js";
import { language, t } from "../i18n.js";
import { icon } from "../icons.js";
import { failure, loading } from "../notices.js";
import { busy } from "../waiting.js";
import { keepRevoke, recallRevoke } from "./memory.js";
import { verdict } from "./verdict.js";

const SWITCHES = ["repeat", "both_sides", "penalty_card", "dummy_lost_rights"];
const replies = new Map();

async function rule(facts) {
  const key = language + JSON.stringify(facts);
  if (!replies.has(key)) replies.set(key, await post("v1/bridge/revoke", { json: facts }));
  return replies.get(key);
}

/** Goes through the questions for as long as `given` answers them. */
async function interview(given, rare) {
  const [facts, trail] = [{}, []];
  for (;;) {
    const reply = await rule({ ...rare, ...facts });
    const { question } = reply;
    const answer = question?.answers.find(({ value }) => value === given[question.field]);
    if (!answer) return { facts, trail, reply };
    trail.push({ question, answer, before: { ...facts } });
    facts[question.field] = answer.value;
  }
}

function questionPanel({ text, answers }, count, onAnswer) {
  const numbers = answers.length > 3 && answers.every(({ value }) => Number.isInteger(value));
  const [asked, ...hint] = text.replace("? ", "?\n").split("\n");
  return h("section", { class: "panel stack question" },
    h("div", { class: "stack tight" },
      h("p", { class: "eyebrow" }, t("revoke.question", { count })),
      title("h2", asked),
      hint.length > 0 && h("p", { class: "faint" }, hint.join(" "))),
    h("div", { class: numbers ? "answers numbers" : "answers" }, answers.map(({ value, label }) =>
      h("button", { class: !numbers && "tile", "aria-label": label, value: String(value), onclick: () => onAnswer(value) },
        numbers ? value : [h("span", {}, label), icon("next")]))));
}

const trailPanel = (trail, onChange) =>
  h("section", { class: "stack tight" },
    h("h3", {}, t("revoke.answers")),
    h("ol", { class: "trail" }, trail.map(({ question, answer, before }) =>
      h("li", {}, h("button", { class: "tile", onclick: () => onChange(before) },
        h("span", {}, h("small", {}, t(`revoke.field.${question.field}`)), answer.label),
        h("small", {}, t("change")))))));

/** The form for the rarer facts, which the service assumes and never asks for. */
function rareCases(rare, onChange) {
  const ask = (name, options, layout) => choice(name, t(`revoke.field.${name}`), options, { value: rare[name] ?? "", layout });
  const late = ["after_next_call", "after_round"].map((each) => [each, t(`revoke.noticed.${each}`)]);
  const onchange = ({ currentTarget }) =>
    onChange(Object.fromEntries(Object.entries(valuesOf(currentTarget)).filter(([, value]) => value)));
  return h("details", { open: Object.keys(rare).length > 0 },
    h("summary", {}, t("revoke.rare")),
    h("form", { class: "stack", onchange },
      ask("noticed", [["", t("revoke.noticed.in_time")], ...late], "list"),
      SWITCHES.map((name) => ask(name, [["", t("no")], ["true", t("yes")]]))));
}

export default function revokeScreen(root) {
  const body = h("div", { class: "stack" }, loading());
  fill(root, h("div", { class: "stack narrow" }, title("h1", t("tab.referee")), body));

  async function draw(given, rare) {
    const { facts, trail, reply, error } = await busy(body, interview(given, rare)).catch((error) => ({ error }));
    const more = Object.keys({ ...given, ...rare }).length > 0 && [
      rareCases(rare, (changed) => go(given, changed)),
      h("button", { onclick: startAgain }, t("revoke.again")),
    ];
    if (error) return fill(body, failure(error, () => go(given, rare)), more);
    const { question } = reply;
    fill(body,
      trail.length === 0 && h("p", { class: "faint" }, t("revoke.intro")),
      question
        ? questionPanel(question, trail.length + 1, (value) => go({ ...facts, [question.field]: value }, rare))
        : verdict(reply, (deal) => rule({ ...rare, ...facts, ...deal })),
      trail.length > 0 && trailPanel(trail, (before) => go(before, rare)),
      more);
  }

  async function go(given, rare) {
    keepRevoke({ given, rare });
    await draw(given, rare);
    scrollTo(0, 0);
    focusTitle(body);
  }

  function startAgain() {
    keepRevoke({ typed: {} });
    go({}, {});
  }

  const { given, rare } = recallRevoke();
  draw(given, rare);
}
