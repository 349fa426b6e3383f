"""Gives each event first to a change of card that is under way, or that the event begins."""

from arbitre.bridge.events import PointedOut, TableFault
from arbitre.bridge.play import changed_cards, dummys_card
from arbitre.bridge.play.extra_cards import WhichCard
from arbitre.bridge.play_state.state import PlayState
from arbitre.core.events import Choice, Event, Play


def take(state: PlayState, event: Event) -> bool:
    """True if the event needs no other rule. Any but a card or a choice ends the change."""
    if isinstance(event, Choice):
        return False
    picking = isinstance(state.choices.pending, WhichCard)
    if isinstance(event, PointedOut) and (picking or state.change) and event.plain:
        return True  # The director is called to what is already being put right.
    one_more = isinstance(event, TableFault) and event.fault == "second_card"
    if picking and not one_more:
        state.lapse()
    if isinstance(event, Play):
        if not state.change:
            dummys_card.withdraw_if_replaced(state, event)
        return changed_cards.take_card(state, event)
    changed_cards.keep_all(state)
    return isinstance(event, PointedOut) and dummys_card.withdraw_if_pointed_out(state, event)
