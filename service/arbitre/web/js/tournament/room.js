// The room tab: how far each table has got, and what the referee should go and look at.

import { SIDES } from "../cards.js";
import { h, part } from "../dom.js";
import { number, t } from "../i18n.js";
import { clauses, notice, tag } from "../notices.js";
import { remember } from "../sheet/games.js";
import { showTableLink } from "./links.js";
import { hasResult, isUnderWay, progressText, resultText, teamLabel } from "./words.js";

/** The sheet then writes with the organiser's token, but hands on only the table's own. */
function refereeLink(live, { table, game }) {
  const enter = () => remember(game.id, { token: live.token, spectatorToken: game.spectator_token, tableToken: game.token });
  return h("a", { class: "button quiet", href: `#sheet/${game.id}`, "data-key": `referee-${table}`, onclick: enter, onauxclick: enter }, t("room.open"));
}

function standing(state, table, line) {
  if (hasResult(table)) return tag("good", table.source === "game" ? t("room.finished") : resultText(state, table));
  return tag("", isUnderWay(line) ? progressText(line) : t("room.nothing_yet"));
}

const card = (live, table, line) => h("section", { class: `panel stack tight ${line.referred.length ? "referred" : ""}` },
  h("div", { class: "row apart" }, h("h2", {}, t("tournament.table", table)), standing(live.state, table, line)),
  h("div", {}, SIDES.map((side) => h("p", { class: "seated" },
    teamLabel(live.state, table[side]), h("span", { class: "total" }, isUnderWay(line) && number(line.totals[side]))))),
  line.referred.length > 0 && notice("error small", h("b", {}, t("room.to_decide", { count: line.referred.length, deals: line.referred.join(", ") }))),
  line.faults.length > 0 && h("details", { class: "small", open: line.referred.length > 0 },
    h("summary", {}, t("room.faults", { count: line.faults.length })),
    h("div", { class: "stack tight" }, line.faults.map((fault) =>
      h("p", {}, h("b", {}, t("room.deal", fault)), " ", fault.message, " ", clauses(fault.clauses, live.state.game))))),
  table.game && h("div", { class: "row apart" },
    refereeLink(live, table),
    h("button", { class: "quiet", "data-key": `link-${table.table}`, onclick: () => showTableLink(table) }, t("room.link"))));

export function roomTab(live) {
  const element = part("div", { class: "stack" });
  const cards = new Map();

  // Each card is drawn by itself, so that one table's deal does not close another's list of faults.
  function update() {
    const { room, rounds, teams } = live.state;
    const ordered = [...room].sort((a, b) => (b.referred.length > 0) - (a.referred.length > 0) || a.table - b.table);
    for (const line of ordered) {
      const table = rounds[line.round - 1].tables[line.table - 1];
      if (!cards.has(line.game)) cards.set(line.game, part("li", {}));
      cards.get(line.game).draw([line, table, teams[line.NS - 1], teams[line.EW - 1]], () => card(live, table, line));
    }
    const games = ordered.map(({ game }) => game);
    element.draw(games, () => (games.length ? h("ul", { class: "room" }, games.map((game) => cards.get(game))) : notice("", t("room.empty"))));
  }

  return Object.assign(element, { update });
}
