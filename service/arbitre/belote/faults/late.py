"""A misdeal or a renonce that was found too late to be put right."""

from collections.abc import Collection

from arbitre.belote.options import BeloteRules
from arbitre.belote.results import BeloteResult
from arbitre.core.findings import Facts, Finding, finding
from arbitre.core.phrases import say, speech
from arbitre.core.results import earned, item
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import OPPONENTS, SIDE, SIDES, Seat, Side

LATE_ITEMS = ("late_fault", "deal_awarded", "refer_to_organiser")


def offenders_of(result: BeloteResult) -> set[Side]:
    return {each["side"] for each in result["items"] if each["code"] == "late_fault"}


def is_charged(found: Finding) -> bool:
    """Whether this is a late fault that costs its side the deal."""
    return found.get("late", False) and not (found.get("void") or found.get("after_deal"))


def stops_deal(rules: BeloteRules) -> bool:
    """Whether any renonce ends the deal where it stands, so that no card is ever taken back."""
    return rules.faults.late_fault.value == "deal_stopped"


def late_renonce(rules: BeloteRules, used: OptionsUsed, seat: Seat) -> Finding:
    """The finding for one that the table reports, and that the cards do not prove."""
    sanction = say(f"coinche.late.{rules.faults.late_fault.value}", side=SIDE[seat])
    message = speech(say("coinche.fault.reported_renonce", seat=seat), sanction)
    facts: Facts = {"fault": "renonce", "late": True, "noticed": True}
    return finding("renonce", seat, used.cite(rules.faults.late_fault), message, **facts)


def stopped(rules: BeloteRules, used: OptionsUsed, offenders: Collection[Side]) -> BeloteResult:
    """A deal that a fault has stopped. The award is all that is scored."""
    items, award = [], rules.faults.late_fault_award
    for side in (side for side in SIDES if side in offenders):
        message = say("coinche.score.late_deal_stopped", side=side)
        items.append(item("late_fault", side, 0, used.cite(rules.faults.late_fault), message))
        if (others := OPPONENTS[side]) not in offenders:
            message = say("coinche.score.deal_awarded", side=others, total=award.value)
            items.append(item("deal_awarded", others, award.value, used.cite(award), message))
    return {"made": None, "points": None, "score": earned(items), "items": items, "review": False}


def as_played(result: BeloteResult) -> BeloteResult:
    """The result before any late fault was charged."""
    items = [each for each in result["items"] if each["code"] not in LATE_ITEMS]
    played = result | {"items": items, "score": earned(items)}
    played.pop("review", None)
    return played


def after_late_faults(
    rules: BeloteRules,
    used: OptionsUsed,
    result: BeloteResult,
    takers: Side,
    offenders: Collection[Side],
) -> BeloteResult:
    """The deal is scored as it was played, and then the offenders pay."""
    if stops_deal(rules):
        return stopped(rules, used, offenders)
    rule, clauses = used.read(rules.faults.late_fault), used.cite(rules.faults.late_fault)
    items, award = result["items"][:], rules.faults.late_fault_award
    tied = "held" in result
    if tied and rule != "referred":  # The fault settles the deal, so it is no litige.
        items, result = [each for each in items if each["code"] != "litige"], result.copy()
        del result["held"]
    score = earned(each for each in items if each["code"] != "false_annonce")
    for side in (side for side in SIDES if side in offenders):
        lost = 0 if rule == "referred" else score[side]
        message = say(f"coinche.score.late_{rule}", side=side)
        items.append(item("late_fault", side, -lost, clauses, message))
        others = OPPONENTS[side]
        if rule == "deal_lost" and others not in offenders and score[others] < used.read(award):
            message = say("coinche.score.deal_awarded", side=others, total=award.value)
            cited = used.cite(rules.faults.late_fault, award)
            items.append(item("deal_awarded", others, award.value - score[others], cited, message))
    # A side that wins the deal by a fault scores nothing, yet denies its opponents their due.
    winners = takers if result["made"] else OPPONENTS[takers]
    may_profit = set(offenders) == {winners} and not tied
    if may_profit:
        key = "fault_may_have_made" if result["made"] else "fault_may_profit"
        message = say(f"coinche.score.{key}", side=winners)
        items.append(item("refer_to_organiser", OPPONENTS[winners], 0, clauses, message))
    review = may_profit or rule == "referred"
    return result | {"score": earned(items), "items": items, "review": review}
