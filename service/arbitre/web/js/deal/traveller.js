// A board's results at every table, with the points that they earned in the ranking.

import { SIDES } from "../cards.js";
import { h } from "../dom.js";
import { signed, t } from "../i18n.js";
import { travellersOf } from "./audit.js";
import { figures, imps, points } from "./figures.js";
import { pairName, resultName } from "./labels.js";

const award = (value) => (typeof value === "number" ? t("deal.percent", { value: points(value) }) : t(`deal.award.${value}`));

function entryName(entry) {
  if (entry.bye) return t("deal.bye");
  if (entry.artificial) return SIDES.map((side) => award(entry.artificial[side])).join(" / ");
  return entry.weighted || entry.split ? t("deal.adjusted") : resultName(entry);
}

/** For each result, the place of the game that gave it; or none, when they come from a ScoreTable. */
function gamesOf({ boards }, carrier) {
  const games = [...boards.keys()].filter((at) => boards[at].traveller_index === carrier);
  const { results } = boards[carrier].traveller;
  const gave = ({ contract }, row) => !contract || contract === (boards[games[row]].recorded.contract ?? boards[games[row]].ruling?.contract?.code);
  return games.length > 1 && games.length === results.length && results.every(gave) ? games : [];
}

export function travellerPanel({ report, comparison, doubts }, at, onBoard) {
  const carrier = report.boards[at].traveller_index;
  const traveller = report.boards[carrier]?.traveller;
  // A lone result is already shown, unless it comes from a ScoreTable.
  if (!traveller || (traveller.results.length === 1 && report.boards[at].ruling?.result)) return null;
  const sent = travellersOf(report).indexOf(traveller);
  const scored = comparison?.kind === "standings" ? comparison.answer?.boards[sent] : null;
  const matchpoints = scored?.method === "matchpoints";
  const games = gamesOf(report, carrier);

  function row(entry, index) {
    const counted = scored?.results[index];
    const score = counted?.score_ns ?? entry.score_ns;
    const game = games[index];
    const name = entryName(entry) ?? (game !== undefined && t("deal.open_game"));
    const doubtful = scored && doubts.some(({ pointer }) => `${pointer}/`.startsWith(`/boards/${sent}/results/${index}/`));
    const bySide = (cell) => SIDES.map((side) => h("div", { class: side }, cell(side)));
    return {
      "aria-current": game === at && "true",
      class: doubtful && "doubtful",
      cells: [
        [
          game === undefined || game === at ? h("b", {}, name) : h("button", { class: "quiet", onclick: () => onBoard(game) }, h("span", {}, name)),
          SIDES.filter((side) => entry[side.toLowerCase()]).map((side) =>
            h("small", {}, h("b", { class: side }, t(`side_short.${side}`)), " ", pairName(entry[side.toLowerCase()], report))),
        ],
        score != null && signed(score),
        ...(scored ? [counted.points && bySide((side) => (matchpoints ? points : imps)(counted.points[side]))] : []),
      ],
    };
  }

  return h("section", { class: "panel stack tight traveller" },
    h("h3", {}, t("deal.traveller")),
    figures(["result", "score", ...(scored ? [matchpoints ? "matchpoints" : "imps"] : [])], traveller.results.map(row)),
    scored && h("p", { class: "faint small" },
      [t(`deal.method.${scored.method}`), scored.top !== null && t("deal.top", scored), scored.datum !== null && t("deal.datum", { datum: signed(scored.datum) })].filter(Boolean).join(" · ")));
}
