// A deal of classic belote: the takers, one side's points, and a tap for a belote or a capot.

import { sideOf, SIDES } from "../../cards.js";
import { choice, group, show } from "../../fields.js";
import { t } from "../../i18n.js";
import { notice } from "../../notices.js";
import { sideChoice } from "./fields.js";
import { bonuses, joined, TRICKS, trickPoints, twoNumbers } from "./points.js";

function takers({ state, entries, given, correcting }) {
  const side = SIDES.includes(given.declarer) ? given.declarer : sideOf(given.declarer);
  return {
    fields: [
      state.held > 0 && !correcting && entries.length === 0 && notice("warning small", t("sheet.held", { count: state.held })),
      sideChoice("declarer", t("belote.takers"), state),
    ],
    values: { declarer: side },
    // The player and the suit, which an app may have given, stay.
    read: (values) => ({
      declarer: values.declarer === side ? given.declarer : values.declarer,
      contract: given.contract === "pass" ? undefined : given.contract || undefined,
    }),
  };
}

function result(game) {
  const points = trickPoints(game);
  const counted = group(points.fields);
  const capots = [["", t("no")], [String(TRICKS), t("belote.by_takers")], ["0", t("belote.by_defence")]];
  return {
    fields: [counted, choice("capot", t("call.capot"), capots, { value: "", layout: "words" })],
    values: { ...points.values, capot: [0, TRICKS].includes(game.given.declarer_tricks) ? game.given.declarer_tricks : "" },
    update(form, changed) {
      points.update(form, changed);
      show(counted, !form.elements.capot.value);
    },
    read: (values) => (values.capot ? { declarer_tricks: Number(values.capot) } : points.read(values)),
  };
}

export const beloteParts = (game) => ({ played: joined(takers(game), result(game), bonuses(game)), typed: twoNumbers(game) });
