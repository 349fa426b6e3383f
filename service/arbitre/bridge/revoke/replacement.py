"""Cards that come while a revoke is being corrected: replacements, and others."""

from dataclasses import replace

from arbitre.bridge.play_state.revokes import (
    Correction,
    TrickCard,
)
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.revoke import second_revokes
from arbitre.bridge.revoke.correction import advance, change_card, is_offender, keep_all, owing
from arbitre.bridge.revoke.doubts import refer
from arbitre.core.cards import Card
from arbitre.core.events import Play
from arbitre.core.phrases import say
from arbitre.core.seats import SEATS, Seat
from arbitre.core.tricks import best_card


def take_card(state: PlayState, event: Play) -> bool:
    """Record a card that comes during a correction. False if the card belongs after it."""
    assert state.correction
    if not owing(state):
        if any(each.card == event.card for each in state.correction.queue):
            keep_all(state, event.card)
            if event.card in state.play.played:
                return True
        elif changes_card(state, event):
            change_card(state)
            advance(state)
        else:
            state.findings.assume("cards_kept")
            keep_all(state)
    correction, owed = state.correction, owing(state)
    if not (correction and owed):
        return False
    state.play.turn = owed
    seat = state.holder_of(event)
    state.reset_turn()
    if seat == owed:
        second_revokes.correct_if_shown_by(state, seat, event.card)
        del correction.queue[0]
        state.put(seat, event.card)
    else:
        _played_meanwhile(state, correction, seat, event.card)
    return True


def changes_card(state: PlayState, event: Play) -> bool:
    """Whether, in the plain reading, this card changes the one that may now be changed."""
    assert state.correction
    seat = state.play.known_player(event)
    return seat == state.correction.queue[0].seat and not _leads(state)


def _leads(state: PlayState) -> bool:
    """Whether the player who may change his card would be on lead if all the cards were kept."""
    assert state.correction
    queue = state.correction.queue
    cards = state.trick + [each.card for each in queue if each.card]
    whole = len(cards) == len(SEATS) and queue[-1].trick == state.number
    return whole and best_card(cards, state.play.order) == queue[0].card


def _played_meanwhile(state: PlayState, correction: Correction, seat: Seat, card: Card) -> None:
    number, queue = state.number, correction.queue
    if any(each.card == card for each in queue):
        return
    state.play.holder[card] = seat
    seats = [state.play.played[each] for each in state.trick]
    seats += [each.seat for each in queue if each.trick == number]
    late = TrickCard(number + (seat in seats), seat, card)
    untouched = queue[0][:2] == correction.cards_before[0][:2]
    (revoke, *others) = correction.revokes
    if late.trick == number or (len(seats) == len(SEATS) and not is_offender(correction, seat)):
        queue.append(late)
        queue.sort(key=lambda each: each.trick)
        correction.cards_before.append(late)
    elif len(seats) == len(SEATS) and untouched and not (others or revoke.established_by):
        _undo(state, correction)
        state.notes.doubts[revoke.play] = "partner_played"
        refer(state, replace(revoke, doubt="partner_played"), "partner_played", (seat, card))
    else:
        said = say("bridge.play.during_correction", seat=seat, card=card)
        state.findings.add("out_of_turn", seat, ["62A", "49"], said, card=card, trick=late.trick)
        state.expose(seat, card)


def _undo(state: PlayState, correction: Correction) -> None:
    revoke = state.notes.corrected.pop()
    if revoke.notice:
        state.notes.noticed[revoke.play] = revoke.notice
    state.penalty_cards.is_major, state.correction = correction.penalty_cards_before, None
    for number, seat, card in correction.cards_before:
        trick = state.play.open
        if card and number == state.number and not (trick and seat in trick.seats):
            state.put(seat, card)
