// The dialog in which an entry is typed. It starts from the service's state and the waiting entries.

import { complain, withdrawComplaints } from "../complaints.js";
import { dialog } from "../dialog.js";
import { h } from "../dom.js";
import { keepDraft } from "../drafts.js";
import { restore, valuesOf } from "../fields.js";
import { t } from "../i18n.js";
import { notice } from "../notices.js";
import { forget, keep, recall } from "../storage.js";
import { entryInForce, isDealMeant, waitingFor } from "./corrections.js";
import { dealForm } from "./forms/deal.js";
import { adjustForm, awardForm, forfeitForm } from "./forms/decisions.js";
import { faultForm } from "./forms/fault.js";
import { renameForm } from "./forms/names.js";
import { knownGame } from "./games.js";

// By the type of event. A form is {heading, fields, values, update, read}, and `values` fill it from `given`.
const FORMS = {
  result: dealForm, score: dealForm, amend: dealForm,
  fault: faultForm, award: awardForm, adjust: adjustForm, forfeit: forfeitForm, rename: renameForm,
};

export const hasForm = ({ type }) => type in FORMS;

function fieldsInForce(entries, kind, deal) {
  if (kind === "adjust") return waitingFor(entries, "adjust", deal) ?? { score: deal.score, note: deal.adjusted?.note };
  return entryInForce(entries, deal);
}

function submit(outbox, { waiting, replaces, seen }, deal, event) {
  if (waiting) {
    const { type, deal: number } = waiting.event;
    return outbox.replace(waiting, ["amend", "adjust"].includes(type) ? { ...event, type, deal: number } : event);
  }
  if (deal) return outbox.add({ event: { ...event, type: event.type === "adjust" ? "adjust" : "amend", deal: deal.number }, target: deal.seq }, seen);
  if (replaces) outbox.add({ event: { type: "strike", seq: replaces } }, seen);
  return outbox.add({ event }, seen);
}

/**
 * `subject.kind` names the form, and `preset` has fields to start with. For a correction it also has one of:
 * `target`, a deal's seq; `waiting`, an entry of the outbox; `replaces`, the seq of another line.
 */
export function openEntry(outbox, asked) {
  const subject = { seen: outbox.expectedSeq, ...asked };
  const { kind, target, amended, waiting, replaces, preset } = subject;
  const [game, { entries }, marker] = [knownGame(outbox.id), outbox, `draft.${outbox.id}`];
  const deal = game.state.deals.find((each) => isDealMeant(each, target ?? waiting?.target, amended ?? waiting?.event.deal));
  if ((target || amended) && !deal) return forget(marker);
  const given = { ...(waiting?.event ?? (deal && fieldsInForce(entries, kind, deal))), ...preset };
  const correcting = Boolean(deal || waiting || replaces);
  const { heading, fields, values, update, read } = FORMS[kind]({ ...game, entries, deal, given, correcting });

  function oninput(event) {
    update?.(form, event?.target);
    withdrawComplaints(form);
  }

  function onsubmit(event) {
    event.preventDefault();
    if (complain(form)) return;
    const { instead, ...typed } = read(valuesOf(form));
    box.close("discarded");
    if (instead) openEntry(outbox, instead);
    else submit(outbox, subject, deal, typed);
  }

  const form = h("form", { class: "stack entry", novalidate: true, oninput, onsubmit },
    waiting?.stop && notice("error", waiting.stop.reason),
    fields,
    h("button", { class: "primary" }, t("save")));
  restore(form, subject.values ?? values);
  const dropDraft = keepDraft(form, `sheet.${outbox.id}.${correcting ? "correction" : kind}`, [kind, deal?.seq, given]);
  oninput();
  // Nothing that bears on the score stays out of sight.
  for (const fold of form.querySelectorAll("details")) fold.open = Boolean(fold.querySelector(":checked:not([value=''])"));
  keep(marker, subject);
  const box = dialog(heading, form, ({ discarded }) => {
    if (discarded) dropDraft();
    if (recall(marker)?.kind === kind) forget(marker);
  });
}

/** Opens the dialog that a reload closed. The first release saved its `values` and its `stopped` entry with it. */
export function reopenEntry(outbox) {
  const subject = recall(`draft.${outbox.id}`);
  if (subject) openEntry(outbox, { waiting: outbox.find(subject.stopped?.key), ...subject });
}
