"""What later entries change in earlier ones."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Generic

from arbitre.core.findings import Finding
from arbitre.core.results import ResultT
from arbitre.core.sheet.records import Adjustment, Amendment, DealRecord, Entry, LateFault


class Corrections(Generic[ResultT]):
    """The strikes, amendments, late faults and decisions in force, by the seq that each is for."""

    def __init__(self, entries: Iterable[Entry[ResultT]] = ()) -> None:
        entries = list(entries)
        self.struck = {each["target"] for each in entries if each["type"] == "strike"}
        self.amended: dict[int, Amendment[ResultT]] = {}
        self.late: dict[int, list[LateFault]] = {}
        self.adjusted: dict[int, Adjustment] = {}
        self.decided: dict[int, int] = {}
        for entry in self.standing(entries):
            if entry["type"] == "amend":
                self.amended[entry["target"]] = entry
            elif entry["type"] == "late_fault":
                self.late.setdefault(entry["target"], []).append(entry)
            elif target := _target(entry):
                self.decided[target] = entry["seq"]
                if entry["type"] == "adjust":
                    self.adjusted[target] = entry

    def standing(self, entries: Iterable[Entry[ResultT]]) -> Iterator[Entry[ResultT]]:
        return (each for each in entries if each["seq"] not in self.struck)

    def has_deal(self, record: DealRecord[ResultT]) -> bool:
        return record["setup"] is not None and record["seqs"][0] not in self.struck


def earliest_target(entries: Sequence[Entry[ResultT]], known: Iterable[Entry[ResultT]]) -> int:
    """The first seq that these entries bear on, or 0 if none is a correction.

    Striking a correction bears on what that one corrected, which is looked up in ``known``.
    """
    targets = {target for each in entries if (target := _target(each))}
    if targets:
        targets |= {
            further for each in known if each["seq"] in targets and (further := _target(each))
        }
    return min(targets, default=0)


def _target(entry: Entry[ResultT]) -> int | None:
    if entry["type"] == "fault" or entry["type"] == "end" or entry["type"] == "rename":
        return None
    return entry["target"]


def findings_of(record: DealRecord[ResultT]) -> list[Finding]:
    return record["deal"]["findings"] if record["deal"] else record["findings"]
