// The four hands round a table, and the play trick by trick. Step 0 is the deal.

import { cardFace, rank, seatAfter, SEATS, sideOf, SIDES, strain, SUITS } from "../cards.js";
import { fill, h, redraw } from "../dom.js";
import { range } from "../fields.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";

const RANKS = "AKQJT98765432";

const seatName = (seat) => t(`seat.${seat}`);

/** The tricks to show as transferred. The ruling gives only a count, so take the offenders' earliest from the revoke on. */
function movedTricks({ tricks, findings }) {
  const moved = new Set();
  for (const { trick, seat, transfer } of findings.filter((finding) => finding.transfer)) {
    range(trick, tricks.length)
      .filter((number) => !moved.has(number) && sideOf(tricks[number - 1].winner) === sideOf(seat))
      .slice(0, transfer)
      .forEach((number) => moved.add(number));
  }
  return moved;
}

function hand(seat, cards, isDeclarer, shown) {
  const holding = (suit) => cards
    .filter((card) => card[0] === suit)
    .sort((one, another) => RANKS.indexOf(one[1]) - RANKS.indexOf(another[1]))
    .map(shown);
  return h("div", { class: `hand at-${seat}` },
    h("h3", {}, seatName(seat), isDeclarer && ` · ${t("deal.declarer")}`),
    cards ? SUITS.map((suit) => h("p", {}, strain(suit), h("span", {}, holding(suit)))) : t("deal.unknown_hand"));
}

/** `seen.trick` is the step to start from, and follows the one shown. */
export function replay({ deal, ruling, dealer, vulnerable }, seen) {
  const { tricks, contract } = ruling;
  const revokes = ruling.findings.filter(({ code }) => code === "revoke");
  const moved = movedTricks(ruling);
  const isRevoke = (number, card) => revokes.some((each) => each.trick === number && (!card || each.card === card));
  const marksOf = (number) => [isRevoke(number) && "revoke", moved.has(number) && "moved"].filter(Boolean);
  const [felt, caption, strip] = [h("div", { class: tricks.length ? "felt" : "felt unplayed" }), h("p", { "aria-live": "polite" }), h("div", { class: "strip" })];
  const arrow = (name, picture, by) => h("button", { "aria-label": t(`deal.${name}`), "data-repeat": true, onclick: () => stepBy(by) }, icon(picture));
  const [previous, next] = [arrow("previous", "back", -1), arrow("next", "next", 1)];
  let step = 0;

  function drawFelt(trick) {
    const gone = tricks.slice(0, Math.max(step - 1, 0)).flatMap(({ cards }) => cards);
    const shown = (card) => (trick?.cards.includes(card)
      ? h("mark", { class: isRevoke(step, card) && "revoke" }, rank(card))
      : h(gone.includes(card) ? "s" : "span", {}, rank(card)));
    const won = (side) => tricks.slice(0, step).filter(({ winner }) => sideOf(winner) === side).length;
    fill(felt,
      h("p", { class: "facts" },
        deal.board && h("b", {}, t("board", { number: deal.board })),
        dealer && h("span", {}, t("deal.dealer", { name: seatName(dealer) })),
        vulnerable && h("span", {}, t("vulnerable.line", { who: t(`vulnerable.${vulnerable}`) }))),
      trick && h("p", { class: "count" }, h("b", {}, t("deal.won")), SIDES.map((side) => h("span", {}, `${t(`side_short.${side}`)} ${won(side)}`))),
      SEATS.map((seat) => hand(seat, deal.hands?.[seat], seat === contract?.declarer, shown)),
      h("div", { class: "trick" }, trick?.cards.map((card, at) => {
        const seat = trick.seats?.[at] ?? seatAfter(trick.leader, at);
        return cardFace(card, `at-${seat} ${seat === trick.winner ? "won" : ""} ${isRevoke(step, card) ? "revoke" : ""}`);
      })));
  }

  function stripButton(number) {
    const side = number > 0 && sideOf(tricks[number - 1].winner);
    const name = number ? t("deal.trick", { number }) : t("deal.as_dealt");
    return h("button", {
      class: marksOf(number).join(" "),
      "data-key": number,
      "data-repeat": true,
      "aria-label": [name, side && t(`side.${side}`), ...marksOf(number).map((mark) => t(`deal.${mark}`))].filter(Boolean).join(", "),
      "aria-current": number === step && "step",
      onclick: () => go(number),
    }, number || icon("deal"), side && h("small", { class: side }, t(`side_short.${side}`)));
  }

  function go(wanted) {
    step = seen.trick = Math.min(Math.max(wanted, 0), tricks.length);
    const trick = tricks[step - 1];
    drawFelt(trick);
    redraw(strip, range(0, tricks.length).map(stripButton));
    previous.setAttribute("aria-disabled", step === 0);
    next.setAttribute("aria-disabled", step === tricks.length);
    if (!trick) return fill(caption, h("b", {}, t("deal.as_dealt")));
    return fill(caption,
      h("b", {}, t("deal.trick", { number: step })),
      marksOf(step).map((mark) => [" ", h("span", { class: mark === "revoke" ? "tag bad" : "tag warning" }, t(`deal.${mark}`))]),
      h("br"),
      t(trick.winner ? "deal.trick_won" : "deal.trick_led", { leader: seatName(trick.leader), winner: trick.winner && seatName(trick.winner) }));
  }

  function stepBy(by) {
    go(step + by);
  }

  const element = h("section", { class: "stack replay" },
    felt,
    tricks.length === 0 ? contract && h("p", { class: "faint" }, t("deal.no_play")) : [h("div", { class: "stepper" }, previous, caption, next), strip],
    revokes.length > 0 && h("p", { class: "key small faint" },
      h("span", { class: "revoke" }, t("deal.revoke")),
      moved.size > 0 && [" · ", h("span", { class: "moved" }, t("deal.moved")), " ", t("deal.moved_how")]));
  go(seen.trick ?? revokes[0]?.trick ?? 0);

  function reveal(number) {
    go(number);
    next.focus({ preventScroll: true });
    felt.scrollIntoView({ block: "nearest" });
  }

  return { element, reveal, stepBy };
}
