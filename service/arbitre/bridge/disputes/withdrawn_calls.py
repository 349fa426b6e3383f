"""What follows a withdrawn call: is the new one comparable (23), who passes, and the lead (26)."""

from arbitre.bridge.auction import rectifications
from arbitre.bridge.auction.rectifications import Offence, Rectification
from arbitre.bridge.clauses import cite
from arbitre.bridge.disputes.wording import choice, rule, step, yes_no
from arbitre.core.calls import PASS
from arbitre.core.disputes.facts import Fact, Facts
from arbitre.core.disputes.interview import Interview

# The three tests of Law 23A, in its order. Any one is enough.
COMPARABLE = Fact(
    "bridge.fact.comparable",
    ("similar", "subset", "same_purpose", "not_comparable"),
    by="director",
    may_be_unknown=True,
)
FIRST_LEAD_DUE = yes_no("first_lead_due")
LEAD_BAN = choice("lead_ban", "forbid", "free_lead")
FACTS: Facts = (COMPARABLE, FIRST_LEAD_DUE, LEAD_BAN)


def is_comparable(table: Interview, wording: str = "ask") -> bool:
    return table.ask(COMPARABLE, wording=wording) != "not_comparable"


def compare(table: Interview, offence: Offence, call: str = PASS, wording: str = "ask") -> None:
    """The replacement ``call`` matters only as a double, or as anything else."""
    if is_comparable(table, wording):
        *clauses, adjustment = rectifications.comparable_replacement(offence).clauses
        table.outcome["lead_restriction"] = False
        rule(table, "call.comparable", *clauses)
        step(table, "director", "call.review", adjustment)
    else:
        rectification = rectifications.other_replacement(offence, call)
        rule(table, "call.not_comparable", rectification.clauses[0])
        rule(table, "call.unauthorized", "16C")
        impose(table, rectification)


def impose(table: Interview, rectification: Rectification) -> None:
    clauses = [each for each in rectification.clauses if each != "72C"]
    if rectification.offender_may_not_double:
        step(table, "offender", "call.call_again", *clauses)
    if rectification.offender_passes:
        table.outcome["offender_passes"] = rectification.offender_passes
        step(table, "offender", "call.offender_passes", *clauses)
    if passes := rectification.partner_passes:
        table.outcome["partner_passes"] = passes
        step(table, "partner", f"call.partner_passes.{passes}", *clauses)
    restricted = rectification.lead == "restricted" or (
        rectification.lead == "restricted_unless_comparable" and not is_comparable(table)
    )
    table.outcome["lead_restriction"] = restricted
    if restricted:
        _restrict_lead(table)
    elif rectification.lead == "free":
        rule(table, "call.lead_is_free")
    else:
        rule(table, "call.lead_is_free", "23A", "26A")
        step(table, "director", "call.review", "23C")
    if "72C" in rectification.clauses:
        step(table, "director", "call.foreseeable_gain", "72C")


def _restrict_lead(table: Interview) -> None:
    if not table.assume(FIRST_LEAD_DUE, False):
        step(table, "declarer", "call.may_ban_later", "26B")
    elif table.choose("declarer", LEAD_BAN, cite("26B")) == "forbid":
        table.outcome["restriction"] = "forbid"
        step(table, "partner", "call.banned", "26B")
    else:
        step(table, "partner", "call.not_banned", "26B")
