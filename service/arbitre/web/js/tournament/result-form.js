// A slip, typed without the mouse: the table, Enter, a total, Enter, the other, Enter.

import { SIDES } from "../cards.js";
import { complain, complainAt, withdrawComplaints } from "../complaints.js";
import { fill, h, part } from "../dom.js";
import { choice, field, group, numberField, restore, show, valuesOf } from "../fields.js";
import { t } from "../i18n.js";
import { notice } from "../notices.js";
import { askToWrite } from "./asking.js";
import { dropResult, holdResult, unsavedResults } from "./unsaved.js";
import { hasResult, isUnderWay, progressOf, resultText, teamName, totalsText, warningText } from "./words.js";

const MOST_BONUSES = 200;
const BONUSES = ["belotes", "capots"];

// Text, not a number field: that one changes under the mouse wheel, and refuses "1 024".
const digits = (name, label, missing) => {
  const element = field(name, label, { required: true, inputmode: "numeric", enterkeyhint: "next", pattern: "\\s*[\\-−]?\\s*\\d{1,3}\\s?\\d{0,3}\\s*" });
  element.dataset.missing = missing;
  return element;
};

const numberIn = (text) => Number(text.replace(/\s/g, "").replace("−", "-"));

function askForWalkover(live, round, table, onDone) {
  const sides = [...SIDES.map((side) => [side, teamName(live.state, table[side])]), ["both", t("result.both")]];
  const fields = choice("absent", t("result.who_is_absent"), sides, { layout: "list" });
  askToWrite(t("result.walkover_at", table), fields, t("save"), ({ absent }) =>
    live.write([{ type: "walkover", round, table: table.table, absent }]).then(onDone));
}

