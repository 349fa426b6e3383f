"""A card that may take the place of one with which its player has just failed to follow (62B)."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from arbitre.bridge.events import PointedOut
from arbitre.bridge.play_state.state import PlayState
from arbitre.core.alternatives import LESS_LIKELY, UNPROMPTED, Ahead, Alternative
from arbitre.core.events import Play
from arbitre.core.phrases import say
from arbitre.core.readings.repeats import taking_back
from arbitre.core.seats import SIDE, Seat
from arbitre.core.tricks import CardPlay


def replaceable(state: PlayState, event: Play) -> Iterator[tuple[int, Seat]]:
    """Each trick and player whose card it could replace. His side has not played since."""
    play = state.play
    if event.card in play.played:
        return
    holder, last = play.known_player(event), len(play.tricks)
    for number in range(last, max(last - (2 if play.open else 1), 0), -1):
        trick = play.tricks[number - 1]
        if trick.cards[0][0] != event.card[0]:
            continue
        gone_on = {SIDE[seat] for later in play.tricks[number:] for seat in later.seats}
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            may_hold = seat == holder if holder else seat not in play.dealt
            if card[0] != event.card[0] and may_hold and SIDE[seat] not in gone_on:
                yield number, seat


def may_have_replaced(play: CardPlay) -> bool:
    """Whether anyone who failed to follow a suit played it to the very next trick."""
    for trick, following in pairwise(play.tricks):
        led = trick.cards[0][0]
        for seat, card in zip(following.seats, following.cards, strict=True):
            if card[0] == led and trick.card_of(seat)[0] != led:
                return True
    return False


def unannounced(state: PlayState, event: Play, ahead: Ahead) -> Iterator[Alternative]:
    """The player put his revoke right, and the record has no attention for it."""
    holder, following = state.play.known_player(event), ahead.following
    for number, seat in replaceable(state, event):
        if holder and state.play.open and number == state.number:
            continue  # A second card to an unfinished trick is a replacement in the plain reading.
        events = PointedOut(offender=seat, trick=number), replace(event, seat=seat)
        meaning = say("bridge.readings.replaced", seat=seat, card=event.card, trick=number)
        otherwise = say("bridge.readings.not_replaced", card=event.card)
        # Attention that comes after the card would have no cause, had the card put things right.
        weight = LESS_LIKELY if holder and not isinstance(following, PointedOut) else UNPROMPTED
        name, brings = f"replacement_by_{seat}", int(weight == UNPROMPTED)
        read = Alternative(name, events, seat, meaning, otherwise, weight, brings=brings)
        trick = state.play.tricks[number - 1]
        yield from taking_back(trick.card_of(seat), ahead, state.play.pack, [read])
