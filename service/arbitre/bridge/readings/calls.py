"""The other ways to read what follows an irregular call."""

from collections.abc import Iterator, Sequence

from arbitre.bridge.auction import slips
from arbitre.bridge.auction.auction import BridgeAuction
from arbitre.bridge.auction.change_of_call import ChangedDouble, ChangeOfCall
from arbitre.bridge.auction.comparable import STRAIN_RULINGS, Comparability, SameStrain
from arbitre.bridge.auction.inadmissible import BidAboveSeven, InadmissibleDouble, Replacement
from arbitre.bridge.auction.insufficient import InsufficientBid, PrematureReplacement
from arbitre.bridge.auction.late_change import OVER_A_SLIP, CallOverSlip, LateChange
from arbitre.bridge.auction.out_of_turn import CallOutOfTurn
from arbitre.bridge.auction.referee import choice_due
from arbitre.bridge.auction.state import AuctionChoice, AuctionState
from arbitre.bridge.choices import Question
from arbitre.bridge.readings.choices import before_choice, chosen_before, unrecorded
from arbitre.core.alternatives import (
    AS_LIKELY,
    DOUBTFUL,
    IRREGULARITY,
    LESS_LIKELY,
    LIKELIER,
    UNPROMPTED,
    Ahead,
    Alternative,
    act,
    by_seat,
    out_of_turn,
    unseen_out_of_turn,
)
from arbitre.core.calls import PASS
from arbitre.core.events import Attention, Call, Choice, Event, Play
from arbitre.core.phrases import say, speech
from arbitre.core.seats import RIGHT, Seat

# What a table does about an irregular call, other than call over it. A judgement that would
# excuse the offender is left to the director.
_RECTIFICATIONS = ("refuse", "deliberate", "cancel", "keep")
_OF_A_SLIP = ("unintended", *OVER_A_SLIP)


def alternatives(auction: BridgeAuction, event: Event, ahead: Ahead) -> Iterator[Alternative]:
    state = auction.state
    offered = [*_after_an_irregular_call(state, event)] if state else []
    if state and isinstance(event, Call) and not event.seat:
        offered += _over_a_kept_call(state, event, ahead)
    if state and isinstance(event, Call):
        offered += _double_cancelled(state, event)
    yield from offered
    if isinstance(event, Call) and not event.seat and auction.dealer_known:
        names = {each.name for each in offered}
        yield from (e for e in _by_other_players(auction, event, ahead) if e.name not in names)
    if state and isinstance(event, Call):
        yield from _slip_mended(state, event, ahead)
        yield from _cancelled_slip(state, event, ahead)
        yield from _strain_ruled_late(state, event, ahead)


def before_the_lead(auction: BridgeAuction, event: Play, ahead: Ahead) -> Iterator[Alternative]:
    """A lead that goes back may have met a ban (26B), which takes the director's ruling first."""
    state = auction.state
    if not (state and auction.closed and (ahead.repeated or ahead.table_stops)):
        return
    if isinstance(due := choice_due(state), Comparability):
        yield from unrecorded(due.question(state), event, ["not_comparable"], LESS_LIKELY)


def _by_other_players(auction: BridgeAuction, event: Call, ahead: Ahead) -> Sequence[Alternative]:
    if not ahead.table_stops:
        return [] if auction.closed else unseen_out_of_turn(event, auction.turn)
    # Nobody calls the director for a regular call, but an irregular one explains the stop.
    explained = not auction.is_regular(event.call) or _stops_to_mend(auction.turn, ahead)
    others = out_of_turn(event, auction.turn, UNPROMPTED if explained else AS_LIKELY)
    if isinstance(ahead.following, Choice) and ahead.following.option in _OF_A_SLIP:
        return [each._replace(brings=0) for each in others]  # To mend a slip is no fault (25A).
    return others


def _stops_to_mend(turn: Seat, ahead: Ahead) -> bool:
    """Whether this caller, or the one before him, calls again once the table has stopped (25A)."""
    if not (isinstance(ahead.following, Attention) and isinstance(ahead.after_that, Call)):
        return False
    return ahead.after_that.seat in (turn, RIGHT[turn])


