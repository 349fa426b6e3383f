// The ranking, with what broke each tie: on the screen, on paper and as a spreadsheet.

import { fill, h, part } from "../dom.js";
import { downloadCsv } from "../download.js";
import { language, number, plain, signed, t } from "../i18n.js";
import { failure, hint } from "../notices.js";
import { busy } from "../waiting.js";
import { pathOf } from "./known.js";
import { nameOf, teamLabel } from "./words.js";

const FIGURES = {
  points: number,
  wins: (wins) => wins.toLocaleString(language),
  difference: signed,
  against: number,
  best_round: number,
  played: number,
};

export const figure = (row, column) => FIGURES[column](row[column]);

/** The criteria that are figures, in their order, and then the two that everyone looks for. */
export const columnsOf = ({ ranking }) => [...new Set([...ranking, "points", "wins"])].filter((each) => each in FIGURES);

export const rankText = ({ rank, tied }) => (tied ? `${rank}=` : String(rank));

function remarks(row) {
  const parts = [
    !row.tied && row.tie_break && t(`tie_break.${row.tie_break}`),
    row.awarded !== 0 && t(row.awarded < 0 ? "ranking.penalty" : "ranking.bonus", { points: signed(row.awarded) }),
    row.withdrawn && t("team.withdrawn"),
  ].filter(Boolean);
  return parts.length > 0 && h("small", { class: "remarks" }, parts.join(" · "));
}

function rankingTable(state, rows, own) {
  const columns = [...columnsOf(state), "played"];
  // A phone has room for two figures. The remark under a name says when another one decided.
  const cell = (at) => ({ class: at > 1 && "wide-only" });
  return h("table", { class: "standings" },
    h("thead", {}, h("tr", {},
      h("th", { scope: "col" }, t("ranking.rank")),
      h("th", { scope: "col" }, t("ranking.team")),
      columns.map((column, at) => h("th", { scope: "col", ...cell(at) }, t(`ranking.column.${column}`))))),
    h("tbody", {}, rows.map((row) => h("tr", { "aria-current": row.team === own && "true" },
      h("td", {}, rankText(row)),
      h("td", {}, teamLabel(state, row.team), remarks(row)),
      columns.map((column, at) => h("td", cell(at), figure(row, column)))))));
}

export function rankingName({ finished, rounds }) {
  if (finished) return t("ranking.final");
  const round = rounds.at(-1);
  return round ? t(round.finished ? "ranking.after" : "ranking.during", round) : t("tournament.tab.ranking");
}

/** `own` is the team to pick out. While pools are being played, they come first. */
export function rankings(state, own) {
  const criteria = state.ranking.map((each) => t(`criterion.${each}`).toLowerCase()).join(", ");
  const overall = h("section", { class: "panel stack tight" },
    h("h2", {}, rankingName(state)),
    rankingTable(state, state.standings, own),
    hint(t(state.rounds_planned ? "ranking.how" : "ranking.how_in_brackets", { criteria })));
  const pools = state.pools.map((pool) =>
    h("section", { class: "panel stack tight pool" }, h("h2", {}, t("tournament.pool", pool)), rankingTable(state, pool.standings, own)));
  return state.rounds.at(-1)?.tables.some(({ pool }) => pool) ? [pools, overall] : [overall, pools];
}

export function rankingTab(live) {
  const [content, trouble] = [part("div", { class: "stack" }), h("div", { class: "stack" })];

  function download() {
    const name = `${plain(nameOf(live.state)).replaceAll(" ", "-")}-${live.state.created_at.slice(0, 10)}.csv`;
    fill(trouble);
    busy(tools, downloadCsv(pathOf(live.id), live.token, name)).catch((error) => fill(trouble, failure(error, download)));
  }

  function update() {
    const { state } = live;
    content.draw([state.standings, state.pools, rankingName(state)], () => [h("h1", { class: "print-only" }, nameOf(state)), rankings(state)]);
  }

  const tools = h("div", { class: "row screen-only" },
    h("button", { onclick: () => print() }, t("print")),
    h("button", { "data-key": "csv", onclick: download }, t("ranking.csv")));
  return Object.assign(h("div", { class: "stack ranking" }, tools, trouble, content), { update });
}
