"""Pointing a revoke out: who may (Laws 42, 43 and 61B), and whether it is then corrected."""

from collections.abc import Sequence
from dataclasses import replace

from arbitre.bridge.events import PointedOut
from arbitre.bridge.play_state.state import PlayState, Question
from arbitre.bridge.revoke import correction
from arbitre.bridge.revoke.detection import Notice, Revoke
from arbitre.bridge.revoke.transfer import TWELFTH_TRICK
from arbitre.core.cards import Card
from arbitre.core.findings import finding
from arbitre.core.phrases import say
from arbitre.core.reports import Report
from arbitre.core.seats import PARTNER, SEATS, SIDE, Seat

AGREEMENT_FINAL = "agreement_final"


def point_out(state: PlayState, event: PointedOut, over: bool | None) -> None:
    """``over`` is whether play has ended, or None when the record does not say."""
    question, late = state.question, event.late
    bare = not (event.offender or event.trick or late or event.hands_returned)
    if question and bare and not question.raised:
        if not question.director:
            _about_the_pending_choice(state, question, event)
        return
    if event.offender and not event.question:
        _admit(state, event.offender, event.trick)
    if late:
        # The table has moved on, so whatever ended the play was agreed for good (69A).
        for seat in SEATS[:2]:
            state.establish(seat, "63A4", len(state.play.tricks))
        state.assumptions.pop(AGREEMENT_FINAL, None)
        if question and question.director:
            state.lapse()
    fresh = [
        each
        for each in state.revokes()
        if not each.notice
        and event.offender in (None, each.seat)
        and event.trick in (None, each.trick)
    ]
    _question_the_agreement(state, fresh)
    over = True if late or event.hands_returned else over
    for revoke in fresh:
        clauses = _right_to_speak(state, event.seat, revoke, over)
        notice = Notice(event.noticed or "in_time", clauses, late or bool(event.hands_returned))
        state.notes.noticed[revoke.act] = notice
    if event.seat == state.contract.dummy and not over:
        _hold_dummy_to_his_limits(state, event, fresh, over)
    if not fresh and not event.question:
        state.unexplained = state.mark
    rectify(state)


def _question_the_agreement(state: PlayState, fresh: Sequence[Revoke]) -> None:
    """Only the table knows whether the offenders have called on the next board yet (69A)."""
    # At trick 12 it makes no difference.
    agreed = [r for r in fresh if r.established_by == "63A4" and r.trick != TWELFTH_TRICK]
    if agreed and AGREEMENT_FINAL in state.assumptions:
        del state.assumptions[AGREEMENT_FINAL]
        for revoke in agreed:
            del state.notes.established[revoke.act]
            state.notes.disputed[revoke.act] = "agreement"


def _about_the_pending_choice(state: PlayState, question: Question, event: PointedOut) -> None:
    dummy = state.contract.dummy
    question.raised = True
    if event.seat == dummy:
        state.findings.append(_dummy_spoke(dummy, asked=False))
        if state.dummy_lost_rights and not state.defends(question.seat):
            state.conclude(len(state.findings) - 1, ["43B3"], say("bridge.revoke.43B3"))
            state.question = None


def _admit(state: PlayState, seat: Seat, number: int | None) -> None:
    """Take the table's word that a player whose hand is unknown could have followed."""
    seen = [
        each
        for each in state.revokes()
        if each.seat == seat and not each.notice and number in (None, each.trick)
    ]
    # A card that declarer has accepted in place of a penalty card is no cause for complaint.
    if seat in state.play.unplayed() or not all(each.accepted_by for each in seen):
        return
    for each, trick in reversed(list(enumerate(state.play.tricks, 1))):
        if number in (None, each) and _shown_out(trick.seats, trick.cards, seat):
            state.notes.admitted.add((each, seat))
            if seen:
                state.assume("could_have_followed")
            return


def _shown_out(seats: Sequence[Seat], cards: Sequence[Card], seat: Seat) -> bool:
    return seat in seats and cards[seats.index(seat)][0] != cards[0][0]