def _over_a_kept_call(state: AuctionState, event: Call, ahead: Ahead) -> Iterator[Alternative]:
    """A mended slip reopens the auction, and the next player need not call again (25A6)."""
    change = state.pending
    if not (isinstance(change, LateChange) and state.bidding.closed) or change.later_call:
        return
    if change.mending.lho_may_change and isinstance(ahead.following, Call | Attention | Choice):
        lho, kept = state.bidding.calls[-1]
        seat = change.irregular.partner
        events = Choice(option="unintended"), Choice(option="keep"), event
        meaning = speech(say("bridge.readings.call_kept", seat=lho, call=kept), act(event, seat))
        yield Alternative("keep", events, lho, meaning, act(event, lho), DOUBTFUL)


def _double_cancelled(state: AuctionState, event: Call) -> Iterator[Alternative]:
    """An offender who calls again in place of his double shows that it was cancelled (27B3)."""
    due = choice_due(state)
    if isinstance(due, ChangedDouble):
        yield from unrecorded(due.question(state), event, ["not_comparable"], LESS_LIKELY)
    if not due or event.seat not in (None, due.irregular.seat):
        return
    before: tuple[str, ...] = ()
    if isinstance(due, Comparability) and due.is_barred_double:
        since = [seat for seat, _ in state.bidding.calls[due.position + 1 :]]
        stopped = due.withdrawn.stopped_at == len(state.bidding.calls)
        if due.irregular.seat in since or (since and not (stopped or event.seat)):
            return
    elif isinstance(due, PrematureReplacement) and (double := due.as_double(state)):
        before = ("refuse",) if due.deliberate else ("deliberate", "refuse")
        due, stopped = double, state.pointed_out is due.irregular
    else:
        return
    weight = AS_LIKELY if stopped else LESS_LIKELY if event.seat else DOUBTFUL
    plainly = act(event, event.seat or state.turn)
    for each in unrecorded(due.question(state), event, ["not_comparable"], weight):
        events = *(Choice(option=option) for option in before), *each.events
        yield each._replace(events=events, otherwise=speech(each.otherwise, plainly))


def _strain_ruled_late(state: AuctionState, event: Call, ahead: Ahead) -> Iterator[Alternative]:
    """The ruling on a corrected bid (27B) may be told after the next player's call."""
    ruling = state.provisional
    if not isinstance(ruling, SameStrain) or choice_due(state):
        return
    for distance, each in enumerate(ahead.soon, 1):
        if isinstance(each, Choice) and each.option in STRAIN_RULINGS:
            yield chosen_before(event, each, ruling.irregular.seat)._replace(moves=distance)
        if not isinstance(each, Attention):
            return


def _slip_mended(state: AuctionState, event: Call, ahead: Ahead) -> Iterator[Alternative]:
    """The director may have ruled the first call a slip (25A).

    To excuse is his decision, so this is listed, and is taken only if it spares another fault too.
    """
    pending = state.pending
    if isinstance(pending, LateChange | ChangeOfCall) and _found_meant(state, pending.position):
        return
    if pending and _may_be_mending(state, event, ahead):
        yield from _excused(pending.question(state), event)


def _may_be_mending(state: AuctionState, event: Call, ahead: Ahead) -> bool:
    """Whether this call, or the one in question, may be what a player meant by his last."""
    pending = state.pending
    if isinstance(pending, InadmissibleDouble):
        # The sign is that partner then bids. An attention would show that it was called over (36A).
        bids = isinstance(ahead.after_that, Call) and ahead.after_that.call != PASS
        stops = any(isinstance(each, Attention) for each in ahead.soon)
        return bids and not (event.seat or pending.later_calls or stops)
    return isinstance(pending, LateChange | ChangeOfCall | Replacement)


