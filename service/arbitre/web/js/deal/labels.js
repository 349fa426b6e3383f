// The names of a file's boards and pairs, and how each board stands.

import { call, margin, SIDES } from "../cards.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { tag } from "../notices.js";

const TONES = { legal: "good", warning: "warning", illegal: "bad", error: "bad" };
// The side at which the home team sits.
const HOME_SIDES = { open: "NS", closed: "EW" };

export const wasPlayed = ({ deal, ruling }) => Boolean(ruling.contract || ruling.result || deal.calls?.length || deal.events?.length);

export function standing({ report, flagged }, at) {
  const board = report.boards[at];
  if (!board.ruling) return "error";
  if (!board.ruling.legal) return "illegal";
  if (flagged.includes(at)) return "warning";
  return wasPlayed(board) || board.traveller ? "legal" : "unplayed";
}

export const standingTag = (state) => tag(TONES[state] ?? "", TONES[state] && state !== "legal" && "⚠\ufe0e ", t(`deal.state.${state}`));

export const fileName = ({ name }) => name ?? t("deal.pasted");

export function summary({ report, flagged }) {
  const doubt = flagged.length ? t("deal.flagged", { count: flagged.length }) : report.to_check && t("deal.file_to_check");
  return [t("deal.boards", { count: report.boards.length }), " · ", doubt ? h("b", { class: "to-check" }, doubt) : t("deal.all_clear")];
}

const roomName = (room = "") => (HOME_SIDES[room.toLowerCase()] ? t(`deal.room.${room.toLowerCase()}`) : room);

export const boardName = ({ recorded }) =>
  [recorded.board ? t("board", { number: recorded.board }) : t("deal.unnumbered"), roomName(recorded.room)].filter(Boolean).join(", ");

/** A pair's number with its players, where the file names them. */
export const pairName = (name, { pairs }) => (Object.hasOwn(pairs, name) ? `${name} · ${pairs[name]}` : name);

/** Each side that the file names: as a pair, as a team, or else by its players. */
export function pairNames(recorded, report) {
  const homeSide = HOME_SIDES[recorded.room?.toLowerCase()];
  const name = (side) => {
    const pair = recorded[side.toLowerCase()];
    const team = homeSide && recorded[side === homeSide ? "home" : "away"];
    return (pair && pairName(pair, report)) || team || [...side].map((seat) => recorded.players[seat]).filter(Boolean).join(" & ");
  };
  return SIDES.filter(name).map((side) => `${t(`side_short.${side}`)} ${name(side)}`).join(" – ");
}

/** A result as players write it: 4♠ +1 by South. */
export function resultName({ contract, declarer, declarer_tricks: tricks }) {
  if (!contract) return null;
  if (contract === "pass") return t("passed_out");
  return [call(contract), tricks != null && ` ${margin(contract, tricks)}`, declarer && ` ${t("by", { name: t(`seat.${declarer}`) })}`];
}

/** A board's contract and result: as ruled, or as recorded when the ruling has no contract. */
export function outcome({ ruling, recorded }) {
  if (!ruling?.contract) return ruling?.result ? t("passed_out") : resultName(recorded);
  const { code, declarer } = ruling.contract;
  return resultName({ contract: code, declarer, declarer_tricks: (ruling.result ?? recorded).declarer_tricks });
}
