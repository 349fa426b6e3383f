// The board picker's lines. An option holds only text, so here the suits are characters.

import { margin } from "../cards.js";
import { t } from "../i18n.js";
import { boardName, pairNames, standing } from "./board.js";

// Asks a phone not to draw the character before it as an emoji.
const AS_TEXT = "\ufe0e";
const SUIT_SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };
// The warning sign. It starts a line, since a narrow screen cuts off the end of the line.
const MARK = "⚠";

const contractText = (code) =>
  code.replace(/NT|[SHDC]/, (strain) => (SUIT_SIGNS[strain] ? SUIT_SIGNS[strain] + AS_TEXT : t("strain_short.NT")));

/** A board's contract and result: as ruled, or as recorded when the ruling has no contract. */
function outcome({ ruling, recorded }) {
  if (!ruling?.contract && (ruling?.result || recorded.contract === "pass")) return t("passed_out");
  const { code, declarer } = ruling?.contract ?? { code: recorded.contract, declarer: recorded.declarer };
  if (!code) return null;
  const tricks = (ruling?.result ?? recorded).declarer_tricks;
  return [contractText(code), tricks !== null && margin(code, tricks), declarer && t("by", { name: t(`seat.${declarer}`) })].filter(Boolean).join(" ");
}

function label(board, withLine) {
  const state = standing(board);
  const name = boardName(board, (withLine || !board.recorded.board) && board.line);
  const text = [name, outcome(board), pairNames(board)].filter(Boolean).join(" · ");
  return state === "legal" ? text : `${MARK} ${text} · ${t(`deal.state.${state}`)}`;
}

/** The line in the file is given only where nothing else tells two boards apart. */
export function boardLabels(boards) {
  const plain = boards.map((board) => label(board, false));
  const counts = new Map();
  for (const text of plain) counts.set(text, (counts.get(text) ?? 0) + 1);
  return plain.map((text, at) => (counts.get(text) > 1 ? label(boards[at], true) : text));
}
