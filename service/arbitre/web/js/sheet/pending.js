// The entries that the service has not accepted yet, and what the scorer can do about them.

import { askToConfirm } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { notice } from "../notices.js";
import { isCorrection, isDeal } from "./corrections.js";
import { described } from "./described.js";
import { hasForm, openEntry } from "./entry.js";
import { isUnsent } from "./outbox.js";

const correct = (outbox, waiting) => openEntry(outbox, { kind: waiting.event.type, waiting });

function stopped(entry, state, outbox) {
  const { key, event, stop } = entry;
  const button = (name, onclick) => h("button", { "data-key": name, onclick }, t(`outbox.${name}`));
  const tooLate = state.finished && !stop.stale && isDeal(event);
  return notice("error",
    h("p", {}, h("b", {}, t(stop.stale ? "outbox.stale" : "outbox.refused")), " ", stop.stale ? t("outbox.stale_why") : stop.reason),
    h("p", {}, described(event, state)),
    tooLate && h("p", {}, t("outbox.mend_first")),
    h("div", { class: "row" },
      !stop.stale && hasForm(event) && button("correct", () => correct(outbox, entry)),
      button(stop.stale ? "anyway" : "again", () => outbox.resend(key)),
      button("discard", () => outbox.discard(key))));
}

function waitingItem(entry, state, outbox) {
  const { key, event } = entry;
  const words = () => described(event, state);
  const button = (name, onclick) => h("button", { class: "quiet", "data-key": `${name}-${key}`, onclick }, t(`sheet.${name}`));
  const remove = () => askToConfirm(t("sheet.remove_title"), notice("undone", h("b", {}, words())), t("sheet.remove"), () => outbox.replace(entry, null));
  // An entry that may have arrived is changed on the sheet, which only a deal, a fault or an award allows for.
  const onSheet = isDeal(event) || ["fault", "award"].includes(event.type);
  const followed = outbox.entries.some((other) => other.corrects === key || other.event.type === "undo");
  const changeable = (isUnsent(entry) || onSheet) && !followed;
  // A deal that is on the sheet is corrected from its line, which starts from the latest correction.
  const fromLine = isCorrection(event) && !entry.corrects;
  return h("li", {}, h("span", {}, words()),
    changeable && h("span", {}, hasForm(event) && !fromLine && button("correct", () => correct(outbox, entry)), button("remove", remove)));
}

export function pending(state, outbox) {
  const { entries, trouble } = outbox;
  const waiting = entries.filter((entry) => !entry.stop);
  return [
    entries[0]?.stop && stopped(entries[0], state, outbox),
    waiting.length > 0 && notice("warning waiting",
      h("p", {}, h("b", {}, t("outbox.waiting", { count: waiting.length })), trouble && ` ${trouble} ${t("outbox.safe")}`),
      h("ul", {}, waiting.map((entry) => waitingItem(entry, state, outbox)))),
  ];
}
