"""The bare cards that only the hands put out of turn. Each may be a typing error."""

from arbitre.bridge.events import PointedOut, TableFault
from arbitre.bridge.play_state.state import PlayState
from arbitre.core.events import Choice, Event, Play
from arbitre.core.seats import ROTATION


def watch(state: PlayState, event: Event) -> None:
    """The table bears such a card out by stopping, or by playing a whole trick to it in turn."""
    play, findings, trick = state.play, state.findings, state.play.open
    if isinstance(event, Choice | PointedOut | TableFault):
        findings.table_stopped(state.number)
    elif isinstance(event, Play):
        seat = play.known_player(event) or play.turn
        if seat != play.turn and not event.seat and event.card not in state.penalty_cards.shown:
            findings.unremarked[event.card] = state.number
        elif trick and [*trick.seats, seat] == list(ROTATION[trick.seats[0]]):
            findings.unremarked.pop(trick.cards[0], None)
