"""A player's second call at one turn (Law 25)."""

from typing import TYPE_CHECKING

from arbitre.bridge.auction.comparable import withdraw_for_lead
from arbitre.bridge.auction.irregular_call import IrregularCall
from arbitre.bridge.auction.pending import PendingChoice
from arbitre.core.reports import Report
from arbitre.core.seats import Seat

if TYPE_CHECKING:
    from arbitre.bridge.auction.referee import Referee


class Change(PendingChoice):
    """The director says whether the first call was a slip. If not, the next player chooses."""

    def __init__(
        self, referee: "Referee", case: IrregularCall, *, deliberate: bool = False
    ) -> None:
        super().__init__(referee, case)
        self._deliberate = deliberate
        self._at = len(referee.bidding.calls) - 1
        self._first = referee.bidding.calls[-1][1]

    def prompt(self) -> Report:
        calls = {"first": self._first, "other": self.case.call}
        if self._deliberate:
            return self.case.ask_lho("change", {"accept": ["25B1"], "refuse": ["25B2"]}, **calls)
        return self.case.ask_director(
            "slip", {"unintended": ["25A1"], "deliberate": ["25B"]}, **calls
        )

    def choose(self, option: str) -> None:
        referee, case = self.referee, self.case
        if option == "deliberate":
            self._deliberate = True
            referee.open = self
        elif option == "refuse":
            case.rule("25B2", fate="cancelled", first=self._first)
            withdraw_for_lead(referee, case, case.call, self._at)
        else:
            referee.strike_from(self._at)
            referee.bidding.turn = case.seat  # The first call may have been accepted out of turn.
            if option == "unintended":
                referee.excuse(case)
            else:
                case.rule("25B1", fate="accepted", first=self._first)
            if self._deliberate:
                withdraw_for_lead(referee, case, self._first)
            referee.judge(case.seat, case.call)

    def called_over(self, seat: Seat, call: str) -> bool:
        if seat != self.case.lho:
            return super().called_over(seat, call)
        if not self._deliberate:
            self.case.assume("slip_not_ruled")
        self.choose("accept")
        return False

    def lapse(self) -> None:
        self.case.assume("taken_as_refused")
        self.choose("refuse")
