"""The last trick of a misdealt deal, for which a player may have no card, or two (IV.3)."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from arbitre.belote.play.values import TRICKS
from arbitre.core.cards import Card, in_order
from arbitre.core.seats import SEATS, Seat
from arbitre.core.tricks import CardPlay, Trick, best_card


@dataclass(slots=True)
class LastTrick:
    """What the record shows of it. None of this counts until a misdeal is reported."""

    misdealt: bool = False
    play_over: bool = False  # The misdeal was found after the play.
    extra: set[Card] = field(default_factory=set)  # Shown by a player who had played all eight.
    passed_over: dict[Card, Seat] = field(default_factory=dict)  # By card, whose turn it took.
    guessed: set[Card] = field(default_factory=set)  # Taken as the cards of the players on turn.

    def short_hands(self, play: CardPlay) -> list[Seat]:
        """Those who have not played to it, and are not known to hold a card."""
        if not self.misdealt or sum(bool(each.winner) for each in play.tricks) != TRICKS - 1:
            return []
        played = play.open.seats if play.open else ()
        return [seat for seat in SEATS if seat not in played and not play.seen(seat)]

    def excused(self, play: CardPlay) -> set[Card]:
        """The cards that are out of turn only because a player had none."""
        short = self.short_hands(play)
        return {card for card, turn in self.passed_over.items() if turn in short}

    def held(self, play: CardPlay) -> Mapping[Seat, set[Card]] | None:
        """What each hand is known to have left, if that cannot be worked out by counting."""
        return {seat: play.seen(seat) for seat in SEATS} if self.short_hands(play) else None

    def ends_short(self, play: CardPlay) -> bool:
        """Whether the play is over, although this trick lacks a card."""
        if not (self.misdealt and play.open):
            return False
        absent = len(SEATS) - len(play.open.seats)
        if len(self.short_hands(play)) != absent:
            return False
        if absent == 1:
            return bool(self.play_over or self.extra or self.excused(play))
        return absent == 2 and self.play_over  # Two hands of seven.


def closed_short(play: CardPlay) -> list[Trick]:
    """The tricks. The last goes to its best card, with any card that was left over."""
    *earlier, last = play.tricks
    winner = play.played[best_card(last.cards, play.order)]
    left_over = in_order(play.pack.difference(play.played))
    return [*earlier, Trick(last.seats, [*last.cards, *left_over], winner)]
