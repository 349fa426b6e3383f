// The box that teams are pasted in, and the list that shows how they were read.

import { h, redraw } from "../dom.js";
import { t } from "../i18n.js";
import { hint, tag } from "../notices.js";
import { readTeams } from "./paste.js";

const REPEATS_NAMED = 3;

/** `entered` are the names of the teams that are already in. The element's `names()` gives the new ones. */
export function teamsField(entered = []) {
  const box = h("textarea", { name: "teams", rows: 5, spellcheck: "false", autocapitalize: "words", oninput: reread });
  const preview = h("div", { class: "stack tight pasted" });
  let [overruled, keepRepeated] = [{}, false];

  const read = () => readTeams(box.value, { ...overruled, entered });
  const isKept = ({ repeated }) => keepRepeated || !repeated;

  const tick = (key, label, checked, onTick) => h("label", { class: "tick" },
    h("input", { type: "checkbox", "data-key": key, checked, onchange({ target }) {
      onTick(target.checked);
      draw();
    } }), h("span", {}, label));

  function columnTicks(columns) {
    const toggle = (column, used) => columns.filter((each) => (each === column ? used : each.used)).map(({ at }) => at);
    return h("fieldset", {}, h("legend", {}, t("paste.columns")), h("div", { class: "row" }, columns.map((column) =>
      tick(`column-${column.at}`, column.heading || `${column.sample}…`, column.used, (used) => (overruled.chosen = toggle(column, used))))));
  }

  function draw() {
    const { teams, heading, columns, skipped } = read();
    const repeats = teams.filter(({ repeated }) => repeated).map(({ name }) => name);
    let number = entered.length;
    redraw(preview, box.value.trim() !== "" && [
      h("p", { role: "status" }, h("b", {}, t("tournament.teams", { count: teams.filter(isKept).length }))),
      teams.length > 0 && h("ol", { tabindex: 0, "aria-label": t("paste.list") }, teams.map((team) =>
        h("li", {}, h("small", {}, isKept(team) && (number += 1)), h(isKept(team) ? "span" : "s", {}, team.name), team.repeated && tag("warning", t("paste.repeated"))))),
      skipped.length > 0 && hint(t("paste.skipped", { rows: skipped.join(" · ") })),
      columns.length > 1 && columnTicks(columns),
      (heading || teams.length > 1) && tick("heading", t("paste.heading"), heading, (ticked) => (overruled = { heading: ticked })),
      repeats.length > 0 && tick("repeated", t("paste.keep", { count: repeats.length, names: repeats.slice(0, REPEATS_NAMED).join(", ") }), keepRepeated, (ticked) => (keepRepeated = ticked)),
    ]);
  }

  // The choices hold while a name is mended, and go when the box is emptied.
  function reread() {
    if (box.value.trim() === "") [overruled, keepRepeated] = [{}, false];
    draw();
  }

  const element = h("div", { class: "stack tight" },
    h("label", { class: "field" }, h("span", {}, t("paste.label")), box),
    hint(t("paste.how")),
    preview);
  return Object.assign(element, { draw, names: () => read().teams.filter(isKept).map(({ name }) => name) });
}
