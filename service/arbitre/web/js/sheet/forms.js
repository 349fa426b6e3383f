// The forms of a sheet. Each gives its fields, keeps them coherent, and reads them as an event.

import { SIDES, SUITS } from "../cards.js";
import { bridgeFields, bridgeResultOf, contractFields, contractOf, seatChoice } from "../contract-fields.js";
import { fill, h } from "../dom.js";
import { choice, group, numberField, range, show } from "../fields.js";
import { t } from "../i18n.js";
import { dealerDue, playerName, sideName, typedFor } from "./games.js";

const ALL_POINTS = 162;
const TRICKS = 8;
const FAULTS = ["renonce", "misdeal", "table_talk", "slow_play", "bid_slip", "signalling"];
// The highest bid with a button. Higher ones need announcements, and are typed.
const HIGHEST_BUTTON = 200;

const sideOptions = (state) => [["", t("nobody")], ...SIDES.map((side) => [side, sideName(state, side)])];

const bySide = (values, name) => {
  const given = SIDES.filter((side) => Number(values[name + side])).map((side) => [side, Number(values[name + side])]);
  return given.length ? Object.fromEntries(given) : undefined;
};

function coincheResult({ state, options }) {
  const bids = range(options.lowest_bid, Math.min(options.highest_bid, HIGHEST_BUTTON), 10);
  const levels = [...bids, options.highest_bid > HIGHEST_BUTTON && "higher", "capot", options.generale !== "never" && "generale"];
  const strains = options.sans_atout_tout_atout === "never" ? SUITS : [...SUITS, "NT", "AT"];
  const [taker, level, ...rest] = contractFields({ game: "coinche", levels: levels.filter(Boolean), strains, players: state.players });
  const higher = group(numberField("bid", t("coinche.level"), { min: HIGHEST_BUTTON + 10, max: options.highest_bid, step: 10, required: true }));
  const points = (name) => numberField(name, t(`coinche.${name}`), { max: ALL_POINTS, required: true });
  const yesOrNo = [["true", t("yes")], ["", t("no")]];
  // A trick can be worth nothing, so all the points do not prove a capot.
  const tricks = group(choice("declarer_tricks", t("coinche.tricks"), range(0, TRICKS).map((count) => [String(count), count]), { layout: "by-five" }));
  const alone = group(choice("alone", t("coinche.alone"), yesOrNo));
  const belote = group(choice("belote", t("coinche.belote"), sideOptions(state), { value: "", layout: "sides" }));
  // At tout atout each suit has its own belote, so they are counted.
  const belotes = group(h("div", { class: "pair" }, SIDES.map((side) =>
    numberField(`belotes${side}`, t("coinche.belotes", { name: sideName(state, side) }), { max: SUITS.length }))));
  return {
    fields: [
      taker, level, higher, rest,
      h("div", { class: "stack tight" },
        h("div", { class: "pair" }, points("declarer_points"), points("defence_points")),
        h("p", { class: "faint small" }, t("coinche.points_how"))),
      tricks, alone,
      options.belote !== "none" && [belote, belotes],
      options.annonces === true && h("div", { class: "pair" }, SIDES.map((side) =>
        numberField(`annonces${side}`, t("coinche.annonces", { name: sideName(state, side) }), { max: 1000, step: 10 }))),
      h("details", {}, h("summary", { class: "small faint" }, t("coinche.late")),
        choice("late", t("coinche.late_by"), [...sideOptions(state), ["NS EW", t("both_sides")]], { value: "", layout: "list" })),
    ],
    update({ elements }, changed) {
      // Players count whichever pile is smaller.
      const other = { declarer_points: elements.defence_points, defence_points: elements.declarer_points }[changed?.name];
      if (other) other.value = changed.validity.valid ? ALL_POINTS - changed.valueAsNumber : "";
      const capotOnly = options.sans_atout_tout_atout === "capot_only" && !["capot", "generale"].includes(elements.level.value);
      for (const input of elements.strain) {
        input.disabled = capotOnly && !SUITS.includes(input.value);
        input.checked &&= !input.disabled;
      }
      show(belote, elements.strain.value !== "AT");
      show(belotes, belote.hidden);
      show(higher, elements.level.value === "higher");
      show(tricks, [0, ALL_POINTS].includes(elements.declarer_points.valueAsNumber));
      show(alone, elements.level.value === "generale" && !tricks.hidden && Number(elements.declarer_tricks.value) === TRICKS);
    },
    read(values) {
      const called = SIDES.flatMap((side) => Array(Number(values[`belotes${side}`] ?? 0)).fill(side));
      return {
        ...contractOf({ ...values, level: values.bid ?? values.level }),
        declarer_points: Number(values.declarer_points),
        declarer_tricks: values.declarer_tricks && Number(values.declarer_tricks),
        declarer_alone: values.alone === undefined ? undefined : Boolean(values.alone),
        belote: values.belote || (called.length ? called : undefined),
        annonces: bySide(values, "annonces"),
        late_faults: values.late ? values.late.split(" ") : undefined,
      };
    },
  };
}

