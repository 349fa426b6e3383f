"""Takes over from the first irregular call: names each one, and keeps track of what is due."""

from arbitre.bridge.auction import comparable
from arbitre.bridge.auction.bidding import DOUBLES, Bidding
from arbitre.bridge.auction.change import Change
from arbitre.bridge.auction.comparable import Comparable, SuitsShown
from arbitre.bridge.auction.duties import INSUFFICIENT, LEAD_ONLY, AuctionDuties, WithdrawnCall
from arbitre.bridge.auction.inadmissible import (
    AboveSeven,
    AfterFinalPass,
    BoundToPass,
    InadmissibleDouble,
    leave_unnoticed,
)
from arbitre.bridge.auction.insufficient import Insufficient
from arbitre.bridge.auction.irregular_call import IrregularCall
from arbitre.bridge.auction.pending import DirectorQuestion, PendingChoice, ProvisionalRuling
from arbitre.bridge.auction.rotation import MissedTurn, OutOfTurn
from arbitre.bridge.contract import BID_RANK
from arbitre.core.calls import DOUBLE, PASS
from arbitre.core.events import Call, Choice
from arbitre.core.fold import Impossible
from arbitre.core.phrases import Phrase, quoted, say
from arbitre.core.reports import Report
from arbitre.core.seats import LEFT, PARTNER, SEATS, Seat