def _cancelled_slip(state: AuctionState, event: Call, ahead: Ahead) -> Iterator[Alternative]:
    """A call that was cancelled (27B4, 36 to 38) may have been a slip too, which frees partner."""
    irregular = slips.silencing_call(state, event.seat)
    following = ahead.following
    if not irregular or (isinstance(following, Choice) and following.option == "unintended"):
        return
    seat = irregular.seat
    if event.seat == seat and seat in irregular.must_pass and not following:
        return  # The plain reading asks the director just that.
    if not event.seat and isinstance(state.provisional, BidAboveSeven) and _stops_next(ahead):
        return  # It was called over, and is only now pointed out (38D).
    # The next player need not wait for a pass that was owed anyway (28A).
    if event.seat in (None, seat) or state.last_made(seat).had_to_pass:
        question = irregular.ask_director("cancel", {"unintended": ["25A1"]})
        yield from _excused(question, event)


def _stops_next(ahead: Ahead) -> bool:
    """Whether somebody speaks up before anybody does more than pass."""
    acts = (each for each in ahead.soon if not (isinstance(each, Call) and each.call == PASS))
    return isinstance(next(acts, None), Attention)


def _excused(question: Question, event: Call) -> Iterator[Alternative]:
    for each in unrecorded(question, event, ["unintended"], IRREGULARITY + LESS_LIKELY):
        yield each._replace(brings=-1)


def _found_meant(state: AuctionState, position: int) -> bool:
    """Whether the director has let that irregular call count. He is not supposed to think again."""
    first = state.made_at(position)
    own = [each for each in (first, *state.made_since(first)) if each.seat == first.seat]
    return first.irregular is not None and any(each.ruled_on for each in own[:-1])


def _after_an_irregular_call(state: AuctionState, event: Event) -> Iterator[Alternative]:
    if isinstance(event, Choice) and (due := choice_due(state)):
        question = due.question(state)
        yield from before_choice(question, event)
        if event.option in OVER_A_SLIP:  # Only 25A6 gives that choice, so it proves the ruling.
            yield from unrecorded(question, event, ["unintended"], DOUBTFUL)
    elif isinstance(event, Call) and (pending := state.pending) and not _goes_on(pending, event):
        weight = _weight_of_refusal(state, pending, event)
        plainly = act(event, event.seat or state.turn)
        # To call over a correction does not accept the bid that it corrects (27C).
        hidden = ("accept",) if isinstance(pending, PrematureReplacement) else ()
        for each in unrecorded(pending.question(state), event, _RECTIFICATIONS + hidden, weight):
            yield each._replace(otherwise=speech(each.otherwise, plainly))
        if isinstance(pending, CallOutOfTurn) and pending.at_rho_turn and not event.seat:
            yield by_seat(event, pending.irregular.turn, state.turn, weight + LESS_LIKELY)  # 28B


def _goes_on(pending: AuctionChoice, event: Call) -> bool:
    """Whether the next player calls over the irregular call, where no ruling gives him the turn."""
    irregular = pending.irregular
    if isinstance(pending, InadmissibleDouble) and pending.later_calls:
        return True  # To cancel it now would also erase what is wrong with the calls since.
    if isinstance(pending, PrematureReplacement):
        return False
    return event.seat == irregular.lho != irregular.turn


def _weight_of_refusal(state: AuctionState, pending: AuctionChoice, event: Call) -> int:
    """Once the director is called, the next call need not be the one that accepts."""
    irregular = pending.irregular
    if isinstance(pending, LateChange):
        return AS_LIKELY  # This only leads to the choice over a call out of turn.
    if isinstance(pending, CallOverSlip) and not event.seat:
        # The same call is no change, but he may have said it again, so the director is asked.
        return AS_LIKELY if event.call == pending.call else DOUBTFUL
    if isinstance(pending, InadmissibleDouble) and not event.seat:
        return DOUBTFUL  # It may be the offender's own, in place of the double (36B).
    if not isinstance(pending, CallOutOfTurn | InsufficientBid):
        return LESS_LIKELY
    if state.pointed_out is irregular:
        resumes = event.seat == irregular.turn != irregular.lho
        return LIKELIER if resumes else AS_LIKELY
    in_doubt = not event.seat or event.seat == irregular.turn == irregular.lho
    return DOUBTFUL if in_doubt else LESS_LIKELY
