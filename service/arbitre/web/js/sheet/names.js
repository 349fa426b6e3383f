// What a game, its sides and its players are called.

import { SIDES } from "../cards.js";
import { t } from "../i18n.js";

/** The form of scoring, at bridge only. */
export const scoringName = ({ scoring }) => scoring && t(`sheet.scoring.${scoring}`);

/** What a deal that is typed as its score is called. */
export const typedName = ({ game }) => t(game === "bridge" ? "event.adjust" : "entry.typed");

export const playerName = (state, seat) => state.players?.[seat] ?? t(`seat.${seat}`);

export function sideName(state, side) {
  const seats = [...side];
  if (state.teams?.[side]) return state.teams[side];
  if (!seats.some((seat) => state.players?.[seat])) return t(`side.${side}`);
  return seats.map((seat) => playerName(state, seat)).join(" & ");
}

/** `who` is a seat or a side. */
export const nameOf = (state, who) => (SIDES.includes(who) ? sideName : playerName)(state, who);
