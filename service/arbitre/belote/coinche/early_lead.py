"""A card led while somebody could still call."""

from collections.abc import Sequence
from dataclasses import dataclass

from arbitre.core.calls import DOUBLE, REDOUBLE
from arbitre.core.findings import Finding, finding
from arbitre.core.phrases import say
from arbitre.core.rulesets import AnyOption, OptionsUsed
from arbitre.core.seats import SIDE, Seat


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
    """Any call may follow the lead itself, and a coinche may until its side has played on."""
    played_on = {SIDE[each] for each in players[1:]}
    return SIDE[seat] not in played_on if call in (DOUBLE, REDOUBLE) else not played_on
