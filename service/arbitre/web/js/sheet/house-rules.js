// A rulebook's options, drawn from what GET /v1/rulesets says of them.

import { h } from "../dom.js";
import { choice, numberField } from "../fields.js";
import { t } from "../i18n.js";

// A field's name includes its rulebook, so that a value remembered for one never leaks into another.
const fieldName = (ruleset, option) => `${ruleset.id}.${option.name}`;

function optionField(ruleset, option) {
  const name = fieldName(ruleset, option);
  const { label, value } = option;
  if (option.type === "number") return numberField(name, label, { value, min: option.minimum, max: option.maximum, required: true });
  const worded = (each) => (option.name === "scoring" ? [t(`scoring.${each.value}`), h("small", {}, each.label)] : each.label);
  return choice(name, label, option.choices.map((each) => [String(each.value), worded(each)]), { value: String(value), layout: "list" });
}

export function houseRuleFields(ruleset) {
  const scoring = ruleset.options.find(({ name }) => name === "scoring");
  const others = ruleset.options.filter((option) => option !== scoring);
  const groups = [...new Set(others.map((option) => option.group_label))];
  return [
    scoring && optionField(ruleset, scoring),
    others.length > 0 && h("details", { class: "house-rules" },
      h("summary", {}, t("start.house_rules")),
      h("p", { class: "faint small" }, ruleset.source?.description),
      groups.map((group) => h("details", {},
        h("summary", {}, group),
        h("div", { class: "stack" },
          others.filter((option) => option.group_label === group).map((option) => optionField(ruleset, option)))))),
  ];
}

/** The options whose values differ from the rulebook's. */
export function houseRulesOf(ruleset, values) {
  const changed = ruleset.options.flatMap((option) => {
    const typed = values[fieldName(ruleset, option)];
    if (typed === String(option.value)) return [];
    const chosen = option.choices?.find(({ value }) => String(value) === typed);
    return [[option.name, chosen ? chosen.value : Number(typed)]];
  });
  return Object.fromEntries(changed);
}
