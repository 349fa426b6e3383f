// The whole hall's view: every team's table, and the ranking. A list that is too long turns its own pages.

import { fill, h, part, title } from "../dom.js";
import { language, t } from "../i18n.js";
import { qrPicture } from "../link.js";
import { forPhones } from "./address.js";
import { publicLink } from "./links.js";
import { connectionNotice, LiveTournament } from "./live.js";
import { columnsOf, figure, rankingName, rankText } from "./ranking.js";
import { nameOf, situation, tableOf, teamLabel } from "./words.js";

const PAGE_MS = 10_000;
// About as many teams as a column holds.
const ONE_COLUMN = 13;

/** The list's columns run on to the right, out of sight, and each page is one width of it. */
function turnPage(list) {
  const atEnd = list.scrollLeft + list.clientWidth >= list.scrollWidth - 2;
  list.scrollLeft = atEnd ? 0 : list.scrollLeft + list.getBoundingClientRect().width;
}

/** By name, since a player knows that and not the table. */
function seats(state) {
  const round = state.rounds.at(-1);
  const place = ({ team }) => round && (tableOf(round, team)?.table ?? (round.byes.includes(team) ? t("where.bye_short") : null));
  return state.teams.filter((team) => !team.withdrawn && (!round || place(team)))
    .sort((a, b) => a.name.localeCompare(b.name, language, { numeric: true }))
    .map((team) => h("li", {}, teamLabel(state, team.team), place(team) && h("b", { class: "table-number" }, place(team))));
}

const ranks = (state) => state.standings.map((row) =>
  h("li", {}, h("b", { class: "rank" }, rankText(row)), h("span", { class: "team" }, h("span", {}, row.name)),
    columnsOf(state).slice(0, 2).map((column, at) => h(at ? "span" : "b", { class: `figure-${column}` }, figure(row, column)))));

export function projectorView(root, signal, id, token) {
  const live = new LiveTournament(id, token, signal, draw);
  const [heading, subheading, alerts, code] = [title("h1"), h("p"), part("div", { class: "stack" }), h("figure")];
  const [seating, ranking] = [0, 1].map(() => {
    const [caption, list] = [part("h2", {}), part("ul", {})];
    return Object.assign(h("section", { hidden: true }, caption, list), { caption, list });
  });

  async function drawCode() {
    const link = forPhones(publicLink(id, token));
    const picture = link && await qrPicture(link, { optional: true, background: true }).catch(() => null);
    fill(code, picture && [h("figcaption", {}, t("where.scan")), picture]);
  }

  function draw() {
    const { state, status } = live;
    alerts.draw([status, !state], () => connectionNotice(live));
    if (!state) return;
    const round = state.rounds.at(-1);
    const captions = [
      [seating, round ? [t("where.title"), t("result.table")] : [t("tournament.tab.teams")]],
      [ranking, [rankingName(state), columnsOf(state).slice(0, 2).map((column) => t(`ranking.column.${column}`)).join(" · ")]],
    ];
    [heading.textContent, subheading.textContent] = [nameOf(state), situation(state)];
    [seating.hidden, ranking.hidden] = [state.finished, !state.standings.some(({ played }) => played > 0)];
    for (const [{ caption }, [name, columns]] of captions) caption.draw([name, columns], () => [name, h("small", {}, columns)]);
    seating.list.classList.toggle("short", state.teams.length <= ONE_COLUMN);
    seating.list.draw([round?.byes, round?.tables.map(({ NS, EW }) => [NS, EW]), state.teams], () => seats(state));
    ranking.list.draw(state.standings, () => ranks(state));
  }

  const timer = setInterval(() => [seating.list, ranking.list].forEach(turnPage), PAGE_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  // The organiser may give the address for phones in another window.
  addEventListener("storage", ({ key }) => key?.endsWith("network-address") && drawCode(), { signal });
  fill(root, h("div", { class: "projector" },
    h("header", {}, h("div", {}, heading, subheading), code), alerts, h("div", { class: "lists" }, seating, ranking)));
  draw();
  drawCode();
}
