// A fault at coinche or belote. A renonce found too late belongs to its deal, whose form then opens.

import { sideOf } from "../../cards.js";
import { seatChoice } from "../../contract-fields.js";
import { fill, h } from "../../dom.js";
import { choice, group, show } from "../../fields.js";
import { t } from "../../i18n.js";
import { entryInForce, isBeingRemoved, isDeal, isUndoing } from "../corrections.js";
import { dealerDue } from "../games.js";
import { playerName } from "../names.js";

const FAULTS = ["renonce", "misdeal", "table_talk", "slow_play", "bid_slip", "signalling"];

/** The latest deal entered, as a subject for its form, with its fields. Undefined unless it was played and is known. */
function latestDeal({ state, entries }) {
  const waiting = entries.filter(({ event, corrects }) => isDeal(event) || corrects).at(-1);
  const deal = state.deals.filter(({ seq }) => !isBeingRemoved(entries, seq)).at(-1);
  const fields = waiting?.event ?? (deal?.seq && entryInForce(entries, deal));
  if (!fields?.declarer || isUndoing(entries)) return undefined;
  return { fields, subject: waiting ? { waiting } : { target: deal.seq } };
}

export function faultForm(game) {
  const { state, entries, given, correcting } = game;
  // While entries wait, the state is behind the table, and who deals is not known.
  const isCurrent = entries.length === 0 && !correcting;
  const [dealer, latest] = [isCurrent && dealerDue(game), latestDeal(game)];
  const worded = (words) => (each) => [each, [t(`${words}.${each}`), h("small", {}, t(`${words}_hint.${each}`))]];
  const moments = group(choice("when", t("entry.when"), ["at_once", "late", latest && "late_entered"].filter(Boolean).map(worded("when")), { layout: "list" }));
  const left = h("p", { class: "faint small", "aria-live": "polite" });
  let suggested = false;
  return {
    heading: t(correcting ? "entry.correct" : "entry.fault"),
    fields: [
      choice("fault", t("entry.what"), FAULTS.map(worded("fault")), { layout: "players faults", missing: t("missing.fault") }),
      seatChoice("seat", t("entry.who"), state.players),
      moments, left,
    ],
    values: { fault: given.fault, seat: given.seat },
    update({ elements }, changed) {
      const misdeal = elements.fault.value === "misdeal";
      // Suggest the dealer for a misdeal, unless a player was chosen by hand. Clear it for another fault.
      if (changed?.name === "seat") suggested = false;
      if (changed?.name === "fault" && (suggested || !elements.seat.value)) {
        suggested = misdeal;
        for (const input of elements.seat) input.checked = misdeal && input.value === dealer;
      }
      show(moments, elements.fault.value === "renonce" && !correcting);
      const late = !moments.hidden && elements.when.value.startsWith("late");
      const count = isCurrent && !late ? state.tolerances?.[elements.seat.value]?.[elements.fault.value] : undefined;
      fill(left,
        misdeal && dealer && `${t("entry.dealer_due", { name: playerName(state, dealer) })} `,
        late && t("entry.late_next"),
        count !== undefined && t(count ? "entry.tolerances" : "entry.no_tolerance", { count }));
    },
    read({ seat, fault, when }) {
      if (!when?.startsWith("late")) return { type: "fault", fault, seat, found: fault === given.fault ? given.found : undefined };
      const { fields, subject } = when === "late_entered" ? latest : {};
      return { instead: { kind: "result", ...subject, preset: { late_faults: [...fields?.late_faults ?? [], sideOf(seat)] } } };
    },
  };
}
