"""Replacing a withdrawn call (Laws 23 and 26). What a call means is for the director to say."""

from itertools import combinations
from typing import TYPE_CHECKING

from arbitre.bridge.auction.bidding import DOUBLES
from arbitre.bridge.auction.duties import INSUFFICIENT, LEAD_ONLY, WithdrawnCall
from arbitre.bridge.auction.irregular_call import IrregularCall
from arbitre.bridge.auction.pending import DirectorQuestion, PendingChoice, ProvisionalRuling
from arbitre.bridge.contract import BID_RANK, STRAINS
from arbitre.core.cards import SUITS
from arbitre.core.reports import Report
from arbitre.core.rulings import offer, pending_choice
from arbitre.core.seats import Seat

if TYPE_CHECKING:
    from arbitre.bridge.auction.referee import Referee

_HOLDINGS = ["".join(suits) for count in range(1, 5) for suits in combinations(SUITS, count)]


def replaced(referee: "Referee", withdrawn: WithdrawnCall, call: str) -> None:
    """``call`` is about to stand in place of the withdrawn one."""
    bidding, case = referee.bidding, withdrawn.case
    withdrawn.replaced_at, case.to_come = len(bidding.calls), None
    if withdrawn.terms != INSUFFICIENT or call not in BID_RANK:
        return
    if call[1:] == withdrawn.call[1:] and 0 < BID_RANK[call] - bidding.rank <= len(STRAINS):
        referee.duties.settle(withdrawn)
        case.provisional = "27B1(a)"
        case.assume("same_strain_shown", other=call)
        referee.aside = SameStrain(referee, withdrawn)


def bar_doubles(referee: "Referee", case: IrregularCall) -> None:
    """27B3: the offender calls again, and whatever he says partner is silenced."""
    referee.duties.may_not_double.add(case.seat)
    referee.duties.silence(case, case.partner)
    referee.duties.restricted.append(case)


class SameStrain(ProvisionalRuling):
    """27B1(a) goes by the strain shown, which is the one named unless somebody speaks up."""

    def __init__(self, referee: "Referee", withdrawn: WithdrawnCall) -> None:
        super().__init__(referee, withdrawn.case)
        self._withdrawn = withdrawn

    def attention(self) -> None:
        self.case.provisional = None
        del self.case.assumptions["same_strain_shown"]
        self._withdrawn.strain_in_doubt = True
        self.referee.duties.withdraw(self._withdrawn)


class Comparable(DirectorQuestion):
    """It stays open while calls go on, until partner bids or the lead is faced."""

    def __init__(self, referee: "Referee", withdrawn: WithdrawnCall, replaced_at: int) -> None:
        super().__init__(referee, withdrawn.case)
        self._withdrawn = withdrawn
        self._at = replaced_at
        self._call = referee.bidding.calls[replaced_at][1]
        self._is_barred_double = withdrawn.terms == INSUFFICIENT and self._call in DOUBLES

    def still_matters(self, defenders: list[Seat]) -> bool:
        """Once the auction is over, a lead can still be restricted or a double cancelled."""
        return self.case.seat in defenders or self._is_barred_double

    def prompt(self) -> Report:
        terms = self._withdrawn.terms
        topic = {INSUFFICIENT: "throughout", LEAD_ONLY: "lead"}.get(terms, "once")
        topic, otherwise = (
            ("double", "27B3") if self._is_barred_double else (topic, terms.otherwise)
        )
        said = self.case.say
        offers = [
            offer("comparable", ["23A", terms.comparable], said("ask.comparable.comparable")),
            offer("not_comparable", [otherwise], said(f"ask.comparable.{topic}")),
        ]
        if self._withdrawn.strain_in_doubt:
            offers.insert(0, offer("same_strain", ["27B1(a)"], said("ask.comparable.same_strain")))
        question = said("ask.comparable.question", first=self._withdrawn.call, other=self._call)
        return pending_choice(self.case.seat, question, offers, director=True)

    def choose(self, option: str) -> None:
        case, duties, terms = self.case, self.referee.duties, self._withdrawn.terms
        duties.settle(self._withdrawn)
        if option == "same_strain":
            case.rule("27B1(a)")
        elif option == "comparable":
            recourse = "27D" if terms == INSUFFICIENT else "23C"
            case.rule("23A", terms.comparable, "26A", recourse, other=self._call)
        elif self._is_barred_double:
            self.referee.strike_from(self._at)
            case.rule("27B3", "72C")
            bar_doubles(self.referee, case)
        else:
            duties.restricted.append(case)
            if terms == INSUFFICIENT:
                duties.silence(case, case.partner)
                case.rule("27B2", "72C", other=self._call)
            elif terms != LEAD_ONLY:
                duties.pass_once(case.partner, self._at)
                case.must_pass[case.partner] = "once"
                case.rule(terms.otherwise, "72C", other=self._call, key="pass_once")

    def lapse(self) -> None:
        self.referee.duties.settle(self._withdrawn)
        self.case.assume("comparability_not_ruled", other=self._call)


class SuitsShown(PendingChoice):
    """An artificial call counts for the suits that it shows, not the one that it names."""

    @property
    def turn(self) -> Seat:
        return self.referee.bidding.turn

    def prompt(self) -> Report:
        said = self.case.say
        offers = [offer("showed_none", ["26B"], said("ask.shown.none"))] + [
            offer(f"showed_{suits.lower()}", ["26B"], said("ask.shown.some", suits=tuple(suits)))
            for suits in _HOLDINGS
        ]
        return pending_choice(self.case.seat, said("ask.shown.question"), offers, director=True)

    def choose(self, option: str) -> None:
        suits = option.removeprefix("showed_").replace("none", "")
        self.referee.duties.shown[self.case.seat] = suits.upper()

    def lapse(self) -> None:
        """The suits named go on counting, and that stays listed as an assumption."""


def withdraw_for_lead(
    referee: "Referee", case: IrregularCall, call: str, at: int | None = None
) -> None:
    """A withdrawn call that binds nobody in the auction, but may restrict the lead."""
    referee.duties.withdraw(WithdrawnCall(case, call, LEAD_ONLY, replaced_at=at))
