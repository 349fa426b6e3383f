"""A slip (25A) that may be either of a player's last two calls."""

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
        said = self.irregular.say("assumed.first_was_slip", first=self.earlier.made.call)
        state.assumed.append({"code": "slip_mended", "message": said})
        self.apply(state, "first_call")
