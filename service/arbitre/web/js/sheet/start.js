// A new game, and the games that this browser already knows.

import { freshKey, get, post } from "../api.js";
import { SEATS, SIDES } from "../cards.js";
import { askToConfirm } from "../dialog.js";
import { fill, h, title } from "../dom.js";
import { choice, field, group, restore, show, valuesOf } from "../fields.js";
import { language, number, t } from "../i18n.js";
import { icon } from "../icons.js";
import { failure, loading } from "../notices.js";
import { forget, keep, recall } from "../storage.js";
import { forgetGame, knownGames, remember, scoringName, sideName } from "./games.js";
import { houseRuleFields, houseRulesOf } from "./house-rules.js";
import { queuedFor } from "./outbox.js";

const LONGEST_NAME = 40;

/** A repeated request keeps its idempotency key, so a lost answer never makes two games. */
async function create(json) {
  const body = JSON.stringify(json);
  if (recall("creating")?.body !== body) keep("creating", { body, key: freshKey() });
  const created = await post("v1/games", { json, idempotencyKey: recall("creating").key });
  forget("creating");
  return created;
}

function newGameForm(rulesets) {
  const [rulesBox, optionsBox, trouble] = [0, 1, 2].map(() => h("div", { class: "stack" }));
  const names = SIDES.map((side) => h("div", { class: "pair" }, [...side].map((seat) =>
    field(seat, t(`seat.${seat}`), { maxlength: LONGEST_NAME, placeholder: t("start.name") }))));
  const games = ["coinche", "bridge"].map((game) => [game, t(`${game}.name`)]);
  const dealer = group(choice("dealer", t("start.dealer"), SEATS.map((seat) => [seat, t(`seat.${seat}`)]), { value: "N" }));
  const button = h("button", { class: "primary" }, t("start.go"));
  const form = h("form", { class: "stack", onchange, onsubmit },
    choice("game", t("start.game"), games, { value: "coinche" }),
    h("div", { class: "stack tight" }, names, h("p", { class: "faint small" }, t("start.seating"))),
    rulesBox, optionsBox, dealer, trouble, button);
  const chosen = () => rulesets.find(({ id }) => id === form.elements.rules.value);

  function drawRules() {
    const offered = rulesets.filter(({ game }) => game === form.elements.game.value);
    const value = (offered.find((each) => each.default) ?? offered[0]).id;
    fill(rulesBox, choice("rules", t("start.rules"), offered.map((each) => [each.id, each.title]), { value, layout: "list" }));
  }

  const drawOptions = () => fill(optionsBox, houseRuleFields(chosen()));

  // At duplicate, the board says who deals.
  const drawDealer = () => show(dealer, valuesOf(form)[`${chosen().id}.scoring`] !== "duplicate");

  function onchange({ target }) {
    if (target.name === "game") drawRules();
    if (["game", "rules"].includes(target.name)) drawOptions();
    drawDealer();
    keep("start", valuesOf(form));
  }

  async function onsubmit(event) {
    event.preventDefault();
    const [values, ruleset] = [valuesOf(form), chosen()];
    const players = Object.fromEntries([..."NESW"].map((seat) => [seat, values[seat].trim()]).filter(([, name]) => name));
    const houseRules = houseRulesOf(ruleset, values);
    button.disabled = true;
    try {
      const { token, spectator_token: spectatorToken, ...state } =
        await create({ game: ruleset.game, rules: ruleset.id, house_rules: houseRules, players });
      const options = { ...Object.fromEntries(ruleset.options.map(({ name, value }) => [name, value])), ...houseRules };
      remember(state.id, { token, spectatorToken, options, state, firstDealer: values.dealer });
      location.hash = `sheet/${state.id}`;
    } catch (error) {
      fill(trouble, failure(error));
    } finally {
      button.disabled = false;
    }
  }

  // Restore the last game's players and rules, step by step, as each step draws the next one's fields.
  for (const draw of [drawRules, drawOptions, drawDealer]) {
    restore(form, recall("start"));
    draw();
  }
  return form;
}

function knownList(onChange) {
  const games = knownGames();
  if (games.length === 0) return null;
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium" });
  const remove = (id) => askToConfirm(t("start.forget"), t("start.forget_why"), t("start.forget"), () => {
    forgetGame(id);
    onChange();
  });
  return h("section", { class: "stack tight" },
    h("h3", {}, t("start.known")),
    games.map(({ state, since }) => h("div", { class: "known" },
      h("a", { class: "button tile", href: `#sheet/${state.id}` },
        h("span", {},
          SIDES.map((side) => `${sideName(state, side)} ${number(state.totals[side])}`).join(" – "),
          h("small", {}, `${scoringName(state) ?? t(`${state.game}.name`)} · ${dates.format(new Date(since))}`, state.finished && ` · ${t("sheet.finished")}`),
          queuedFor(state.id).length > 0 && h("small", {}, h("b", {}, t("outbox.waiting", { count: queuedFor(state.id).length }))))),
      h("button", { class: "quiet", "aria-label": t("start.forget"), onclick: () => remove(state.id) }, icon("close")))));
}

export function startView(root) {
  const [known, fresh] = [h("div", { class: "stack" }), h("div")];
  const drawKnown = () => fill(known, knownList(drawKnown));

  async function load() {
    fill(fresh, loading());
    try {
      fill(fresh, newGameForm((await get("v1/rulesets")).rulesets));
    } catch (error) {
      fill(fresh, failure(error, load));
    }
  }

  fill(root, h("div", { class: "stack narrow" },
    title("h1", t("tab.sheet")), known, h("section", { class: "panel stack" }, h("h2", {}, t("start.title")), fresh)));
  drawKnown();
  load();
}
