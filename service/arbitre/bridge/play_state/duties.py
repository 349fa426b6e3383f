"""The duties of the play: following suit (Law 44), and what a rectification adds to that."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from arbitre.core.cards import SUIT_CARDS, Card, in_order
from arbitre.core.phrases import say
from arbitre.core.reports import Report

Duty = Literal["follow_suit", "restriction", "penalty_card", "play_a_card"]


def playable(hand: Collection[Card], trick: Sequence[Card]) -> list[Card]:
    following = SUIT_CARDS[trick[0][0]].intersection(hand) if trick else None
    return in_order(following or hand)


def is_honour(card: Card) -> bool:
    return card[1] in "AKQJT"


class Restriction(NamedTuple):
    """Declarer's option over a defender's lead or play."""

    kind: str  # require, forbid, highest or lowest
    suits: str
    clause: str

    def narrow(self, cards: list[Card]) -> list[Card]:
        """``cards`` run from high to low. A player who cannot comply is free (Law 59)."""
        kept = [card for card in cards if (card[0] in self.suits) != (self.kind == "forbid")]
        return {"highest": kept[:1], "lowest": kept[-1:]}.get(self.kind, kept) or cards


class Breach(NamedTuple):
    duty: Duty
    due: list[Card]
    restriction: Restriction | None = None


class Duties(NamedTuple):
    """Following suit comes first, then restrictions, then penalty cards (50D1)."""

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
        """``hand`` may be only a part of the hand: it then proves a breach, or nothing."""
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

    def on_the_table(self, cards: Collection[Card]) -> bool:
        return all(card in self.major or card == self.minor for card in cards)


NO_DUTIES = Duties()


def legal_cards(hand: Collection[Card], trick: Sequence[Card]) -> Report:
    cards = playable(hand, trick)
    if not trick:
        clause, message = "44A", say("bridge.legal.lead")
    elif cards[0][0] == trick[0][0]:
        clause, message = "44C", say("bridge.legal.follow_suit", suit=trick[0][0])
    else:
        clause, message = "44D", say("bridge.legal.void", suit=trick[0][0])
    return {"cards": cards, "clauses": [clause], "message": message}
