"""A list of calls in which a player replaced his own irregular one (Laws 27B, 36B and 38C).

A file gives each call to the next seat, so it puts every later call one seat too far.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from arbitre.bridge.results import BridgeRuling
from arbitre.bridge_files.record import BoardRecord
from arbitre.core.findings import Finding
from arbitre.core.seats import LEFT, RIGHT, Seat

_MAX_READINGS = 8

_Calls = list[tuple[Seat, str]]
# The ruling on some calls once play has begun, or None if they give no contract.
_Settle = Callable[[list[str]], BridgeRuling | None]


def _is_replaceable(found: Finding) -> bool:
    return found["code"].startswith(("inadmissible", "insufficient"))


def with_replacements(
    record: BoardRecord, in_turn: Sequence[Finding], settle: _Settle
) -> list[str] | None:
    """The seated calls, if only a replacement gives the declarer that the rest of it shows."""
    if not (any(map(_is_replaceable, in_turn)) and _declarer_shown(record)):
        return None
    calls = [(seat, act.text) for seat, act in record.calls]
    if _bears_out(record, settle(_seated(calls))):
        return None
    most = len(in_turn) + 1  # Read in turn, the lead or the result is at fault too.
    fitting = [
        (len(ruling["findings"]), seated)
        for seated, ruling in islice(_readings(calls, in_turn, settle), _MAX_READINGS)
        if ruling and _bears_out(record, ruling) and len(ruling["findings"]) <= most
    ]
    return min(fitting, key=lambda each: each[0])[1] if fitting else None


def _declarer_shown(record: BoardRecord) -> Seat | None:
    """Apart from the calls: by the result, or else by the opening lead."""
    if leader := record.first_column:
        return RIGHT[leader] if not record.declarer or LEFT[record.declarer] == leader else None
    lead = record.cards[0] if record.cards else None
    leaders = (seat for seat, hand in record.hands.items() if lead in hand)
    return record.declarer or next((RIGHT[seat] for seat in leaders), None)


def _bears_out(record: BoardRecord, ruling: BridgeRuling | None) -> bool:
    found = ruling["contract"] if ruling else None
    if not found or found["declarer"] != _declarer_shown(record):
        return False
    return record.contract in (None, found["code"])


def _readings(
    calls: _Calls, findings: Sequence[Finding], settle: _Settle
) -> Iterator[tuple[list[str], BridgeRuling | None]]:
    """Those with one call replaced, then those with a later one replaced as well."""
    queue = deque([(calls, findings, 0)])
    while queue:
        calls, findings, start = queue.popleft()
        faulted = {(each["seat"], each.get("call")) for each in findings if _is_replaceable(each)}
        for at in (at for at in range(start, len(calls) - 1) if calls[at] in faulted):
            moved = calls[: at + 1] + [(RIGHT[seat], call) for seat, call in calls[at + 1 :]]
            ruling = settle(_seated(moved))
            yield _seated(moved), ruling
            queue.append((moved, ruling["findings"] if ruling else (), at + 1))


def _seated(calls: _Calls) -> list[str]:
    return [f"{seat}:{call}" for seat, call in calls]
