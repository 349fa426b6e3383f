// Describes an event in a few words, whether this page or an app wrote it.

import { call, rank, strain } from "../cards.js";
import { t } from "../i18n.js";
import { playerName } from "./games.js";

function resultParts(event, state) {
  if (event.contract === "pass") return [t("passed_out")];
  const [unit, count] = state.game === "coinche" ? ["points", event.declarer_points] : ["tricks", event.declarer_tricks];
  return [
    [call(event.contract), event.declarer && ` ${t("by", { name: playerName(state, event.declarer) })}`],
    count !== undefined && t(unit, { count }),
  ];
}

function parts(event, state) {
  if (event.type === "result") return resultParts(event, state);
  if (event.type === "amend") return [t("event.amend", { number: event.deal }), ...resultParts(event, state)];
  return [
    t(event.type === "fault" && state.game === "coinche" ? `fault.${event.fault}` : `event.${event.type}`),
    event.call && call(event.call),
    event.card && [rank(event.card), strain(event.card[0])],
    event.seat && playerName(state, event.seat),
  ];
}

export const described = (event, state) => parts(event, state).filter(Boolean).map((part, at) => [at > 0 && " · ", part]);
