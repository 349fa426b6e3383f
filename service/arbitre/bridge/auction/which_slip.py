"""A slip (25A) that may be either of two calls."""

from dataclasses import dataclass

from arbitre.bridge.auction import slips
from arbitre.bridge.auction.irregular_call import ClausesByOption
from arbitre.bridge.auction.options import AuctionOption
from arbitre.bridge.auction.state import AuctionChoice, AuctionState
from arbitre.bridge.choices import Question
from arbitre.core.seats import Seat


@dataclass
class WhichSlip(AuctionChoice):
    """A barred double was a slip, or else was meant, and the call that got it barred was one."""

    earlier: slips.Slip

    def question(self, state: AuctionState) -> Question:
        options: ClausesByOption = {"first_call": ["25A1"], "second_call": ["25A1"]}
        return self.irregular.ask_director("which_slip", options, first=self.earlier.made.call)

    def apply(self, state: AuctionState, option: AuctionOption) -> None:
        double = slips.Slip(state.last_made(self.irregular.seat))
        slips.mend(state, self.earlier if option == "first_call" else double)

    def next_caller(self, state: AuctionState) -> Seat:
        return self.irregular.seat

    def on_call(self, state: AuctionState, seat: Seat, call: str) -> bool:
        """He calls again only if the double was the slip."""
        if seat == self.irregular.seat:
            self.apply(state, "second_call")
        else:
            self.lapse(state)
        return False

    def lapse(self, state: AuctionState) -> None:
        slips.assume_slip(state, self.earlier)
        self.apply(state, "first_call")


@dataclass
class WhoseSlip(AuctionChoice):
    """A bid above seven was a slip, or else the double over it, for its maker's later call."""

    bid: slips.Slip
    double: slips.Slip

    def question(self, state: AuctionState) -> Question:
        options: ClausesByOption = {"first_call": ["25A1"], "second_call": ["25A1"]}
        calls = {"other": self.double.made.call, "meant": self.double.meant}
        return self.irregular.ask_director("whose_slip", options, **calls)

    def apply(self, state: AuctionState, option: AuctionOption) -> None:
        slips.mend(state, self.bid if option == "first_call" else self.double)

    def next_caller(self, state: AuctionState) -> Seat:
        return state.bidding.turn

    def on_call(self, state: AuctionState, seat: Seat, call: str) -> bool:
        """The bidder calls again at once only if his bid was the slip."""
        if seat == self.irregular.seat:
            self.apply(state, "first_call")
        else:
            self.lapse(state)
        return False

    def lapse(self, state: AuctionState) -> None:
        slips.assume_slip(state, self.double)
        self.apply(state, "second_call")
