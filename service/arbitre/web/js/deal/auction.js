// The auction as a bridge diagram, with West on the left, and the explanations that go with it.

import { call, rank, seatAfter, strain } from "../cards.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { hint } from "../notices.js";

const COLUMNS = ["W", "N", "E", "S"];

function* callsOf({ deal, dealer }) {
  const listed = (deal.calls ?? []).map((text) => text.split(":").reverse());
  const logged = (deal.events ?? []).filter(({ type }) => type === "call").map((event) => [event.call, event.seat]);
  let turn = deal.dealer ?? dealer ?? "N";
  for (const [code, seat = turn] of [...listed, ...logged]) {
    yield { code, seat };
    turn = seatAfter(seat, 1);
  }
}

/** "!" for an alert, then the numbers of the call's explanations. */
function marks({ alerts, notes }, index) {
  const numbers = notes.flatMap((note, at) => (note.index === index ? [at + 1] : []));
  return [
    alerts.includes(index) && h("abbr", { class: "alert", title: t("deal.alerted") }, "!"),
    numbers.length > 0 && h("sup", {}, numbers.join(",")),
  ];
}

export function auctionTable(board) {
  const cells = [];
  for (const [index, { code, seat }] of [...callsOf(board)].entries()) {
    while (COLUMNS[cells.length % 4] !== seat) cells.push(h("td"));
    // A pass is never marked: a finding names only a seat and a call, which may fit several passes.
    const irregular = code !== "pass" && board.ruling.findings.some((finding) => finding.seat === seat && finding.call === code);
    cells.push(h("td", { class: irregular && "irregular" }, call(code), marks(board.recorded, index)));
  }
  if (cells.length === 0) return h("p", { class: "faint" }, t("deal.no_auction"));
  const rows = Array.from({ length: Math.ceil(cells.length / 4) }, (_, row) => h("tr", {}, cells.slice(row * 4, row * 4 + 4)));
  return h("table", { class: "auction" },
    h("thead", {}, h("tr", {}, COLUMNS.map((seat) => h("th", { scope: "col" }, t(`seat.${seat}`))))),
    h("tbody", {}, rows));
}

/** Online tables write a suit as "!H". */
const withSuits = (text) => text.split(/!([SHDC])(?![a-z])/i).map((part, at) => (at % 2 ? strain(part.toUpperCase()) : part));

export function explanations({ alerts, notes }) {
  const subject = (note) => (note.call ? call(note.call) : note.card && h("b", {}, strain(note.card[0]), rank(note.card)));
  return [
    notes.length > 0 && h("ol", { class: "explanations small" }, notes.map((note) => h("li", {}, subject(note), " ", withSuits(note.text)))),
    alerts.length > 0 && hint(h("b", { class: "alert" }, "!"), " ", t("deal.alerted")),
  ];
}
