// The form that starts a game. Names and rulebook are the last game's. Its house rules are only offered.

import { SEATS, SIDES } from "../cards.js";
import { complain, withdrawComplaints } from "../complaints.js";
import { fill, h } from "../dom.js";
import { choice, group, MOST_POINTS, restore, show, valuesOf } from "../fields.js";
import { t } from "../i18n.js";
import { failure, hint, loading, notice } from "../notices.js";
import { forget, keep, recall } from "../storage.js";
import { busy } from "../waiting.js";
import { createGame } from "./create.js";
import { bySide, sideNumbers } from "./forms/fields.js";
import { nameFields, namesOf } from "./forms/names.js";
import { houseRuleFields, houseRuleList, houseRulesOf, houseRuleValues, optionsInForce } from "./house-rules.js";
import { getRuleset } from "./rules.js";

const GAMES = ["coinche", "belote", "bridge"];
const DRAFT = "typed.start";

const isHouseRuleField = (name) => name.includes(".") && !name.endsWith(".scoring");

const lastSettings = () => Object.fromEntries(Object.entries(recall("start", {})).filter(([name]) => !isHouseRuleField(name)));

/** The form's values for another game like this one. */
export function rematchValues({ game, rules, house_rules: houseRules = {}, scoring, players, teams, first_dealer: dealer }) {
  const options = Object.entries({ ...houseRules, scoring }).map(([name, value]) => [`${rules}.${name}`, value?.toString()]);
  return { game, rules, dealer, ...players, ...teams, ...Object.fromEntries(options) };
}

const openingTotals = (values) => Object.entries(bySide(values, "opening") ?? {})
  .map(([side, points]) => ({ type: "award", side, points, note: t("start.opening_note") }));

export function newGameForm(rulesets, initial) {
  // What has been typed, for every rulebook: coming back to one finds its house rules again.
  const typed = { ...(initial ?? recall(DRAFT) ?? lastSettings()) };
  const [rulesBox, optionsBox, inForceBox, trouble] = [0, 1, 2, 3].map(() => h("div", { class: "stack" }));
  const dealer = group(choice("dealer", t("start.dealer"), SEATS.map((seat) => [seat, t(`seat.${seat}`)]), { value: "N" }));
  const opening = h("details", { open: SIDES.some((side) => Boolean(typed[`opening${side}`])) },
    h("summary", {}, t("start.opening")),
    h("div", { class: "stack tight" }, sideNumbers("opening", (side) => t(`side.${side}`), { max: MOST_POINTS }), hint(t("start.opening_how"))));
  const form = h("form", { class: "stack", novalidate: true, oninput, onsubmit },
    choice("game", t("start.game"), GAMES.map((game) => [game, t(`${game}.name`)]), { value: GAMES[0] }),
    nameFields(), rulesBox, optionsBox, inForceBox, dealer, opening, trouble,
    h("button", { class: "primary" }, t("start.go")));
  let [ruleset, drawing] = [null, null];

  function drawRules() {
    const offered = rulesets.filter(({ game }) => game === form.elements.game.value);
    const value = (offered.find(({ id }) => id === typed.rules) ?? offered.find((each) => each.default) ?? offered[0]).id;
    fill(rulesBox, choice("rules", t("start.rules"), offered.map((each) => [each.id, each.title]), { value, layout: "list" }));
  }

  async function drawOptions() {
    const id = form.elements.rules.value;
    ruleset = null;
    fill(optionsBox, loading());
    fill(inForceBox);
    const found = await getRuleset(id).catch((error) => error);
    if (id !== form.elements.rules.value) return;
    if (found instanceof Error) return fill(optionsBox, failure(found, () => (drawing = drawOptions())));
    ruleset = found;
    fill(optionsBox, houseRuleFields(ruleset));
    restore(form, Object.fromEntries(Object.entries(typed).filter(([name]) => name.startsWith(`${id}.`))));
    drawInForce();
  }

  function drawInForce() {
    const values = valuesOf(form);
    const last = houseRulesOf(ruleset, recall("start", {}));
    const button = (name, houseRules) => h("button", { type: "button", "data-key": name, onclick() {
      restore(form, houseRuleValues(ruleset, houseRules));
      oninput({});
    } }, t(`start.${name}`));
    const [inForce, offered] = [houseRuleList(ruleset, houseRulesOf(ruleset, values)), houseRuleList(ruleset, last, t("start.last_rules"))];
    fill(inForceBox, inForce ? notice("warning in-force", inForce, button("reset", {})) : offered && notice("offered", offered, button("reuse", last)));
    // At duplicate, the board says who deals.
    show(dealer, values[`${ruleset.id}.scoring`] !== "duplicate");
  }

  function oninput({ target }) {
    keep(DRAFT, Object.assign(typed, valuesOf(form)));
    withdrawComplaints(form);
    if (target?.name === "game") drawRules();
    if (["game", "rules"].includes(target?.name)) drawing = drawOptions();
    else if (ruleset) drawInForce();
  }

  async function start() {
    await drawing;
    if (!ruleset || complain(form)) return;
    const values = valuesOf(form);
    const houseRules = houseRulesOf(ruleset, values);
    const setup = { game: ruleset.game, rules: ruleset.id, house_rules: houseRules, ...namesOf(values), first_dealer: values.dealer };
    await createGame({ ...setup, events: openingTotals(values) }, { options: optionsInForce(ruleset, houseRules) });
    keep("start", { ...values, openingNS: "", openingEW: "" });
    forget(DRAFT);
  }

  function onsubmit(event) {
    event.preventDefault();
    fill(trouble);
    busy(form, start()).catch((error) => fill(trouble, failure(error)));
  }

  restore(form, typed);
  drawRules();
  drawing = drawOptions();
  return form;
}
