// What a player's phone shows: "Where do I play?", the tables and the ranking.

import { fill, h, part, title } from "../dom.js";
import { field } from "../fields.js";
import { plain, t } from "../i18n.js";
import { statusTag } from "../notices.js";
import { keep, recall } from "../storage.js";
import { connectionNotice, LiveTournament } from "./live.js";
import { rankings, rankingName, rankText } from "./ranking.js";
import { tableList } from "./tables.js";
import { hasResult, nameOf, roundName, situation, stageName, tableOf, teamLabel, teamName, totalsText } from "./words.js";

const MOST_MATCHES = 6;

/** A team's number comes first. Then come the names that have every word typed. */
function matches(teams, typed) {
  const words = plain(typed).split(" ");
  const numbered = teams.filter(({ team }) => String(team) === words.join(""));
  return [...new Set([...numbered, ...teams.filter(({ name }) => words.every((word) => plain(name).includes(word)))])];
}

function whereabouts(state, team) {
  const round = state.rounds.at(-1);
  const table = round && tableOf(round, team);
  const plainly = (key) => h("p", { class: "place" }, t(`where.${key}`));
  if (state.finished) return plainly("over");
  if (state.teams[team - 1].withdrawn) return plainly("withdrawn");
  if (!round) return plainly("not_drawn");
  if (!table) return plainly(round.byes.includes(team) ? "bye" : state.rounds_planned ? "next_round" : "no_table");
  const [own, other] = table.NS === team ? ["NS", "EW"] : ["EW", "NS"];
  return [
    h("p", { class: "place large" }, t("tournament.table", table)),
    h("p", {}, t("where.against", { name: teamName(state, table[other]), side: t(`side.${own}`) })),
    stageName(table) && h("p", {}, stageName(table)),
    hasResult(table) && h("p", {}, h("b", {}, table.totals ? t("where.played", { totals: totalsText({ NS: table.totals[own], EW: table.totals[other] }) }) : t("result.walkover"))),
  ];
}

export function publicView(root, signal, id, token) {
  const live = new LiveTournament(id, token, signal, draw);
  const [heading, badge, alerts] = [title("h1", t("tab.tournament")), part("span", { role: "status" }), part("div", { class: "stack" })];
  const [answer, tables, ranking] = [part("div", { class: "stack tight", "aria-live": "polite" }), part("section", { class: "stack tight" }), part("div", { class: "stack" })];
  const search = field("team", t("where.search"), { type: "search", oninput: draw, onkeydown });
  const content = h("div", { class: "columns" },
    h("div", { class: "stack" }, h("section", { class: "panel stack tight where" }, h("h2", {}, t("where.title")), search, answer), tables), ranking);

  function onkeydown(event) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const offered = answer.querySelectorAll("button");
    // A number also matches the names that hold it, but its own team comes first.
    if (offered.length === 1 || /^\s*\d+\s*$/.test(event.target.value)) offered[0]?.click();
    else offered[0]?.focus();
  }

  function choose(team) {
    keep("own-team", team && { id, team });
    search.control.value = "";
    draw();
    (team ? answer.querySelector("button") : search.control).focus();
  }

  function offers(state, typed) {
    const found = matches(state.teams, typed);
    if (found.length === 0) return h("p", { class: "faint" }, t("where.no_match"));
    return found.slice(0, MOST_MATCHES).map(({ team }) => h("button", { class: "offer", onclick: () => choose(team) }, teamLabel(state, team)));
  }

  function ownCard(state, team) {
    const row = state.standings.find((each) => each.team === team);
    return [
      h("div", { class: "row apart" }, h("b", {}, teamLabel(state, team)), h("button", { class: "quiet", "data-key": "change", onclick: () => choose(null) }, t("change"))),
      h("div", { class: "notice" }, !state.finished && state.rounds.length > 0 && h("p", { class: "eyebrow" }, situation(state)), whereabouts(state, team)),
      row.played + row.byes > 0 && h("p", {}, t("where.rank", { rank: rankText(row), count: state.standings.length }), " · ", t("points", { count: row.points })),
    ];
  }

  function draw() {
    const { state, status } = live;
    badge.draw(status, () => statusTag(status));
    alerts.draw([status, !state], () => connectionNotice(live));
    content.hidden = !state;
    if (!state) return;
    const kept = recall("own-team");
    const own = kept?.id === id && kept.team <= state.teams.length ? kept.team : null;
    const [round, typed] = [state.rounds.at(-1), search.control.value.trim()];
    heading.textContent = nameOf(state);
    search.hidden = own !== null;
    answer.draw(own ? [own, state] : [typed, state.teams], () => (own ? ownCard(state, own) : typed !== "" && offers(state, typed)));
    tables.draw([round, state.teams, state.rounds_planned], () => round && [h("h2", {}, roundName(state, round)), tableList(state, round)]);
    ranking.draw([state.standings, state.pools, rankingName(state), own], () => rankings(state, own));
  }

  fill(root, h("div", { class: "stack" }, h("div", { class: "row" }, heading, badge), alerts, content));
  draw();
}
