// The score of a bridge deal, after a ruling that may move tricks.

import { call } from "../cards.js";
import { complain, withdrawComplaints } from "../complaints.js";
import { bridgeFields, bridgeResultOf, seatChoice } from "../contract-fields.js";
import { fill, h } from "../dom.js";
import { choice, restore, valuesOf } from "../fields.js";
import { t } from "../i18n.js";
import { bridgeScore, failure, hint, notice, scoreItems } from "../notices.js";
import { busy } from "../waiting.js";
import { parted } from "./questions.js";
import { settle } from "./requests.js";

export const canBeScored = ({ outcome, cases }) => outcome.can_be_scored === true && cases.length === 0;

/** A sheet scores the deal itself, with its own vulnerability and form of scoring. */
function scored(result, deal, sheet) {
  const declarer = sheet?.players?.[deal.declarer] ?? t(`seat.${deal.declarer}`);
  return h("div", { class: "stack tight" },
    !sheet && bridgeScore(result.score),
    h("p", {}, call(deal.contract), " ", t("by", { name: declarer }), " · ",
      t("referee.tricks", { table: deal.declarer_tricks, count: result.declarer_tricks })),
    !sheet && scoreItems(result.items, "bridge"));
}

function refusal(error, { progress }, retry) {
  const clashing = progress.find(({ field }) => field === error.field);
  if (!clashing) return failure(error, retry);
  return failure(new Error(t("referee.clash", { question: parted(clashing.text)[0], answer: clashing.label })));
}

function stillMissing(form) {
  const legends = [...form.querySelectorAll(".choice, .field")].filter((each) => each.querySelector("input:invalid")).map((each) => each.firstChild.textContent);
  return notice("warning", t("referee.missing", { fields: legends.join(" · ") }));
}

/** `onTyped` gets the form's values. `onReply` gets the ruling with its score, or without one while there is none. */
export function scorePanel(dispute, reply, { onTyped, onReply }) {
  const { sheet, board } = dispute;
  const outcome = h("div", { class: "stack", "aria-live": "polite" });
  const vulnerable = ["none", "NS", "EW", "both"].map((each) => [each, t(`vulnerable.${each}`)]);
  const form = h("form", { class: "stack", novalidate: true, oninput, onsubmit },
    bridgeFields(seatChoice("declarer", t("bridge.declarer"), sheet?.players)),
    !sheet && choice("vulnerable", t("bridge.vulnerable"), vulnerable, { layout: "words" }));
  let latest = 0;

  async function score() {
    const turn = ++latest;
    onReply(reply);
    if (!form.checkValidity()) return fill(outcome, stillMissing(form));
    const values = valuesOf(form);
    const deal = { ...bridgeResultOf(values), vulnerable: values.vulnerable };
    const ruled = await busy(outcome, settle(dispute, deal)).catch((error) => ({ error }));
    if (turn !== latest) return;
    if (ruled.error) return fill(outcome, refusal(ruled.error, reply, score));
    if (!ruled.result) return fill(outcome, notice("error", t("error.refused")));
    onReply(ruled);
    fill(outcome, scored(ruled.result, deal, sheet));
  }

  async function oninput({ target }) {
    withdrawComplaints(form);
    onTyped(valuesOf(form));
    await score();
    if (target.type === "radio" && form.checkValidity()) outcome.scrollIntoView({ block: "nearest" });
  }

  function onsubmit(event) {
    event.preventDefault();
    if (!complain(form)) outcome.scrollIntoView({ block: "nearest" });
  }

  const started = Object.values(board ?? {}).some(Boolean);
  restore(form, board);
  if (started) score();
  return h("details", { class: "panel scoring", open: started || Boolean(sheet) },
    h("summary", {}, t("referee.score")),
    h("div", { class: "stack" }, hint(t(sheet ? "referee.score_for_sheet" : "referee.score_how")), form, outcome));
}
