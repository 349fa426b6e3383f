// A game's rules: the rulebook's title and options, and the list of those in force.

import { get } from "../api.js";
import { dialog } from "../dialog.js";
import { h } from "../dom.js";
import { language, t } from "../i18n.js";
import { load, notice } from "../notices.js";
import { knownGame, remember } from "./games.js";
import { byGroup, houseRuleList, optionsInForce, ruleWords } from "./house-rules.js";

export const getRuleset = (id, options) => get(`v1/rulesets/${encodeURIComponent(id)}`, options);

/** Keeps the title and the options with the game. A spectator with no API key goes without them. */
export async function learnRules({ id, rules }) {
  const ruleset = await getRuleset(rules, { optional: true, background: true }).catch(() => null);
  const game = knownGame(id);
  if (!ruleset || !game) return false;
  // Options that were saved when the game began outrank a rulebook that may have changed since.
  const options = { ...optionsInForce(ruleset, game.state.house_rules), ...game.options };
  remember(id, { options, titles: { ...game.titles, [language]: ruleset.title } });
  return true;
}

export function showRules({ state, options }) {
  const content = h("div", { class: "stack" });
  dialog(t("more.rules"), content);
  load(content, async () => {
    const ruleset = await getRuleset(state.rules);
    const inForce = { ...optionsInForce(ruleset, state.house_rules), ...options };
    const changed = houseRuleList(ruleset, state.house_rules ?? {});
    return [
      h("p", {}, h("b", {}, ruleset.title)),
      changed ? notice("warning", changed) : h("p", { class: "faint" }, t("start.no_house_rules")),
      h("div", { class: "house-rules" }, byGroup(ruleset.options, (group) =>
        h("ul", { class: "rule-list" }, group.map((option) => h("li", {}, ruleWords(option, inForce[option.name])))))),
    ];
  });
}
