"""Which fault an attention is about."""

from collections.abc import Iterator
from dataclasses import replace

from arbitre.bridge.events import PointedOut
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.readings.replacements import replaceable
from arbitre.core.alternatives import DOUBTFUL, IRREGULARITY, LESS_LIKELY, LIKELIER, Alternative
from arbitre.core.events import Event, Play
from arbitre.core.findings import Finding
from arbitre.core.phrases import say


def alternatives(
    state: PlayState, event: PointedOut, following: Event | None
) -> Iterator[Alternative]:
    if event.about or event.late or event.hands_returned:
        return
    if event.offender and not event.question:
        yield from _about_another_fault(state, event)
    if isinstance(following, Play) and not state.correction:
        yield from _about_the_card_replaced(state, event, following)


def _about_another_fault(state: PlayState, event: PointedOut) -> Iterator[Alternative]:
    """The player named has just done something else wrong, so he need not have revoked."""
    seat = event.offender
    faults = [each for each in state.findings.report() if each["seat"] == seat]
    if not (seat and faults):
        return
    number = faults[-1].get("trick", state.number)
    if number >= state.number - 1 and event.trick in (None, number):
        if state.choices.pending and not state.choices.pointed_out:
            read = replace(event, offender=None, trick=None)
        else:
            read = replace(event, question=True)
        meaning = say("bridge.readings.other_fault", seat=seat)
        otherwise = say("bridge.readings.a_revoke", seat=seat)
        weight = _staleness(state, faults[-1])
        yield Alternative("other_fault", (read,), seat, meaning, otherwise, weight)


def _staleness(state: PlayState, fault: Finding) -> int:
    """Once the table has played on, a complaint is as likely to be about a revoke since."""
    seat = fault["seat"]
    if "trick" not in fault or seat in state.play.unplayed():
        return LESS_LIKELY
    tricks = state.play.tricks[fault["trick"] - 1 :]
    for trick in tricks:
        card = trick.card_of(seat) if seat in trick.seats else None
        if card and card != fault.get("card") and card[0] != trick.cards[0][0]:
            return IRREGULARITY + LESS_LIKELY
    played = [card for trick in tricks for card in trick.cards]
    since = played[played.index(fault["card"]) + 1 :] if fault.get("card") in played else played
    return IRREGULARITY if len(since) > 1 else LESS_LIKELY


def _about_the_card_replaced(
    state: PlayState, event: PointedOut, following: Play
) -> Iterator[Alternative]:
    """The next card is of a suit that a player has just failed to follow: he may have found one."""
    waiting = state.choices.pending is not None and not state.choices.pointed_out
    hands = state.play.unplayed()
    for number, seat in replaceable(state, following):
        if event.offender not in (None, seat) or event.trick not in (None, number):
            continue
        named = event.offender and not event.question
        if named or (seat in hands and not (waiting or state.notes.missed)):
            continue  # The plain reading corrects it, and has nothing else to take the card.
        read = replace(event, offender=seat, trick=number, question=None)
        meaning = say("bridge.readings.replaced", seat=seat, card=following.card, trick=number)
        otherwise = say("bridge.readings.not_replaced", card=following.card)
        weight = LIKELIER
        if not (event.question or waiting or seat in hands):
            # Nobody calls the director for nothing, so this revoke weighs no more than none.
            owns_up = seat in (event.seat, following.seat)
            weight = (LIKELIER if owns_up else DOUBTFUL) - IRREGULARITY
        yield Alternative(f"revoke_by_{seat}", (read,), seat, meaning, otherwise, weight)
