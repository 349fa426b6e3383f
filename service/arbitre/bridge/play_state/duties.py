"""The duties of the play: following suit (Law 44), and what a rectification adds to that."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from arbitre.bridge.play_state.restrictions import Restriction
from arbitre.core.cards import SUIT_CARDS, Card, in_order

Duty = Literal["follow_suit", "restriction", "penalty_card", "play_a_card"]


def playable(hand: Collection[Card], trick: Sequence[Card]) -> list[Card]:
    following = SUIT_CARDS[trick[0][0]].intersection(hand) if trick else None
    return in_order(following or hand)


def is_honour(card: Card) -> bool:
    return card[1] in "AKQJT"


class Breach(NamedTuple):
    """The duty that a card broke, and the cards that would have met it."""

    duty: Duty
    due: list[Card]
    restriction: Restriction | None = None


class Duties(NamedTuple):
    """What binds one card. Following suit outranks restrictions, then penalty cards (50D1)."""

    restrictions: tuple[Restriction, ...] = ()
    major: tuple[Card, ...] = ()
    minor: Card | None = None

    def allowed(self, hand: Collection[Card], trick: Sequence[Card]) -> list[Card]:
        cards = playable(hand, trick)
        for restriction in self.restrictions:
            cards = restriction.narrow(cards)
        if (minor := self.minor) and minor in cards:
            return [
                card for card in cards if card == minor or card[0] != minor[0] or is_honour(card)
            ]
        return [card for card in cards if card in self.major] or cards

    def breach(self, card: Card, hand: Collection[Card], trick: Sequence[Card]) -> Breach | None:
        """The duty that this card breaks. Given part of a hand, it may miss a breach."""
        due = self.allowed(hand, trick)
        if card in due:
            return None
        cards = playable(hand, trick)
        if card not in cards:
            return Breach("follow_suit", due)
        for restriction in self.restrictions:
            cards = restriction.narrow(cards)
            if card not in cards:
                return Breach("restriction", due, restriction)
        return Breach("penalty_card", due)

    def in_doubt(self, card: Card) -> Restriction | None:
        """The restriction that this card breaks if the rest of the hand could comply (Law 59)."""
        return next((each for each in self.restrictions if each.may_be_defied_by(card)), None)

    def on_the_table(self, cards: Collection[Card]) -> bool:
        return all(card in self.major or card == self.minor for card in cards)


NO_DUTIES = Duties()
