// The buttons under a line of the sheet: correct it, remove it, or decide what was referred.

import { askToConfirm } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { hint, notice } from "../notices.js";
import { isBeingRemoved, isUndoing } from "./corrections.js";
import { described } from "./described.js";
import { openEntry } from "./entry.js";
import { knownGame } from "./games.js";
import { mayDecide } from "./tournament.js";

/** Each function gives the buttons for one kind of line. */
export function mending(state, outbox) {
  const { entries } = outbox;
  const decider = mayDecide(knownGame(state.id));
  const button = (key, label, onclick) => h("button", { "data-key": key, onclick, disabled: isUndoing(entries) }, label);
  const opens = (key, label, subject) => button(key, label, () => openEntry(outbox, subject));

  const removes = (seq, label = t("sheet.remove")) => button(`remove-${seq}`, label, () => {
    const [seen, event] = [outbox.expectedSeq, { type: "strike", seq }];
    const text = [notice("undone", h("b", {}, described(event, state))), h("p", { class: "faint" }, t("sheet.remove_why"))];
    askToConfirm(t("sheet.remove_title"), text, t("sheet.remove"), () => outbox.add({ event }, seen));
  });

  // A state that the first release saved has no seqs, until the service is reached again.
  const row = (seq, ...buttons) => seq && !isBeingRemoved(entries, seq) && [
    h("div", { class: "row mending" }, buttons),
    isUndoing(entries) && hint(t("sheet.undo_waits")),
  ];

  const replaces = (kind, seq, preset) => opens(`correct-${seq}`, t("sheet.correct"), { kind, replaces: seq, preset });
  const adjusts = (deal) => opens(`adjust-${deal.number}`, t("entry.adjust"), { kind: "adjust", target: deal.seq });
  const amends = (deal) => opens(`amend-${deal.number}`, t("entry.amend", deal), { kind: "result", target: deal.seq });
  const decides = (seq, side) => decider && [
    opens(`decide-${seq}`, t("entry.decide"), { kind: "award", preset: { decides: seq, side } }),
    !state.forfeit && opens(`forfeit-${seq}`, t("event.forfeit"), { kind: "forfeit", preset: { decides: seq, side } }),
  ];

  return {
    deal: (deal) => row(deal.seq,
      amends(deal),
      // Removing a deal would take the referee's score with it.
      (decider || !deal.adjusted) && removes(deal.seq),
      decider && state.game !== "bridge" && adjusts(deal),
      decider && deal.adjusted && !isBeingRemoved(entries, deal.adjusted.seq) && removes(deal.adjusted.seq, t("sheet.remove_adjusted")),
      deal.referred && decides(deal.seq)),
    fault({ seq, fault, seat, side, late, review }) {
      // A fault that a deal's cards or result show has no entry of its own.
      const deal = state.deals.find((each) => each.seq === seq);
      if (deal) return row(seq, opens(`correct-${seq}`, t("entry.amend", deal), { kind: "result", target: seq }), review && decides(seq, side));
      return seq !== state.current_seq && row(seq, !late && replaces("fault", seq, { fault, seat }), removes(seq), review && decides(seq, side));
    },
    award: ({ seq, side, points, note }) => {
      const decided = [...state.deals, ...state.faults].find((line) => line.decided_by === seq);
      return decider && row(seq, replaces("award", seq, { side, points, note, decides: decided?.seq }), removes(seq));
    },
    forfeit: ({ seq }) => decider && row(seq, removes(seq)),
  };
}
