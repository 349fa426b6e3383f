"""A second call after the next player's, or after the final pass: perhaps a slip mended (25A)."""

from dataclasses import dataclass

from arbitre.bridge.auction import slips
from arbitre.bridge.auction.bidding import DOUBLES, VOID
from arbitre.bridge.auction.inadmissible import cancel_call_after_final_pass
from arbitre.bridge.auction.irregular_call import ClausesByOption, IrregularCall
from arbitre.bridge.auction.made_calls import WithdrawnSlip
from arbitre.bridge.auction.options import AuctionOption
from arbitre.bridge.auction.out_of_turn import CallOutOfTurn
from arbitre.bridge.auction.state import AuctionChoice, AuctionState
from arbitre.bridge.choices import Question
from arbitre.bridge.decisions.slips import Mending, mend_call
from arbitre.core.calls import PASS
from arbitre.core.seats import LEFT, PARTNER, Seat

# The next player's choice once a slip is mended (25A6).
OVER_A_SLIP = ("keep", "change")


def late_change(state: AuctionState, irregular: IrregularCall) -> "LateChange | None":
    """The question for the director, if that call could be the one meant at the last turn."""
    calls, seat, call = state.bidding.calls, irregular.seat, irregular.call
    position = next((n for n in reversed(range(len(calls))) if calls[n][0] == seat), None)
    if position is None or calls[position][1] in (call, VOID):
        return None
    since = [by for by, _ in calls[position + 1 :]]
    mending = mend_call(
        lho_called=LEFT[seat] in since,
        partner_called=PARTNER[seat] in since,
        auction_period_over=state.lead_faced,
    )
    if not mending.allowed or since not in ([], [LEFT[seat]]):
        return None
    if call != PASS and state.duties.must_pass(seat) == "throughout":
        return None
    if call in DOUBLES and not state.bidding.allows_instead(seat, call, len(since) + 1):
        return None  # It answers the next player's call.
    mendable = slips.may_be_mended(state, state.made_at(position))
    return LateChange(irregular, position, mending) if mendable else None


@dataclass
class LateChange(AuctionChoice):
    """If it mends no slip, it is a call out of turn or after the final pass, like any other."""

    position: int  # Of the call that may have been a slip.
    mending: Mending
    pointed_out: bool = False
    # The call made since, after the final pass. It waits for the ruling.
    later_call: tuple[Seat, str] | None = None

    @property
    def next_caller_in_doubt(self) -> bool:
        return self.irregular.code == "out_of_turn"

    def question(self, state: AuctionState) -> Question:
        first, other = state.bidding.calls[self.position][1], self.irregular.call
        options: ClausesByOption = {"unintended": self.mending.clauses}
        if state.bidding.closed:
            topic, options = "slip_after_auction", {**options, "deliberate": ["25A2", "39A"]}
        else:
            topic, options = "late_slip", {**options, "deliberate": ["25A2", "29A"]}
        return self.irregular.ask_director(topic, options, first=first, other=other)

    def is_skipped_by(self, option: str) -> bool:
        if self.irregular.code == "out_of_turn":
            return option in ("accept", "refuse")
        if option in OVER_A_SLIP:
            return not self.mending.lho_may_change
        return option not in ("unintended", "deliberate")

    def apply(self, state: AuctionState, option: AuctionOption) -> None:
        if option == "unintended":
            slips.mend(state, slips.Slip(state.made_at(self.position), self.irregular.call))
        elif state.bidding.closed:
            cancel_call_after_final_pass(state, self.irregular)
            if self.pointed_out:
                state.provisional = None  # A call over it now comes too late for 39B.
        else:
            state.pending = CallOutOfTurn(self.irregular)
        if self.later_call:
            state.calls_to_replay.append(self.later_call)

    def on_attention(self, state: AuctionState) -> None:
        self.pointed_out |= self.later_call is None
        state.pending = self

    def next_caller(self, state: AuctionState) -> Seat:
        return LEFT[self.later_call[0]] if self.later_call else self.irregular.lho

    def on_call(self, state: AuctionState, seat: Seat, call: str) -> bool:
        """A table that goes on calling after the final pass has reopened the auction."""
        if not state.bidding.closed:
            return super().on_call(state, seat, call)
        if self.later_call is None:
            self.later_call, state.pending = (seat, call), self
            return True
        first = state.bidding.calls[self.position][1]
        state.assumed.append(self.irregular.assumption("slip_mended", first=first))
        self.apply(state, "unintended")
        return False

    def lapse(self, state: AuctionState) -> None:
        self.irregular.assume("not_a_slip", first=state.bidding.calls[self.position][1])
        self.apply(state, "deliberate")


def call_over_slip(state: AuctionState, slip: WithdrawnSlip) -> "CallOverSlip | None":
    """A call that is not legal over the one meant cannot be kept, so its maker just calls again."""
    bidding, lho = state.bidding, LEFT[slip.seat]
    if not slip.lho_call or bidding.closed or bidding.turn != lho:
        return None
    if not bidding.allows(lho, slip.lho_call):
        return None
    meant = state.last_made(slip.seat).call
    change = IrregularCall("change_of_call", slip.seat, meant, slip.seat, (), "change_of_call")
    return CallOverSlip(change, slip.lho_call)


@dataclass
class CallOverSlip(AuctionChoice):
    """25A6: the next player keeps the call that he made over the slip, or makes another."""

    call: str

    def question(self, state: AuctionState) -> Question:
        options: ClausesByOption = {"keep": ["25A6"], "change": ["25A6"]}
        return self.irregular.ask_lho("over_slip", options, other=self.call)

    def apply(self, state: AuctionState, option: AuctionOption) -> None:
        if option == "keep":
            state.substitute = self.irregular.lho, self.call

    def on_call(self, state: AuctionState, seat: Seat, call: str) -> bool:
        self.apply(state, "change" if seat == self.irregular.lho else "keep")
        return False

    def lapse(self, state: AuctionState) -> None:
        self.apply(state, "keep")
