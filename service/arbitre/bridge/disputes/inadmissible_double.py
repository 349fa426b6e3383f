"""A double that is not allowed, and the other calls that nobody may accept (Laws 36 to 39)."""

from arbitre.bridge.auction import rectifications
from arbitre.bridge.disputes import second_calls, withdrawn_calls
from arbitre.bridge.disputes.common_facts import LEAD_FACED, LHO_CALLED
from arbitre.bridge.disputes.score import Board
from arbitre.bridge.disputes.wording import one_of, rule, step, yes_no
from arbitre.core.calls import PASS
from arbitre.core.disputes.facts import Facts
from arbitre.core.disputes.interview import Interview, Situation

INADMISSIBLE = one_of("inadmissible", "double", "had_to_pass", "above_seven", "after_final_pass")
DEFENDERS_BID = yes_no("defenders_bid")


def settle(table: Interview, _board: Board) -> None:
    kind = table.ask(INADMISSIBLE)
    if kind != "after_final_pass" and table.assume(second_calls.UNINTENDED, False):
        mending = second_calls.mending_in_auction(table)
        if mending.allowed:
            second_calls.mend_slip(table, mending)
            return
    table.outcome["call"] = "cancelled"
    if kind == "double":
        double(table)
    elif kind == "had_to_pass":
        _forced_pass_ignored(table)
    elif kind == "above_seven":
        _above_seven(table)
    else:
        after_final_pass(table)


def double(table: Interview) -> None:
    table.outcome["call"] = "cancelled"
    lho_called = table.ask(LHO_CALLED)
    if lho_called and table.ask(LEAD_FACED):
        step(table, "table", "inadmissible.after_lead", "36C")
        return
    rectification = rectifications.inadmissible_double(lho_called=lho_called)
    key = "called_over" if lho_called else "double"
    step(table, "offender", f"inadmissible.{key}", rectification.clauses[0])
    withdrawn_calls.impose(table, rectification)


def _forced_pass_ignored(table: Interview) -> None:
    lho_called = table.ask(LHO_CALLED)
    rectification = rectifications.forced_pass_ignored(lho_called=lho_called)
    if lho_called:
        table.outcome["call"] = "stands"
        step(table, "table", "inadmissible.stands", *rectification.clauses)
    else:
        rule(table, "inadmissible.becomes_pass", rectification.clauses[0])
        withdrawn_calls.impose(table, rectification)


def _above_seven(table: Interview) -> None:
    rectification = rectifications.bid_above_seven()
    if table.ask(LHO_CALLED):
        rectification = rectification._replace(lead="free")
        rule(table, "inadmissible.later_calls_too", "38B", "38D")
    else:
        rule(table, "inadmissible.becomes_pass", "38B")
    withdrawn_calls.impose(table, rectification)


def after_final_pass(table: Interview) -> None:
    table.outcome["call"] = "cancelled"
    step(table, "table", "inadmissible.after_final_pass", "39A")
    defenders_bid = table.ask(DEFENDERS_BID)
    rectification = rectifications.call_after_final_pass(
        "X" if defenders_bid else PASS,
        by_defender=defenders_bid,
        lho_called=defenders_bid and table.ask(LHO_CALLED),
    )
    rule(table, f"inadmissible.{rectification.lead}", *rectification.clauses)
    withdrawn_calls.impose(table, rectification)


_FACTS: Facts = (INADMISSIBLE, LHO_CALLED, LEAD_FACED, DEFENDERS_BID, *second_calls.FACTS)
SITUATION = Situation("inadmissible_double", _FACTS, settle)
