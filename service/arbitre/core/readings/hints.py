"""The findings that hint at an act out of turn which the record does not show.

One fault is no hint, since it would only be traded for another. Two are, in a record of the whole
pack. A shorter one fits other readings by chance, so it takes three.
"""

from collections.abc import Sequence

from arbitre.core.calls import PASS
from arbitre.core.findings import Finding


def at_a_lead(findings: Sequence[Finding], *, whole_pack: bool) -> bool:
    """Unmended failures to follow suit suggest that cards went to the wrong hands."""
    failures = {
        (each["seat"], each.get("suit"))
        for each in findings
        if each.get("duty") and each.get("action") != "corrected"
    }
    return _enough(len(failures), whole_pack)


def at_a_call(findings: Sequence[Finding], *, whole_pack: bool) -> bool:
    """Calls that go to the wrong players garble the auction or the lead, and then the play.

    If they change only the trumps, the play alone is garbled, and that takes two faults more.
    """
    early = [each for each in findings if _of_the_auction(each) or _of_the_first_trick(each)]
    later = [each for each in findings if each not in early and _stands_against_a_card(each)]
    # Passes that run on after the close are one habit, however many they are.
    passes = sum(e["code"] == "call_after_auction" and e.get("call") == PASS for e in early)
    faults = len(early) + len(later) - max(passes - 1, 0)
    return _enough(faults if early else faults - 2, whole_pack)


def _enough(faults: int, whole_pack: bool) -> bool:
    return faults >= (2 if whole_pack else 3)


def _of_the_auction(found: Finding) -> bool:
    return "call" in found or found["code"] == "auction_not_closed"


def _of_the_first_trick(found: Finding) -> bool:
    """Whether a card came from another hand than the calls would have it."""
    misplaced = found["code"] in ("out_of_turn", "exposed_card") and "card" in found
    return misplaced and found.get("trick", 1) == 1


def _stands_against_a_card(found: Finding) -> bool:
    mended = found.get("action") == "corrected" or found.get("late") is False
    return found["code"] in ("revoke", "out_of_turn") and not mended
