// What a deal of coinche and one of belote share: trick points, bonuses, late faults, and a score as two numbers.

import { SIDES, SUITS } from "../../cards.js";
import { h } from "../../dom.js";
import { choice, group, numberField, show } from "../../fields.js";
import { t } from "../../i18n.js";
import { hint, notice } from "../../notices.js";
import { sideName } from "../names.js";
import { bySide, scoreFields, scoreOf, sideNumbers, sideOptions, sideOrNobody, sideValues } from "./fields.js";

export const ALL_POINTS = 162;
export const TRICKS = 8;

export function takersPoints({ declarer_points: points, defence_points: defence, declarer_tricks: tricks, declarer_alone: alone }) {
  if (defence !== undefined) return ALL_POINTS - defence;
  return points ?? { 0: 0, [TRICKS]: ALL_POINTS }[alone ? TRICKS : tricks];
}

/** Players count whichever pile is smaller, and the other number follows. */
export function trickPoints({ given, options }) {
  const pile = (name) => numberField(name, t(`coinche.${name}`), { max: ALL_POINTS });
  const points = takersPoints(given);
  return {
    fields: h("div", { class: "stack tight" }, h("div", { class: "pair" }, pile("declarer_points"), pile("defence_points")), hint(t("coinche.points_how"))),
    values: points === undefined ? {} : { declarer_points: points, defence_points: ALL_POINTS - points },
    update({ elements }, changed) {
      const { declarer_points: takers, defence_points: defence, late } = elements;
      const other = { declarer_points: defence, defence_points: takers }[changed?.name];
      if (other) other.value = changed.value && changed.validity.valid ? ALL_POINTS - changed.valueAsNumber : "";
      // A deal that a fault stopped has nothing to count.
      takers.required = defence.required = !(late.value && options?.late_fault === "deal_stopped");
    },
    read: (values) => ({ declarer_points: values.declarer_points ? Number(values.declarer_points) : undefined }),
  };
}

function belotes({ state, given, options }) {
  const held = [given.belote ?? []].flat();
  const one = group(sideOrNobody("belote", t("coinche.belote"), state));
  // At tout atout each suit has its own belote, so they are counted.
  const several = group(sideNumbers("belotes", (side) => t("coinche.belotes", { name: sideName(state, side) }), { max: SUITS.length }));
  const counts = Object.fromEntries(SIDES.map((side) => [side, held.filter((each) => each === side).length || ""]));
  return {
    fields: (options?.belote !== "none" || held.length > 0) && [one, several],
    values: { belote: held[0] ?? "", ...sideValues("belotes", counts) },
    update({ elements }) {
      show(several, (elements.strain?.value ?? given.contract) === "AT");
      show(one, several.hidden);
    },
    read(values) {
      const called = SIDES.flatMap((side) => Array(Number(values[`belotes${side}`] ?? 0)).fill(side));
      return { belote: values.belote || (called.length ? called : undefined) };
    },
  };
}

function annonces({ state, given, options }) {
  // An app may have given the cards of each annonce. They stand unless a number is typed.
  const asCards = Object.values(given.annonces ?? {}).some(Array.isArray);
  const warning = notice("warning small", t("entry.annonces_both"));
  return {
    fields: (options?.annonces !== false || given.annonces) && [
      sideNumbers("annonces", (side) => t("coinche.annonces", { name: sideName(state, side) }), { max: 1000, step: 10 }),
      asCards && hint(t("entry.annonces_kept")),
      warning,
    ],
    values: sideValues("annonces", asCards ? {} : given.annonces),
    update({ elements }) {
      warning.hidden = !SIDES.every((side) => Number(elements[`annonces${side}`]?.value));
    },
    read: (values) => ({ annonces: bySide(values, "annonces") ?? (asCards ? given.annonces : undefined), false_annonces: given.false_annonces }),
  };
}

const lateFault = ({ state, given }) => ({
  fields: h("details", {}, h("summary", { class: "small faint" }, t("coinche.late")),
    choice("late", t("coinche.late_by"), [["", t("nobody")], ...sideOptions(state), ["NS EW", t("both_sides")]], { value: "", layout: "players" })),
  values: { late: SIDES.filter((side) => given.late_faults?.includes(side)).join(" ") },
  read: (values) => ({ late_faults: values.late ? values.late.split(" ") : undefined }),
});

/** Several parts of a form as one. */
export const joined = (...parts) => ({
  fields: parts.map((part) => part.fields),
  values: Object.assign({}, ...parts.map((part) => part.values)),
  update: (form, changed) => parts.forEach((part) => part.update?.(form, changed)),
  read: (values) => Object.assign({}, ...parts.map((part) => part.read(values))),
});

export const bonuses = (game) => joined(belotes(game), annonces(game), lateFault(game));

export const twoNumbers = ({ state, given }) => ({
  fields: [scoreFields(state), hint(t("entry.typed_how"))],
  values: sideValues("score", given.score),
  read: (values) => ({ score: scoreOf(values) }),
});
