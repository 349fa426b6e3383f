// A bridge result as it is written on paper: 4S+1, 3NT=, 4SX W -2.

import { BOOK } from "./cards.js";
import { language } from "./i18n.js";

const TRICKS = 13;
const WRITTEN = /^([1-7])(NT|SA|[NSHDCPKT♠♥♦♣])(X{0,2})(?:BY|PAR)?([NESWO])?(=|[+-]\d{1,2})([NESWO])?$/;
const STRAINS = { SA: "NT", N: "NT", P: "S", K: "D", T: "C", "♠": "S", "♥": "H", "♦": "D", "♣": "C" };

/** The values of the form's buttons, or null if the text is no whole result. C is clubs in English, and cœur in French. */
export function readPaper(text) {
  const typed = text.toUpperCase().replace(/[\s\ufe0e\ufe0f]/g, "").replace(/[−–]/g, "-");
  const [, level, letter, doubling, before, margin, after] = WRITTEN.exec(typed) ?? [];
  const tricks = BOOK + Number(level) + (margin === "=" ? 0 : Number(margin));
  if (!level || tricks < 0 || tricks > TRICKS || (before && after)) return null;
  const strain = letter === "C" && language === "fr" ? "H" : STRAINS[letter] ?? letter;
  const declarer = (before ?? after)?.replace("O", "W");
  return { level, strain, doubling, declarer_tricks: String(tricks), ...(declarer && { declarer }) };
}
