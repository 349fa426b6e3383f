// The results tab: one round's tables, beside the form that takes their totals.

import { fill, h, part } from "../dom.js";
import { replaceStep, step } from "../history.js";
import { t } from "../i18n.js";
import { notice } from "../notices.js";
import { resultForm } from "./result-form.js";
import { tableList } from "./tables.js";
import { nameOf, roundName } from "./words.js";

export function resultsTab(live) {
  const [picker, list, entry] = [part("div", { class: "row apart screen-only" }), part("div", { class: "stack tight" }), h("div", { class: "result-entry screen-only" })];
  const content = h("div", { class: "results" }, entry, h("div", { class: "stack tight" }, picker, list));
  const empty = notice("", t("result.no_round"));
  let [form, seating] = [null, null];

  // An earlier round stays on show only until the next draw.
  function shownRound({ rounds }) {
    const { round, of } = step() ?? {};
    return of === rounds.length ? rounds[round - 1] : rounds.at(-1);
  }

  const roundButtons = (rounds, shown) => [
    h("div", { class: "row rounds", role: "group", "aria-label": t("result.round") },
      h("span", { class: "eyebrow" }, t("result.round")),
      rounds.map(({ round }) => h("button", { "data-key": `round-${round}`, "aria-pressed": String(round === shown), onclick() {
        replaceStep({ round, of: rounds.length });
        update();
      } }, round))),
    h("button", { class: "quiet", onclick: () => print() }, t("print")),
  ];

  function update() {
    const { state } = live;
    const round = shownRound(state);
    [content.hidden, empty.hidden] = [!round, Boolean(round)];
    if (!round) return;
    const seated = JSON.stringify([round.round, round.tables.map(({ NS, EW }) => [NS, EW])]);
    if (seated !== seating) {
      [form, seating] = [resultForm(live, round.round), seated];
      fill(entry, form);
      // Not on a phone, whose keyboard would cover the tables.
      if (matchMedia("(hover: hover)").matches && !document.activeElement.closest("dialog, .rounds")) form.start();
    }
    form.update();
    picker.draw([state.rounds.length, round.round], () => roundButtons(state.rounds, round.round));
    const progress = state.room.map(({ deals, phase, referred }) => [deals, phase, referred]);
    list.draw([round, state.teams, progress], () => [
      h("h2", { class: "print-only" }, `${nameOf(state)} · ${roundName(state, round)}`),
      tableList(state, round, (table) => form.choose(table)),
    ]);
  }

  return Object.assign(h("div", {}, empty, content), { update });
}
