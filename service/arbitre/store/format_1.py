"""A deal record of format 1, brought up to date as it is read. The store keeps it as it was.

Such a record has no seq for its faults and amendments, and none of the fields that were entered.
Both are in the log. Its rulings are kept, and nothing is ruled on again.
"""

from collections.abc import Mapping, Sequence
from typing import TypedDict, TypeGuard

from arbitre.core.events import Event, Fault
from arbitre.core.findings import Finding
from arbitre.core.results import DealResult
from arbitre.core.sheet.events import Amend, End, Result, ResultFields, markings_in
from arbitre.core.sheet.records import DealRecord, Entry, FinishedDeal, Markings
from arbitre.core.sheet.reported_faults import with_seqs


class _Amendment(TypedDict):
    number: int
    deal: FinishedDeal[DealResult]


class Format1Record(TypedDict):
    seqs: list[int]
    setup: Markings | None
    deal: FinishedDeal[DealResult] | None
    findings: list[Finding]
    faults: list[object]
    amends: list[_Amendment]
    ruled_at: int
    version: str


def is_format_1(record: Mapping[str, object]) -> TypeGuard[Format1Record]:
    return "entries" not in record


def upgraded(
    old: Format1Record, log: Mapping[int, Event], earlier: Sequence[DealRecord[DealResult]]
) -> DealRecord[DealResult]:
    """``log`` has the record's events by seq, and ``earlier`` is every record before it."""
    events = [(seq, log[seq]) for seq in old["seqs"]]
    faults = [(seq, event) for seq, event in events if isinstance(event, Fault)]
    # The faults that the table recorded came first.
    between_deals = faults[len(faults) - len(old["faults"]) :]
    deal = old["deal"]
    if deal:
        deal = {**deal, "findings": with_seqs(deal["findings"], faults)}
        for _, event in events:
            if isinstance(event, Result):
                deal["entry"] = _entry(event.details, deal)
    record: DealRecord[DealResult] = {
        "seqs": old["seqs"],
        "setup": old["setup"],
        "deal": deal,
        "findings": with_seqs(old["findings"], faults),
        "follows": isinstance(events[0][1], Result),
        "entries": [],
        "ruled_at": old["ruled_at"],
        "version": old["version"],
        "pinned": True,
    }
    finished = [(each["seqs"][0], each["deal"]) for each in (*earlier, record) if each["deal"]]
    entries: list[Entry[DealResult]] = [
        {"type": "fault", "seq": seq, "fault": event.fault, "seat": event.seat}
        for seq, event in between_deals
    ]
    amends = iter(old["amends"])
    for seq, event in events:
        if isinstance(event, End):
            entries.append({"type": "end", "seq": seq, "seat": None})
        elif isinstance(event, Amend):
            amendment, fields = next(amends), event.result
            target, first = finished[amendment["number"] - 1]
            kept = {} if "board" in amendment["deal"] else markings_in(first.get("entry", {}))
            amended: FinishedDeal[DealResult] = {**amendment["deal"], "entry": {**kept, **fields}}
            entries.append({"type": "amend", "seq": seq, "target": target, "deal": amended})
    record["entries"] = sorted(entries, key=lambda entry: entry["seq"])
    return record


def _entry(fields: ResultFields, deal: Mapping[str, object]) -> ResultFields:
    """The tricks of an amendment are final, so a revoke's transfer is counted in."""
    result = deal["result"]
    if isinstance(result, dict) and result.get("transferred"):
        return {**fields, "declarer_tricks": result["declarer_tricks"]}
    return fields
