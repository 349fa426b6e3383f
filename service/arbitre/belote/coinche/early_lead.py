"""A card led while somebody could still call."""

from collections.abc import Sequence
from dataclasses import dataclass

from arbitre.core.calls import DOUBLE, REDOUBLE
from arbitre.core.findings import Finding, finding
from arbitre.core.phrases import say
from arbitre.core.rulesets import AnyOption, OptionsUsed
from arbitre.core.seats import ROTATION, SEATS, Seat


@dataclass(slots=True)
class EarlyLead:
    seat: Seat
    turn: Seat  # Who was to speak.
    option: AnyOption  # The one that kept the auction open.
    charged: bool = False

    def charge(self, used: OptionsUsed) -> list[Finding]:
        """Its finding, the first time: one lead is one fault, however many calls follow it."""
        if self.charged:
            return []
        self.charged = True
        message = say("coinche.auction.auction_not_closed", seat=self.seat, turn=self.turn)
        return [finding("auction_not_closed", self.seat, used.cite(self.option), message)]


def in_time(call: str, seat: Seat, players: Sequence[Seat]) -> bool:
    """Any call may follow the lead itself. A coinche may until its author has played to it.

    I.6 sets no limit but the fourth pass, so a partner's haste takes no coinche away.
    """
    if call in (DOUBLE, REDOUBLE):
        return seat not in players[1:] and len(players) < len(SEATS)
    return len(players) <= 1


def played_instead(turn: Seat, speaker: Seat, players: Sequence[Seat]) -> Sequence[Seat]:
    """Those who were to speak before him, if each has put down a card. Otherwise nobody."""
    order = ROTATION[turn]
    skipped = order[: order.index(speaker)]
    return skipped if all(seat in players for seat in skipped) else ()


def given_up(used: OptionsUsed, option: AnyOption, seat: Seat, call: str) -> Finding:
    """The finding for a call that is not ``in_time``. It changes nothing, and costs nothing."""
    message = say("coinche.auction.call_after_play", seat=seat)
    return finding("call_after_auction", seat, used.cite(option), message, call=call)
