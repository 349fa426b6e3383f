"""Pointing a revoke out: who may (Laws 42, 43 and 61B), and whether it is then corrected."""

from collections.abc import Sequence
from dataclasses import replace

from arbitre.bridge.clauses import cite
from arbitre.bridge.events import PointedOut
from arbitre.bridge.play_state.duties import NO_DUTIES
from arbitre.bridge.play_state.restrictions import Restriction
from arbitre.bridge.play_state.revokes import Corrected, Notice, Revoke, Speaker
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.revoke import correction, second_revokes
from arbitre.bridge.revoke.detection import standing_revokes
from arbitre.bridge.revoke.doubts import refer
from arbitre.bridge.revoke.transfer import TWELFTH_TRICK
from arbitre.core.cards import Card
from arbitre.core.findings import Finding, finding
from arbitre.core.phrases import say
from arbitre.core.seats import PARTNER, SEATS, SIDE, Seat


def point_out(state: PlayState, event: PointedOut, over: bool | None) -> None:
    """Draw attention. ``over`` is whether play has ended, or None if the record does not say."""
    pending, late = state.choices.pending, event.late
    bare = not (event.offender or event.trick or late or event.hands_returned)
    if pending and bare and not state.choices.pointed_out:
        if not state.awaits_director:
            _about_the_pending_choice(state, pending.question(state).seat, event)
        return
    off_the_table = second_revokes.pointed_out_by(state, event)
    if event.offender and not event.question:
        if not (off_the_table or _is_correcting(state, event.offender, event.trick)):
            _admit(state, event.offender, event.trick)
    elif event.plain:
        _presume_forbidden_lead(state)
    if late:
        # The table has moved on, so whatever ended the play was agreed for good (69A).
        for seat in SEATS[:2]:
            state.establish(seat, "agreement", len(state.play.tricks))
        state.findings.drop_assumption("agreement_final")
        if state.awaits_director:
            state.lapse()
    fresh = [
        each
        for each in standing_revokes(state)
        if not each.notice
        and event.offender in (None, each.seat)
        and event.trick in (None, each.trick)
    ]
    _question_the_agreement(state, fresh)
    over = True if late or event.hands_returned else over
    for revoke in fresh:
        state.notes.noticed[revoke.play] = _notice(state, event, revoke, over)
    for revoke in off_the_table:
        notice = _notice(state, event, revoke, over)
        if (noticed := replace(revoke, notice=notice)).waived:
            state.notes.noticed[revoke.play] = notice
        else:
            correction.join(state, noticed)
    fresh += off_the_table
    if event.seat == state.contract.dummy and not over:
        _hold_dummy_to_his_limits(state, event, fresh, over)
    if not fresh and not event.question:
        state.notes.unexplained = state.moment
        state.notes.baseless += bool(event.offender and event.offender not in state.play.unplayed())
    rectify(state)


def _notice(state: PlayState, event: PointedOut, revoke: Revoke, over: bool | None) -> Notice:
    speaker = _speaker(state, event.seat, revoke, over)
    return Notice(event.noticed or "in_time", speaker, event.late or bool(event.hands_returned))


def _is_correcting(state: PlayState, seat: Seat, number: int | None) -> bool:
    revokes = state.correction.revokes if state.correction else ()
    return any(each.seat == seat and number in (None, each.trick) for each in revokes)


def _question_the_agreement(state: PlayState, fresh: Sequence[Revoke]) -> None:
    """Reopen an agreement to a claim: it is final only once the offenders call again (69A)."""
    # A revoke at trick 12 is corrected either way.
    agreed = [r for r in fresh if r.established_by == "agreement" and r.trick != TWELFTH_TRICK]
    if agreed and state.findings.drop_assumption("agreement_final"):
        for revoke in agreed:
            del state.notes.established[revoke.play]
            state.notes.doubts[revoke.play] = "agreement"


def _about_the_pending_choice(state: PlayState, chooser: Seat, event: PointedOut) -> None:
    """Declarer loses the choice if a dummy without rights was the first to speak (43B3)."""
    dummy = state.contract.dummy
    state.choices.pointed_out = True
    if event.seat == dummy:
        index = state.findings.append(_dummy_spoke(dummy, asked=False))
        if state.dummy.lost_rights and not state.defends(chooser):
            state.findings.conclude(index, ["43B3"], say("bridge.revoke.43B3"))
            state.choices.pending = None


def _admit(state: PlayState, seat: Seat, number: int | None) -> None:
    """Take the table's word that a player whose hand is unknown could have followed."""
    seen = [
        each
        for each in standing_revokes(state)
        if each.seat == seat and not each.notice and number in (None, each.trick)
    ]
    # A card that declarer has accepted in place of a penalty card is no cause for complaint.
    if seat in state.play.unplayed() or not all(each.accepted_by for each in seen):
        return
    for each, trick in reversed(list(enumerate(state.play.tricks, 1))):
        if number in (None, each) and _shown_out(trick.seats, trick.cards, seat):
            state.notes.admitted.add((each, seat))
            if seen:
                state.findings.assume("could_have_followed")
            return
        card = trick.card_of(seat) if seat in trick.seats else None
        if number in (None, each) and card and (restriction := restriction_in_doubt(state, card)):
            _take_as_defiant(state, card, restriction)
            return


def could_admit(state: PlayState, seat: Seat) -> bool:
    """Whether to name this player would say that a card of his was a revoke."""
    return seat not in state.play.unplayed() and any(
        _shown_out(trick.seats, trick.cards, seat)
        or restriction_in_doubt(state, trick.card_of(seat))
        for trick in state.play.tricks
        if seat in trick.seats
    )


