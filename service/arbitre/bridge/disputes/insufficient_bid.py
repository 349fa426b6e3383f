"""An insufficient bid (Law 27)."""

from arbitre.bridge.auction import rectifications
from arbitre.bridge.clauses import cite
from arbitre.bridge.disputes import call_out_of_turn, second_calls, withdrawn_calls
from arbitre.bridge.disputes.common_facts import LHO_CALLED
from arbitre.bridge.disputes.score import Board
from arbitre.bridge.disputes.wording import choice, judgement, rule, step, yes_no
from arbitre.core.calls import PASS
from arbitre.core.disputes.facts import Facts
from arbitre.core.disputes.interview import Interview, Situation

IN_TURN = yes_no("in_turn")
ALREADY_REPLACED = yes_no("already_replaced")
BID_CHOICE = choice("bid_choice", "accept", "refuse")
REPLACEMENT = choice("replacement", "cheapest", "other_bid", "pass", "double", "insufficient")
SAME_STRAIN_SHOWN = judgement("same_strain_shown", may_be_unknown=False)
SECOND_BID_CHOICE = choice("second_bid_choice", "accept", "refuse")


def settle(table: Interview, _board: Board) -> None:
    if table.assume(IN_TURN, True):
        _in_turn(table)
        return
    turn = table.ask(call_out_of_turn.WHOSE_TURN)
    if call_out_of_turn.is_change_of_call(table, turn):
        call_out_of_turn.change_of_call(table)
    elif call_out_of_turn.counts_as_in_turn(table, turn):
        rule(table, "turn.in_turn", "28A")
        _in_turn(table)
    else:
        rule(table, "insufficient.out_of_turn", "27A2")
        call_out_of_turn.out_of_turn(table, turn, "bid")


def _in_turn(table: Interview) -> None:
    lho_called = table.ask(LHO_CALLED)
    if table.ask(second_calls.UNINTENDED):
        second_calls.mend_slip(table, second_calls.mending_in_auction(table))
        return
    replaced = not lho_called and table.assume(ALREADY_REPLACED, False)
    if replaced:
        rule(table, "insufficient.premature", "27C")
    if lho_called or table.choose("next_player", BID_CHOICE, cite("27A1", "27B")) == "accept":
        table.outcome["call"] = "stands"
        step(table, "table", "insufficient.accepted", "27A1")
    else:
        table.outcome["call"] = "cancelled"
        rule(table, "insufficient.refused", "27B")
        _replace(table)


def _replace(table: Interview) -> None:
    replacement = table.choose("offender", REPLACEMENT, cite("27B"))
    if replacement == "cheapest" and table.ask(SAME_STRAIN_SHOWN):
        table.outcome["lead_restriction"] = False
        step(table, "table", "insufficient.made_good", "27B1(a)")
        step(table, "director", "call.review", "27D")
    elif replacement != "insufficient":
        withdrawn_calls.compare(table, "insufficient_bid", "X" if replacement == "double" else PASS)
    elif table.choose("next_player", SECOND_BID_CHOICE, cite("27B4")) == "accept":
        step(table, "table", "insufficient.accepted", "27B4", "27A1")
    else:
        withdrawn_calls.impose(table, rectifications.second_insufficient_bid())


_FACTS: Facts = (
    IN_TURN, LHO_CALLED, ALREADY_REPLACED, BID_CHOICE, REPLACEMENT,
    SAME_STRAIN_SHOWN, SECOND_BID_CHOICE, *call_out_of_turn.OUT_OF_TURN_FACTS,
)  # fmt: skip
SITUATION = Situation("insufficient_bid", _FACTS, settle)
