// A whole deal: played, passed out, or typed as its score. Each game gives the parts that differ.

import { h } from "../../dom.js";
import { choice, group, show } from "../../fields.js";
import { t } from "../../i18n.js";
import { notice } from "../../notices.js";
import { typedName } from "../names.js";
import { beloteParts } from "./belote.js";
import { bridgeParts } from "./bridge.js";
import { coincheParts } from "./coinche.js";
import { noteField, noteOf } from "./fields.js";

// Each of `always`, `played` and `typed` is {fields, values, update, read}, and only `played` is in every game.
const PARTS = { coinche: coincheParts, belote: beloteParts, bridge: bridgeParts };

function outcomeOf({ score, contract }) {
  if (score) return "typed";
  return contract === "pass" ? "pass" : "played";
}

export function dealForm(game) {
  const { state, deal, given, correcting } = game;
  const { always, played, typed } = PARTS[state.game](game);
  const parts = [always, played, typed].filter(Boolean);
  const boxes = { played: group(played.fields), typed: group(typed?.fields) };
  const outcomes = [["played", t("entry.played")], ["pass", t("passed_out")], typed && ["typed", typedName(state)]];
  return {
    heading: deal ? t("entry.amend", deal) : t(correcting ? "entry.correct" : "entry.result"),
    fields: [
      deal?.adjusted && notice("warning small", t("entry.adjusted_stays")),
      deal && !deal.entry && notice("warning small", t("entry.no_entry")),
      choice("outcome", h("span", { class: "unseen" }, t("entry.outcome")), outcomes.filter(Boolean), { value: "played", layout: "words" }),
      always?.fields, boxes.played, boxes.typed, noteField(),
    ],
    values: Object.assign({ outcome: outcomeOf(given), note: given.note ?? "" }, ...parts.map((part) => part.values)),
    update(form, changed) {
      for (const [outcome, box] of Object.entries(boxes)) show(box, form.elements.outcome.value === outcome);
      for (const part of parts) part.update?.(form, changed);
    },
    read(values) {
      const common = { dealer: given.dealer, ...always?.read(values), note: noteOf(values) };
      if (values.outcome === "typed") return { type: "score", ...typed.read(values), ...common };
      return { type: "result", ...(values.outcome === "pass" ? { contract: "pass" } : played.read(values)), ...common };
    },
  };
}
