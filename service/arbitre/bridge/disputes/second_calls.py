"""A call put in the place of another (Law 25), for each situation that can turn out to be one."""

from arbitre.bridge.clauses import cite
from arbitre.bridge.decisions.slips import Mending, mend_call
from arbitre.bridge.disputes import withdrawn_calls
from arbitre.bridge.disputes.common_facts import LHO_CALLED
from arbitre.bridge.disputes.wording import choice, judgement, step, yes_no
from arbitre.core.disputes.facts import Facts
from arbitre.core.disputes.interview import Interview

UNINTENDED = judgement("unintended", may_be_unknown=False)
NEXT_CALL_CHOICE = choice("next_call_choice", "keep", "change")
CHANGE_CHOICE = choice("change_choice", "accept", "refuse")
PARTNER_CALLED = yes_no("partner_called")
FACTS: Facts = (UNINTENDED, PARTNER_CALLED, NEXT_CALL_CHOICE, CHANGE_CHOICE, *withdrawn_calls.FACTS)


def mending_in_auction(table: Interview) -> Mending:
    lho_called = table.ask(LHO_CALLED)
    return mend_call(
        lho_called=lho_called,
        partner_called=lho_called and table.ask(PARTNER_CALLED),
        auction_period_over=False,
    )


def mend_slip(table: Interview, mending: Mending) -> None:
    table.outcome["call"] = "replaced" if mending.allowed else "stands"
    if not mending.allowed:
        step(table, "table", "change.too_late", *mending.clauses)
        return
    step(table, "offender", "change.mended", mending.clauses[0])
    if mending.lho_may_change:
        option = table.choose("next_player", NEXT_CALL_CHOICE, cite("25A6"))
        step(table, "next_player", f"change.next_call.{option}", "25A6")


def change_of_mind(table: Interview) -> None:
    if table.choose("next_player", CHANGE_CHOICE, cite("25B")) == "accept":
        table.outcome["call"] = "replaced"
        step(table, "table", "change.accepted", "25B1")
    else:
        table.outcome["call"] = "stands"
        step(table, "table", "change.refused", "25B2")
    withdrawn_calls.compare(table, "other", wording="ask_standing")
