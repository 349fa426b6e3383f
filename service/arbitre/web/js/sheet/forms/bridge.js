// A deal of bridge, with its board, a revoke, honours, or the score that the director gave.

import { SIDES } from "../../cards.js";
import { bridgeFields, bridgeResultOf } from "../../contract-fields.js";
import { fill, h } from "../../dom.js";
import { choice, group, MOST_POINTS, numberField, numbersFrom, show } from "../../fields.js";
import { t } from "../../i18n.js";
import { hint, notice } from "../../notices.js";
import { isDeal } from "../corrections.js";
import { playerName, sideName } from "../names.js";
import { bar, bySide, contractValues, declarerChoice, scoreFields, scoreOf, sideOptions, sideOrNobody, sideValues } from "./fields.js";

const LAST_BOARD = 1_000_000;
// Law 2: boards 1 to 4, and each later four begin one place further on.
const VULNERABILITIES = ["none", "NS", "EW", "both"];
const vulnerabilityOf = (board) => VULNERABILITIES[(board - 1 + Math.floor((board - 1) / 4)) % 4];

const markings = (state, { dealer, vulnerable }) =>
  `${t("sheet.dealer", { name: playerName(state, dealer) })} · ${t("vulnerable.line", { who: t(`vulnerable.${vulnerable}`) })}`;

function nextBoard(state, entries) {
  const waiting = entries.map(({ event }) => event);
  // After any other waiting entry, or one that the state may already hold, only the service can tell.
  const known = waiting.every(isDeal) && (entries[0]?.after ?? state.seq) === state.seq;
  return known ? waiting.reduce((next, { board = next }) => board + 1, state.next_deal?.board) : undefined;
}

function board({ state, entries, deal, given, correcting }) {
  const due = correcting ? deal?.board : nextBoard(state, entries);
  const [marked, repeated] = [hint(), notice("warning small", t("entry.board_repeated"))];
  const isSame = (number) => number === (given.board ?? due);
  return {
    fields: [h("div", { class: "board-field" }, numberField("board", t("entry.board"), { min: 1, max: LAST_BOARD }), marked), repeated],
    values: { board: given.board ?? due },
    update({ elements }) {
      const number = elements.board.validity.valid && elements.board.valueAsNumber;
      const vulnerable = (isSame(number) && given.vulnerable) || vulnerabilityOf(number);
      fill(marked, number ? markings(state, { dealer: "NESW"[(number - 1) % 4], vulnerable }) : t("entry.board_next"));
      repeated.hidden = !(state.deals.some((each) => each.board === number && each.seq !== deal?.seq)
        || (!correcting && entries.some(({ event }) => event.board === number)));
    },
    // A board that simply follows is not named, so that it moves with a correction of an earlier one.
    read(values) {
      const number = Number(values.board) || undefined;
      return isSame(number) ? { board: given.board, vulnerable: given.vulnerable } : { board: number, dealer: undefined };
    },
  };
}

function played({ state, given }) {
  const honours = (side) => choice(`honours${side}`, t("bridge.honours", { name: sideName(state, side) }),
    [["", t("no")], ["100", 100], ["150", 150]], { value: "" });
  const counts = numbersFrom(1, Math.max(2, given.revoke?.tricks ?? 0));
  const transfer = group(choice("transferred", t("entry.transferred"), counts));
  return {
    fields: [
      bridgeFields(declarerChoice(t("bridge.declarer"), state)),
      state.rubber && h("div", { class: "pair" }, SIDES.map(honours)),
      h("details", {}, h("summary", { class: "small faint" }, t("entry.revoke")),
        h("div", { class: "stack tight" }, sideOrNobody("revoke", t("entry.revoke_by"), state), transfer)),
    ],
    values: {
      declarer: given.declarer,
      ...contractValues(given.contract),
      declarer_tricks: given.declarer_tricks,
      ...sideValues("honours", given.honours),
      revoke: given.revoke?.tricks ? given.revoke.side : "",
      transferred: given.revoke?.tricks,
    },
    update({ elements }, changed) {
      show(transfer, Boolean(elements.revoke.value));
      for (const side of state.rubber ? SIDES : []) {
        const [none, hundred] = elements[`honours${side}`];
        bar(hundred, elements.strain.value === "NT");
        // One hand holds the honours.
        if (changed?.name.startsWith("honours") && changed.name !== none.name && changed.value) none.checked = true;
        if (!elements[none.name].value) none.checked = true;
      }
    },
    read: (values) => ({
      ...bridgeResultOf(values),
      honours: bySide(values, "honours"),
      revoke: values.revoke ? { side: values.revoke, tricks: Number(values.transferred) } : undefined,
    }),
  };
}

function adjusted({ state, given: { score } }) {
  const [whole, split] = [group(numberField("points", t("entry.points"), { max: MOST_POINTS, required: true })), group(scoreFields(state, { signed: true }))];
  const scorer = score && (score.NS + score.EW ? "split" : SIDES[Number(score.NS < 0)]);
  return {
    fields: [choice("scorer", t("entry.scored_by"), [...sideOptions(state), ["split", t("entry.split")]]), whole, split],
    values: { scorer, points: score && Math.abs(score.NS), ...sideValues("score", score) },
    update({ elements }) {
      show(split, elements.scorer.value === "split");
      show(whole, split.hidden);
    },
    read(values) {
      const northSouth = Number(values.points) * (values.scorer === "NS" ? 1 : -1);
      return { score: values.scorer === "split" ? scoreOf(values) : { NS: northSouth, EW: -northSouth } };
    },
  };
}

function dealMarkings({ state, entries, deal, correcting }) {
  const known = correcting ? deal : entries.length === 0 && state.next_deal;
  return { fields: known && hint(markings(state, known)), read: () => ({}) };
}

// Rubber takes no bare points, since they do not say what goes below the line.
export const bridgeParts = (game) => ({
  always: (game.state.scoring === "duplicate" ? board : dealMarkings)(game),
  played: played(game),
  typed: !game.state.rubber && adjusted(game),
});
