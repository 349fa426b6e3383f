"""The other ways to read a report about a card, and the card that follows it."""

from collections.abc import Iterator

from arbitre.bridge.events import TableFault
from arbitre.bridge.play.inferred import ToldFirst
from arbitre.bridge.play_state.state import PlayState
from arbitre.core.alternatives import DOUBTFUL, UNLIKELY, Alternative, act
from arbitre.core.events import Event, Play
from arbitre.core.phrases import say


def alternatives(state: PlayState, event: Event, following: Event | None) -> Iterator[Alternative]:
    if isinstance(event, Play):
        yield from _dummys_card_kept(state, event)
    elif isinstance(event, TableFault) and isinstance(following, Play):
        yield from _told_first(state, event, following)


def _dummys_card_kept(state: PlayState, event: Play) -> Iterator[Alternative]:
    """Declarer may name the very card that dummy had put out, so a bare one need not replace it."""
    change = state.change
    if not (change and change.owed) or event.seat or event.card in state.play.holder:
        return
    _, seat, card = change.queue[0]
    if card == change.unbidden != event.card:
        meaning = say("bridge.readings.dummys_card_kept", card=card)
        events = Play(seat=seat, card=card), event
        yield Alternative("kept", events, seat, meaning, act(event, seat), DOUBTFUL)


def _told_first(state: PlayState, event: TableFault, following: Play) -> Iterator[Alternative]:
    """At the table the opponent's word comes before the card, and so it may in a record."""
    card = following.card
    seat = following.seat or state.play.holder.get(card)
    if event.fault == "told_to_lead" and seat and event.card in (None, card):
        meaning = say("bridge.readings.told_first", seat=seat, card=card)
        otherwise = say("bridge.readings.told_earlier")
        yield Alternative("told_first", (ToldFirst(),), seat, meaning, otherwise, UNLIKELY)
