"""Finding the illegal cards of a deal, from the hands or from the play alone."""

from collections.abc import Mapping, Set
from functools import cache
from typing import NamedTuple

from arbitre.belote.options import BeloteRules
from arbitre.belote.play.duties import broken_duty, duty_of, option_behind
from arbitre.belote.play.values import RANKINGS
from arbitre.belote.strains import TOUT_ATOUT
from arbitre.core.cards import PACK_32, SUITS, Card, Suit, in_order
from arbitre.core.codes import FindingCode
from arbitre.core.findings import Facts
from arbitre.core.phrases import Phrase, say
from arbitre.core.rulesets import AnyOption, OptionsUsed
from arbitre.core.seats import PARTNER, SEATS, Seat
from arbitre.core.tricks import CardPlay, Trick

# Hands are bit masks in the search, which every ruling runs and which mostly finds nothing.
_PACK = in_order(PACK_32)
_BIT = {card: 1 << place for place, card in enumerate(_PACK)}
_SUIT_BITS = {suit: sum(bit for card, bit in _BIT.items() if card[0] == suit) for suit in SUITS}
# By the size of a trick, the places after the lead, last first.
_FOLLOWERS = {size: tuple(range(size - 1, 0, -1)) for size in range(1, len(SEATS) + 1)}


class Renonce(NamedTuple):
    """A card out of turn or against a duty. ``options`` are those that forbid it."""

    code: FindingCode
    seat: Seat
    card: Card
    trick: int
    options: tuple[AnyOption, ...]
    what: Phrase
    facts: Facts


@cache
def _rivals(strain: str) -> dict[Suit, dict[Card, int]]:
    """By suit led and card played, the cards that a player might have had to play instead."""

    def rival(led: Suit, card: Card, other: Card) -> bool:
        beats = RANKINGS[strain][led][other] > RANKINGS[strain][led][card]
        if card[0] == led:
            return beats and strain in (led, TOUT_ATOUT)
        return other[0] == led or beats

    return {
        led: {
            card: sum(bit for other, bit in _BIT.items() if rival(led, card, other))
            for card in PACK_32
        }
        for led in SUITS
    }


def partner_card(trick: Trick, seat: Seat, place: int) -> Card | None:
    """What partner had put to the trick before this place in it."""
    earlier = trick.seats[:place]
    return trick.cards[earlier.index(PARTNER[seat])] if PARTNER[seat] in earlier else None


def find_renonces(
    rules: BeloteRules,
    used: OptionsUsed,
    strain: str,
    play: CardPlay,
    left: Mapping[Seat, Set[Card]] | None = None,
) -> list[Renonce]:
    """The illegal cards, in order of play.

    The search goes backwards, so that later cards stand in for hands that were not given.
    ``left`` is what is left of the hands, when they may be uneven.
    """
    held, whole = dict.fromkeys(SEATS, 0), set(SEATS)
    if not play.finished:
        hands = left or play.unplayed()
        whole = set(play.dealt if left else hands)
        for seat in SEATS:
            held[seat] = sum(_BIT[card] for card in hands.get(seat) or play.seen(seat))
    found: list[Renonce] = []
    by_lead, bit, number = _rivals(strain), _BIT, len(play.tricks)
    for trick in reversed(play.tricks):
        cards, seats = trick.cards, trick.seats
        led = cards[0][0]
        instead = by_lead[led]
        held[seats[0]] |= bit[cards[0]]
        for place in _FOLLOWERS[len(cards)]:
            seat, card = seats[place], cards[place]
            hand = held[seat] = held[seat] | bit[card]
            if not hand & instead[card]:
                continue
            # Most of what is left is cleared without working the duty out.
            if card[0] == led or not hand & _SUIT_BITS[led]:
                strength = play.order[led].__getitem__
                best = max(cards[:place], key=strength)
                if strength(card) > strength(best):
                    continue
                if card[0] != led and best[0] != strain and play.played[best] == PARTNER[seat]:
                    continue
            known = _cards_of(hand)
            if renonce := judged(
                rules, used, strain, known, trick, place, number, whole_hand=seat in whole
            ):
                found.append(renonce)
        number -= 1
    return found[::-1]


def _cards_of(hand: int) -> set[Card]:
    cards = set()
    while hand:
        place = hand.bit_length() - 1
        cards.add(_PACK[place])
        hand ^= 1 << place
    return cards


def judged(
    rules: BeloteRules,
    used: OptionsUsed,
    strain: str,
    hand: Set[Card],
    trick: Trick,
    place: int,
    number: int,
    *,
    whole_hand: bool,
) -> Renonce | None:
    """The renonce that one card is, if any, given what its player is known to have held."""
    seat, card, before = trick.seats[place], trick.cards[place], trick.cards[:place]
    partners = partner_card(trick, seat, place)
    duty = duty_of(rules, strain, hand, before, partners, whole_hand=whole_hand)
    readings = (duty.option,) if duty.option and card in duty.disputed else ()
    if card in duty.cards:
        used.cite(*readings)
        return None
    led = before[0][0]
    broken = broken_duty(duty, hand, card, led)
    what = say(f"coinche.renonce.{broken}", seat=seat, card=card, trick=number, suit=led)
    facts: Facts = {
        "suit": led if broken == "follow_suit" or strain == TOUT_ATOUT else strain,
        "duty": broken,
        "legal_cards": in_order(duty.cards) if whole_hand else None,
    }
    return Renonce(
        "revoke", seat, card, number, (option_behind(rules, broken), *readings), what, facts
    )
