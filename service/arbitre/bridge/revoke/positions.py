"""A moment of the play with all four hands showing, as a double-dummy solver needs it."""

from collections.abc import Sequence
from typing import NamedTuple

from arbitre.bridge.board import TRICKS
from arbitre.bridge.contract import RANKINGS, STRAINS
from arbitre.core.cards import PACK_52, Card, Hands
from arbitre.core.findings import EquityUnavailable
from arbitre.core.seats import ROTATION, SEATS, Seat
from arbitre.core.tricks import best_card


class Unavailable(Exception):
    """No double-dummy figure can be had. ``reason`` is a code for the caller."""

    def __init__(self, reason: EquityUnavailable) -> None:
        super().__init__(reason)
        self.reason: EquityUnavailable = reason


class SolverPosition(NamedTuple):
    """The cards left, and those of the open trick in rotation from ``leader``."""

    strain: str
    leader: Seat
    trick: tuple[Card, ...]
    hands: Hands

    @property
    def turn(self) -> Seat:
        return ROTATION[self.leader][len(self.trick)]

    @property
    def tricks_left(self) -> int:
        return len(self.hands[self.turn])

    def is_sound(self) -> bool:
        """Whether it can occur. A solver gives false figures for one that cannot, or crashes."""
        if self.strain not in STRAINS or len(self.trick) >= len(SEATS):
            return False
        cards = [*self.trick, *(card for seat in SEATS for card in self.hands[seat])]
        sizes = {
            len(self.hands[seat]) + (place < len(self.trick))
            for place, seat in enumerate(ROTATION[self.leader])
        }
        return len(sizes) == 1 and 0 < len(cards) == len(PACK_52.intersection(cards))

    def after(self, card: Card) -> "SolverPosition":
        """The position once the player on turn has played this card, legal or not."""
        hands = {seat: [each for each in hand if each != card] for seat, hand in self.hands.items()}
        trick = [*self.trick, card]
        if len(trick) < len(SEATS):
            return SolverPosition(self.strain, self.leader, tuple(trick), hands)
        winner = ROTATION[self.leader][trick.index(best_card(trick, RANKINGS[self.strain]))]
        return SolverPosition(self.strain, winner, (), hands)


def dealt_hands(given: Hands, plays: Sequence[tuple[Seat, Card]]) -> Hands:
    """The four hands, from those that were given and the cards that were played."""
    hands = {seat: set(given.get(seat, ())) for seat in SEATS}
    for seat, card in plays:
        hands[seat].add(card)
    short = [seat for seat in SEATS if len(hands[seat]) < TRICKS]
    if len(short) > 1:
        raise Unavailable("hands_unknown")
    for seat in short:
        hands[seat] |= PACK_52.difference(*hands.values())
    return {seat: sorted(hand) for seat, hand in hands.items()}
