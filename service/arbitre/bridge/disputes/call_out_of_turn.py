"""A call out of turn (Laws 28 to 32)."""

from arbitre.bridge.auction import rectifications
from arbitre.bridge.auction.rectifications import RefusedCall
from arbitre.bridge.clauses import cite
from arbitre.bridge.decisions.slips import mend_call
from arbitre.bridge.disputes import inadmissible_double, second_calls, withdrawn_calls
from arbitre.bridge.disputes.score import Board
from arbitre.bridge.disputes.wording import choice, judgement, one_of, rule, step, yes_no
from arbitre.core.calls import PASS
from arbitre.core.disputes.facts import Facts
from arbitre.core.disputes.interview import Interview, Situation
from arbitre.core.phrases import say

WHOSE_TURN = one_of("whose_turn", "rho", "partner", "lho")
CALLED_BEFORE = yes_no("called_before")
RHO_HAD_TO_PASS = yes_no("rho_had_to_pass")
CALLED_SINCE = one_of("called_since", "nobody", "lho", "rightful_opponent")
CALL = one_of("call", "pass", "bid", "double")
DOUBLE_ALLOWED = yes_no("double_allowed")
ARTIFICIAL_PASS = judgement("artificial_pass", may_be_unknown=False)
CALL_CHOICE = choice("call_choice", "accept", "refuse")
RHO_PASSES = yes_no("rho_passes", may_be_unknown=True)

# The rules take a real call, though any bid is ruled on as any other.
_SOME_CALL = {"pass": PASS, "bid": "1C", "double": "X"}


def settle(table: Interview, _board: Board) -> None:
    turn = table.ask(WHOSE_TURN)
    if is_change_of_call(table, turn):
        change_of_call(table)
    else:
        out_of_turn(table, turn, table.ask(CALL))


def is_change_of_call(table: Interview, turn: str) -> bool:
    return turn == "lho" and table.ask(CALLED_BEFORE)


def change_of_call(table: Interview) -> None:
    rule(table, "turn.change_of_call", "25")
    if table.ask(second_calls.UNINTENDED):
        mending = mend_call(lho_called=False, partner_called=False, auction_period_over=False)
        second_calls.mend_slip(table, mending)
    else:
        second_calls.change_of_mind(table)


def counts_as_in_turn(table: Interview, turn: str) -> bool:
    return turn == "rho" and table.assume(RHO_HAD_TO_PASS, False)


def out_of_turn(table: Interview, turn: str, call: str) -> None:
    # At the next player's turn this is the first call of the board, with no bid to double.
    if call == "double" and (turn == "lho" or not table.assume(DOUBLE_ALLOWED, True)):
        inadmissible_double.double(table)
        return
    if counts_as_in_turn(table, turn):
        table.outcome["call"] = "stands"
        step(table, "table", "turn.in_turn", "28A")
        return
    possible = [e for e in CALLED_SINCE.values if turn != "partner" or e != "rightful_opponent"]
    since = table.ask(CALLED_SINCE, only=possible, because=WHOSE_TURN)
    if since == "rightful_opponent":
        table.outcome["call"] = "cancelled"
        step(table, "table", "turn.disregarded", "28B")
        rule(table, "call.unauthorized", "16C")
        return
    artificial = since == "nobody" and call == "pass" and table.assume(ARTIFICIAL_PASS, False)
    if artificial:
        rule(table, "turn.artificial", "30C")
    ruled_as = _SOME_CALL["bid" if artificial else call]
    refused = rectifications.refused_out_of_turn(ruled_as, at_rho_turn=turn == "rho")
    then = say(f"bridge.dispute.turn.if_refused.{refused.next_turn}")
    if (
        since == "lho"
        or table.choose("next_player", CALL_CHOICE, cite("29A"), then=then) == "accept"
    ):
        table.outcome["call"] = "stands"
        step(table, "table", "turn.accepted", "29A")
    else:
        _refused(table, refused)


def _refused(table: Interview, refused: RefusedCall) -> None:
    table.outcome["call"] = "cancelled"
    step(table, "table", "turn.refused", "29B", refused.clause)
    if refused.next_turn == "pass":
        table.outcome["offender_passes"] = "once"
        step(table, "offender", "turn.pass", refused.clause)
    elif refused.next_turn == "repeat" and table.ask(RHO_PASSES):
        table.outcome["call"] = "repeated"
        step(table, "offender", "turn.repeat", rectifications.repeat_clause(refused.offence))
    else:
        step(table, "offender", "turn.free", refused.clause)
        withdrawn_calls.compare(table, refused.offence)


OUT_OF_TURN_FACTS: Facts = (
    CALLED_BEFORE, WHOSE_TURN, CALL, RHO_HAD_TO_PASS, CALLED_SINCE, DOUBLE_ALLOWED, ARTIFICIAL_PASS,
    CALL_CHOICE, RHO_PASSES, *second_calls.FACTS, *inadmissible_double.SITUATION.facts,
)  # fmt: skip
SITUATION = Situation("call_out_of_turn", OUT_OF_TURN_FACTS, settle)
