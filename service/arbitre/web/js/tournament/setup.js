// The form that sets a tournament up.

import { complain, complainAt, withdrawComplaints } from "../complaints.js";
import { fill, h } from "../dom.js";
import { keepDraft, restoreDraft } from "../drafts.js";
import { choice, field, group, menu, MOST_POINTS, numberField, show, valuesOf } from "../fields.js";
import { go, place } from "../history.js";
import { t } from "../i18n.js";
import { failure, hint, loading, notice } from "../notices.js";
import { houseRuleFields, houseRuleList, houseRulesOf, optionField } from "../sheet/house-rules.js";
import { getRuleset } from "../sheet/rules.js";
import { busy } from "../waiting.js";
import { createTournament } from "./known.js";
import { LONGEST_NAME } from "./paste.js";
import { teamsField } from "./teams-field.js";

const GAMES = ["belote", "coinche"];
const USUAL_RULES = "belote-concours";
const FORMATS = ["swiss", "random", "pools", "knockout"];
const CRITERIA = ["points", "wins", "difference", "against", "head_to_head", "best_round"];
const USUAL_RANKING = ["points", "wins", "difference", ""];
// The house rules that every organiser sets, so they are not folded away.
const LENGTH = ["deals", "target"];
const [MOST_ROUNDS, MOST_TEAMS] = [20, 512];

const yesOrNo = (name) => choice(name, t(`setup.${name}`), [["", t("no")], ["yes", t("yes")]], { value: "" });

const options = (words, values) => values.map((value) => [value, t(`${words}.${value || "default"}`)]);

function rankingFields() {
  const menus = USUAL_RANKING.map((value, at) => {
    const offered = [...CRITERIA.map((each) => [each, t(`criterion.${each}`)]), ...at ? [["", t("setup.no_criterion")]] : []];
    const element = menu(`criterion${at}`, t(at ? "setup.then_by" : "setup.ranked_by"), offered);
    element.control.value = value;
    return element;
  });
  return h("div", { class: "menus" }, menus);
}

const pointsField = (name) => group(numberField(`${name}_points`, t("setup.points"), { required: true, max: MOST_POINTS }));

/** What the service reads. A field that is put away is left out, and so has its default. */
function setupOf(values, ruleset, teams) {
  const allowance = (name) => (values[name] === "number" ? Number(values[`${name}_points`]) : values[name] || undefined);
  return {
    game: ruleset.game,
    rules: ruleset.id,
    house_rules: houseRulesOf(ruleset, values),
    name: values.name.trim() || undefined,
    teams,
    format: values.format,
    rounds: Number(values.rounds) || undefined,
    qualifiers: Number(values.qualifiers) || undefined,
    consolation: Boolean(values.consolation),
    play_for_places: Boolean(values.play_for_places),
    ranking: [...new Set(USUAL_RANKING.map((_, at) => values[`criterion${at}`]).filter(Boolean))],
    bye: allowance("bye"),
    bye_wins: values.bye_wins ? values.bye_wins === "yes" : undefined,
    walkover: allowance("walkover"),
  };
}

