// A round's tables, as the organiser and the public see them.

import { SIDES } from "../cards.js";
import { h } from "../dom.js";
import { number, t } from "../i18n.js";
import { tag } from "../notices.js";
import { hasResult, isUnderWay, progressOf, progressText, stageName, teamLabel, teamName, warningText } from "./words.js";

function notes(state, round, table) {
  const [line, stage] = [progressOf(state, round, table), stageName(table)];
  const forOrganiser = state.room && [
    table.rematch && !table.bracket && tag("", t("result.rematch")),
    table.source === "game" && tag("good", t("result.from_phone")),
    !hasResult(table) && isUnderWay(line) && tag("good", t("result.on_phone", { progress: progressText(line) })),
    line?.referred.length > 0 && tag("bad", t("room.referred")),
    table.warnings.map((warning) => h("span", { class: "doubt" }, warningText(warning))),
  ];
  return h("span", { class: "notes" }, stage && tag("", stage), forOrganiser);
}

function side(state, table, name) {
  const absent = [name, "both"].includes(table.absent);
  return h("span", { class: `seated ${table.winner === name ? "won" : ""}` },
    teamLabel(state, table[name]),
    h("span", { class: "total" }, absent ? tag("warning", t("result.walkover")) : table.totals && number(table.totals[name])));
}

function byeText(state, { byes, bye_points: points }) {
  const names = byes.map((team) => teamName(state, team)).join(", ");
  return [t("tournament.bye", { names }), points && t("points", { count: points })].filter(Boolean).join(" · ");
}

/** With `onChoose`, each table is a button. */
export function tableList(state, round, onChoose) {
  const attributes = (table) => onChoose && { type: "button", "data-key": `table-${table.table}`, onclick: () => onChoose(table.table) };
  return [
    h("ul", { class: "tables" }, round.tables.map((table) => h("li", { class: hasResult(table) && "done" },
      h(onChoose ? "button" : "div", { class: "table-line", ...attributes(table) },
        h("b", { class: "table-number" }, h("span", { class: "unseen" }, t("result.table"), " "), table.table),
        SIDES.map((name) => side(state, table, name)),
        notes(state, round, table))))),
    round.byes.length > 0 && h("p", { class: "bye" }, byeText(state, round)),
  ];
}
