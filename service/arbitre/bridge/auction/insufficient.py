"""Insufficient bids (Law 27)."""

from typing import TYPE_CHECKING

from arbitre.bridge.auction.comparable import bar_doubles
from arbitre.bridge.auction.duties import INSUFFICIENT, WithdrawnCall
from arbitre.bridge.auction.irregular_call import IrregularCall
from arbitre.bridge.auction.pending import PendingChoice
from arbitre.core.reports import Report
from arbitre.core.seats import Seat

if TYPE_CHECKING:
    from arbitre.bridge.auction.referee import Referee


class Insufficient(PendingChoice):
    def __init__(self, referee: "Referee", case: IrregularCall) -> None:
        super().__init__(referee, case)
        owed = referee.duties.to_replace(case.seat)
        self._earlier = [each for each in owed if each.terms == INSUFFICIENT]
        self._again = bool(self._earlier) or case.seat in referee.duties.may_not_double

    def prompt(self) -> Report:
        if self._again:
            return self.case.ask_lho("again", {"accept": ["27B4"], "refuse": ["27B4", "27B3"]})
        return self.case.ask_lho("insufficient", {"accept": ["27A1"], "refuse": ["27B"]})

    def choose(self, option: str) -> None:
        referee, case = self.referee, self.case
        for each in self._earlier:
            referee.duties.settle(each)
        if option == "accept":
            case.rule("27A1", *(["27B4"] if self._again else []), fate="accepted")
            referee.stand(case.seat, case.call)
        elif self._again:
            case.rule("27B4", "27B3", "72C", fate="cancelled")
            bar_doubles(referee, case)
        else:
            case.rule("27B", fate="cancelled")
            referee.duties.withdraw(WithdrawnCall(case, case.call, INSUFFICIENT))

    def called_over(self, seat: Seat, call: str) -> bool:
        if seat == self.case.seat:
            self.referee.open = Premature(self, call)
            return True
        if seat == self.case.lho:
            self.choose("accept")
        else:
            self.lapse()
        return False

    def lapse(self) -> None:
        self.case.assume("taken_as_accepted")
        self.choose("accept")


class Premature(PendingChoice):
    """The offender corrected the bid before any ruling: a slip (25A), or else 27C."""

    def __init__(self, bid: Insufficient, replacement: str) -> None:
        super().__init__(bid.referee, bid.case)
        self._bid = bid
        self._replacement = replacement
        self._deliberate = False

    def prompt(self) -> Report:
        calls = {"first": self.case.call, "other": self._replacement}
        if self._deliberate:
            options = {"accept": ["27C", "27A1"], "refuse": ["27C", "27B"]}
            return self.case.ask_lho("premature", options, **calls)
        return self.case.ask_director(
            "slip", {"unintended": ["25A1"], "deliberate": ["27C"]}, **calls
        )

    def choose(self, option: str) -> None:
        if option == "deliberate":
            self._deliberate = True
            self.referee.open = self
            return
        if option == "unintended":
            self.referee.excuse(self.case)
        else:
            self.case.rule("27C", other=self._replacement)
            self._bid.choose(option)
        if option != "accept":
            self.referee.judge(self.case.seat, self._replacement)

    def lapse(self) -> None:
        self.case.assume("correction_stands", other=self._replacement)
        self.choose("refuse")
