"""Insufficient bids (Law 27). The call that replaces one is judged in ``comparable``."""

from dataclasses import dataclass
from typing import Self

from arbitre.bridge.auction import rectifications, slips
from arbitre.bridge.auction.comparable import Comparability
from arbitre.bridge.auction.duties import WithdrawnCall
from arbitre.bridge.auction.irregular_call import ClausesByOption, IrregularCall
from arbitre.bridge.auction.options import AuctionOption
from arbitre.bridge.auction.standing import let_stand
from arbitre.bridge.auction.state import AuctionChoice, AuctionState
from arbitre.bridge.choices import Question
from arbitre.bridge.clauses import Clause
from arbitre.core.seats import Seat


@dataclass
class InsufficientBid(AuctionChoice):
    """The next player accepts the bid or refuses it."""

    # The offender's earlier insufficient bids, which this one was meant to replace.
    earlier: list[WithdrawnCall]
    second_attempt: bool

    @classmethod
    def of(cls, state: AuctionState, irregular: IrregularCall) -> Self:
        owed = state.duties.to_replace(irregular.seat)
        earlier = [each for each in owed if each.offence == "insufficient_bid"]
        second_attempt = bool(earlier) or irregular.seat in state.duties.may_not_double
        return cls(irregular, earlier, second_attempt)

    def question(self, state: AuctionState) -> Question:
        if self.second_attempt:
            return self.irregular.ask_lho("again", {"accept": ["27B4"], "refuse": ["27B4", "27B3"]})
        return self.irregular.ask_lho("insufficient", {"accept": ["27A1"], "refuse": ["27B"]})

    def apply(self, state: AuctionState, option: AuctionOption) -> None:
        for each in self.earlier:
            state.note_settled(self.irregular.seat, each)
            state.duties.settle(each)
        if option == "accept":
            self._accept(state)
        elif self.second_attempt:
            self._refuse_again(state)
        else:
            self._refuse(state)

    def on_call(self, state: AuctionState, seat: Seat, call: str) -> bool:
        if seat == self.irregular.seat:
            state.pending = PrematureReplacement(self.irregular, self, call)
            return True
        if seat == self.irregular.lho:
            self.apply(state, "accept")
        else:
            self.lapse(state)
        return False

    def lapse(self, state: AuctionState) -> None:
        self.irregular.assume("taken_as_accepted")
        self.apply(state, "accept")

    def _accept(self, state: AuctionState) -> None:
        """27A1: it counts as a legal bid."""
        clauses: list[Clause] = ["27A1", "27B4"] if self.second_attempt else ["27A1"]
        self.irregular.rule(*clauses, fate="accepted")
        let_stand(state, self.irregular.seat, self.irregular.call)

    def _refuse(self, state: AuctionState) -> None:
        """27B: it is withdrawn, and what follows depends on the call that replaces it."""
        irregular = self.irregular
        irregular.rule("27B", fate="cancelled")
        state.duties.withdraw(WithdrawnCall(irregular, irregular.call, "insufficient_bid"))

    def _refuse_again(self, state: AuctionState) -> None:
        """27B4: no comparable call can now spare the offender's partner."""
        rectification = rectifications.second_insufficient_bid()
        self.irregular.rule(*rectification.clauses, fate="cancelled")
        state.duties.impose(self.irregular, rectification)


@dataclass
class PrematureReplacement(AuctionChoice):
    """The offender corrected the bid before any ruling: a slip (25A), or else 27C."""

    bid: InsufficientBid
    replacement: str
    deliberate: bool = False

    def question(self, state: AuctionState) -> Question:
        calls = {"first": self.irregular.call, "other": self.replacement}
        options: ClausesByOption
        if self.deliberate:
            options = {"accept": ["27C", "27A1"], "refuse": ["27C", "27B"]}
            return self.irregular.ask_lho("premature", options, **calls)
        options = {"unintended": ["25A1"], "deliberate": ["27C"]}
        return self.irregular.ask_director("slip", options, **calls)

    def apply(self, state: AuctionState, option: AuctionOption) -> None:
        if option == "unintended":
            self._unintended(state)
        elif option == "deliberate":
            self.deliberate = True
            state.pending = self
        else:
            self._accept_or_refuse(state, option)

    def lapse(self, state: AuctionState) -> None:
        self.irregular.assume("correction_stands", other=self.replacement)
        self._accept_or_refuse(state, "refuse")

    def as_double(self, state: AuctionState) -> Comparability | None:
        """What the director is asked once the bid is refused, if a double replaces it (27B3)."""
        irregular, call = self.irregular, self.replacement
        withdrawn = WithdrawnCall(irregular, irregular.call, "insufficient_bid")
        double = Comparability(irregular, withdrawn, call, len(state.bidding.calls))
        legal = state.bidding.allows(irregular.seat, call) and not self.bid.second_attempt
        return double if legal and double.is_barred_double else None

    def _unintended(self, state: AuctionState) -> None:
        """25A1: the call that was meant takes the place of the slip, at no cost."""
        irregular = self.irregular
        if irregular.code == "out_of_turn":  # It was repeated, and its first fault remains.
            irregular.fate = "cancelled"
            state.substitute = irregular.seat, self.replacement
        else:
            slips.mend(state, slips.Slip(state.last_made(irregular.seat), self.replacement))

    def _accept_or_refuse(self, state: AuctionState, option: AuctionOption) -> None:
        """27C: the replacement counts only if the insufficient bid is refused."""
        self.irregular.rule("27C", other=self.replacement)
        self.bid.apply(state, option)
        if option == "refuse":
            state.substitute = self.irregular.seat, self.replacement
