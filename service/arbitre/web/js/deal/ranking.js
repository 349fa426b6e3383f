// The ranking of a pairs event, the conditions that it is worked out under, and its penalties.

import { complain, withdrawComplaints } from "../complaints.js";
import { dialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { keepDraft } from "../drafts.js";
import { choice, menu, numberField, valuesOf } from "../fields.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { assumptions, failure, hint, notice } from "../notices.js";
import { busy } from "../waiting.js";
import { boardAt, rankAgain, travellersOf } from "./audit.js";
import { figures, fixed, imps, points } from "./figures.js";
import { boardName, pairName } from "./labels.js";

const METHODS = ["matchpoints", "butler", "cross_imps"];

/** Why there is no ranking, and what looks wrong in one, each leading to its board. */
export function comparisonNotices(audit, onBoard) {
  const { refusal, answer } = audit.comparison;
  const leading = (kind, { pointer, message }, ...before) => {
    const at = boardAt(audit, pointer);
    return notice(kind, h("p", {}, before, message), at >= 0 && h("button", { onclick: () => onBoard(at) }, boardName(audit.report.boards[at])));
  };
  if (refusal) return leading("warning", refusal, h("b", {}, t("deal.no_ranking")), " ");
  const { warnings } = answer;
  return [
    audit.flagged.length > 0 && notice("warning small", t("deal.as_recorded")),
    warnings.length > 0 && h("details", { class: "assumptions" },
      h("summary", {}, t("deal.result_warnings", { count: warnings.length })),
      h("div", { class: "stack tight" }, warnings.map((warning) => leading("warning", warning)))),
  ];
}

/** A bare number beside a rank would be read as another rank. */
function rankedName(name, report) {
  const whole = pairName(name, report);
  return /^\d+( NS| EW)?$/.test(whole) ? t("deal.pair", { name }) : whole;
}

function rankingTable(pairs, report, matchpoints) {
  return figures(["rank", "pair", matchpoints ? "matchpoints" : "imps", matchpoints ? "percent" : "per_board"], pairs.map((pair) => ({
    cells: [
      pair.rank !== null && `${pair.rank}${pair.tied ? "=" : ""}`,
      [
        h("b", {}, rankedName(pair.name, report)),
        h("small", {}, t("deal.boards", { count: pair.boards }), pair.penalty > 0 && ` · ${t("deal.penalised", { points: points(pair.penalty) })}`),
      ],
      (matchpoints ? points : imps)(pair.points),
      pair.rank !== null && h("b", {}, matchpoints ? fixed(pair.percent) : fixed(pair.imps_per_board, "exceptZero")),
    ],
  })));
}

/** Law 90. At matchpoints a penalty is a share of a top, and otherwise a number of IMPs. */
function askForPenalty({ report, comparison }, onPenalty) {
  const names = [...new Set(comparison.answer.ranking.map(({ name }) => name))].sort((one, another) => one.localeCompare(another, "en", { numeric: true }));
  const unit = comparison.json.method === "matchpoints" ? "percent" : "points";

  function onsubmit(event) {
    event.preventDefault();
    if (complain(form)) return;
    const { pair, amount } = valuesOf(form);
    dropDraft();
    box.close();
    onPenalty({ pair, [unit]: Number(amount) });
  }

  const form = h("form", { class: "stack", novalidate: true, onsubmit, oninput: () => withdrawComplaints(form) },
    menu("pair", t("deal.column.pair"), names.map((name) => [name, rankedName(name, report)])),
    numberField("amount", t(`deal.penalty.${unit}`), { min: 1, max: 100, required: true }),
    h("button", { class: "primary" }, t("deal.penalty.apply")));
  const dropDraft = keepDraft(form, "penalty", [unit, names]);
  const box = dialog(t("deal.penalty.add"), form, ({ discarded }) => discarded && dropDraft());
}

export function rankingView(file, audit, onBoard) {
  const { report } = audit;
  const [element, trouble] = [h("div", { class: "stack ranking" }), h("div", { class: "stack" })];

  async function change(changes) {
    const { name, value } = document.activeElement;
    const error = await busy(element, rankAgain(file, audit, changes)).catch((error) => error);
    fill(trouble, error && failure(error, () => change(changes)));
    draw();
    [...element.querySelectorAll("input")].find((input) => input.name === name && input.value === value)?.focus({ preventScroll: true });
  }

  function conditions({ method, by_direction: byDirection, penalties = [] }) {
    const penaltyLine = (penalty) => h("div", { class: "row apart small" },
      `${rankedName(penalty.pair, report)} · ${penalty.percent ? t("deal.penalty.of_top", penalty) : t("deal.penalty.imps", penalty)}`,
      h("button", { class: "quiet", "aria-label": t("deal.penalty.remove"), onclick: () => change({ penalties: penalties.filter((each) => each !== penalty) }) }, icon("close")));
    // Matchpoints and IMPs measure a penalty differently, so one cannot follow the change.
    const keptUnder = (next) => ([method, next].includes("matchpoints") ? [] : penalties);
    const onchange = ({ target: { name, value } }) =>
      change(name === "method" ? { method: value, penalties: keptUnder(value) } : { by_direction: value === "two" });
    return h("section", { class: "panel stack" },
      h("form", { class: "stack", onchange },
        choice("method", t("deal.method.label"), METHODS.map((each) => [each, t(`deal.method.${each}`)]), { value: method, layout: "words" }),
        choice("fields", t("deal.fields.label"), ["one", "two"].map((each) => [each, t(`deal.fields.${each}`)]), { value: byDirection ? "two" : "one" })),
      penalties.length > 0 && h("div", {}, penalties.map(penaltyLine), hint(t("deal.penalty.kept"))),
      h("button", { onclick: () => askForPenalty(audit, (penalty) => change({ penalties: [...penalties, penalty] })) }, icon("flag"), t("deal.penalty.add")));
  }

  function draw() {
    const { json, answer } = audit.comparison;
    if (!answer) return fill(element, comparisonNotices(audit, onBoard));
    const directions = [...new Set(answer.ranking.map(({ direction }) => direction))];
    const guessed = !file.conditions.method && !travellersOf(report).some(({ method }) => method);
    return fill(element,
      comparisonNotices(audit, onBoard),
      guessed && notice("small", t("deal.method.guessed")),
      h("div", { class: "columns" },
        h("div", { class: "stack" }, directions.map((direction) =>
          h("section", { class: "panel stack tight" },
            h("h2", {}, direction ? t(`side.${direction}`) : t("deal.view.standings")),
            rankingTable(answer.ranking.filter((pair) => pair.direction === direction), report, answer.method === "matchpoints")))),
        h("div", { class: "stack" }, trouble, conditions(json), assumptions(answer.assumptions))));
  }

  draw();
  return element;
}
