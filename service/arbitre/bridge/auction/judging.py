"""Names what is wrong with a call, if anything, and hands it to the Law that deals with it."""

from arbitre.bridge.auction.bidding import DOUBLES
from arbitre.bridge.auction.change_of_call import ChangeOfCall
from arbitre.bridge.auction.inadmissible import (
    ForcedPassIgnored,
    InadmissibleDouble,
    cancel_bid_above_seven,
    cancel_call_after_final_pass,
    ignore_unnoticed_double,
)
from arbitre.bridge.auction.insufficient import InsufficientBid
from arbitre.bridge.auction.irregular_call import IrregularCall
from arbitre.bridge.auction.late_change import late_change
from arbitre.bridge.auction.out_of_turn import CallOutOfTurn, repeat_call
from arbitre.bridge.auction.slips import follows_cancelled_pass, may_be_mended
from arbitre.bridge.auction.standing import let_stand
from arbitre.bridge.auction.state import AuctionState
from arbitre.bridge.clauses import Clause
from arbitre.bridge.contract import BID_RANK
from arbitre.core.calls import DOUBLE, PASS
from arbitre.core.codes import FindingCode
from arbitre.core.seats import LEFT, Seat


def judge(state: AuctionState, seat: Seat, call: str) -> None:
    """One call, with no choice pending before it. Inadmissible calls come first (Law 35)."""
    bidding, duties = state.bidding, state.duties
    if not bidding.closed and seat == LEFT[bidding.turn] and duties.must_pass(bidding.turn):
        state.note_call(bidding.turn, PASS)  # 28A: nobody need wait for a forced pass.
        let_stand(state, bidding.turn, PASS)
        if bidding.closed and call == PASS:
            return
    state.note_call(seat, call)
    calls_again = seat != bidding.turn and bool(bidding.calls) and bidding.calls[-1][0] == seat
    allows = bidding.allows_instead if calls_again else bidding.allows
    if bidding.closed:
        _after_final_pass(state, seat, call)
    elif call not in BID_RANK and call not in (PASS, *DOUBLES):
        cancel_bid_above_seven(state, state.record("inadmissible_bid", seat, call, "35C"))
    elif call in DOUBLES and not allows(seat, call):
        _inadmissible_double(state, seat, call)
    elif call != PASS and duties.must_pass(seat):
        state.pending = ForcedPassIgnored(state.record("forced_pass_ignored", seat, call, "35B"))
    elif calls_again:
        _change(state, seat, call)
    elif seat != bidding.turn:
        _out_of_turn(state, seat, call)
    else:
        _in_turn(state, seat, call)


def _change(state: AuctionState, seat: Seat, call: str) -> None:
    irregular = state.record("change_of_call", seat, call, "25")
    first = state.made_at(len(state.bidding.calls) - 1)
    deliberate = _taken_as_meant(state, irregular) or not may_be_mended(state, first)
    state.pending = ChangeOfCall.of(state, irregular, deliberate=deliberate)


def _after_final_pass(state: AuctionState, seat: Seat, call: str) -> None:
    irregular = state.record("call_after_auction", seat, call, "35D")
    state.pending = late_change(state, irregular)
    if not state.pending:
        cancel_call_after_final_pass(state, irregular)


def _out_of_turn(state: AuctionState, seat: Seat, call: str) -> None:
    clauses: list[Clause] = ["17C"] if state.bidding.allows(seat, call) else ["17C", "27A2"]
    irregular = state.record("out_of_turn", seat, call, *clauses)
    change = None if _taken_as_meant(state, irregular) else late_change(state, irregular)
    state.pending = change or CallOutOfTurn(irregular)


def _taken_as_meant(state: AuctionState, irregular: IrregularCall) -> bool:
    """After 17D3 a slip would be the cancelled pass, and not the last call that stands."""
    if follows := follows_cancelled_pass(state, irregular.seat):
        irregular.assume("not_a_slip", first=PASS)
    return follows


def _in_turn(state: AuctionState, seat: Seat, call: str) -> None:
    duties = state.duties
    if not duties.must_pass(seat) and (withdrawn := duties.to_repeat(seat)):
        repeat_call(state, withdrawn, call)
    elif not state.bidding.allows(seat, call):
        irregular = state.record("insufficient_bid", seat, call, "18D")
        state.pending = InsufficientBid.of(state, irregular)
    elif call in DOUBLES and seat in duties.may_not_double:
        irregular = state.record(_double_code(call), seat, call, key="barred_double")
        irregular.rule("27B3", fate="cancelled")
    else:
        let_stand(state, seat, call)


def _inadmissible_double(state: AuctionState, seat: Seat, call: str) -> None:
    clause: Clause = "19A1" if call == DOUBLE else "19B1"
    irregular = state.record(_double_code(call), seat, call, clause, "35A")
    if state.doubles_unnoticed:
        ignore_unnoticed_double(state, irregular)
    else:
        state.pending = InadmissibleDouble(irregular)


def _double_code(call: str) -> FindingCode:
    return "inadmissible_double" if call == DOUBLE else "inadmissible_redouble"
