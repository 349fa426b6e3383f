// A team match: its result, and the swing on each board.

import { h } from "../dom.js";
import { signed, t } from "../i18n.js";
import { assumptions, hint } from "../notices.js";
import { boardAt } from "./audit.js";
import { figures, fixed, imps, points } from "./figures.js";
import { comparisonNotices } from "./ranking.js";

const TEAMS = ["home", "away"];

/** A team's name, if the open room gives it the same one on every board. */
function nameInOpenRoom({ boards }, team) {
  const names = new Set(boards.map(({ open }) => (team === "home" ? open.ns : open.ew)).filter(Boolean));
  return names.size === 1 && [...names][0];
}

export function matchView(audit, onBoard) {
  const { json, answer } = audit.comparison;
  if (!answer) return comparisonNotices(audit, onBoard);
  const name = (team) => audit.report.teams?.[team] || nameInOpenRoom(json, team) || t(`deal.team.${team}`);
  const score = (room) => (room.score_ns == null ? "–" : signed(room.score_ns));

  function row(swing, index) {
    const { open, closed } = json.boards[index];
    const at = boardAt(audit, `/boards/${index}`);
    const link = at >= 0 && h("button", { class: "quiet", "aria-label": t("board", { number: swing.board }), onclick: () => onBoard(at) }, swing.board);
    return { cells: [link, score(open), score(closed), h("b", {}, swing.imps === null ? "–" : imps(swing.imps))] };
  }

  return [
    comparisonNotices(audit, onBoard),
    h("div", { class: "columns match" },
      h("section", { class: "panel stack tight" },
        h("div", { class: "pair teams" }, TEAMS.map((team) => h("div", {},
          h("h3", {}, name(team)),
          h("p", { class: "score" }, points(answer.imps[team]), h("small", {}, " IMP")),
          answer.victory_points && h("p", { class: "faint" }, t("deal.victory_points", { points: fixed(answer.victory_points[team]) }))))),
        hint(t("deal.no_carry_over")),
        assumptions(answer.assumptions)),
      h("section", { class: "panel stack tight" },
        figures(["board", "open", "closed", "imps"], answer.boards.map(row)),
        hint(t("deal.swings", { name: name("home") })))),
  ];
}