export function setupForm(rulesets) {
  const [rulesBox, optionsBox, inForceBox, trouble] = [0, 1, 2, 3].map(() => h("div", { class: "stack" }));
  const teams = teamsField();
  const rounds = group(numberField("rounds", t("setup.rounds"), { value: 4, min: 1, max: MOST_ROUNDS, required: true }));
  const qualifiers = group(numberField("qualifiers", t("setup.qualifiers"), { min: 2, max: MOST_TEAMS, placeholder: t("setup.two_a_pool") }));
  const brackets = group(yesOrNo("consolation"), yesOrNo("play_for_places"));
  const [byePoints, walkoverPoints] = ["bye", "walkover"].map(pointsField);
  const byes = group(
    menu("bye", t("setup.bye"), options("allowance", ["half", "mean", "number"])), byePoints,
    menu("bye_wins", t("setup.bye_wins"), [["", t("setup.if_wins_first")], ["yes", t("yes")], ["no", t("no")]]));
  const formats = FORMATS.map((each) => [each, [t(`format.${each}`), h("small", {}, t(`format_hint.${each}`))]]);
  const form = h("form", { class: "stack setup", novalidate: true, oninput, onsubmit },
    h("div", { class: "columns" },
      h("section", { class: "panel stack" },
        field("name", t("setup.name"), { maxlength: LONGEST_NAME }),
        teams),
      h("section", { class: "panel stack" },
        choice("format", t("setup.format"), formats, { value: FORMATS[0], layout: "list" }),
        rounds, qualifiers, brackets,
        choice("game", t("start.game"), GAMES.map((game) => [game, t(`${game}.name`)]), { value: GAMES[0] }),
        rulesBox,
        h("div", {},
          optionsBox,
          h("details", {}, h("summary", {}, t("setup.ranking")), h("div", { class: "stack" },
            rankingFields(), byes,
            menu("walkover", t("setup.walkover"), options("allowance", ["", "half", "mean", "number"])), walkoverPoints))),
        inForceBox)),
    trouble,
    h("button", { class: "primary" }, t("setup.go")));
  let [ruleset, drawing] = [null, null];

  function drawRules() {
    const offered = rulesets.filter(({ game }) => game === form.elements.game.value);
    fill(rulesBox, menu("rules", t("setup.rules"), offered.map((each) => [each.id, each.title])));
    form.elements.rules.value = (offered.find(({ id }) => id === USUAL_RULES) ?? offered.find((each) => each.default) ?? offered[0]).id;
  }

  async function drawOptions() {
    const id = form.elements.rules.value;
    ruleset = null;
    fill(optionsBox, loading());
    const found = await getRuleset(id).catch((error) => error);
    if (id !== form.elements.rules.value) return;
    if (found instanceof Error) return fill(optionsBox, failure(found, () => (drawing = drawOptions())));
    ruleset = found;
    const length = LENGTH.flatMap((name) => ruleset.options.filter((option) => option.name === name));
    fill(optionsBox,
      h("div", { class: "stack tight" }, h("div", { class: "pair" }, length.map((option) => optionField(ruleset, option))), hint(t("setup.length_how"))),
      houseRuleFields({ ...ruleset, options: ruleset.options.filter((option) => !length.includes(option)) }));
    drawChoices();
  }

  function drawChoices() {
    const { format, bye, walkover } = form.elements;
    const inRounds = ["swiss", "random"].includes(format.value);
    const shown = [[rounds, inRounds], [byes, inRounds], [brackets, !inRounds], [qualifiers, format.value === "pools"],
      [byePoints, bye.value === "number"], [walkoverPoints, walkover.value === "number"]];
    for (const [fields, wanted] of shown) show(fields, wanted);
    const inForce = ruleset && houseRuleList(ruleset, houseRulesOf(ruleset, valuesOf(form)));
    fill(inForceBox, inForce && notice("warning in-force", inForce));
  }

  function oninput({ target }) {
    if (target.name === "game") drawRules();
    if (["game", "rules"].includes(target.name)) drawing = drawOptions();
    withdrawComplaints(form);
    drawChoices();
  }

  async function start() {
    await drawing;
    if (!ruleset || complain(form)) return;
    const id = await createTournament(setupOf(valuesOf(form), ruleset, teams.names()));
    dropDraft();
    go(`tournament/${id}`, { replace: place() === "tournament/new" });
  }

  function onsubmit(event) {
    event.preventDefault();
    fill(trouble);
    busy(form, start()).catch((error) => complainAt(form, error.field, error.message) || fill(trouble, failure(error)));
  }

  // The draft is put back step by step, as each step draws the next one's fields.
  const dropDraft = keepDraft(form, "tournament");
  drawRules();
  restoreDraft(form, "tournament");
  drawing = drawOptions().then(() => {
    restoreDraft(form, "tournament");
    drawChoices();
  });
  drawChoices();
  teams.draw();
  return form;
}
