"""Which ``fault`` event gave rise to which finding, so that the fault can be struck."""

from collections.abc import Iterable, Sequence

from arbitre.core.events import Fault
from arbitre.core.findings import Finding
from arbitre.core.sheet.events import Numbered


def with_seqs(findings: Sequence[Finding], events: Iterable[Numbered]) -> list[Finding]:
    """The findings, with a ``seq`` on each that a ``fault`` event among these reported."""
    marked = list(findings)
    # A finding that only a report can give is matched before one that the record also shows.
    waiting = sorted(
        (index for index, each in enumerate(findings) if _may_be_reported(each)),
        key=lambda index: findings[index]["code"] != findings[index]["fault"],
    )
    for seq, event in events if waiting else ():
        if not isinstance(event, Fault):
            continue
        for index in waiting:
            found = findings[index]
            if found["fault"] == event.fault and event.seat in (None, found["seat"]):
                marked[index] = {**found, "seq": seq}
                waiting.remove(index)
                break
    return marked


def _may_be_reported(found: Finding) -> bool:
    """Not a timed slow play, an illegal call, or a renonce that the cards prove unaided."""
    if "fault" not in found or "seconds" in found:
        return False
    return found["code"] == found["fault"] or ("card" in found and not found.get("late"))