def corrects_himself(state: PlayState, seat: Seat, card: Card) -> bool:
    """Whether this card replaces one with which its player has just failed to follow.

    It does when it is his second to an unfinished trick, or when attention was just drawn.
    """
    tricks, alarmed = state.play.tricks, state.unexplained == state.mark
    recent = [len(tricks)] if state.play.open or alarmed else []
    recent += [len(tricks) - 1] if state.play.open and alarmed else []
    for number in recent:
        trick = tricks[number - 1] if number > 0 else None
        if trick and _shown_out(trick.seats, trick.cards, seat) and card[0] == trick.cards[0][0]:
            state.play.holder[card] = seat
            if any(each.outstanding and each.act[:2] == (number, seat) for each in state.revokes()):
                point_out(state, PointedOut(offender=seat, trick=number), False)
                return state.correction is not None
    return False


def _right_to_speak(
    state: PlayState, translator: Seat | None, revoke: Revoke, over: bool | None
) -> tuple[str, ...]:
    if translator is None or translator == revoke.seat:
        return ()
    if translator != state.contract.dummy:
        if revoke.established_by or revoke.duty != "follow_suit":
            return ("9A2",)
        return ("61B3",) if state.defends(translator) else ("61B1",)
    asks_declarer = revoke.seat == PARTNER[translator] and revoke.outstanding and not over
    if state.dummy_lost_rights and state.defends(revoke.seat):
        return ("43B3",)
    if asks_declarer:
        return ("43B2(b)",) if state.dummy_lost_rights and revoke.card else ("42B1",)
    return ("42B3",) if over else ()


def _hold_dummy_to_his_limits(
    state: PlayState, event: PointedOut, fresh: Sequence[Revoke], over: bool | None
) -> None:
    dummy = state.contract.dummy
    asked = bool(event.question and event.offender and state.defends(event.offender))
    if asked or any(state.defends(each.seat) or each.established_by for each in fresh):
        (state.early_word if over is None else state.findings).append(_dummy_spoke(dummy, asked))


def _dummy_spoke(dummy: Seat, asked: bool) -> Report:
    if asked:
        return finding("dummy_spoke", dummy, ["61B2", "43B1"], say("bridge.play.dummy_asked"))
    return finding("dummy_spoke", dummy, ["43A1(b)", "43B1"], say("bridge.play.dummy_spoke"))


def rectify(state: PlayState) -> None:
    """Start on whatever has been pointed out and can still be put right."""
    noticed = [each for each in state.revokes() if each.notice]
    open_ones = [each for each in noticed if each.outstanding]
    for revoke in open_ones:
        if revoke.card is None:
            _reopen(state, revoke)
            return
        if revoke.dispute:
            if not (state.question and state.question.director):
                correction.refer(state, revoke)
            return
    due = [
        each
        for each in noticed
        if each.card
        and each.notice
        and not (each.notice.hands_returned and each.established_by)
        and not (each.waived or each.accepted_by)
        and not (state.question and each.faced and each.duty != "follow_suit")
        and (
            each.outstanding
            or each.trick == TWELFTH_TRICK
            or any(_same_trick_other_side(each, other) for other in open_ones)
        )
    ]
    if due:
        correction.start(state, due)


def _same_trick_other_side(revoke: Revoke, other: Revoke) -> bool:
    return revoke.trick == other.trick and SIDE[revoke.seat] != SIDE[other.seat]


def _reopen(state: PlayState, revoke: Revoke) -> None:
    """A missed trick that is seen in time gets its card (67A1), and the next one waits for it."""
    state.lapse()
    play, notes = state.play, state.notes
    later = state.rewind((revoke.trick + 1, 0))
    del notes.missed[revoke.trick], notes.noticed[revoke.act]
    notes.corrected.append(replace(revoke, corrected_by=("67A1",)))
    play.open = play.tricks[-1]
    play.open.winner, play.turn = None, revoke.seat
    state.ahead = [(seat, card) for _, seat, card in later if card]
