"""Takes each event of an irregular auction, and gives it first to whatever was waiting on it."""

from arbitre.bridge.auction import slips
from arbitre.bridge.auction.comparable import (
    COMPARABILITY_RULINGS,
    comparabilities_due,
    comparabilities_open,
    doubles_in_doubt,
)
from arbitre.bridge.auction.judging import judge
from arbitre.bridge.auction.late_change import call_over_slip
from arbitre.bridge.auction.state import AuctionChoice, AuctionState
from arbitre.bridge.auction.suits_shown import SuitsShown
from arbitre.bridge.auction.which_slip import WhichSlip, WhoseSlip
from arbitre.core.calls import PASS
from arbitre.core.events import Call, Choice
from arbitre.core.fold import Impossible
from arbitre.core.phrases import quoted, say
from arbitre.core.seats import SEATS, Seat


def choice_due(state: AuctionState) -> AuctionChoice | None:
    return state.pending or next(iter(comparabilities_due(state, *SEATS)), None)


def call(state: AuctionState, event: Call) -> None:
    if not event.seat and state.pending and state.pending.next_caller_in_doubt:
        state.pending.irregular.assume("caller_not_named")
    state.implied = None
    _take_call(state, event.seat or state.turn, event.call)


def choose(state: AuctionState, event: Choice) -> None:
    if state.pending and state.pending.is_skipped_by(event.option):
        skipped, state.pending = state.pending, None
        skipped.lapse(state)
    choice = choice_due(state)
    asked = choice is not None and choice.offers(state, event.option)
    if event.option == state.implied and not asked:
        if event.option == "cancel":  # The director has said that it was no slip.
            next(each for each in reversed(state.made) if each.irregular).ruled_on = True
        state.implied = None
        return
    if event.option == "unintended" and not asked:
        _mend_unasked(state, event.seat)
        return
    if not asked:
        choice = _reopened_by(state, event.option) or _moot(state, event.option) or choice
    if choice is None:
        raise Impossible(say("bridge.auction.impossible.no_choice"), "option")
    question = choice.question(state)
    offered = tuple(option.name for option in question.options)
    if event.option not in offered:
        text = quoted(event.option)
        reason = say("bridge.auction.impossible.not_offered", text=text, options=offered)
        raise Impossible(reason, "option")
    if not question.by_director and event.seat not in (None, question.seat):
        raise Impossible(say("bridge.auction.impossible.chooser", seat=question.seat), "seat")
    if question.by_director:
        state.last_made(question.seat).ruled_on = True
    state.pending = None
    choice.choose(state, event.option)
    _take_calls_handed_back(state)


def _reopened_by(state: AuctionState, option: str) -> AuctionChoice | None:
    """The director needs no attention to rule on a call that was taken as natural (27B1, 30C)."""
    if state.pending or not state.provisional:
        return None
    if choice := state.provisional.reopened_by(state, option):
        state.provisional = None
    return choice


def _moot(state: AuctionState, option: str) -> AuctionChoice | None:
    """The director may still rule on a replacement whose maker's side has won the auction."""
    if option not in COMPARABILITY_RULINGS or state.pending or not state.bidding.closed:
        return None
    return next(iter(comparabilities_open(state, *SEATS)), None)


def _mend_unasked(state: AuctionState, seat: Seat | None) -> None:
    """The director may find a slip whatever else was asked or ruled (25A1)."""
    slip = slips.slip_in_question(state, seat)
    if slip is None:
        raise Impossible(say("bridge.auction.impossible.no_slip"), "option")
    if not slip.meant and slip.made.irregular and (earlier := slips.barred_by(state, slip.made)):
        state.pending = WhichSlip(slip.made.irregular, earlier)
        return
    if slip.made.cancelled_with and seat is None:
        bid = state.made[state.made.index(slip.made) - 1]
        if bid.irregular and slips.may_be_mended(state, bid):
            state.pending = WhoseSlip(bid.irregular, slips.Slip(bid), slip)
            return
    if slip.meant and state.last_made(slip.made.seat).in_turn:
        slips.assume_slip(state, slip)
    slips.mend(state, slip)
    _take_calls_handed_back(state)


def attention(state: AuctionState) -> None:
    """With nothing else in question, it asks which suits a defender showed (26B)."""
    if state.lead_faced:
        return
    for double in doubles_in_doubt(state):
        double.withdrawn.stopped_at = len(state.bidding.calls)
    if choice := state.take_pending():
        state.pointed_out = choice.irregular
        choice.on_attention(state)
    elif ruling := state.provisional:
        state.provisional = None
        ruling.on_attention(state)
    elif not choice_due(state):
        for irregular in state.duties.restricting_defenders_lead():
            if irregular.seat not in state.duties.suits_shown:
                state.pending = SuitsShown(irregular)
                break


def lead_faced(state: AuctionState) -> None:
    """The auction period is over, so every choice lapses and every ruling is final."""
    while choice := state.take_pending():
        choice.lapse(state)
        _take_calls_handed_back(state)
    if state.provisional:
        state.provisional.on_lead(state)
    for comparability in comparabilities_due(state, *SEATS):
        comparability.lapse(state)
    state.provisional, state.lead_faced = None, True


def _take_call(state: AuctionState, seat: Seat, call: str) -> None:
    while choice := state.take_pending():
        dealt_with = choice.on_call(state, seat, call)
        _take_calls_handed_back(state)
        if dealt_with:
            return
    imposed_on, state.pass_imposed_on = state.pass_imposed_on, None
    if (seat, call) == (imposed_on, PASS):
        state.note_call(seat, call)
        return
    if ruling := state.provisional:
        if ruling.cancels(state, seat, call):
            return
        if not ruling.outlasts(state, seat, call):
            state.provisional = None
    _judge(state, seat, call)
    _take_calls_handed_back(state)


def _judge(state: AuctionState, seat: Seat, call: str) -> None:
    """Once the call that was meant stands, the next player may keep the one he had made (25A6)."""
    slip, state.slip = state.slip, None
    judge(state, seat, call)
    if slip and slip.seat == seat:
        state.last_made(seat).lho_call = slip.lho_call
        state.pending = state.pending or call_over_slip(state, slip)
        if slip.lho_call and not state.pending:
            state.implied = "change"


def _take_calls_handed_back(state: AuctionState) -> None:
    """A call that a ruling brings back into the auction may be irregular in its turn."""
    if substitute := state.substitute:
        state.substitute = None
        _judge(state, *substitute)
    calls, state.calls_to_replay = state.calls_to_replay, []
    for seat, call in calls:
        _take_call(state, seat, call)
