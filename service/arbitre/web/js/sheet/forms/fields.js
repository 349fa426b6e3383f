// Fields that several of the sheet's forms have.

import { CONTRACT, SEATS, SIDES } from "../../cards.js";
import { h } from "../../dom.js";
import { choice, field, LONGEST_NOTE, MOST_POINTS, numberField } from "../../fields.js";
import { t } from "../../i18n.js";
import { sideName } from "../names.js";

export const sideOptions = (state) => SIDES.map((side) => [side, sideName(state, side)]);

export const sideChoice = (name, legend, state) => choice(name, legend, sideOptions(state), { missing: t("entry.missing_side") });

export const sideOrNobody = (name, legend, state) =>
  choice(name, legend, [["", t("nobody")], ...sideOptions(state)], { value: "", layout: "sides" });

/** A side, or one of its players if the scorer keeps them. */
export function declarerChoice(legend, { players, teams }) {
  const side = (each) => [each, teams?.[each] ?? t(`side.${each}`)];
  const seat = (each) => [each, players?.[each] ?? t(`seat.${each}`)];
  const named = SEATS.some((each) => players?.[each]);
  return choice("declarer", legend, [...SIDES.map(side), ...[...(named ? "NESW" : "NSEW")].map(seat)],
    { layout: named ? "players" : "declarers", missing: t("entry.missing_declarer") });
}

export const noteField = () => field("note", t("entry.note"), { maxlength: LONGEST_NOTE });

export const noteOf = (values) => values.note?.trim() || undefined;

/** A number for each side, named `${name}NS` and `${name}EW`. `label` is given the side. */
export const sideNumbers = (name, label, attributes) =>
  h("div", { class: "pair" }, SIDES.map((side) => numberField(name + side, label(side), attributes)));

export const sideValues = (name, numbers) => Object.fromEntries(SIDES.map((side) => [name + side, numbers?.[side] ?? ""]));

/** The sides whose number is neither blank nor zero, or undefined if there is none. */
export function bySide(values, name) {
  const given = SIDES.filter((side) => Number(values[name + side])).map((side) => [side, Number(values[name + side])]);
  return given.length ? Object.fromEntries(given) : undefined;
}

// The keypad of a phone has no minus sign, so a field that may need one gets the whole keyboard.
export const scoreFields = (state, { signed = false } = {}) =>
  sideNumbers("score", (side) => sideName(state, side), { min: -MOST_POINTS, max: MOST_POINTS, required: true, inputmode: signed ? null : "numeric" });

export const scoreOf = (values) => ({ NS: Number(values.scoreNS), EW: Number(values.scoreEW) });

export function contractValues(code = "") {
  const [, level, strain = "", doubling] = CONTRACT.exec(code) ?? [];
  return level ? { level, strain, doubling } : {};
}

/** Puts a choice out of use, and takes it back if it was made. */
export function bar(input, barred) {
  input.disabled = barred;
  input.checked &&= !barred;
}
