// The auction as a bridge diagram, with West on the left.

import { call, seatAfter, SEATS } from "../cards.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";

const COLUMNS = ["W", "N", "E", "S"];

export const dealerOf = (deal) => deal.dealer ?? (deal.board && SEATS[(deal.board - 1) % 4]);

function* callsOf(deal) {
  const listed = (deal.calls ?? []).map((text) => text.split(":").reverse());
  const logged = (deal.events ?? []).filter(({ type }) => type === "call").map((event) => [event.call, event.seat]);
  let turn = dealerOf(deal) || "N";
  for (const [code, seat = turn] of [...listed, ...logged]) {
    yield { code, seat };
    turn = seatAfter(seat, 1);
  }
}

export function auctionTable(deal, findings) {
  const cells = [];
  for (const { code, seat } of callsOf(deal)) {
    while (COLUMNS[cells.length % 4] !== seat) cells.push(h("td"));
    // A pass is never marked: a finding names only a seat and a call, which may fit several passes.
    const irregular = code !== "pass" && findings.some((finding) => finding.seat === seat && finding.call === code);
    cells.push(h("td", { class: irregular && "irregular" }, call(code)));
  }
  if (cells.length === 0) return h("p", { class: "faint" }, t("deal.no_auction"));
  const rows = Array.from({ length: Math.ceil(cells.length / 4) }, (_, row) => h("tr", {}, cells.slice(row * 4, row * 4 + 4)));
  return h("table", { class: "auction" },
    h("thead", {}, h("tr", {}, COLUMNS.map((seat) => h("th", { scope: "col" }, t(`seat.${seat}`))))),
    h("tbody", {}, rows));
}
