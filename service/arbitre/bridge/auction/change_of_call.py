"""A player's second call at one turn (Law 25)."""

from dataclasses import dataclass
from typing import Self

from arbitre.bridge.auction import slips
from arbitre.bridge.auction.comparable import Comparability, doubles_in_doubt
from arbitre.bridge.auction.duties import WithdrawnCall
from arbitre.bridge.auction.irregular_call import ClausesByOption, IrregularCall
from arbitre.bridge.auction.options import AuctionOption
from arbitre.bridge.auction.state import AuctionChoice, AuctionState, RefusedUnlessAccepted
from arbitre.bridge.choices import Question
from arbitre.core.seats import Seat


@dataclass
class ChangeOfCall(RefusedUnlessAccepted):
    """The director says whether the first call was a slip. If not, the next player chooses."""

    first_call: str
    position: int
    deliberate: bool

    @classmethod
    def of(cls, state: AuctionState, irregular: IrregularCall, *, deliberate: bool = False) -> Self:
        """A change of the last call that stands."""
        calls = state.bidding.calls
        return cls(irregular, calls[-1][1], len(calls) - 1, deliberate)

    def question(self, state: AuctionState) -> Question:
        irregular = self.irregular
        calls = {"first": self.first_call, "other": irregular.call}
        if self.deliberate:
            return irregular.ask_lho("change", {"accept": ["25B1"], "refuse": ["25B2"]}, **calls)
        options: ClausesByOption = {"unintended": ["25A1"], "deliberate": ["25B"]}
        return irregular.ask_director("slip", options, **calls)

    def apply(self, state: AuctionState, option: AuctionOption) -> None:
        if option == "unintended":
            slips.mend(state, slips.Slip(state.made_at(self.position), self.irregular.call))
        elif option == "deliberate":
            self.deliberate = True
            double = self._double_in_doubt(state)
            state.pending = ChangedDouble(self.irregular, self, double) if double else self
        elif option == "accept":
            self._accept(state)
        else:
            self._refuse(state)

    def on_call(self, state: AuctionState, seat: Seat, call: str) -> bool:
        if seat != self.irregular.lho:
            return super().on_call(state, seat, call)
        if not self.deliberate:
            self.irregular.assume("slip_not_ruled")
        self._accept(state)
        return False

    def _double_in_doubt(self, state: AuctionState) -> Comparability | None:
        return next((e for e in doubles_in_doubt(state) if e.position == self.position), None)

    def _accept(self, state: AuctionState) -> None:
        """25B1: the first call is withdrawn, and the second stands if it is legal."""
        if double := self._double_in_doubt(state):
            # The double was the replacement, so the new call cannot earn 27B1(a).
            state.note_settled(self.irregular.seat, double.withdrawn)
            double.lapse(state)
        state.strike_from(self.position)
        state.bidding.turn = self.irregular.seat  # The first may have been accepted out of turn.
        state.substitute = self.irregular.seat, self.irregular.call
        self.irregular.rule("25B1", fate="accepted", first=self.first_call)
        if self.deliberate:
            state.duties.withdraw(WithdrawnCall(self.irregular, self.first_call, "other"))

    def _refuse(self, state: AuctionState) -> None:
        """25B2: the second call is cancelled, and the first stands."""
        irregular = self.irregular
        irregular.rule("25B2", fate="cancelled", first=self.first_call)
        withdrawn = WithdrawnCall(irregular, irregular.call, "other", replaced_at=self.position)
        state.duties.withdraw(withdrawn)


@dataclass
class ChangedDouble(AuctionChoice):
    """The first call was a double in place of an insufficient bid.

    Unless it is comparable it is cancelled, and the second call was owed and is no change (27B3).
    """

    change: ChangeOfCall
    double: Comparability

    def question(self, state: AuctionState) -> Question:
        return self.double.question(state)

    def is_skipped_by(self, option: str) -> bool:
        return option in ("accept", "refuse")

    def apply(self, state: AuctionState, option: AuctionOption) -> None:
        irregular = self.irregular
        if option == "not_comparable":
            state.irregular_calls.remove(irregular)
            state.made.remove(state.last_made(irregular.seat))
            state.substitute = irregular.seat, irregular.call
        else:
            state.pending = self.change
        self.double.apply(state, option)

    def lapse(self, state: AuctionState) -> None:
        state.pending = self.change
