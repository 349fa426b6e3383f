// Describes an event in a few words, whether this page or an app wrote it.

import { call, rank, strain } from "../cards.js";
import { number, signed, t } from "../i18n.js";
import { nameOf } from "./names.js";

const scored = ({ NS, EW }) => t("event.score", { NS: number(NS), EW: number(EW) });

function counted({ made, declarer_points: points, declarer_tricks: tricks }, game) {
  if (points !== undefined) return t("points", { count: points });
  if (tricks !== undefined) return t(game === "bridge" ? "tricks" : "event.plis", { count: tricks });
  return made !== undefined && t(made ? "made" : "failed");
}

function resultParts(event, state) {
  const board = event.board && t("board", { number: event.board });
  if (event.score) return [board, scored(event.score)];
  if (event.contract === "pass") return [board, t("passed_out")];
  const name = event.declarer && nameOf(state, event.declarer);
  const contract = state.game === "belote" ? t("belote.taken_by", { name }) : [call(event.contract), name && ` ${t("by", { name })}`];
  return [board, contract, counted(event, state.game), event.late_faults?.length > 0 && t("fault.late_fault")];
}

/** The event that the line with this seq stands for. */
function lineAt({ deals, faults, awards = [], forfeit }, seq) {
  const at = (lines) => lines.find((line) => line?.seq === seq);
  const [deal, fault, award] = [deals, faults, awards].map(at);
  const adjusted = deals.find((each) => each.adjusted?.seq === seq);
  if (deal) return deal.entry ? { ...deal.entry, type: "result" } : { type: "deal" };
  if (adjusted) return { type: "adjust", deal: adjusted.number, score: adjusted.score };
  return (fault && { ...fault, type: "fault" }) ?? (award && { ...award, type: "award" }) ?? (at([forfeit]) && { ...forfeit, type: "forfeit" });
}

function parts(event, state) {
  const { type, deal } = event;
  if (type === "result" || type === "score") return resultParts(event, state);
  if (type === "amend") return [t(deal ? "event.amend" : "event.correction", { number: deal }), ...resultParts(event, state)];
  if (type === "strike") {
    const struck = event.struck ?? (event.seq && lineAt(state, event.seq));
    return [t("event.strike"), ...struck ? parts(struck, state) : []];
  }
  const who = event.seat ?? event.side;
  return [
    t(type === "fault" && state.game !== "bridge" ? `fault.${event.fault}` : `event.${type}`),
    event.call && call(event.call),
    event.card && [rank(event.card), strain(event.card[0])],
    who && nameOf(state, who),
    type === "award" && signed(event.points),
    type === "adjust" && deal && scored(event.score),
  ];
}

/** A strike may come with `struck`, the event that it voids, for when that has left the state. */
export const described = (event, state) => parts(event, state).filter(Boolean).map((part, at) => [at > 0 && " · ", part]);
