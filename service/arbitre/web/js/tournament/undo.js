// Undo, which first names what it will take back.

import { readLog } from "../api.js";
import { h } from "../dom.js";
import { signed, t } from "../i18n.js";
import { notice } from "../notices.js";
import { askToWrite } from "./asking.js";
import { pathOf } from "./known.js";
import { teamName, totalsText } from "./words.js";

/** The totals that a draw or the end copied from the tables' games are undone with it. */
function lastInForce(events) {
  const left = [];
  for (const event of events) {
    if (event.type !== "undo") left.push(event);
    else if (["draw", "redraw", "end"].includes(left.pop().type)) while (left.at(-1)?.source === "game") left.pop();
  }
  return left.at(-1);
}

const described = (event, state) => t(`undo.${event.type}`, {
  ...event,
  name: event.name ?? (event.team && teamName(state, event.team)),
  totals: event.totals && totalsText(event.totals),
  points: event.points && signed(event.points),
});

export async function askToUndo(live) {
  const { state } = live;
  const event = lastInForce((await readLog(pathOf(live.id), live.token)).slice(0, state.seq));
  if (!event) throw new Error(t("undo.nothing"));
  askToWrite(t("undo.title"), [h("p", {}, t("undo.this")), notice("", h("b", {}, described(event, state)))], t("undo.title"),
    () => live.write([{ type: "undo" }], state.seq));
}
