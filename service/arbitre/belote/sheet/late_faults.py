"""A deal's score on the sheet, with the late faults that stand against it."""

from collections.abc import Iterable, Iterator

from arbitre.belote.faults.dealing import late_misdeal, late_misdeal_of_next_deal
from arbitre.belote.faults.late import (
    after_late_faults,
    as_played,
    is_charged,
    late_renonce,
    offenders_of,
)
from arbitre.belote.options import BeloteRules
from arbitre.belote.results import BeloteResult
from arbitre.core.findings import Finding
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import LEFT, SIDE, Seat, Side
from arbitre.core.sheet.records import AmendedRecord, FinishedDeal, LateFault


def found_late(
    rules: BeloteRules, record: AmendedRecord[BeloteResult], entries: Iterable[LateFault]
) -> Iterator[Finding]:
    """The findings for faults that were reported once the deal had its result."""
    for entry in entries:
        assert record["setup"]
        seat, used = entry["seat"] or record["setup"]["dealer"], OptionsUsed(rules)
        of_next_deal = entry.get("found") != "after_play" and seat == _next_dealer(record)
        if entry["fault"] == "misdeal" and of_next_deal:
            found = late_misdeal_of_next_deal(rules, used, seat)
        elif entry["fault"] == "misdeal":
            found = late_misdeal(rules, used, seat, void=False)
        else:
            found = late_renonce(rules, used, seat)
        yield found | {"seq": entry["seq"]}


def _next_dealer(record: AmendedRecord[BeloteResult]) -> Seat | None:
    """None where the deal's own dealer was only assumed, since a report is then better evidence."""
    setup, deal = record["setup"], record["deal"]
    if not (setup and deal) or any(each["code"] == "dealer" for each in deal["assumptions"]):
        return None
    return LEFT[setup["dealer"]]


def with_late_faults(
    rules: BeloteRules,
    used: OptionsUsed,
    record: AmendedRecord[BeloteResult],
    deal: FinishedDeal[BeloteResult],
    takers: Side,
) -> BeloteResult | None:
    """A result does not wipe out the faults of the deal's cards. A strike or an amendment does.

    None for a deal that was stopped by a fault now struck, and so has no score to go back to.
    """
    result, charged = deal["result"], offenders_of(deal["result"])
    since = (each for each in record["late"] if each["seq"] > record["amended_at"])
    findings = (*deal["findings"], *found_late(rules, record, since))
    sides = {SIDE[each["seat"]] for each in findings if is_charged(each)}
    sides.update(deal.get("late_faults", ()))
    if any(map(is_charged, record["lifted"])):
        sides.update(deal.get("entry", {}).get("late_faults", ()))
    else:
        sides |= charged
    if sides == charged:
        return result
    if sides:
        return after_late_faults(rules, used, as_played(result), takers, sides)
    return as_played(result) if result["points"] else None
