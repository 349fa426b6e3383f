// What the screen asks of the service. A reply depends on its request alone, so Back needs no network.

import { get, post } from "../api.js";
import { language } from "../i18n.js";

const replies = new Map();

async function once(path, json) {
  const key = JSON.stringify([language, path, json]);
  if (!replies.has(key)) replies.set(key, await (json ? post(path, { json }) : get(path)));
  return replies.get(key);
}

/** The next question, or the ruling. `more` has the fields that score a bridge deal. */
export const settle = ({ game, rules, houseRules, sheet, facts }, more) =>
  once(`v1/${game}/dispute`, { rules, house_rules: houseRules, ...sheet?.request, ...facts, ...more });

export const rulebooksOf = async (game) => (await once(`v1/rulesets?game=${game}`)).rulesets;

/** The rulebook in force, and the title of each clause. Only the Laws have titles: elsewhere a clause takes its subject's. */
export async function sourcesOf({ game, rules }) {
  const [rulebooks, laws] = await Promise.all([rulebooksOf(game), game === "bridge" && once("v1/bridge/laws")]);
  const rulebook = rulebooks.find((each) => (rules ? each.id === rules : each.default));
  return { rulebook, titles: new Map(laws ? laws.clauses.map(({ clause, title }) => [clause, title]) : subjects(rulebook?.options ?? [])) };
}

/** The label of the one option that cites a clause, or else of the group with the most options that the clause states. */
function subjects(options) {
  return options.map(({ clause }) => {
    const citing = options.filter((option) => option.clause === clause);
    const share = ({ group }) => citing.filter((option) => option.group === group && !option.assumed).length;
    const [main, ...others] = [...citing].sort((one, another) => share(another) - share(one));
    return [clause, others.length > 0 ? main.group_label : main.label];
  });
}
