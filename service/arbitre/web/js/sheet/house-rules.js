// A rulebook's options, drawn from what GET /v1/rulesets/{id} says of them.

import { h } from "../dom.js";
import { choice, numberField } from "../fields.js";
import { t } from "../i18n.js";
import { hint } from "../notices.js";

// A field's name includes its rulebook, so that a value remembered for one never leaks into another.
const fieldName = (ruleset, option) => `${ruleset.id}.${option.name}`;

// The form of scoring is a choice that every bridge table makes, not a house rule.
const isHouseRule = ({ name }) => name !== "scoring";

export function optionField(ruleset, option) {
  const name = fieldName(ruleset, option);
  const { label, value } = option;
  if (option.type === "number") return numberField(name, label, { value, min: option.minimum, max: option.maximum, required: true });
  const worded = (each) => (isHouseRule(option) ? each.label : [t(`scoring.${each.value}`), h("small", {}, t(`scoring_hint.${each.value}`))]);
  return choice(name, label, option.choices.map((each) => [String(each.value), worded(each)]), { value: String(value), layout: "list" });
}

/** A fold for each group of options, whose content `draw` gives. */
export const byGroup = (options, draw) => [...new Set(options.map((option) => option.group_label))].map((group) =>
  h("details", {}, h("summary", {}, group), draw(options.filter((option) => option.group_label === group))));

export function houseRuleFields(ruleset) {
  const others = ruleset.options.filter(isHouseRule);
  return [
    ruleset.options.filter((option) => !isHouseRule(option)).map((option) => optionField(ruleset, option)),
    others.length > 0 && h("details", { class: "house-rules" },
      h("summary", {}, t("start.house_rules")),
      hint(ruleset.source?.description),
      byGroup(others, (group) => h("div", { class: "stack" }, group.map((option) => optionField(ruleset, option))))),
  ];
}

/** The options whose values in the form differ from the rulebook's. */
export function houseRulesOf(ruleset, values) {
  const changed = ruleset.options.flatMap((option) => {
    const typed = values[fieldName(ruleset, option)];
    if (!typed || typed === String(option.value)) return [];
    const chosen = option.choices?.find(({ value }) => String(value) === typed);
    return [[option.name, chosen ? chosen.value : Number(typed)]];
  });
  return Object.fromEntries(changed);
}

export const optionsInForce = (ruleset, houseRules) =>
  ({ ...Object.fromEntries(ruleset.options.map(({ name, value }) => [name, value])), ...houseRules });

/** The form's values for the rulebook with these house rules and no other. */
export function houseRuleValues(ruleset, houseRules) {
  const inForce = optionsInForce(ruleset, houseRules);
  return Object.fromEntries(ruleset.options.filter(isHouseRule).map((option) => [fieldName(ruleset, option), String(inForce[option.name])]));
}

export const ruleWords = (option, value) =>
  option.choices?.find((each) => each.value === value)?.label ?? t("start.rule", { label: option.label, value });

/** Null if there is none. */
export function houseRuleList(ruleset, houseRules, heading = t("start.in_force")) {
  const changed = ruleset.options.filter((option) => isHouseRule(option) && option.name in houseRules);
  if (changed.length === 0) return null;
  return [h("b", {}, heading), h("ul", { class: "rule-list" }, changed.map((option) => h("li", {}, ruleWords(option, houseRules[option.name]))))];
}