function bridgeResult({ state }) {
  const honours = (side) => choice(`honours${side}`, t("bridge.honours", { name: sideName(state, side) }),
    [["", t("no")], ["100", 100], ["150", 150]], { value: "" });
  return {
    fields: [
      bridgeFields(t("bridge.tricks"), state.players),
      state.scoring === "rubber" && h("div", { class: "pair" }, SIDES.map(honours)),
      state.scoring === "duplicate" && numberField("board", t("bridge.board_field"), { min: 1, max: 999 }),
    ],
    read: (values) => ({ ...bridgeResultOf(values), honours: bySide(values, "honours"), board: Number(values.board) || undefined }),
  };
}

/** `amended` is the number of the deal that this corrects, if any. */
export function resultForm(game, amended) {
  const { fields, update, read } = (game.state.game === "coinche" ? coincheResult : bridgeResult)(game);
  const played = group(fields);
  const outcome = [["played", t("entry.played")], ["pass", t("passed_out")]];
  return {
    heading: amended ? t("entry.amend", { number: amended }) : t("entry.result"),
    fields: [choice("outcome", h("span", { class: "unseen" }, t("entry.outcome")), outcome, { value: "played" }), played],
    initial: typedFor(game, amended),
    update(form, changed) {
      show(played, form.elements.outcome.value === "played");
      update?.(form, changed);
    },
    read: (values) => ({
      ...(amended ? { type: "amend", deal: amended } : { type: "result" }),
      ...(values.outcome === "pass" ? { contract: "pass" } : read(values)),
    }),
  };
}

/** While entries are `waiting`, the state is behind the table, and who deals is not known. */
export function faultForm(game, waiting) {
  const { state } = game;
  const dealer = waiting ? undefined : dealerDue(game);
  const faults = FAULTS.map((fault) => [fault, [t(`fault.${fault}`), h("small", {}, t(`fault_hint.${fault}`))]]);
  const left = h("p", { class: "faint small", "aria-live": "polite" });
  let suggested = false;
  return {
    heading: t("entry.fault"),
    fields: [
      choice("fault", t("entry.what"), faults, { layout: "list", missing: t("missing.fault") }),
      seatChoice("seat", t("entry.who"), state.players),
      left,
    ],
    update({ elements }, changed) {
      const misdeal = elements.fault.value === "misdeal";
      // Suggest the dealer for a misdeal, unless a player was chosen by hand. Clear it for another fault.
      if (changed?.name === "seat") suggested = false;
      if (changed?.name === "fault" && (suggested || !elements.seat.value)) {
        suggested = misdeal;
        for (const input of elements.seat) input.checked = misdeal && input.value === dealer;
      }
      const count = state.tolerances?.[elements.seat.value]?.[elements.fault.value];
      fill(left,
        misdeal && dealer && `${t("entry.dealer_due", { name: playerName(state, dealer) })} `,
        count !== undefined && t(count ? "entry.tolerances" : "entry.no_tolerance", { count }));
    },
    read: ({ seat, fault }) => ({ type: "fault", fault, seat }),
  };
}