export function resultForm(live, round) {
  const tables = () => live.state.rounds[round - 1]?.tables ?? [];
  const tableField = digits("table", t("result.table"), t("result.no_such_table", { count: tables().length }));
  const totals = SIDES.map((side) => digits(side, t(`side.${side}`), t("result.total_missing")));
  const winner = group(choice("winner", t("result.who_goes_on"), SIDES.map((side) => [side, t(`side.${side}`)]), { layout: "list" }));
  const bonuses = live.state.game === "belote" && h("details", {}, h("summary", {}, t("result.bonuses")),
    h("div", { class: "pair" }, BONUSES.map((name) => numberField(name, t(`result.${name}`), { max: MOST_BONUSES }))));
  const [before, saved] = [0, 1].map(() => h("div", { class: "stack tight" }));
  const [unsaved, sending] = [part("div", { class: "stack tight" }), new Set()];
  const form = h("form", { class: "stack tight", novalidate: true, oninput, onkeydown, onsubmit },
    tableField, before, h("div", { class: "pair" }, totals), winner,
    h("div", { class: "pair" },
      h("button", { class: "primary" }, t("save")),
      h("button", { type: "button", "data-key": "walkover", onclick: walkover }, t("result.walkover"))),
    bonuses);
  const { elements } = form;
  const sequence = ["table", ...SIDES].map((name) => elements[name]);
  const chosen = () => tables()[numberIn(elements.table.value) - 1];
  // Whether the totals on show are the table's own earlier result, and not something typed.
  let prefilled = false;

  function update() {
    const { state } = live;
    const table = chosen();
    SIDES.forEach((side, at) => {
      const name = table ? teamName(state, table[side]) : t(`side.${side}`);
      totals[at].firstChild.textContent = name;
      winner.querySelectorAll("input + span")[at].textContent = name;
    });
    const line = table && progressOf(state, { round }, table);
    fill(before, table && hasResult(table)
      ? h("p", { class: "doubt" }, t("result.already", { result: resultText(state, table) }))
      : isUnderWay(line) && h("p", { class: "doubt" }, t("result.under_way", { totals: totalsText(line.totals) })));
    const [ns, ew] = SIDES.map((side) => elements[side].value);
    show(winner, Boolean(table?.bracket) && ns !== "" && ew !== "" && numberIn(ns) === numberIn(ew));
    drawUnsaved();
  }

  function prefill() {
    const { totals: given, belotes = "", capots = "" } = chosen() ?? {};
    const blank = SIDES.every((side) => elements[side].value === "");
    if (!(prefilled || blank)) return;
    restore(form, { NS: "", EW: "", ...given, belotes, capots });
    prefilled = Boolean(given);
  }

  function oninput({ target }) {
    if (target === elements.table) prefill();
    else prefilled = false;
    withdrawComplaints(form);
    update();
  }

  function moveTo(control) {
    control.focus();
    control.select();
  }

  /** The table that was typed. If there is none, the form says so. */
  function checkedTable() {
    if (chosen()) return chosen();
    complainAt(form, "table", tableField.dataset.missing);
    elements.table.select();
    return null;
  }

  function onkeydown(event) {
    if (event.key === "Escape") clear();
    const at = sequence.indexOf(event.target);
    if (event.key !== "Enter" || at < 0 || at === sequence.length - 1) return;
    event.preventDefault();
    if (checkedTable()) moveTo(sequence[at + 1]);
  }

  function clear() {
    form.reset();
    for (const complaint of form.querySelectorAll(".complaint")) complaint.remove();
    update();
    elements.table.focus();
  }

  function choose(table) {
    clear();
    elements.table.value = table;
    oninput({ target: elements.table });
    moveTo(elements.NS);
  }

  function report(state, earlier) {
    const table = state.rounds[round - 1].tables[earlier.table - 1];
    fill(saved, notice(table.warnings.length ? "warning" : "",
      h("p", {}, h("b", {}, t("result.saved", { table: table.table, result: resultText(state, table) })),
        hasResult(earlier) && [" ", t("result.replaces", { result: resultText(state, earlier) })]),
      table.warnings.map((warning) => h("p", {}, warningText(warning))),
      table.warnings.length > 0 && h("button", { type: "button", onclick: () => choose(table.table) }, t("result.correct"))));
  }

  /** A result that was not taken stays on show, since the next slip may already be half typed. */
  function drawUnsaved() {
    const held = unsavedResults(live.state, round).filter(({ event }) => !sending.has(JSON.stringify(event)));
    unsaved.draw(held, () => held.map(({ event, reason }) => notice("error",
      h("p", {}, h("b", {}, t("result.unsaved", { table: event.table, result: totalsText(event.totals) })), " ", reason),
      h("div", { class: "row" },
        h("button", { type: "button", onclick: () => send(event, tables()[event.table - 1]) }, t("retry")),
        h("button", { type: "button", onclick: () => discard(event) }, t("result.discard"))))));
  }

  function discard(event) {
    dropResult(live.id, event);
    drawUnsaved();
  }

  async function send(event, table) {
    holdResult(live.id, table, event);
    sending.add(JSON.stringify(event));
    drawUnsaved();
    try {
      report(await live.write([event]), table);
      dropResult(live.id, event);
    } catch (error) {
      holdResult(live.id, table, event, error.message);
      fill(saved);
    }
    sending.delete(JSON.stringify(event));
    drawUnsaved();
  }

  function onsubmit(event) {
    event.preventDefault();
    const table = checkedTable();
    if (!table || complain(form)) return;
    const values = valuesOf(form);
    const counts = BONUSES.filter((name) => values[name]).map((name) => [name, Number(values[name])]);
    const given = Object.fromEntries(SIDES.map((side) => [side, numberIn(values[side])]));
    send({ type: "table_result", round, table: table.table, totals: given, winner: values.winner, ...Object.fromEntries(counts) }, table);
    clear();
  }

  function walkover() {
    const table = checkedTable();
    if (!table) return;
    askForWalkover(live, round, table, (state) => {
      dropResult(live.id, { round, table: table.table });
      report(state, table);
      clear();
    });
  }

  saved.setAttribute("role", "status");
  const panel = h("section", { class: "panel stack tight" },
    h("h2", {}, t("result.title", { round })),
    round < live.state.rounds.length && h("p", { class: "doubt" }, t("result.earlier_round")),
    form, unsaved, saved, h("p", { class: "faint small keys" }, t("result.keys")));
  return Object.assign(panel, { update, choose, start: () => elements.table.focus({ preventScroll: true }) });
}
