"""Hands as PBN writes them, and the checks that any four hands must pass."""

import re
from collections.abc import Mapping

from arbitre.core.cards import SUITS, Card, Hands
from arbitre.core.phrases import Phrase, quoted, say
from arbitre.core.seats import ROTATION, SEATS, Seat
from arbitre.notation.cards import RANK_LETTERS
from arbitre.notation.seats import read_seat
from arbitre.notation.text import SUIT_LETTERS, SYMBOLS, Unreadable, other_notation, squeezed

_RANK = re.compile("10|[^-]")
# What may name a holding's suit. French letters may not: T could be trèfle or the ten.
_SUIT_LABELS = {"en": SYMBOLS | SUIT_LETTERS["en"], "fr": SYMBOLS}


class WrongSize(Unreadable):
    """Hands that are sound but for their size, as after a misdeal."""

    def __init__(self, hands: Hands, reason: Phrase, *place: int | str) -> None:
        super().__init__(reason, *place)
        self.hands = hands


def read_dotted_hand(text: str, pack: frozenset[Card], notation: str = "en") -> list[Card]:
    """Spades, hearts, diamonds and clubs, as in ``AKQ.T98.765.5432``. All may name their suit."""
    holdings = squeezed(text).split(".")
    if len(holdings) < len(SUITS) or any(holdings[len(SUITS) :]):
        raise Unreadable(say("unreadable.dotted_hand", text=quoted(text)))
    ranks, hand = RANK_LETTERS[notation], []
    held = [(suit, holding) for suit, holding in zip(SUITS, holdings, strict=False) if holding]
    # One holding is not enough to show that suits are named: its D could be a French queen.
    named = len(held) > 1 and all(_SUIT_LABELS[notation].get(h[0]) == suit for suit, h in held)
    for suit, holding in held:
        for letter in _RANK.findall(holding[1:] if named else holding):
            if letter not in ranks:
                other = other_notation(notation)
                key = f"needs_{other}" if letter in RANK_LETTERS[other] else "dotted_hand"
                raise Unreadable(say(f"unreadable.{key}", text=quoted(text)))
            card = suit + ranks[letter]
            if card not in pack:
                raise Unreadable(say("unreadable.not_in_pack", card=card))
            hand.append(card)
    return hand


def read_pbn_deal(text: str, pack: frozenset[Card], notation: str = "en") -> dict[Seat, list[Card]]:
    """``N:`` and four hands clockwise, with ``-`` for one that is unknown."""
    first, _, rest = text.partition(":")
    hands = rest.split()
    if len(hands) != len(SEATS):
        raise Unreadable(say("unreadable.pbn_deal", text=quoted(text)))
    return {
        seat: read_dotted_hand(hand, pack, notation)
        for seat, hand in zip(ROTATION[read_seat(first)], hands, strict=True)
        if hand != "-"
    }


def checked_hands(
    hands: Mapping[Seat, list[Card]], pack: frozenset[Card]
) -> dict[Seat, list[Card]]:
    """Check that the hands are full, with no card twice. Given three, work out the fourth."""
    size = len(pack) // len(SEATS)
    dealt: set[Card] = set().union(*hands.values())
    if len(dealt) != sum(map(len, hands.values())):
        raise _card_twice(hands)
    for seat, hand in hands.items():
        if len(hand) != size:
            reason = say("unreadable.hand_size", seat=seat, count=len(hand), size=size)
            raise WrongSize(hands, reason, seat)
    if len(hands) == len(SEATS) - 1:
        return {seat: hands.get(seat) or sorted(pack - dealt) for seat in SEATS}
    return dict(hands)


def _card_twice(hands: Mapping[Seat, list[Card]]) -> Unreadable:
    holders: dict[Card, Seat] = {}
    for seat, hand in hands.items():
        for index, card in enumerate(hand):
            if card in holders:
                key = "card_twice_in_hand" if holders[card] == seat else "card_in_two_hands"
                reason = say(f"unreadable.{key}", card=card, seat=seat, holder=holders[card])
                return Unreadable(reason, seat, index)
            holders[card] = seat
    raise AssertionError(hands)
