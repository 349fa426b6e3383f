// The fields that name a player, and a whole bridge result.

import { SEATS, strain } from "./cards.js";
import { h } from "./dom.js";
import { choice, field, group, numbersFrom, restore } from "./fields.js";
import { t } from "./i18n.js";
import { readPaper } from "./paper.js";

/** `players` has the names that are known, by seat. */
export function seatChoice(name, legend, players) {
  const label = (seat) => (players?.[seat] ? [players[seat], h("small", {}, t(`seat.${seat}`))] : t(`seat.${seat}`));
  const layout = SEATS.some((seat) => players?.[seat]) ? "players" : "";
  return choice(name, legend, SEATS.map((seat) => [seat, label(seat)]), { layout, missing: t("missing.player") });
}

export const doublingChoice = (game) =>
  choice("doubling", t(`${game}.doubling`), ["", "X", "XX"].map((code) => [code, t(`${game}.doubled${code}`)]), { value: "", layout: "words" });

/** A result that is typed sets the buttons, which show how it was read. Only they are saved. */
export function bridgeFields(declarer) {
  const paper = field("", t("bridge.paper"), { placeholder: t("bridge.paper_example"), autocapitalize: "characters", autocorrect: "off", spellcheck: "false" });
  paper.classList.add("beside");
  paper.dataset.missing = t("bridge.paper_wrong");
  const typed = paper.control;

  function oninput({ target }) {
    const read = readPaper(typed.value);
    if (target === typed) restore(typed.form, read);
    else if (!read || target.name in read) typed.value = "";
    typed.setCustomValidity(typed.value.trim() && !read ? paper.dataset.missing : "");
  }

  const fields = group(
    paper,
    declarer,
    choice("level", t("bridge.level"), numbersFrom(1, 7)),
    choice("strain", t("bridge.strain"), ["C", "D", "H", "S", "NT"].map((code) => [code, strain(code)]), { layout: "strains" }),
    doublingChoice("bridge"),
    choice("declarer_tricks", t("bridge.tricks"), numbersFrom(0, 13), { layout: "by-seven" }));
  fields.addEventListener("input", oninput);
  return fields;
}

export const bridgeResultOf = ({ level, strain: named, doubling, declarer, declarer_tricks: tricks }) =>
  ({ contract: level + named + doubling, declarer, declarer_tricks: Number(tricks) });
