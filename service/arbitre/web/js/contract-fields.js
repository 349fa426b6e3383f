// The fields that name a player, and a whole bridge result.

import { SEATS, strain } from "./cards.js";
import { h } from "./dom.js";
import { choice, range } from "./fields.js";
import { t } from "./i18n.js";

const plain = (values) => values.map((value) => [String(value), value]);

/** `players` has the names that are known, by seat. */
export function seatChoice(name, legend, players) {
  const label = (seat) => (players?.[seat] ? [players[seat], h("small", {}, t(`seat.${seat}`))] : t(`seat.${seat}`));
  const layout = SEATS.some((seat) => players?.[seat]) ? "players" : "";
  return choice(name, legend, SEATS.map((seat) => [seat, label(seat)]), { layout, missing: t("missing.player") });
}

export const doublingChoice = (game) =>
  choice("doubling", t(`${game}.doubling`), ["", "X", "XX"].map((code) => [code, t(`${game}.doubled${code}`)]), { value: "", layout: "words" });

export const bridgeFields = (tricksLabel, declarer) => [
  declarer,
  choice("level", t("bridge.level"), plain(range(1, 7))),
  choice("strain", t("bridge.strain"), ["C", "D", "H", "S", "NT"].map((code) => [code, strain(code)]), { layout: "strains" }),
  doublingChoice("bridge"),
  choice("declarer_tricks", tricksLabel, plain(range(0, 13)), { layout: "by-seven" }),
];

export const bridgeResultOf = ({ level, strain: named, doubling, declarer, declarer_tricks: tricks }) =>
  ({ contract: level + named + doubling, declarer, declarer_tricks: Number(tricks) });
