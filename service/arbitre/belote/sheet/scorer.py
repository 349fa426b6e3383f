"""What a sheet needs to keep a game of the belote family."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from arbitre.belote.contract import ContractT
from arbitre.belote.faults.ladders import tolerances
from arbitre.belote.options import BeloteRules
from arbitre.belote.reported import ReportedResult, ruled
from arbitre.belote.results import BeloteResult, BeloteRuling
from arbitre.belote.sheet.entry import BeloteCarry, SheetEntry
from arbitre.belote.sheet.finishing import finished
from arbitre.belote.sheet.target import why_not_won
from arbitre.belote.table import BeloteTable
from arbitre.belote.variant import SetupT, Variant
from arbitre.core.fold import Game
from arbitre.core.results import BySide
from arbitre.core.rulings import ContractReport
from arbitre.core.sheet.events import DealFields, GivenMarkings, ResultFields
from arbitre.core.sheet.lines import Summary
from arbitre.core.sheet.records import AmendedRecord, DealExtras, Markings, ScoredDeal
from arbitre.core.sheet.scorer import Entered, typed_items

RulesT = TypeVar("RulesT", bound=BeloteRules)


@dataclass(frozen=True)
class BeloteScorer(Generic[RulesT, SetupT, ContractT]):
    game: Game[RulesT, SetupT, BeloteResult]
    variant: Variant[SetupT, ContractT]

    @property
    def rules(self) -> BeloteRules:
        return self.variant.rules

    def opening(self) -> BeloteCarry:
        return {
            "totals": {"NS": 0, "EW": 0},
            "winner": None,
            "finished": False,
            "dealer": None,
            "deals": 0,
            "played": 0,
            "counts": {},
            "held": {"NS": 0, "EW": 0},
            "owing": [],
            "last_winners": None,
            "assumptions": [],
        }

    def setup(self, carry: BeloteCarry, given: GivenMarkings) -> Markings:
        setup: Markings = {"dealer": given.get("dealer") or carry["dealer"] or "N"}
        if given.get("shuffled") and not carry["deals"]:
            setup["first_deal"] = True
        if slips := carry["counts"].get("bid_slip"):
            setup["earlier_slips"] = slips
        return setup

    def following(self, carry: BeloteCarry, given: GivenMarkings) -> Markings:
        return self.setup(carry, given)

    def typed(self, score: BySide) -> BeloteResult:
        return {"made": None, "points": None, "score": score, "items": typed_items(score)}

    def reported(self, setup: Markings, fields: ResultFields) -> ScoredDeal[BeloteResult]:
        return ruled(self.variant, ReportedResult.of(fields))

    def check_open_auction(self, found: ContractReport, stated: ContractReport | None) -> None:
        self.variant.check_open_auction(found, stated)

    def finishing(
        self, table: BeloteTable[SetupT, ContractT], setup: Markings, fields: ResultFields
    ) -> ScoredDeal[BeloteResult]:
        return finished(self.variant, table, fields)

    def played(
        self, table: BeloteTable[SetupT, ContractT], given: DealFields, ruling: BeloteRuling
    ) -> DealExtras:
        return {"late_faults": given["late_faults"]} if given.get("late_faults") else {}

    def enter(
        self, carry: BeloteCarry, record: AmendedRecord[BeloteResult]
    ) -> Entered[BeloteResult, BeloteCarry]:
        return SheetEntry(self.variant, carry, record).entered()

    def summary(self, carry: BeloteCarry) -> Summary:
        summary: Summary = {
            "next_deal": None if carry["finished"] else {"dealer": carry["dealer"] or "N"},
            "target": self.rules.ending.target.value,
            "tolerances": tolerances(self.rules, carry["counts"]),
            "fault_counts": carry["counts"],
            "assumptions": carry["assumptions"],
            "warnings": [],
        }
        if not carry["finished"]:
            summary["warnings"] = why_not_won(self.rules, carry["totals"], carry["owing"])
        if deals := self.rules.ending.deals.value:
            summary["deals_left"] = 0 if carry["finished"] else deals - carry["played"]
        return summary
