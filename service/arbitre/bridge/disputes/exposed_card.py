"""A card that was dropped, shown or named (Laws 16D, 24, 48 and 49)."""

from arbitre.bridge.decisions.shown_before_lead import (
    shown_after_final_pass,
    shown_before_first_call,
    shown_in_auction,
)
from arbitre.bridge.disputes import penalties
from arbitre.bridge.disputes.common_facts import OFFENDER
from arbitre.bridge.disputes.score import Board
from arbitre.bridge.disputes.wording import judgement, one_of, rule, step
from arbitre.core.disputes.facts import Facts
from arbitre.core.disputes.interview import Interview, Situation

SHOWN_DURING = one_of("shown_during", "before_auction", "auction", "after_auction", "play")
PARTNER_COULD_SEE = judgement("partner_could_see")


def settle(table: Interview, _board: Board) -> None:
    during = table.ask(SHOWN_DURING)
    table.outcome["card"] = "goes_back"
    if during == "before_auction":
        step(table, "offender", "exposed.before_auction", *shown_before_first_call().clauses)
        return
    by_defender = during != "auction" and table.ask(OFFENDER) == "defender"
    before_lead = shown_after_final_pass(by_defender=by_defender, led=False).clauses
    if during != "auction" and not by_defender:
        clauses = ("48A",) if during == "play" else before_lead
        step(table, "offender", "exposed.declaring_side", *clauses)
    elif not table.ask(PARTNER_COULD_SEE):
        step(table, "offender", "exposed.unseen", "49" if during == "play" else "24")
    elif during == "auction":
        _in_the_auction(table)
    else:
        table.outcome["card"] = "face_up"
        rule(table, "exposed.by_defender", *(("49",) if during == "play" else before_lead))
        penalties.leave_on_table(table, table.ask(penalties.SHOWN))


def _in_the_auction(table: Interview) -> None:
    shown = table.ask(penalties.SHOWN)
    ruled = shown_in_auction(
        honour=shown == "honour", led=shown == "deliberate", several=shown == "several"
    )
    table.outcome["card"] = "face_up"
    step(table, "offender", "exposed.in_auction", *ruled.clauses)
    if ruled.partner_passes_once:
        table.outcome["partner_passes"] = "once"
        step(table, "partner", "call.partner_passes.once", *ruled.clauses)
    else:
        rule(table, "exposed.no_pass")
    kind = "major" if penalties.counts_as_major(shown) else "minor"
    step(table, "offender", f"exposed.after_auction.{kind}", "24D", "24E", "50B")


_FACTS: Facts = (SHOWN_DURING, OFFENDER, PARTNER_COULD_SEE, *penalties.FACTS)
SITUATION = Situation("exposed_card", _FACTS, settle)
