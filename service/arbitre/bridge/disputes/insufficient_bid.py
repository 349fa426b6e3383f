"""An insufficient bid (Law 27)."""

from arbitre.bridge.auction import rectifications
from arbitre.bridge.clauses import cite
from arbitre.bridge.decisions.slips import mend_call
from arbitre.bridge.disputes import call_out_of_turn, second_calls, withdrawn_calls
from arbitre.bridge.disputes.common_facts import LHO_CALLED
from arbitre.bridge.disputes.score import Board
from arbitre.bridge.disputes.wording import choice, judgement, rule, step, yes_no
from arbitre.core.calls import PASS
from arbitre.core.disputes.facts import Facts
from arbitre.core.disputes.interview import Interview, Situation

IN_TURN = yes_no("in_turn")
PARTNER_CALLED = yes_no("partner_called")
ALREADY_REPLACED = yes_no("already_replaced")
BID_CHOICE = choice("bid_choice", "accept", "refuse")
REPLACEMENT = choice("replacement", "cheapest", "other_bid", "pass", "double", "insufficient")
SAME_STRAIN_SHOWN = judgement("same_strain_shown", may_be_unknown=False)
SECOND_BID_CHOICE = choice("second_bid_choice", "accept", "refuse")


def settle(table: Interview, _board: Board) -> None:
    if not table.assume(IN_TURN, True):
        rule(table, "insufficient.out_of_turn", "27A2")
        call_out_of_turn.out_of_turn(table, table.ask(call_out_of_turn.WHOSE_TURN), "bid")
        return
    lho_called = table.ask(LHO_CALLED)
    if table.ask(second_calls.UNINTENDED):
        mending = mend_call(
            lho_called=lho_called,
            partner_called=lho_called and table.ask(PARTNER_CALLED),
            auction_period_over=False,
        )
        second_calls.mend_slip(table, mending)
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
    IN_TURN, LHO_CALLED, PARTNER_CALLED, ALREADY_REPLACED, BID_CHOICE, REPLACEMENT,
    SAME_STRAIN_SHOWN, SECOND_BID_CHOICE, *call_out_of_turn.OUT_OF_TURN_FACTS,
)  # fmt: skip
SITUATION = Situation("insufficient_bid", _FACTS, settle)
