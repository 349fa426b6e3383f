// The names of the teams and the players, for a new game or a change.

import { SEATS, SIDES } from "../../cards.js";
import { h } from "../../dom.js";
import { field } from "../../fields.js";
import { t } from "../../i18n.js";
import { hint } from "../../notices.js";

const LONGEST_NAME = 40;

const nameField = (name, label) => field(name, label, { maxlength: LONGEST_NAME });

/** A column for each side, as on the sheet. */
export const nameFields = () => h("div", { class: "stack tight" },
  h("div", { class: "pair names" }, SIDES.map((side) => nameField(side, t("start.team", { side: t(`side_short.${side}`) }))),
    SEATS.map((seat) => nameField(seat, t(`seat.${seat}`)))),
  hint(t("start.seating")));

const named = (places, values) => Object.fromEntries(places.map((place) => [place, values[place].trim()]));

/** A blank name is no name. */
export const namesOf = (values) => ({ players: named(SEATS, values), teams: named(SIDES, values) });

export function renameForm({ state, entries, given }) {
  const renames = entries.map(({ event }) => event).filter(({ type }) => type === "rename");
  return {
    heading: t("more.rename"),
    fields: nameFields(),
    values: Object.assign({}, ...[state, ...renames, given].flatMap(({ players, teams }) => [players, teams])),
    read: (values) => ({ type: "rename", ...namesOf(values) }),
  };
}
