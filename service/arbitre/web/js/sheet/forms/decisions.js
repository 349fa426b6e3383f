// The referee's word: points given or taken, a deal's score, a forfeit. Each has a note.

import { choice, MOST_POINTS, numberField } from "../../fields.js";
import { t } from "../../i18n.js";
import { hint } from "../../notices.js";
import { noteField, noteOf, scoreFields, scoreOf, sideChoice, sideValues } from "./fields.js";

/** `given.decides` is the seq of the deal or fault that was referred. */
export const awardForm = ({ state, given }) => ({
  heading: t(given.decides ? "entry.decide" : "more.award"),
  fields: [
    hint(t(given.decides ? "entry.decide_how" : "entry.award_how")),
    sideChoice("side", t("entry.side"), state),
    choice("sign", t("entry.what"), [["-1", t("entry.taken")], ["1", t("entry.given")]]),
    numberField("points", t("entry.points"), { max: MOST_POINTS, required: true }),
    noteField(),
  ],
  values: { side: given.side, note: given.note, ...(given.points !== undefined && { sign: given.points < 0 ? -1 : 1, points: Math.abs(given.points) }) },
  read: (values) => ({ type: "award", side: values.side, points: values.sign * values.points, note: noteOf(values), decides: given.decides }),
});

export const adjustForm = ({ state, deal, given }) => ({
  heading: t("entry.adjust"),
  fields: [deal && hint(t("entry.adjust_how", deal)), scoreFields(state), noteField()],
  values: { ...sideValues("score", given.score), note: given.note },
  read: (values) => ({ type: "adjust", score: scoreOf(values), note: noteOf(values) }),
});

export const forfeitForm = ({ state, given }) => ({
  heading: t("event.forfeit"),
  fields: [sideChoice("side", t("entry.forfeit_by"), state), hint(t("entry.forfeit_how")), noteField()],
  values: { side: given.side, note: given.note },
  read: (values) => ({ type: "forfeit", side: values.side, note: noteOf(values), decides: given.decides }),
});
