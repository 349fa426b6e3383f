// The slips tab: one slip for each table of the round, four to a page, with the QR code of its sheet.

import { SIDES } from "../cards.js";
import { fill, h, part } from "../dom.js";
import { range } from "../fields.js";
import { t } from "../i18n.js";
import { qrPicture } from "../link.js";
import { failure, hint, notice } from "../notices.js";
import { addressPanel, forPhones } from "./address.js";
import { tableLink } from "./links.js";
import { nameOf, roundName, stageName, teamLabel } from "./words.js";

// A game to a target has no set length, and a longer game than this goes on overleaf.
const MOST_LINES = 14;

function slip(state, round, table, lines, picture) {
  const row = (heading, attributes = {}) => h("tr", attributes, h("th", { scope: "row" }, heading), SIDES.map(() => h("td")));
  return h("article", { class: "slip" },
    h("header", {},
      h("div", {},
        h("p", {}, nameOf(state)),
        h("h2", {}, t("tournament.table", table)),
        h("p", {}, [roundName(state, round), stageName(table)].filter(Boolean).join(" · ")),
        picture && h("small", {}, t("slips.scan"))),
      picture),
    h("table", {},
      h("thead", {}, h("tr", {}, h("td"), SIDES.map((side) => h("th", { scope: "col" }, h("small", {}, t(`side.${side}`)), teamLabel(state, table[side]))))),
      h("tbody", {}, range(1, lines).map((deal) => row(deal)), row(t("slips.total"), { class: "sum" }), row(t("slips.signed"), { class: "signed" }))));
}

function linesFor({ room: [line] }) {
  const deals = line.deals_left === null ? MOST_LINES : line.deals + line.deals_left;
  return Math.min(deals, MOST_LINES);
}

export function slipsTab(live, signal) {
  const [sheets, trouble] = [part("div", { class: "slips" }), h("div", { class: "stack screen-only" })];
  const printButton = h("button", { class: "primary", "data-key": "print", onclick: () => print() });
  const tools = h("div", { class: "stack screen-only" }, addressPanel(update), h("div", { class: "row" }, printButton, hint(t("slips.how"))));
  const empty = notice("", t("room.empty"));
  const pictures = new Map();
  let fetching = false;

  // One at a time: a browser has few connections, and the stream holds one of them.
  async function fetchPictures(links) {
    fetching = true;
    try {
      for (const link of links) if (!signal.aborted) pictures.set(link, await qrPicture(link));
    } catch (error) {
      return fill(trouble, failure(error, retry));
    }
    retry();
  }

  function retry() {
    fetching = false;
    fill(trouble);
    if (!signal.aborted) update();
  }

  function update() {
    const { state } = live;
    const round = state.rounds.at(-1);
    const tables = state.room.length ? round.tables : [];
    const links = tables.map(({ game }) => game && forPhones(tableLink(game)));
    const missing = links.filter((link) => link && !pictures.has(link));
    if (missing.length > 0 && !fetching) fetchPictures(missing);
    [tools.hidden, empty.hidden] = [tables.length === 0, tables.length > 0];
    printButton.disabled = missing.length > 0;
    printButton.textContent = t(links.some(Boolean) ? "slips.print" : "slips.print_plain");
    sheets.draw([links, missing.length > 0, state.teams, tables.map(({ NS, EW }) => [NS, EW]), round && roundName(state, round)], () =>
      tables.map((table, at) => slip(state, round, table, linesFor(state), pictures.get(links[at]))));
  }

  return Object.assign(h("div", { class: "stack" }, empty, tools, trouble, sheets), { update });
}
