// What differs when a game is one table of a tournament.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { notice } from "../notices.js";

/** The organiser's device writes with its own token, and keeps the table's beside it to hand on. */
const isReferee = ({ token, tableToken }) => Boolean(tableToken) && token !== tableToken;

export const isDecision = (type) => ["award", "adjust", "forfeit"].includes(type);

/** Whether this device may give points, a deal's score or a forfeit, and take them back. */
export const mayDecide = (game) => !game.state.tournament || isReferee(game);

/** Why the service would refuse these events from this device, as an error's code. Null if it would not. */
export function refusalOf(game, events) {
  if (game.state.tournament?.locked) return "game_locked";
  return !mayDecide(game) && events.some(({ type }) => isDecision(type)) ? "referee_only" : null;
}

export function tableNotice(game) {
  const { tournament, finished } = game.state;
  const situation = tournament.locked ? "closed" : finished ? "finished" : "open";
  return notice(tournament.locked ? "warning" : "small",
    h("p", {}, h("b", {}, t("at_table.place", tournament)), " ", t(`at_table.${situation}`)),
    isReferee(game) && h("a", { class: "button", href: `#tournament/${tournament.id}/room` }, t("at_table.room")));
}
