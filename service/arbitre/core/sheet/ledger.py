"""Deal records, added up."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic

from arbitre.core.results import ResultT
from arbitre.core.sheet.lines import DealLine, FaultLine
from arbitre.core.sheet.records import AmendedRecord, DealRecord, FinishedDeal, Markings
from arbitre.core.sheet.scorer import Carry, GameScorer


@dataclass(frozen=True, slots=True)
class Ledger(Generic[ResultT]):
    """Immutable, so that the sum of a game's frozen records can be kept between requests."""

    scorer: GameScorer[ResultT]
    carry: Carry
    records: tuple[DealRecord[ResultT], ...] = ()
    deals: tuple[DealLine[ResultT], ...] = ()
    faults: tuple[FaultLine, ...] = ()

    @classmethod
    def of(
        cls, scorer: GameScorer[ResultT], records: Iterable[DealRecord[ResultT]] = ()
    ) -> "Ledger[ResultT]":
        records = tuple(records)
        amended = {each["number"]: each["deal"] for record in records for each in record["amends"]}
        ledger = cls(scorer, scorer.opening())
        for record in records:
            ledger = ledger._entering(record, amended.get(len(ledger.deals) + 1))
        return ledger

    def plus(self, record: DealRecord[ResultT]) -> "Ledger[ResultT]":
        if record["amends"]:
            return Ledger.of(self.scorer, (*self.records, record))
        return self._entering(record, None)

    def setup_of(self, number: int) -> Markings:
        """The markings of a finished deal."""
        return [each["setup"] for each in self.records if each["deal"] and each["setup"]][
            number - 1
        ]

    def _entering(
        self, record: DealRecord[ResultT], amended: FinishedDeal[ResultT] | None
    ) -> "Ledger[ResultT]":
        at_table, setup = record["deal"], record["setup"]
        deal = (amended or at_table) if at_table else None
        findings = at_table["findings"] if at_table else record["findings"]
        entered: AmendedRecord[ResultT] = {
            **record,
            "deal": deal,
            "findings": findings,
            "at_table": at_table,
        }
        carry, scored, faults = self.scorer.enter(self.carry, entered)
        # An amendment can end the game earlier than the table thought. Later deals stay on show.
        counted = not self.carry["finished"]
        if not counted:
            carry, faults = self.carry, []
        number, deals = len(self.deals) + 1, self.deals
        if deal and setup:
            line: DealLine[ResultT] = {
                "counted": counted,
                "number": number,
                **setup,
                **deal,
                **scored,
                "amended": amended is not None,
            }
            if not counted:
                line["totals"] = carry["totals"]
            deals = (*deals, line)
        dated: list[FaultLine] = [{"deal": number, **fault} for fault in faults]
        return Ledger(self.scorer, carry, (*self.records, record), deals, (*self.faults, *dated))
