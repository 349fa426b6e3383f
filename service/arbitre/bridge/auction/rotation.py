"""Calls out of turn (Laws 28 to 32, and 17D3)."""

from typing import TYPE_CHECKING

from arbitre.bridge.auction.bidding import DOUBLES
from arbitre.bridge.auction.duties import (
    BID_OUT_OF_TURN,
    DOUBLE_OUT_OF_TURN,
    PASS_OUT_OF_TURN,
    WithdrawnCall,
)
from arbitre.bridge.auction.irregular_call import IrregularCall
from arbitre.bridge.auction.pending import PendingChoice, ProvisionalRuling
from arbitre.bridge.contract import BID_RANK
from arbitre.core.calls import PASS
from arbitre.core.reports import Report
from arbitre.core.seats import LEFT, Seat

if TYPE_CHECKING:
    from arbitre.bridge.auction.referee import Referee


class OutOfTurn(PendingChoice):
    def __init__(self, referee: "Referee", case: IrregularCall) -> None:
        super().__init__(referee, case)
        self._jumped = LEFT[case.turn] == case.seat  # It was the right-hand opponent's turn.
        if case.call == PASS:
            self._terms, clauses = PASS_OUT_OF_TURN, ("30A", "30B1")
        elif case.call in DOUBLES:
            self._terms, clauses = DOUBLE_OUT_OF_TURN, ("32A", "32B")
        else:
            self._terms, clauses = BID_OUT_OF_TURN, ("31A", "31B")
        self._clause = clauses[0] if self._jumped else clauses[1]
        self._topic = "free" if not self._jumped else "pass" if case.call == PASS else "repeat"

    def seat_in_doubt(self) -> bool:
        return self.case.lho != self.case.turn

    def prompt(self) -> Report:
        options = {"accept": ["29A"], "refuse": ["29B", self._clause]}
        return self.case.ask_lho("out_of_turn", options, then=self.case.say(f"then.{self._topic}"))

    def choose(self, option: str) -> None:
        referee, case = self.referee, self.case
        if option == "accept":
            case.rule("29A", fate="accepted")
            referee.accepted_out_of_turn[len(referee.bidding.calls)] = case
            referee.stand(case.seat, case.call)
            return
        case.rule("29B", self._clause, fate="cancelled")
        case.to_come = self._topic
        at = len(referee.bidding.calls)
        if self._topic != "pass":
            referee.duties.withdraw(
                WithdrawnCall(case, case.call, self._terms, jumped_at=at if self._jumped else None)
            )
        elif not referee.duties.must_pass(case.seat):
            referee.duties.pass_once(case.seat, at)
            case.must_pass[case.seat] = "once"
            case.assume("natural_pass")
            referee.aside = NaturalPass(referee, case)

    def called_over(self, seat: Seat, call: str) -> bool:
        case = self.case
        if seat == case.lho == case.turn:
            # The dealer: he may be calling over it (29A), or opening as if it were not there (28B).
            over = call not in BID_RANK or BID_RANK[call] > BID_RANK.get(case.call, -1)
            case.assume("dealer_accepted" if over else "dealer_opened")
            if over:
                self.choose("accept")
            else:
                case.rule("28B", fate="cancelled")
        elif seat == case.lho:
            self.choose("accept")
        elif seat == case.turn and self._jumped:
            case.rule("28B", fate="cancelled")
        else:
            self.lapse()
        return False

    def lapse(self) -> None:
        self.case.assume("taken_as_refused")
        self.choose("refuse")


class NaturalPass(ProvisionalRuling):
    def attention(self) -> None:
        self.referee.open = ArtificialPass(self.referee, self.case)


class ArtificialPass(PendingChoice):
    """An artificial pass, or a pass of an artificial call, is treated as a bid (30C)."""

    @property
    def turn(self) -> Seat:
        return self.case.turn

    def prompt(self) -> Report:
        return self.case.ask_director("artificial", {"natural": ["30A"], "artificial": ["30C"]})

    def choose(self, option: str) -> None:
        case, duties = self.case, self.referee.duties
        del case.assumptions["natural_pass"]
        if option == "artificial":
            case.rule("30C", "31A")
            case.to_come = "repeat"
            case.must_pass.clear()
            duties.release(case.seat)
            duties.withdraw(
                WithdrawnCall(case, PASS, BID_OUT_OF_TURN, len(self.referee.bidding.calls))
            )

    def lapse(self) -> None:
        """The pass goes on counting as natural, and that stays listed as an assumption."""


class MissedTurn(ProvisionalRuling):
    """The auction has gone back (17D3), unless the table never noticed and began to play."""

    def outlasts(self, seat: Seat, call: str) -> bool:
        return call == PASS

    def lead_faced(self) -> None:
        if not self.referee.bidding.closed:
            self.case.assume("missed_turn_unnoticed")
            self.referee.bidding.closed = True
