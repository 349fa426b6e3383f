// What a ruling takes for granted, with the means to say otherwise.

import { complain } from "../complaints.js";
import { h } from "../dom.js";
import { numberField, valuesOf } from "../fields.js";
import { t } from "../i18n.js";

const buttons = (answers, onPick) =>
  h("div", { class: "row" }, answers.map(({ value, label }) => h("button", { value: String(value), onclick: () => onPick(value) }, label)));

function numberForm({ label, value, minimum, maximum }, onPick) {
  function onsubmit(event) {
    event.preventDefault();
    if (!complain(event.target)) onPick(Number(valuesOf(event.target).value));
  }

  return h("form", { class: "stack tight", novalidate: true, onsubmit },
    numberField("value", label, { value, min: minimum, max: maximum, required: true }),
    h("button", {}, t("continue")));
}

/** An assumption is a fact that was not asked for, or an option on which the rulebook is silent. */
function otherwise({ field, text, answers, option: name, value }, { options, onAnswer, onHouseRule }) {
  if (answers) return [h("p", {}, h("b", {}, text)), buttons(answers, (picked) => onAnswer(field, picked))];
  const option = options.find((each) => each.name === name);
  if (!option) return null;
  const onPick = (picked) => onHouseRule(name, picked);
  return [
    h("p", { class: "faint" }, t("referee.house_rule")),
    option.choices ? buttons(option.choices.filter((each) => each.value !== value), onPick) : numberForm({ ...option, value }, onPick),
  ];
}

/** `means` has the rulebook's `options` that may be changed, `onAnswer(field, value)` and `onHouseRule(name, value)`. */
export const assumed = (list, means) =>
  list.length > 0 && h("section", { class: "stack tight" },
    h("h3", {}, t("assumptions", { count: list.length })),
    h("ul", { class: "assumed" }, list.map((each) => {
      const controls = otherwise(each, means);
      return h("li", { "data-field": each.field ?? each.option }, controls
        ? h("details", {},
          h("summary", {}, h("span", {}, each.message), h("small", {}, t("change"))),
          h("div", { class: "stack tight" }, controls))
        : h("p", {}, each.message));
    })));
