"""A misdeal or a renonce that was found too late to be put right."""

from collections.abc import Collection

from arbitre.belote.options import BeloteRules
from arbitre.belote.results import BeloteResult
from arbitre.core.phrases import say
from arbitre.core.results import earned, item
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import OPPONENTS, SIDES, Side

LATE_ITEMS = ("late_fault", "deal_awarded", "refer_to_organiser")


def offenders_of(result: BeloteResult) -> set[Side]:
    return {each["side"] for each in result["items"] if each["code"] == "late_fault"}


def after_late_faults(
    rules: BeloteRules,
    used: OptionsUsed,
    result: BeloteResult,
    takers: Side,
    offenders: Collection[Side],
) -> BeloteResult:
    """The deal is scored as it was played, and then the offenders pay."""
    rule, clauses = used.read(rules.faults.late_fault), used.cite(rules.faults.late_fault)
    items, award = result["items"][:], rules.faults.late_fault_award
    if "held" in result and rule != "referred":  # The fault settles the deal, so it is no litige.
        items, result = [each for each in items if each["code"] != "litige"], result.copy()
        del result["held"]
    score = earned(each for each in items if each["code"] != "false_annonce")
    for side in (side for side in SIDES if side in offenders):
        lost = 0 if rule == "referred" else score[side]
        message = say(f"coinche.score.late_{rule}", side=side)
        items.append(item("late_fault", side, -lost, clauses, message))
        others = OPPONENTS[side]
        if rule == "deal_lost" and others not in offenders and score[others] < award.value:
            message = say("coinche.score.deal_awarded", side=others, total=award.value)
            cited = used.cite(rules.faults.late_fault, award)
            items.append(item("deal_awarded", others, award.value - score[others], cited, message))
    # A side that wins the deal by a fault scores nothing, yet denies its opponents their due.
    winners = takers if result["made"] else OPPONENTS[takers]
    may_profit = set(offenders) == {winners}
    if may_profit:
        key = "fault_may_have_made" if result["made"] else "fault_may_profit"
        message = say(f"coinche.score.{key}", side=winners)
        items.append(item("refer_to_organiser", OPPONENTS[winners], 0, clauses, message))
    review = may_profit or rule == "referred"
    return result | {"score": earned(items), "items": items, "review": review}
