"""A player changes a call, or wants to (Law 25)."""

from arbitre.bridge.decisions.slips import mend_call
from arbitre.bridge.disputes import call_out_of_turn, inadmissible_double, second_calls
from arbitre.bridge.disputes.score import Board
from arbitre.bridge.disputes.wording import one_of, rule, step, yes_no
from arbitre.core.disputes.facts import Facts
from arbitre.core.disputes.interview import Interview, Situation

BEFORE_CHANGE = one_of("before_change", "nothing", "lho_called", "partner_called", "lead_faced")
SECOND_CALL_MADE = yes_no("second_call_made")
AUCTION_ENDED = yes_no("auction_ended")


def settle(table: Interview, _board: Board) -> None:
    before = table.ask(BEFORE_CHANGE)
    mending = mend_call(
        lho_called=before != "nothing",
        partner_called=before == "partner_called",
        auction_period_over=before == "lead_faced",
    )
    if before == "lead_faced" or table.ask(second_calls.UNINTENDED):
        second_calls.mend_slip(table, mending)
    elif not table.assume(SECOND_CALL_MADE, True):
        table.outcome["call"] = "stands"
        step(table, "table", "change.not_allowed", "25A2", "16B1")
    elif table.assume(AUCTION_ENDED, False):
        inadmissible_double.after_final_pass(table)
    elif before == "nothing":
        second_calls.change_of_mind(table)
    else:
        rule(table, "change.out_of_turn", "25A2")
        turn = "partner" if before == "lho_called" else "rho"
        call_out_of_turn.out_of_turn(table, turn, table.ask(call_out_of_turn.CALL))


_FACTS: Facts = (
    BEFORE_CHANGE,
    SECOND_CALL_MADE,
    AUCTION_ENDED,
    *call_out_of_turn.OUT_OF_TURN_FACTS,
)
SITUATION = Situation("changed_call", _FACTS, settle)
