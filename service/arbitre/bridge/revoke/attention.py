"""Pointing a revoke out: who may (Laws 42, 43 and 61B), and whether it is then corrected."""

from collections.abc import Sequence
from dataclasses import replace

from arbitre.bridge.events import PointedOut
from arbitre.bridge.play.state import Floor, Question
from arbitre.bridge.revoke import correction
from arbitre.bridge.revoke.detection import Notice, Revoke
from arbitre.bridge.revoke.transfer import TWELFTH_TRICK
from arbitre.core.cards import Card
from arbitre.core.phrases import say
from arbitre.core.reports import Report, finding
from arbitre.core.seats import PARTNER, SEATS, SIDE, Seat

AGREEMENT_FINAL = "agreement_final"


def point_out(floor: Floor, event: PointedOut, over: bool | None) -> None:
    """``over`` is whether play has ended, or None when the record does not say."""
    question, late = floor.question, event.late
    bare = not (event.offender or event.trick or late or event.hands_returned)
    if question and bare and not question.raised:
        if not question.director:
            _about_the_pending_choice(floor, question, event)
        return
    if event.offender and not event.question:
        _admit(floor, event.offender, event.trick)
    if late:
        # The table has moved on, so whatever ended the play was agreed for good (69A).
        for seat in SEATS[:2]:
            floor.establish(seat, "63A4", len(floor.play.tricks))
        floor.assumptions.pop(AGREEMENT_FINAL, None)
        if question and question.director:
            floor.lapse()
    fresh = [
        each
        for each in floor.revokes()
        if not each.notice
        and event.offender in (None, each.seat)
        and event.trick in (None, each.trick)
    ]
    _question_the_agreement(floor, fresh)
    over = True if late or event.hands_returned else over
    for revoke in fresh:
        clauses = _right_to_speak(floor, event.seat, revoke, over)
        notice = Notice(event.noticed or "in_time", clauses, late or bool(event.hands_returned))
        floor.notes.noticed[revoke.act] = notice
    if event.seat == floor.contract.dummy and not over:
        _hold_dummy_to_his_limits(floor, event, fresh, over)
    if not fresh and not event.question:
        floor.unexplained = floor.mark
    rectify(floor)


def _question_the_agreement(floor: Floor, fresh: Sequence[Revoke]) -> None:
    """Only the table knows whether the offenders have called on the next board yet (69A)."""
    # At trick 12 it makes no difference.
    agreed = [r for r in fresh if r.established_by == "63A4" and r.trick != TWELFTH_TRICK]
    if agreed and AGREEMENT_FINAL in floor.assumptions:
        del floor.assumptions[AGREEMENT_FINAL]
        for revoke in agreed:
            del floor.notes.established[revoke.act]
            floor.notes.disputed[revoke.act] = "agreement"


def _about_the_pending_choice(floor: Floor, question: Question, event: PointedOut) -> None:
    dummy = floor.contract.dummy
    question.raised = True
    if event.seat == dummy:
        floor.findings.append(_dummy_spoke(dummy, asked=False))
        if floor.dummy_lost_rights and not floor.defends(question.seat):
            floor.conclude(len(floor.findings) - 1, ["43B3"], say("bridge.revoke.43B3"))
            floor.question = None


def _admit(floor: Floor, seat: Seat, number: int | None) -> None:
    """Take the table's word that a player whose hand is unknown could have followed."""
    seen = [
        each
        for each in floor.revokes()
        if each.seat == seat and not each.notice and number in (None, each.trick)
    ]
    # A card that declarer has accepted in place of a penalty card is no cause for complaint.
    if seat in floor.play.unplayed() or not all(each.accepted_by for each in seen):
        return
    for each, trick in reversed(list(enumerate(floor.play.tricks, 1))):
        if number in (None, each) and _shown_out(trick.seats, trick.cards, seat):
            floor.notes.admitted.add((each, seat))
            if seen:
                floor.assume("could_have_followed")
            return


def _shown_out(seats: Sequence[Seat], cards: Sequence[Card], seat: Seat) -> bool:
    return seat in seats and cards[seats.index(seat)][0] != cards[0][0]


