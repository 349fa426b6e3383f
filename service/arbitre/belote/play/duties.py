"""The duties of the play: follow, ruff, overtrump, undertrump."""

from collections.abc import Set
from typing import NamedTuple

from arbitre.belote.coinche.contract import TOUT_ATOUT
from arbitre.belote.coinche.rules import CoincheRules
from arbitre.belote.play.values import RANKINGS
from arbitre.core.cards import SUIT_CARDS, Card, in_order
from arbitre.core.phrases import say
from arbitre.core.reports import Report
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.tricks import best_card


class Duty(NamedTuple):
    """The cards that may be played, and why.

    Where tables differ, ``option`` decided, and ``disputed`` holds the cards that hang on it.
    """

    name: str
    cards: Set[Card]
    option: str | None = None
    disputed: Set[Card] = frozenset()


def duty_of(
    rules: CoincheRules,
    strain: str,
    hand: Set[Card],
    trick: list[Card],
    partner_card: Card | None,
    *,
    whole_hand: bool = True,
) -> Duty:
    """With part of a hand, only the cards that it proves illegal are left out."""
    if not trick:
        return Duty("lead", hand)
    led = trick[0][0]
    following = hand & SUIT_CARDS[led]
    if following and strain not in (led, TOUT_ATOUT):
        return Duty("follow_suit", following)
    trumps = following or hand & SUIT_CARDS.get(strain, frozenset())
    if not trumps:
        return Duty("discard", hand)
    strength = RANKINGS[strain][led]
    best = best_card(trick, RANKINGS[strain])
    higher = {card for card in trumps if strength[card] > strength[best]}
    if following:
        return _on_trump_lead(rules, following, higher, partner_winning=best == partner_card)
    if best == partner_card:
        too_low = trumps - higher if higher else frozenset()
        rise = rules.rise_over_partner_ruff.value
        # One unseen plain card would lift the duty of a hand that seems to hold only trumps.
        only_trumps = whole_hand and trumps == hand
        if too_low and (rise == "whenever_trumping" or (rise != "never" and only_trumps)):
            return Duty("overtrump", hand - too_low, "rise_over_partner_ruff", too_low)
        return Duty("partner_winning", hand, "rise_over_partner_ruff", too_low)
    if higher:
        return Duty("overtrump" if best[0] == strain else "ruff", higher)
    if rules.undertrump.value:
        return Duty("undertrump", trumps, "undertrump", hand - trumps)
    return Duty("cannot_overtrump", hand, "undertrump", hand - trumps)


def _on_trump_lead(
    rules: CoincheRules, trumps: Set[Card], higher: Set[Card], *, partner_winning: bool
) -> Duty:
    if not higher:
        return Duty("follow_suit", trumps)
    if not partner_winning:
        return Duty("overtrump", higher)
    option = "rise_over_partner_on_trump_lead"
    if rules.rise_over_partner_on_trump_lead.value:
        return Duty("overtrump", higher, option, trumps - higher)
    return Duty("follow_suit", trumps, option, trumps - higher)


def broken_duty(duty: Duty, hand: Set[Card], card: Card, led: str) -> str:
    """The first duty that an illegal card fails: one must follow before one can rise."""
    return "follow_suit" if card[0] != led and hand & SUIT_CARDS[led] else duty.name


_OPTION_BEHIND = {
    "lead": "follow_suit",
    "discard": "follow_suit",
    "partner_winning": "ruff",
    "cannot_overtrump": "undertrump",
}


def legal_cards(rules: CoincheRules, strain: str, hand: Set[Card], trick: list[Card]) -> Report:
    duty = duty_of(rules, strain, hand, trick, trick[-2] if len(trick) > 1 else None)
    used = OptionsUsed(rules)
    options = [_OPTION_BEHIND.get(duty.name, duty.name)]
    if duty.option and duty.disputed:
        options.append(duty.option)
    cards = in_order(duty.cards)
    return {
        "cards": cards,
        "clauses": used.cite(*options),
        "message": say(f"coinche.legal.{duty.name}", cards=tuple(cards)),
        "assumptions": used.assumptions(),
    }
