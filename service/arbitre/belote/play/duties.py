"""The duties of the play: follow, ruff, overtrump, undertrump."""

from collections.abc import Set
from typing import Literal, NamedTuple

from arbitre.belote.options import BeloteRules
from arbitre.belote.play.values import RANKINGS
from arbitre.belote.strains import TOUT_ATOUT
from arbitre.core.cards import SUIT_CARDS, Card, in_order
from arbitre.core.phrases import say
from arbitre.core.rulesets import AnyOption, OptionsUsed
from arbitre.core.rulings import LegalCards
from arbitre.core.tricks import best_card

BindingDuty = Literal["follow_suit", "ruff", "overtrump", "undertrump"]
# The cases in which any card may be played.
FreeChoice = Literal["lead", "discard", "partner_winning", "cannot_overtrump"]


class Duty(NamedTuple):
    """The cards that may be played, and why.

    Where tables differ, ``option`` decided, and ``disputed`` holds the cards that hang on it.
    """

    name: BindingDuty | FreeChoice
    cards: Set[Card]
    option: AnyOption | None = None
    disputed: Set[Card] = frozenset()


def duty_of(
    rules: BeloteRules,
    strain: str,
    hand: Set[Card],
    trick: list[Card],
    partner_card: Card | None,
    *,
    whole_hand: bool = True,
) -> Duty:
    """What a player must play. Part of a hand rules out only the cards that it proves illegal."""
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
        rise = rules.play.rise_over_partner_ruff.value
        # One unseen plain card would lift the duty of a hand that seems to hold only trumps.
        only_trumps = whole_hand and trumps == hand
        if too_low and (rise == "whenever_trumping" or (rise != "never" and only_trumps)):
            return Duty("overtrump", hand - too_low, rules.play.rise_over_partner_ruff, too_low)
        return Duty("partner_winning", hand, rules.play.rise_over_partner_ruff, too_low)
    if higher:
        return Duty("overtrump" if best[0] == strain else "ruff", higher)
    if rules.play.undertrump.value:
        return Duty("undertrump", trumps, rules.play.undertrump, hand - trumps)
    return Duty("cannot_overtrump", hand, rules.play.undertrump, hand - trumps)


def _on_trump_lead(
    rules: BeloteRules, trumps: Set[Card], higher: Set[Card], *, partner_winning: bool
) -> Duty:
    if not higher:
        return Duty("follow_suit", trumps)
    if not partner_winning:
        return Duty("overtrump", higher)
    option = rules.play.rise_over_partner_on_trump_lead
    if option.value:
        return Duty("overtrump", higher, option, trumps - higher)
    return Duty("follow_suit", trumps, option, trumps - higher)


def broken_duty(duty: Duty, hand: Set[Card], card: Card, led: str) -> BindingDuty:
    """The first duty that an illegal card fails: one must follow before one can rise."""
    could_follow = card[0] != led and hand & SUIT_CARDS[led]
    if not could_follow and duty.name in ("ruff", "overtrump", "undertrump"):
        return duty.name
    return "follow_suit"


def option_behind(rules: BeloteRules, duty: BindingDuty | FreeChoice) -> AnyOption:
    """The option that states a duty, or that frees a player from it."""
    match duty:
        case "lead" | "discard" | "follow_suit":
            return rules.play.follow_suit
        case "ruff" | "partner_winning":
            return rules.play.ruff
        case "overtrump":
            return rules.play.overtrump
        case "undertrump" | "cannot_overtrump":
            return rules.play.undertrump


def legal_cards(rules: BeloteRules, strain: str, hand: Set[Card], trick: list[Card]) -> LegalCards:
    duty = duty_of(rules, strain, hand, trick, trick[-2] if len(trick) > 1 else None)
    used = OptionsUsed(rules)
    options = [option_behind(rules, duty.name)]
    if duty.option and duty.disputed:
        options.append(duty.option)
    cards, key = in_order(duty.cards), str(duty.name)
    if duty.option is rules.play.rise_over_partner_ruff and len({card[0] for card in cards}) > 1:
        key = "rise_or_discard" if duty.name == "overtrump" else key
    return {
        "cards": cards,
        "clauses": used.cite(*options),
        "message": say(f"coinche.legal.{key}", cards=tuple(cards)),
        "assumptions": used.assumptions(),
    }
