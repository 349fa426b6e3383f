"""Mending a slip (Law 25A): it is taken back with all that was ruled because of it.

Any call may have been one, whatever it looked like, until its maker's partner has called.
"""

from typing import NamedTuple

from arbitre.bridge.auction.bidding import DOUBLES
from arbitre.bridge.auction.irregular_call import IrregularCall
from arbitre.bridge.auction.made_calls import CancelledPasses, MadeCall, WithdrawnSlip
from arbitre.bridge.auction.state import AuctionState
from arbitre.bridge.decisions.slips import mend_call
from arbitre.core.phrases import say
from arbitre.core.seats import LEFT, PARTNER, RIGHT, Seat


class Slip(NamedTuple):
    made: MadeCall
    meant: str | None = None  # None if the player has yet to make that call.


def may_be_mended(state: AuctionState, made: MadeCall) -> bool:
    """Not if the auction has since gone back past it, or on by way of the player on the right."""
    callers = {each.seat for each in state.made_since(made)}
    mending = mend_call(
        lho_called=LEFT[made.seat] in callers,
        partner_called=PARTNER[made.seat] in callers,
        auction_period_over=state.lead_faced,
    )
    position = made.position
    for each in (made, *state.made_since(made)):
        if each.cancelled and each.cancelled.position <= made.position:
            if each.seat not in (made.seat, LEFT[made.seat]):
                return False
            position = min(position, each.cancelled.position)
    later = [seat for seat, _ in state.bidding.calls[position:]]
    return mending.allowed and not made.overtaken and RIGHT[made.seat] not in later


def follows_cancelled_pass(state: AuctionState, seat: Seat) -> bool:
    """Whether that player's last call may be the one meant for a pass that 17D3 cancelled."""
    slip = slip_for(state, state.last_made(seat))
    return slip is not None and any(
        each.cancelled for each in (slip.made, *state.made_since(slip.made))
    )


def slip_for(state: AuctionState, second: MadeCall) -> Slip | None:
    """The same player's call before this one, if this one can still take its place."""
    earlier = state.made[: state.made.index(second)]
    first = next((each for each in reversed(earlier) if each.seat == second.seat), None)
    return Slip(first, second.call) if first and may_be_mended(state, first) else None


def slip_in_question(state: AuctionState, seat: Seat | None) -> Slip | None:
    """What the director means by a slip when he was not asked: the latest call under a ruling.

    If that is a second call at one turn, it is the call that was meant. So is a legal call that
    took the place of a cancelled one, until the director has ruled on it.
    """
    latest: dict[Seat, MadeCall] = {}
    for each in reversed(state.made):
        latest.setdefault(each.seat, each)
    for made in latest.values():
        if seat not in (None, made.seat):
            continue
        if state.pending and state.pending.irregular.seat == RIGHT[made.seat]:
            return None
        slip = slip_for(state, made)
        if slip and not (made.in_turn and (made.irregular or made.ruled_on)):
            return slip
        if slip or made.irregular or made.settled:
            # Out of turn, any but a first call may be a try at mending that came too late.
            first = all(by != made.seat for by, _ in state.bidding.calls[: made.position])
            return Slip(made) if (made.in_turn or first) and may_be_mended(state, made) else None
    return None


def silencing_call(state: AuctionState, caller: Seat | None) -> IrregularCall | None:
    """A call that silences partner and may yet be found a slip: the latest, or that caller's."""
    for made in () if state.pending else reversed(state.made[-2:]):
        irregular = made.irregular
        if not (irregular and made.in_turn) or made.ruled_on:
            continue
        silences = irregular.must_pass.get(irregular.partner) == "throughout"
        if silences and (made is state.made[-1] or made.seat == caller):
            return irregular if may_be_mended(state, made) else None
    return None


def barred_by(state: AuctionState, made: MadeCall) -> Slip | None:
    """The earlier call, if it is only the ruling on it that bars this double (27B3)."""
    slip = slip_for(state, made)
    barred = made.might_not_double and made.call in DOUBLES and made.in_turn
    if not (slip and barred and state.bidding.allows(made.seat, made.call)):
        return None
    return None if slip.made.might_not_double or slip.made.call == made.call else slip


def assume_slip(state: AuctionState, slip: Slip) -> None:
    """List that the first of two calls is taken as the slip, since nobody said which."""
    seat, first = slip.made.seat, slip.made.call
    said = say("bridge.auction.assumed.first_was_slip", seat=seat, first=first, call=slip.meant)
    state.assumed.append({"code": "slip_mended", "message": said})


def mend(state: AuctionState, slip: Slip) -> None:
    """25A1 and 25A6. The call that was meant is then judged as if it had been made at the time."""
    made, seat = _as_first_made(state, slip.made), slip.made.seat
    taken = [made, *(each for each in state.made_since(made) if each.seat in (seat, LEFT[seat]))]
    for each in reversed(taken):
        if each.cancelled and each.cancelled.position <= made.position:
            _restore_passes(state, each.cancelled)
    # An opponent who accepted the slip out of turn has given its maker that turn.
    accepted = made.irregular if _accepted_out_of_turn(made.irregular) else None
    for each in reversed(taken):
        _take_back(state, each, keeping=accepted)
    state.reopen_at(made.position)
    state.bidding.turn = seat if accepted else made.turn or state.bidding.turn
    if not made.had_to_pass:
        state.duties.excuse_from_shown_cards(seat, made.position)
    state.duties.suits_shown.clear()
    state.pending = state.pass_imposed_on = None
    lho_call = next((each.call for each in reversed(taken) if each.seat != seat), made.lho_call)
    state.slip = WithdrawnSlip(seat, lho_call)
    if slip.meant:
        state.substitute = seat, slip.meant


def _as_first_made(state: AuctionState, made: MadeCall) -> MadeCall:
    """A call that came in place of a repeat (31A1) is on record twice if it was judged again."""
    index = state.made.index(made)
    before = state.made[index - 1] if index else made
    same = (before.seat, before.call, before.position) == (made.seat, made.call, made.position)
    return before if same and before.instead_of_repeat else made


def _restore_passes(state: AuctionState, cancelled: CancelledPasses) -> None:
    state.reopen_at(cancelled.position, for_good=False)
    for seat, call in cancelled.passes:
        state.bidding.stand(seat, call)
    state.duties.restore(cancelled.duties)
    cancelled.out_of_turn.go_back_to(cancelled.ruling)


def _accepted_out_of_turn(irregular: IrregularCall | None) -> bool:
    return irregular is not None and (irregular.code, irregular.fate) == ("out_of_turn", "accepted")


def _take_back(state: AuctionState, made: MadeCall, keeping: IrregularCall | None) -> None:
    duties = state.duties
    state.made.remove(made)
    if made.irregular and made.irregular is not keeping:
        state.irregular_calls.remove(made.irregular)
        duties.lift(made.irregular)
    for withdrawn, ruling in reversed(made.settled):
        duties.lift(withdrawn.irregular, keeping=ruling.must_pass)
        withdrawn.irregular.go_back_to(ruling)
        duties.withdraw(withdrawn)
        owed = duties.withdrawn[withdrawn.irregular.seat]
        owed.sort(key=lambda each: state.irregular_calls.index(each.irregular))
    if made.cancelled_with:
        bid, ruling = made.cancelled_with
        bid.go_back_to(ruling)
        duties.restricting_lead.append(bid)
    if made.might_not_double:
        duties.may_not_double.add(made.seat)
    else:
        duties.may_not_double.discard(made.seat)