class Referee:
    def __init__(self, bidding: Bidding, *, led: bool) -> None:
        self.bidding = bidding
        self.duties = AuctionDuties(bidding)
        self.led = led
        self.open: PendingChoice | None = None
        self.aside: ProvisionalRuling | None = None
        # By position among the calls that stand.
        self.accepted_out_of_turn: dict[int, IrregularCall] = {}
        # The table is known to have gone on to the lead without seeing an inadmissible double.
        self.unnoticed = False
        # Whose pass the last ruling supplied: a record may spell it out as well.
        self.imposed_on: Seat | None = None
        self._cases: list[IrregularCall] = []

    @property
    def turn(self) -> Seat:
        return self.open.turn if self.open else self.bidding.turn

    # What the table does.

    def call(self, event: Call) -> None:
        seat, call = event.seat or self.turn, event.call
        if not event.seat and self.open and self.open.seat_in_doubt():
            self.open.case.assume("caller_not_named")
        while matter := self._let_go():
            if matter.called_over(seat, call):
                return
        imposed_on, self.imposed_on = self.imposed_on, None
        if (seat, call) == (imposed_on, PASS) or (self.aside and self.aside.cancels(seat, call)):
            return
        if self.aside and not self.aside.outlasts(seat, call):
            self.aside = None
        self.judge(seat, call)

    def choose(self, event: Choice) -> None:
        question = self.question()
        if question is None:
            raise Impossible(say("bridge.auction.impossible.no_choice"), "option")
        prompt = question.prompt()
        if event.option not in prompt["options"]:
            asked = {"text": quoted(event.option), "options": tuple(prompt["options"])}
            raise Impossible(say("bridge.auction.impossible.not_offered", **asked), "option")
        if prompt["by"] == "player" and event.seat not in (None, prompt["seat"]):
            raise Impossible(say("bridge.auction.impossible.chooser", seat=prompt["seat"]), "seat")
        self.open = None
        question.choose(event.option)

    def attention(self) -> None:
        if self.led:
            return
        if matter := self._let_go():
            matter.attention()
        elif aside := self.aside:
            self.aside = None
            aside.attention()
        elif not self.question():
            unsaid = [c for c in self.duties.restricting() if c.seat not in self.duties.shown]
            self.open = SuitsShown(self, unsaid[0]) if unsaid else None

    def lead_faced(self) -> None:
        while matter := self._let_go():
            matter.lapse()
        if self.aside:
            self.aside.lead_faced()
        for question in self._comparables(*SEATS):
            question.lapse()
        self.aside, self.led = None, True

    def _let_go(self) -> PendingChoice | None:
        matter, self.open = self.open, None
        return matter

    # What the Laws make of it.

    def judge(self, seat: Seat, call: str) -> None:
        """One call, with nothing left open before it."""
        bidding, duties = self.bidding, self.duties
        if not bidding.closed and seat == LEFT[bidding.turn] and duties.must_pass(bidding.turn):
            self.stand(bidding.turn, PASS)  # 28A: nobody need wait for a forced pass.
            if bidding.closed and call == PASS:
                return
        second = seat != bidding.turn and bool(bidding.calls) and bidding.calls[-1][0] == seat
        if bidding.closed:
            self.aside = AfterFinalPass(self, self._case("call_after_auction", seat, call, "35D"))
            bidding.turn = LEFT[seat]
        elif call not in BID_RANK and call not in (PASS, *DOUBLES):
            self.aside = AboveSeven(self, self._case("inadmissible_bid", seat, call, "35C"))
        elif call in DOUBLES and not (
            bidding.allows_instead(seat, call) if second else bidding.allows(seat, call)
        ):
            case = self._double(seat, call, "19A1" if call == DOUBLE else "19B1", "35A")
            if self.unnoticed:
                leave_unnoticed(self, case)
            else:
                self.open = InadmissibleDouble(self, case)
        elif call != PASS and duties.must_pass(seat):
            self.open = BoundToPass(self, self._case("forced_pass_ignored", seat, call, "35B"))
        elif second:
            self.open = Change(self, self._case("change_of_call", seat, call, "25"))
        elif seat != bidding.turn:
            clauses = ["17C"] if bidding.allows(seat, call) else ["17C", "27A2"]
            self.open = OutOfTurn(self, self._case("out_of_turn", seat, call, *clauses))
        else:
            self._in_turn(seat, call)

    def _in_turn(self, seat: Seat, call: str) -> None:
        duties = self.duties
        if not duties.must_pass(seat) and (withdrawn := duties.to_repeat(seat)):
            self._repeat(withdrawn, call)
        elif not self.bidding.allows(seat, call):
            self.open = Insufficient(self, self._case("insufficient_bid", seat, call, "18D"))
        elif call in DOUBLES and seat in duties.may_not_double:
            self._double(seat, call, key="barred_double").rule("27B3", fate="cancelled")
        else:
            self.stand(seat, call)

    def _repeat(self, withdrawn: WithdrawnCall, call: str) -> None:
        """31A1 and 32A1. Any other call is a change of the one that had to be repeated."""
        case = withdrawn.case
        clause = "32A1" if withdrawn.call in DOUBLES else "31A1"
        self.duties.settle(withdrawn)
        case.to_come = None
        if not self.bidding.allows(case.seat, withdrawn.call):
            case.rule(clause, "18D", fate="pending", key="repeated_insufficient")
            self.open = Insufficient(self, case)
            if call != withdrawn.call:
                self.call(Call(seat=case.seat, call=call))
        elif call == withdrawn.call:
            case.rule(clause, key="repeated")
            self.stand(case.seat, call)
        else:
            self.stand(case.seat, withdrawn.call)
            change = self._case(
                "change_of_call", case.seat, call, clause, "25B", key="not_repeated"
            )
            change.assume("repeat_changed")
            self.open = Change(self, change, deliberate=True)

    def _double(self, seat: Seat, call: str, *clauses: str, key: str = "") -> IrregularCall:
        code = "inadmissible_double" if call == DOUBLE else "inadmissible_redouble"
        return self._case(code, seat, call, *clauses, key=key)

    def _case(
        self, code: str, seat: Seat, call: str, *clauses: str, key: str = ""
    ) -> IrregularCall:
        self.aside = None
        self._cases.append(IrregularCall(code, seat, call, self.bidding.turn, clauses, key or code))
        return self._cases[-1]

    def excuse(self, case: IrregularCall) -> None:
        """A slip that is put right under 25A is no infraction."""
        if case.code != "out_of_turn":
            self._cases.remove(case)
        else:
            case.fate = "cancelled"

    def stand(self, seat: Seat, call: str) -> None:
        bidding, duties = self.bidding, self.duties
        if call != PASS:
            for question in self._comparables(PARTNER[seat]):
                question.lapse()
        duties.may_not_double.discard(seat)
        for withdrawn in duties.to_replace(seat):
            comparable.replaced(self, withdrawn, call)
        bidding.stand(seat, call)
        if bidding.closed and (index := bidding.missed_turn()) is not None:
            case = self.accepted_out_of_turn.get(index) or self._cases[-1]
            self.strike_from(index)
            case.rule("17D3", "34", fate="cancelled", missed=bidding.turn)
            self.aside = MissedTurn(self, case)

    def strike_from(self, index: int) -> None:
        self.bidding.strike_from(index)
        self.duties.struck_from(index)
        self.aside = None

    # What is due.

    def _comparables(self, *seats: Seat) -> list[Comparable]:
        closed, defenders = self.bidding.closed, self.duties.defenders()
        questions = (
            Comparable(self, each, each.replaced_at)
            for seat in seats
            for each in self.duties.withdrawn[seat]
            if each.replaced_at is not None and (closed or each.terms != LEAD_ONLY)
        )
        return [each for each in questions if not closed or each.still_matters(defenders)]

    def question(self) -> DirectorQuestion | None:
        return self.open or next(iter(self._comparables(*SEATS)), None)

    def legal_calls(self, seat: Seat) -> list[str]:
        if self.duties.must_pass(seat):
            return [PASS]
        if withdrawn := self.duties.to_repeat(seat):
            return [withdrawn.call]
        barred = DOUBLES if seat in self.duties.may_not_double else ()
        return [call for call in self.bidding.legal_calls(seat) if call not in barred]

    def next(self) -> Report:
        if question := self.question():
            return question.prompt()
        seat = self.bidding.turn
        moves: Report = {"seat": seat, "calls": self.legal_calls(seat), "cards": []}
        if reminder := self._reminder(seat):
            moves["message"] = reminder
        return moves

    def _reminder(self, seat: Seat) -> Phrase | None:
        duties = self.duties
        if duration := duties.must_pass(seat):
            return say(f"bridge.auction.next.{duration}", seat=seat)
        if withdrawn := duties.to_repeat(seat):
            return withdrawn.case.say("next.repeat")
        if seat in duties.may_not_double:
            return say("bridge.auction.next.no_double", seat=seat)
        for each in duties.to_replace(seat):
            if each.terms != LEAD_ONLY:
                return each.case.say(
                    "next.correct" if each.terms == INSUFFICIENT else "next.replace"
                )
        return None

    def findings(self) -> list[Report]:
        restrictions = self.duties.lead_restrictions()
        restricting = set(self.duties.restricting())
        return [
            case.report(
                self.open.outlook() if self.open and self.open.case is case else None,
                restrictions.get(case.seat, ()) if case in restricting else (),
                closed=self.bidding.closed,
            )
            for case in self._cases
        ]

    def assumptions(self) -> list[Report]:
        assumed = [each for case in self._cases for each in case.assumptions.values()]
        if self.open and self.open.outlook():
            assumed.append(self.open.case.assumption("noticed_before_lead"))
        offenders = {case.seat: case for case in self.duties.restricting()}
        return assumed + [
            case.assumption("suits_as_named")
            for seat, case in offenders.items()
            if seat not in self.duties.shown
        ]
