// A deal of coinche. The suit may be left out, and "made" or "down" may stand for the points.

import { levelName, strain, SUITS } from "../../cards.js";
import { doublingChoice } from "../../contract-fields.js";
import { h } from "../../dom.js";
import { choice, group, numberField, numbersFrom, range, show } from "../../fields.js";
import { t } from "../../i18n.js";
import { hint } from "../../notices.js";
import { bar, contractValues, declarerChoice } from "./fields.js";
import { ALL_POINTS, bonuses, joined, takersPoints, TRICKS, trickPoints, twoNumbers } from "./points.js";

// The highest bid with a button. Higher ones need annonces, and are typed.
const HIGHEST_BUTTON = 200;
// Until the game's own options have been fetched, the form bars nothing.
const ANY_RULES = { lowest_bid: 80, highest_bid: 650 };

const isSlam = (level) => level === "capot" || level === "generale";

function contract({ state, given, options = ANY_RULES }) {
  const bids = range(options.lowest_bid, Math.min(options.highest_bid, HIGHEST_BUTTON), 10);
  const levels = [...bids, options.highest_bid > HIGHEST_BUTTON && "higher", "capot", options.generale !== "never" && "generale"].filter(Boolean);
  const strains = (options.sans_atout_tout_atout === "never" ? SUITS : [...SUITS, "NT", "AT"]).map((code) => [code, strain(code)]);
  const noSuit = ["", h("abbr", { title: t("entry.no_suit"), "aria-label": t("entry.no_suit") }, "?")];
  const higher = group(numberField("bid", t("coinche.level"), { min: HIGHEST_BUTTON + 10, max: options.highest_bid, step: 10, required: true }));
  const bid = contractValues(given.contract);
  return {
    fields: [
      declarerChoice(t("coinche.declarer"), state),
      choice("level", t("coinche.level"), levels.map((level) => [String(level), levelName(level)]), { layout: "by-five" }),
      higher,
      choice("strain", t("coinche.strain"), [...strains, noSuit], { value: "", layout: "strains" }),
      doublingChoice(options.coinche_word === "contre" ? "bridge" : "coinche"),
    ],
    values: { declarer: given.declarer, ...bid, ...(bid.level > HIGHEST_BUTTON && { level: "higher", bid: bid.level }) },
    update({ elements }) {
      const capotOnly = options.sans_atout_tout_atout === "capot_only" && !isSlam(elements.level.value);
      for (const input of elements.strain) bar(input, capotOnly && ["NT", "AT"].includes(input.value));
      show(higher, elements.level.value === "higher");
    },
    read: (values) => ({ contract: (values.bid ?? values.level) + values.strain + values.doubling, declarer: values.declarer }),
  };
}

function countOf(given) {
  if (takersPoints(given) !== undefined) return "points";
  if (given.made !== undefined) return given.made ? "made" : "down";
  return given.declarer_tricks === undefined ? "points" : "down";
}

function result(game) {
  const { given, options = ANY_RULES } = game;
  const points = trickPoints(game);
  const counted = group(points.fields);
  const needed = hint(t("entry.points_needed"));
  // A trick can be worth nothing, so all the points do not prove a capot.
  const tricks = group(choice("declarer_tricks", t("coinche.tricks"), numbersFrom(0, TRICKS), { layout: "by-five" }));
  const alone = group(choice("alone", t("coinche.alone"), [["true", t("yes")], ["", t("no")]]));
  return {
    fields: [
      choice("count", t("entry.count"), ["points", "made", "down"].map((each) => [each, t(`entry.count_${each}`)]), { value: "points", layout: "words" }),
      needed, counted, tricks, alone,
    ],
    values: {
      ...points.values,
      count: countOf(given),
      declarer_tricks: given.declarer_alone ? TRICKS : given.declarer_tricks,
      alone: { true: "true", false: "" }[given.declarer_alone],
    },
    update(form, changed) {
      const { level, doubling, count, declarer_points: takers, declarer_tricks: won } = form.elements;
      points.update(form, changed);
      needed.hidden = !options.made_contract?.includes("points") || isSlam(level.value) || doubling.value !== "" || count.value !== "made";
      show(counted, count.value === "points" || !needed.hidden);
      show(tricks, !counted.hidden && [0, ALL_POINTS].includes(takers.valueAsNumber));
      show(alone, level.value === "generale" && !tricks.hidden && Number(won.value) === TRICKS);
    },
    read: (values) => ({
      ...points.read(values),
      made: { made: true, down: false }[values.count],
      declarer_tricks: values.declarer_tricks && Number(values.declarer_tricks),
      declarer_alone: values.alone === undefined ? undefined : Boolean(values.alone),
    }),
  };
}

export const coincheParts = (game) => ({ played: joined(contract(game), result(game), bonuses(game)), typed: twoNumbers(game) });