def may_be_about_a_revoke(state: PlayState, event: PointedOut) -> bool:
    """Whether the cards prove one that it would point out, or it would itself state one."""
    named = event.offender
    if named and not event.question and could_admit(state, named):
        return True
    return any(not each.notice and named in (None, each.seat) for each in standing_revokes(state))


def _presume_forbidden_lead(state: PlayState) -> None:
    """The director is called to a trick led in a forbidden suit, and few hands hold no other."""
    if not state.play.tricks or any(not each.notice for each in standing_revokes(state)):
        return
    trick = state.play.tricks[-1]
    unmet = restriction_in_doubt(state, trick.cards[0])
    unknown = trick.seats[0] not in state.play.unplayed()
    if unmet and unmet.kind == "forbid" and unknown and len(state.play.tricks) < TWELFTH_TRICK:
        _take_as_defiant(state, trick.cards[0], unmet)


def restriction_in_doubt(state: PlayState, card: Card) -> Restriction | None:
    return state.notes.duties.get(card, NO_DUTIES).in_doubt(card)


def _take_as_defiant(state: PlayState, card: Card, restriction: Restriction) -> None:
    state.notes.defiant[card] = restriction
    state.findings.assume("could_have_obeyed")


def _shown_out(seats: Sequence[Seat], cards: Sequence[Card], seat: Seat) -> bool:
    return seat in seats and cards[seats.index(seat)][0] != cards[0][0]


def corrects_himself(state: PlayState, seat: Seat, card: Card) -> bool:
    """Whether this second card to an unfinished trick follows or obeys, as the first did not."""
    trick, number = state.play.open, state.number
    if not (trick and seat in trick.seats):
        return False
    place = trick.seats.index(seat)
    first = trick.cards[place]
    breach = state.notes.duties.get(first, NO_DUTIES).breach(
        first, {first, card}, trick.cards[:place]
    )
    if not breach or breach.duty == "penalty_card":
        return False
    state.play.holder[card] = seat
    if any(e.outstanding and e.play[:2] == (number, seat) for e in standing_revokes(state)):
        point_out(state, PointedOut(offender=seat, trick=number), False)
    return state.correction is not None


def _speaker(
    state: PlayState, seat: Seat | None, revoke: Revoke, over: bool | None
) -> Speaker | None:
    if seat is None or seat == revoke.seat:
        return None
    if seat != state.contract.dummy:
        if revoke.established_by or revoke.duty != "follow_suit":
            return "any_player"
        return "defender_asking" if state.defends(seat) else "declarer_asking"
    if state.dummy.lost_rights and state.defends(revoke.seat):
        return "dummy_without_rights_accusing_defender"
    if revoke.seat == PARTNER[seat] and revoke.outstanding and not over:
        if state.dummy.lost_rights and revoke.card:
            return "dummy_without_rights_asking_declarer"
        return "dummy_asking_declarer"
    return "dummy_after_play" if over else None


def _hold_dummy_to_his_limits(
    state: PlayState, event: PointedOut, fresh: Sequence[Revoke], over: bool | None
) -> None:
    dummy = state.contract.dummy
    asked = bool(event.question and event.offender and state.defends(event.offender))
    if asked or any(state.defends(each.seat) or each.established_by for each in fresh):
        if over is None:
            state.findings.if_play_goes_on.append(_dummy_spoke(dummy, asked))
        else:
            state.findings.append(_dummy_spoke(dummy, asked))


def _dummy_spoke(dummy: Seat, asked: bool) -> Finding:
    if asked:
        return finding("dummy_spoke", dummy, cite("61B2", "43B1"), say("bridge.play.dummy_asked"))
    return finding("dummy_spoke", dummy, cite("43A1(b)", "43B1"), say("bridge.play.dummy_spoke"))


def rectify(state: PlayState) -> None:
    """Start on whatever has been pointed out and can still be put right."""
    noticed = [each for each in standing_revokes(state) if each.notice]
    open_ones = [each for each in noticed if each.outstanding]
    for revoke in open_ones:
        if revoke.card is None:
            _reopen(state, revoke)
            return
        if revoke.doubt:
            if not state.awaits_director:
                refer(state, revoke, revoke.doubt)
            return
    due = [
        each
        for each in noticed
        if each.card
        and each.notice
        and not (each.notice.hands_returned and each.established_by)
        and not (each.waived or each.accepted_by)
        and not (state.choices.pending and each.faced and each.duty != "follow_suit")
        and (
            each.outstanding
            or each.trick == TWELFTH_TRICK
            or any(_same_trick_other_side(each, other) for other in open_ones)
        )
    ]
    if due:
        correction.start(state, due)


def rectify_after_withdrawal(state: PlayState) -> None:
    """A card that goes back free establishes nothing, so a known revoke is corrected (62A)."""
    left, state.choices.left_uncorrected = state.choices.left_uncorrected, False
    if not left and any(each.notice and each.outstanding for each in standing_revokes(state)):
        state.change = None  # The correction comes first, and may change who is to lead.
        rectify(state)


def _same_trick_other_side(revoke: Revoke, other: Revoke) -> bool:
    return revoke.trick == other.trick and SIDE[revoke.seat] != SIDE[other.seat]


def _reopen(state: PlayState, revoke: Revoke) -> None:
    """A missed trick that is seen in time gets its card (67A1), and the next one waits for it."""
    state.lapse()
    play, notes = state.play, state.notes
    later = state.rewind((revoke.trick + 1, 0))
    del notes.missed[revoke.trick], notes.noticed[revoke.play]
    notes.corrected.append(replace(revoke, corrected=Corrected("missing_card_supplied")))
    play.open = play.tricks[-1]
    play.open.winner, play.turn = None, revoke.seat
    state.early_cards.waiting = [(seat, card) for _, seat, card in later if card]