def corrects_himself(floor: Floor, seat: Seat, card: Card) -> bool:
    """Whether this card replaces one with which its player has just failed to follow.

    It does when it is his second to an unfinished trick, or when attention was just drawn.
    """
    tricks, alarmed = floor.play.tricks, floor.unexplained == floor.mark
    recent = [len(tricks)] if floor.play.open or alarmed else []
    recent += [len(tricks) - 1] if floor.play.open and alarmed else []
    for number in recent:
        trick = tricks[number - 1] if number > 0 else None
        if trick and _shown_out(trick.seats, trick.cards, seat) and card[0] == trick.cards[0][0]:
            floor.play.holder[card] = seat
            if any(each.outstanding and each.act[:2] == (number, seat) for each in floor.revokes()):
                point_out(floor, PointedOut(offender=seat, trick=number), False)
                return floor.correction is not None
    return False


def _right_to_speak(
    floor: Floor, speaker: Seat | None, revoke: Revoke, over: bool | None
) -> tuple[str, ...]:
    if speaker is None or speaker == revoke.seat:
        return ()
    if speaker != floor.contract.dummy:
        if revoke.established_by or revoke.duty != "follow_suit":
            return ("9A2",)
        return ("61B3",) if floor.defends(speaker) else ("61B1",)
    asks_declarer = revoke.seat == PARTNER[speaker] and revoke.outstanding and not over
    if floor.dummy_lost_rights and floor.defends(revoke.seat):
        return ("43B3",)
    if asks_declarer:
        return ("43B2(b)",) if floor.dummy_lost_rights and revoke.card else ("42B1",)
    return ("42B3",) if over else ()


def _hold_dummy_to_his_limits(
    floor: Floor, event: PointedOut, fresh: Sequence[Revoke], over: bool | None
) -> None:
    dummy = floor.contract.dummy
    asked = bool(event.question and event.offender and floor.defends(event.offender))
    if asked or any(floor.defends(each.seat) or each.established_by for each in fresh):
        (floor.early_word if over is None else floor.findings).append(_dummy_spoke(dummy, asked))


def _dummy_spoke(dummy: Seat, asked: bool) -> Report:
    if asked:
        return finding("dummy_spoke", dummy, ["61B2", "43B1"], say("bridge.play.dummy_asked"))
    return finding("dummy_spoke", dummy, ["43A1(b)", "43B1"], say("bridge.play.dummy_spoke"))


def rectify(floor: Floor) -> None:
    """Start on whatever has been pointed out and can still be put right."""
    noticed = [each for each in floor.revokes() if each.notice]
    open_ones = [each for each in noticed if each.outstanding]
    for revoke in open_ones:
        if revoke.card is None:
            _reopen(floor, revoke)
            return
        if revoke.dispute:
            if not (floor.question and floor.question.director):
                correction.refer(floor, revoke)
            return
    due = [
        each
        for each in noticed
        if each.card
        and each.notice
        and not (each.notice.hands_returned and each.established_by)
        and not (each.waived or each.accepted_by)
        and not (floor.question and each.faced and each.duty != "follow_suit")
        and (
            each.outstanding
            or each.trick == TWELFTH_TRICK
            or any(_same_trick_other_side(each, other) for other in open_ones)
        )
    ]
    if due:
        correction.start(floor, due)


def _same_trick_other_side(revoke: Revoke, other: Revoke) -> bool:
    return revoke.trick == other.trick and SIDE[revoke.seat] != SIDE[other.seat]


def _reopen(floor: Floor, revoke: Revoke) -> None:
    """A missed trick that is seen in time gets its card (67A1), and the next one waits for it."""
    floor.lapse()
    play, notes = floor.play, floor.notes
    later = floor.rewind((revoke.trick + 1, 0))
    del notes.missed[revoke.trick], notes.noticed[revoke.act]
    notes.corrected.append(replace(revoke, corrected_by=("67A1",)))
    play.open = play.tricks[-1]
    play.open.winner, play.turn = None, revoke.seat
    floor.ahead = [(seat, card) for _, seat, card in later if card]
