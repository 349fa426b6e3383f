"""Calls out of turn (Laws 28 to 32)."""

from dataclasses import dataclass

from arbitre.bridge.auction import rectifications
from arbitre.bridge.auction.change_of_call import ChangeOfCall
from arbitre.bridge.auction.duties import WithdrawnCall
from arbitre.bridge.auction.insufficient import InsufficientBid
from arbitre.bridge.auction.irregular_call import ClausesByOption
from arbitre.bridge.auction.options import AuctionOption
from arbitre.bridge.auction.standing import let_stand
from arbitre.bridge.auction.state import (
    AuctionChoice,
    AuctionState,
    ProvisionalRuling,
    RefusedUnlessAccepted,
)
from arbitre.bridge.choices import Question
from arbitre.bridge.contract import BID_RANK
from arbitre.core.calls import PASS
from arbitre.core.seats import LEFT, Seat


@dataclass
class CallOutOfTurn(RefusedUnlessAccepted):
    """The next player accepts the call or refuses it."""

    @property
    def at_rho_turn(self) -> bool:
        """Whether the offender's right-hand opponent should have called."""
        return LEFT[self.irregular.turn] == self.irregular.seat

    @property
    def if_refused(self) -> rectifications.RefusedCall:
        return rectifications.refused_out_of_turn(self.irregular.call, at_rho_turn=self.at_rho_turn)

    @property
    def next_caller_in_doubt(self) -> bool:
        return self.irregular.lho != self.irregular.turn

    def question(self, state: AuctionState) -> Question:
        refused = self.if_refused
        options: ClausesByOption = {"accept": ["29A"], "refuse": ["29B", refused.clause]}
        then = self.irregular.say(f"then.{refused.next_turn}")
        return self.irregular.ask_lho("out_of_turn", options, then=then)

    def apply(self, state: AuctionState, option: AuctionOption) -> None:
        if option == "accept":
            self._accept(state)
        else:
            self._refuse(state)

    def on_call(self, state: AuctionState, seat: Seat, call: str) -> bool:
        irregular = self.irregular
        if seat == irregular.lho == irregular.turn:
            self._dealer_calls(state, call)
        elif seat == irregular.lho:
            self._accept(state)
        elif seat == irregular.turn and self.at_rho_turn:
            self._disregard()
        else:
            self.lapse(state)
        return False

    def _dealer_calls(self, state: AuctionState, call: str) -> None:
        """After the fourth hand's call, the dealer may be calling over it or opening in turn."""
        if call not in BID_RANK or BID_RANK[call] > BID_RANK.get(self.irregular.call, -1):
            self.irregular.assume("dealer_accepted")
            self._accept(state)
        else:
            self.irregular.assume("dealer_opened")
            self._disregard()

    def _disregard(self) -> None:
        """28B: the opponent whose turn it was has called, as if the offender had said nothing."""
        self.irregular.rule("28B", fate="cancelled")

    def _accept(self, state: AuctionState) -> None:
        """29A: the auction goes on from there."""
        irregular = self.irregular
        irregular.rule("29A", fate="accepted")
        state.accepted_out_of_turn[len(state.bidding.calls)] = irregular
        let_stand(state, irregular.seat, irregular.call)

    def _refuse(self, state: AuctionState) -> None:
        """29B: the call is cancelled, and Law 30, 31 or 32 applies."""
        irregular, refused = self.irregular, self.if_refused
        irregular.rule("29B", refused.clause, fate="cancelled")
        irregular.next_turn = refused.next_turn
        if refused.next_turn != "pass":
            position = len(state.bidding.calls) if self.at_rho_turn else None
            state.duties.withdraw(
                WithdrawnCall(irregular, irregular.call, refused.offence, rho_calls_at=position)
            )
        elif not state.duties.must_pass(irregular.seat):
            state.duties.force_pass(irregular, irregular.seat, "once")
            irregular.assume("natural_pass")
            state.provisional = NaturalPass(irregular)


@dataclass
class NaturalPass(ProvisionalRuling):
    """A pass out of turn is taken as natural (30A), unless somebody speaks up."""

    def on_attention(self, state: AuctionState) -> None:
        state.pending = ArtificialPass(self.irregular)

    def reopened_by(self, state: AuctionState, option: str) -> AuctionChoice | None:
        choice = ArtificialPass(self.irregular)
        return choice if choice.offers(state, option) else None


@dataclass
class ArtificialPass(AuctionChoice):
    """An artificial pass, or a pass of an artificial call, is treated as a bid (30C).

    If the director does not say, it counts as natural, and that is listed as an assumption.
    """

    def next_caller(self, state: AuctionState) -> Seat:
        return self.irregular.turn

    def question(self, state: AuctionState) -> Question:
        options: ClausesByOption = {"natural": ["30A"], "artificial": ["30C"]}
        return self.irregular.ask_director("artificial", options)

    def apply(self, state: AuctionState, option: AuctionOption) -> None:
        irregular, duties = self.irregular, state.duties
        del irregular.assumptions["natural_pass"]
        if option == "artificial":
            irregular.rule("30C", "31A")
            irregular.next_turn = "repeat"
            irregular.must_pass.clear()
            duties.lift(irregular)
            position = len(state.bidding.calls)
            duties.withdraw(
                WithdrawnCall(irregular, PASS, "bid_out_of_turn", rho_calls_at=position)
            )


def repeat_call(state: AuctionState, withdrawn: WithdrawnCall, call: str) -> None:
    """31A1 and 32A1: the withdrawn call must be repeated, so any other is a change of call."""
    irregular, seat = withdrawn.irregular, withdrawn.irregular.seat
    clause = rectifications.repeat_clause(withdrawn.offence)
    state.note_settled(seat, withdrawn)
    state.duties.settle(withdrawn)
    state.last_made(seat).instead_of_repeat = call != withdrawn.call
    irregular.next_turn = None
    if not state.bidding.allows(seat, withdrawn.call):
        irregular.rule(clause, "18D", fate="pending", key="repeated_insufficient")
        irregular.accepted_under = "27A1"
        state.pending = InsufficientBid.of(state, irregular)
        if call != withdrawn.call:
            state.calls_to_replay.append((seat, call))
    elif call == withdrawn.call:
        irregular.rule(clause, key="repeated")
        let_stand(state, seat, call)
    else:
        let_stand(state, seat, withdrawn.call)
        change = state.record("change_of_call", seat, call, clause, "25B", key="not_repeated")
        change.assume("repeat_changed")
        state.pending = ChangeOfCall.of(state, change, deliberate=True)
