"""Which fault an attention is about."""

from collections.abc import Iterator
from dataclasses import replace

from arbitre.bridge.events import PointedOut, TableFault
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.readings.other_faults import weight_of_other_fault
from arbitre.bridge.readings.replacements import replaceable
from arbitre.bridge.revoke.attention import could_admit
from arbitre.core.alternatives import (
    DOUBTFUL,
    IRREGULARITY,
    LESS_LIKELY,
    LIKELIER,
    Ahead,
    Alternative,
)
from arbitre.core.events import Play
from arbitre.core.phrases import say
from arbitre.core.readings.options import settled_by
from arbitre.core.readings.repeats import taking_back
from arbitre.core.seats import Seat

# A named revoke is the table's word. It gives way only if it brings two more faults with it.
_MISTAKEN = 2 * IRREGULARITY + LESS_LIKELY
# How many irregularities it counts for, once the player's cards show that he could not follow.
_DISPROVED = 3


def alternatives(state: PlayState, event: PointedOut, ahead: Ahead) -> Iterator[Alternative]:
    if event.about or event.late or event.hands_returned:
        return
    if event.offender and not event.question:
        yield from _about_no_revoke(state, event, event.offender, ahead)
    if isinstance(ahead.following, Play) and not state.correction:
        yield from _about_the_card_replaced(state, event, ahead.following)
        yield from _replaced_twice(state, event, ahead.following, ahead)


def disproved(state: PlayState) -> int:
    """How far the cards tell against the revokes that were taken on the table's word."""
    play, count = state.play, 0
    corrected = {(each.trick, each.seat) for each in state.notes.corrected}
    for number, seat in state.notes.admitted:
        later = [card for trick in play.tricks[number - 1 :] for card in trick.cards]
        his = [card for card in later if play.played[card] == seat]
        hand = play.unplayed().get(seat)
        if not his or any(card[0] == later[0][0] for card in (*his, *(hand or ()))):
            continue
        # Few players fail to follow again with the card that should put it right.
        count += _DISPROVED if hand is not None else (number, seat) in corrected
    return count


def _about_no_revoke(
    state: PlayState, event: PointedOut, seat: Seat, ahead: Ahead
) -> Iterator[Alternative]:
    """The player named need not have revoked: he did something else wrong, or nothing at all."""
    choices, otherwise = state.choices, say("bridge.readings.a_revoke", seat=seat)
    waiting = choices.pick or state.change or (choices.pending and not choices.pointed_out)
    told_next = (
        isinstance(ahead.following, TableFault) and ahead.following.fault == "dummy_unbidden"
    )
    if waiting or told_next or state.notes.unbidden.intersection(state.trick):
        read = replace(event, offender=None, trick=None)
    else:
        read = replace(event, question=True)
    weight = weight_of_other_fault(state, event, seat, ahead)
    if weight is None and could_admit(state, seat) and _report_may_follow(state, ahead):
        weight = IRREGULARITY + LESS_LIKELY  # That fault would weigh as much as the revoke.
    if weight is not None:
        meaning = say("bridge.readings.other_fault", seat=seat)
        yield Alternative("other_fault", (read,), seat, meaning, otherwise, weight)
    elif ahead.events and could_admit(state, seat) and not _goes_back(state, ahead):
        meaning = say("bridge.readings.mistaken", seat=seat)
        yield Alternative("mistaken", (read,), seat, meaning, otherwise, _MISTAKEN)


def _report_may_follow(state: PlayState, ahead: Ahead) -> bool:
    """Whether the record stops here in the play, or the director says how to read it so far."""
    after = next((each for each in ahead.soon if not isinstance(each, PointedOut)), None)
    stops = after is None or settled_by(after) is not None
    return stops and not (state.played_out or state.standing_claim)


def _goes_back(state: PlayState, ahead: Ahead) -> bool:
    """Whether a card that failed to follow is shown again, which bears out a correction."""
    return any(
        card in ahead.repeated and card[0] != trick.cards[0][0]
        for trick in state.play.tricks[-2:]
        for card in trick.cards
    )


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


def _replaced_twice(
    state: PlayState, event: PointedOut, following: Play, ahead: Ahead
) -> Iterator[Alternative]:
    """His next card fails to follow too, and he finds the suit only when he is asked again."""
    again, last = [*ahead.soon[1:], None, None][:2]
    if not (isinstance(again, PointedOut) and isinstance(last, Play)):
        return
    if following.card[0] == last.card[0] or (event.offender and not event.question):
        return
    for number, seat in replaceable(state, last):
        his = {event.offender, again.offender, state.play.known_player(following)} <= {None, seat}
        if his and seat not in state.play.unplayed() and event.trick in (None, number):
            events = (replace(event, offender=seat, trick=number, question=None),)
            meaning = say(
                "bridge.readings.tried_again", seat=seat, card=following.card, trick=number
            )
            otherwise = say("bridge.readings.not_replaced", card=following.card)
            read = Alternative(f"revoke_by_{seat}", events, seat, meaning, otherwise)
            first = state.play.tricks[number - 1].card_of(seat)
            yield from taking_back(first, ahead, state.play.pack, [read])
