"""Deal records, added up."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Generic

from arbitre.core.fold import Pause, no_pause
from arbitre.core.results import ResultT
from arbitre.core.sheet.corrections import Corrections, earliest_target, findings_of
from arbitre.core.sheet.lines import AwardLine, DealLine, FaultLine
from arbitre.core.sheet.records import DealRecord, Entry
from arbitre.core.sheet.scorer import Carry, GameScorer
from arbitre.core.sheet.setup import GameSetup
from arbitre.core.sheet.steps import Step, StepMaker


@dataclass(frozen=True)
class Ledger(Generic[ResultT]):
    """Immutable, so that the sum of a game's frozen records can be kept between requests.

    It keeps each step of the sum, so a correction adds up again only from the deal that it changes.
    """

    scorer: GameScorer[ResultT]
    setup: GameSetup
    records: tuple[DealRecord[ResultT], ...]
    corrections: Corrections[ResultT]
    steps: tuple[Step[ResultT], ...]  # The first is the opening, before any record.
    pause: Pause  # For all the work of a sheet on this ledger.
    added: int = 0  # How many deals, faults and entries were added up to make it.

    @classmethod
    def opening(
        cls, scorer: GameScorer[ResultT], setup: GameSetup, pause: Pause = no_pause
    ) -> "Ledger[ResultT]":
        carry = scorer.opening()
        carry["dealer"] = setup.first_dealer or carry["dealer"]
        return cls(scorer, setup, (), Corrections(), (Step(-1, carry, setup.names),), pause)

    @property
    def last(self) -> Step[ResultT]:
        return self.steps[-1]

    @property
    def carry(self) -> Carry:
        return self.last.carry

    @cached_property
    def deals(self) -> list[DealLine[ResultT]]:
        return [step.deal for step in self.steps if step.deal]

    @cached_property
    def faults(self) -> list[FaultLine]:
        return [fault for step in self.steps for fault in step.faults]

    @cached_property
    def awards(self) -> list[AwardLine]:
        return [award for step in self.steps for award in step.awards]

    def record_with(self, seq: int) -> DealRecord[ResultT] | None:
        """The record that has this event, unless it was undone."""
        record = self.records[_index_of(self.records, seq)] if self.records else None
        return record if record and seq in record["seqs"] else None

    def plus(self, *records: DealRecord[ResultT]) -> "Ledger[ResultT]":
        return self._with((*self.records, *records), records) if records else self

    def played_on(self, record: DealRecord[ResultT]) -> "Ledger[ResultT] | None":
        """The same sums, if this is the last record again, with only regular moves in both."""
        last = self.records[-1]
        same_deal = last["seqs"][0] == record["seqs"][0] and last["setup"] == record["setup"]
        if not same_deal or _adds_something(last) or _adds_something(record):
            return None
        records = (*self.records[:-1], record)
        later = Ledger(
            self.scorer, self.setup, records, self.corrections, self.steps, self.pause, self.added
        )
        # The cached lines still hold, since the steps are the same.
        vars(later).update(deals=self.deals, faults=self.faults, awards=self.awards)
        return later

    def first(self, count: int) -> "Ledger[ResultT]":
        """The ledger of only so many records."""
        dropped = self.records[count:]
        return self._with(self.records[:count], dropped) if dropped else self

    def _with(
        self, records: tuple[DealRecord[ResultT], ...], changed: Sequence[DealRecord[ResultT]]
    ) -> "Ledger[ResultT]":
        """``changed`` are the records that were added at the end, or dropped from it."""
        start, corrections, added = min(len(records), len(self.records)), self.corrections, 0
        if target := earliest_target([*_entries(changed)], _entries((*self.records, *changed))):
            entries = [*_entries(records)]
            corrections, added = Corrections(entries), len(entries) // 10
            start = min(start, _index_of(records, target))
            if bool(corrections.struck) != bool(self.corrections.struck):
                start = 0 if records and records[0].get("pinned") else start
        # A struck deal's other entries belong to the step before it, or did until now.
        while start and (
            (start < len(records) and not corrections.has_deal(records[start]))
            or (start < len(self.records) and not self.corrections.has_deal(self.records[start]))
        ):
            start -= 1
        steps = [*self.steps[: bisect_right(self.steps, start - 1, key=lambda step: step.first)]]
        firsts = (
            index
            for index in range(start, len(records))
            if index == start or corrections.has_deal(records[index])
        )
        for first, end in pairwise((*firsts, len(records))):
            group = records[first:end]
            maker = StepMaker(self.scorer, corrections, steps[-1], group, self.pause)
            steps.append(maker.step(first))
            added += sum(1 + len(each["entries"]) + len(findings_of(each)) for each in group)
            self.pause()
        return Ledger(
            self.scorer, self.setup, records, corrections, tuple(steps), self.pause, added
        )


def _adds_something(record: DealRecord[ResultT]) -> bool:
    return bool(record["deal"] or record["findings"] or record["entries"])


def _entries(records: Iterable[DealRecord[ResultT]]) -> Iterator[Entry[ResultT]]:
    return (entry for record in records for entry in record["entries"])


def _index_of(records: Sequence[DealRecord[ResultT]], seq: int) -> int:
    return max(0, bisect_right(records, seq, key=lambda record: record["seqs"][0]) - 1)
