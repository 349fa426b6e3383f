// Suits, cards and calls. Suits are drawn, because phones turn ♥ and ♠ into emoji.

import { h, svg } from "./dom.js";
import { signed, t } from "./i18n.js";

export const SEATS = ["N", "E", "S", "W"];
export const SIDES = ["NS", "EW"];
export const SUITS = ["S", "H", "D", "C"];

export const sideOf = (seat) => SIDES[SEATS.indexOf(seat) % 2];

export const seatAfter = (seat, steps) => SEATS[(SEATS.indexOf(seat) + steps) % 4];

const SHAPES = {
  S: "M12 1.5C9 6.5 3 9.5 3 14.2a4.4 4.4 0 0 0 8 2.7c-.2 2.2-1 4-2.5 5.6h7c-1.5-1.6-2.3-3.4-2.5-5.6a4.4 4.4 0 0 0 8-2.7C21 9.5 15 6.5 12 1.5z",
  H: "M12 22C9 17 2.5 13.5 2.5 8a4.9 4.9 0 0 1 9.5-1.7A4.9 4.9 0 0 1 21.5 8C21.5 13.5 15 17 12 22z",
  D: "M12 1.5Q15.5 7.5 20.5 12 15.5 16.5 12 22.5 8.5 16.5 3.5 12 8.5 7.5 12 1.5z",
  C: "M12 2a4.5 4.5 0 0 0-3.4 7.5A4.6 4.6 0 1 0 11 16c-.1 2.7-1 4.8-2.5 6.5h7C14 20.8 13.1 18.7 13 16a4.6 4.6 0 1 0 2.4-6.5A4.5 4.5 0 0 0 12 2z",
};

export function strain(code) {
  if (!SHAPES[code]) return h("abbr", { class: "strain", title: t(`strain.${code}`) }, t(`strain_short.${code}`));
  const attributes = { class: `suit suit-${code}`, viewBox: "0 0 24 24", role: "img", "aria-label": t(`strain.${code}`) };
  return svg("svg", attributes, svg("path", { d: SHAPES[code] }));
}

export const rank = (card) => t(`rank.${card[1]}`);

export const cardFace = (card, marks = "") =>
  h("span", { class: `face suit-${card[0]} ${marks}`, "data-card": card }, h("b", {}, rank(card)), strain(card[0]));

/** A contract's level, strain and doubling. */
export const CONTRACT = /^(\d+|capot|generale)(NT|AT|[SHDC])?(X*)$/;

/** A call or a contract code: `pass`, `X`, `4SX`, `capotAT`, `100X`. */
export function call(code) {
  const [, level, named, doubling] = CONTRACT.exec(code) ?? [];
  if (!level) return h("span", { class: `call call-${code}` }, t(`call.${code}`));
  return h("span", { class: "call" }, levelName(level), named && strain(named), doubling && h("span", { class: "call-X" }, doubling));
}

export const BOOK = 6;

/** A bridge result as players write it: =, +1, −2. */
export function margin(code, tricks) {
  const over = tricks - BOOK - parseInt(code, 10);
  return over ? signed(over) : "=";
}

export const levelName = (level) => (Number(level) ? String(level) : t(`call.${level}`));
