// A dispute at the table of a score sheet: what the sheet knows, and putting the ruling on it.

import { SIDES } from "../cards.js";
import { h } from "../dom.js";
import { go } from "../history.js";
import { t } from "../i18n.js";
import { notice } from "../notices.js";
import { gameContext, queueEvents } from "../sheet/context.js";
import { sideName } from "../sheet/names.js";
import { begun } from "./dispute.js";
import { markRecorded, wasRecorded } from "./memory.js";

/** A new dispute, or null if this device does not know that sheet. The ruling must not move when the sheet does. */
export function begunAt(id) {
  const context = gameContext(id);
  if (!context) return null;
  const { game, rules, houseRules, players, teams, waiting, tolerances, dealer, deals, state } = context;
  const request = game === "bridge" ? {} : {
    house_rules: houseRules, players, teams, tolerances, fault_counts: state.fault_counts,
    next_deal: { dealer }, current: state.current, deals: deals.slice(-1),
  };
  return begun({ game, rules, sheet: { id, seq: state.seq, players, teams, waiting, request } });
}

export const tableName = (sheet) => SIDES.map((side) => sideName(sheet, side)).join(" – ");

/** The button that puts a ruling's events on the sheet, or why there is none. */
export function recording({ id, sheet }, events) {
  if (wasRecorded(id)) return notice("", h("p", {}, t("referee.recorded")));
  if (events.length === 0) return null;
  const now = gameContext(sheet.id);
  if (!now?.canWrite) return notice("", h("p", {}, t("referee.read_only")));
  const refusal = now.refusalOf(events);
  if (refusal) return notice("", h("p", {}, t(`error.${refusal}`)));
  if (now.state.seq !== sheet.seq) return notice("warning", h("p", {}, t("referee.moved_on")));
  const record = () => {
    // Another tab may have done so since this one was drawn.
    if (!wasRecorded(id)) {
      markRecorded(id);
      queueEvents(sheet.id, events);
    }
    go(`sheet/${sheet.id}`);
  };
  return h("button", { class: "primary", "data-key": "record", onclick: record }, t("referee.record"));
}
