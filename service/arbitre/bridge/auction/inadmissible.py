"""Calls that nobody may accept (Laws 35 to 39). What follows turns on who speaks first."""

from typing import TYPE_CHECKING

from arbitre.bridge.auction.bidding import DOUBLES, VOID
from arbitre.bridge.auction.comparable import withdraw_for_lead
from arbitre.bridge.auction.irregular_call import IrregularCall
from arbitre.bridge.auction.pending import PendingChoice, ProvisionalRuling
from arbitre.core.calls import PASS
from arbitre.core.events import Call
from arbitre.core.reports import Report
from arbitre.core.seats import LEFT, Seat

if TYPE_CHECKING:
    from arbitre.bridge.auction.referee import Referee


def leave_unnoticed(referee: "Referee", case: IrregularCall) -> None:
    case.rule("36C", fate="cancelled")
    case.assume("noticed_after_lead")
    referee.bidding.stand(case.seat, VOID)


class InadmissibleDouble(PendingChoice):
    """Later calls are set aside: they are cancelled (36A) unless the lead comes first (36C)."""

    def __init__(self, referee: "Referee", case: IrregularCall) -> None:
        super().__init__(referee, case)
        self._later: list[tuple[Seat, str]] = []

    @property
    def turn(self) -> Seat:
        return LEFT[self._later[-1][0]] if self._later else self.case.lho

    def seat_in_doubt(self) -> bool:
        return not self._later

    def outlook(self) -> str:
        return "36A" if self._later else "36B"

    def prompt(self) -> Report:
        case, clause = self.case, self.outlook()
        return case.ask_director("cancel", {"cancel": [clause]}, then=case.say(f"ruled.{clause}"))

    def _starts_again(self, seat: Seat) -> bool:
        """Whether a call from that seat shows that the table has cancelled the double."""
        if not self._later:
            return seat != self.case.lho
        over = [call for _, call in self._later[-3:]] == [PASS] * 3
        return seat == self.case.turn and (over or seat != self.turn)

    def choose(self, option: str) -> None:
        case = self.case
        if self._later:
            case.rule("36A", fate="cancelled")
            return
        case.rule("36B", "72C", fate="cancelled")
        self.referee.duties.silence(case, case.partner)
        withdraw_for_lead(self.referee, case, case.call)

    def attention(self) -> None:
        self.choose("cancel")

    def called_over(self, seat: Seat, call: str) -> bool:
        if self._starts_again(seat):
            self.choose("cancel")
            return False
        self._later.append((seat, call))
        self.referee.open = self
        return True

    def lapse(self) -> None:
        leave_unnoticed(self.referee, self.case)
        self.referee.unnoticed = True
        for seat, call in self._later:
            self.referee.call(Call(seat=seat, call=call))


def impose_pass(referee: "Referee", case: IrregularCall) -> None:
    """37B and 38C. Out of turn, the pass waits for the offender's turn like any other."""
    referee.duties.silence(case, case.seat, case.partner)
    referee.duties.restricted.append(case)
    if case.seat == case.turn:
        referee.stand(case.seat, PASS)
        referee.imposed_on = case.seat


class BoundToPass(PendingChoice):
    def outlook(self) -> str:
        return "37B"

    def prompt(self) -> Report:
        return self.case.ask_director(
            "cancel", {"cancel": ["37B"]}, then=self.case.say("ruled.37B")
        )

    def choose(self, option: str) -> None:
        self.case.rule("37B", "72C", fate="cancelled")
        impose_pass(self.referee, self.case)

    def attention(self) -> None:
        self.choose("cancel")

    def called_over(self, seat: Seat, call: str) -> bool:
        if seat != self.case.lho:
            return super().called_over(seat, call)
        self.case.rule("37A", fate="accepted")
        self.referee.stand(self.case.seat, self.case.call)
        return False

    def lapse(self) -> None:
        self.choose("cancel")


class AboveSeven(ProvisionalRuling):
    """It can never stand, so it is ruled on at once. A later attention shows that it was not."""

    def __init__(self, referee: "Referee", case: IrregularCall) -> None:
        super().__init__(referee, case)
        case.rule("38B", "38C", fate="cancelled")
        impose_pass(referee, case)
        self._resumed_at = len(referee.bidding.calls)
        self._lho_called = False

    def cancels(self, seat: Seat, call: str) -> bool:
        # A double that makes sense only of the bid above seven was made before the ruling.
        at_once = seat == self.case.lho and not self._lho_called
        if not (at_once and call in DOUBLES) or self.referee.bidding.allows(seat, call):
            return False
        self._lho_called = True
        self.referee.aside = None
        self.attention()
        return True

    def outlasts(self, seat: Seat, call: str) -> bool:
        if seat != self.case.seat:
            self.case.assume("ruled_at_once")
        self._lho_called |= seat == self.case.lho
        return True

    def attention(self) -> None:
        self.case.assumptions.pop("ruled_at_once", None)
        if len(self.referee.bidding.calls) > self._resumed_at:
            self.referee.strike_from(self._resumed_at)
        if self._lho_called:
            self.case.rule("38D")
            self.referee.duties.restricted.remove(self.case)


class AfterFinalPass(ProvisionalRuling):
    def __init__(self, referee: "Referee", case: IrregularCall) -> None:
        super().__init__(referee, case)
        case.rule("39A", fate="cancelled")
        self._restricts = case.call != PASS and case.seat in referee.duties.defenders()
        if referee.led:
            self._restricts = False
        elif self._restricts:
            case.provisional = "39C"
            referee.duties.restricted.append(case)
        else:
            case.rule("39B")

    def outlasts(self, seat: Seat, call: str) -> bool:
        if self._restricts and seat == self.case.lho:
            self.case.provisional = None
            self.case.rule("39B")
            self.referee.duties.restricted.remove(self.case)
        return False
