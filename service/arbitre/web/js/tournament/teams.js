// The teams tab: late entries, names, penalties and withdrawals.

import { complainAt } from "../complaints.js";
import { askToChoose } from "../dialog.js";
import { h, part } from "../dom.js";
import { choice, field, LONGEST_NOTE, MOST_POINTS, numberField } from "../fields.js";
import { signed, t } from "../i18n.js";
import { icon } from "../icons.js";
import { notice, tag } from "../notices.js";
import { askToWrite } from "./asking.js";
import { LONGEST_NAME } from "./paste.js";
import { teamsField } from "./teams-field.js";
import { teamLabel } from "./words.js";

export function askToEnter(live) {
  const { teams, rounds, rounds_planned: planned } = live.state;
  const pasted = teamsField(teams.map(({ name }) => name));
  const late = rounds.length > 0 && h("p", {}, t(planned ? "team.late" : "team.late_in_bracket"));
  askToWrite(t("step.enter"), [late, pasted], t("team.enter"), (_, form) => {
    const events = pasted.names().map((name) => ({ type: "enter", name }));
    if (events.length > 0) return live.write(events);
    complainAt(form, "teams", t("team.none_new"));
    return null;
  });
}

// What can be done to a team: the fields to ask, the event that their values make, and the button's words.
const ACTIONS = {
  rename: ({ name }) => [
    field("name", t("team.name"), { value: name, required: true, pattern: ".*\\S.*", maxlength: LONGEST_NAME }),
    (values) => ({ type: "rename", name: values.name }),
  ],
  award: () => [
    [numberField("points", t("setup.points"), { required: true, min: 1, max: MOST_POINTS }),
      choice("sign", t("team.kind"), [["-1", t("team.penalty")], ["1", t("team.bonus")]], { value: "-1" }),
      field("note", t("team.note"), { maxlength: LONGEST_NOTE })],
    ({ sign, points, note }) => ({ type: "award", points: sign * points, note }),
  ],
  withdraw: () => [h("p", {}, t("team.withdraw_why")), () => ({ type: "withdraw" }), t("team.withdraw_yes")],
  return: () => [h("p", {}, t("team.return_why")), () => ({ type: "enter" }), t("team.return_yes")],
};

function teamMenu(live, team) {
  const item = (key) => ({ key, label: t(`team.${key}`), onPick() {
    const [fields, eventOf, action = t("save")] = ACTIONS[key](team);
    askToWrite(team.name, fields, action, (values) => live.write([{ ...eventOf(values), team: team.team }]));
  } });
  askToChoose(team.name, ["rename", "award", team.withdrawn ? "return" : "withdraw"].map(item));
}

export function teamsTab(live) {
  const element = part("div", { class: "stack" });

  function update() {
    const { state } = live;
    const awarded = Object.fromEntries(state.standings.map((row) => [row.team, row.awarded]));
    element.draw([state.teams, awarded, state.ended], () => [
      h("div", { class: "row apart" },
        h("h2", {}, t("tournament.teams", { count: state.teams.filter(({ withdrawn }) => !withdrawn).length })),
        !state.ended && h("button", { "data-key": "add", onclick: () => askToEnter(live) }, icon("add"), t("step.enter"))),
      state.warnings.map(({ message }) => notice("warning", message)),
      h("ul", { class: "team-list" }, state.teams.map((team) => h("li", {},
        h("button", { "data-key": `team-${team.team}`, onclick: () => teamMenu(live, team) },
          teamLabel(state, team.team),
          awarded[team.team] !== 0 && tag(awarded[team.team] < 0 ? "bad" : "good", signed(awarded[team.team])),
          team.withdrawn && tag("warning", t("team.withdrawn")))))),
    ]);
  }

  return Object.assign(element, { update });
}
