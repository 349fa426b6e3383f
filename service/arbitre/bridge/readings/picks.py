"""A pick between cards shown together (Law 58B2) that the record leaves out."""

from collections.abc import Iterator

from arbitre.bridge.play.extra_cards import WhichCard, passed_pick
from arbitre.bridge.play_state.duties import NO_DUTIES
from arbitre.bridge.play_state.state import PlayState
from arbitre.core.alternatives import LESS_LIKELY, Ahead, Alternative, after_choice
from arbitre.core.events import Choice, Event, Play


def alternatives(state: PlayState, event: Play, ahead: Ahead) -> Iterator[Alternative]:
    if isinstance(pick := state.choices.pick, WhichCard):
        yield from _other_card_picked(state, pick, event)
        yield from _picked_by_playing(state, pick, event, ahead.following)
    elif passed := passed_pick(state):
        if _may_replace_a_later_card(state, passed, event, ahead):
            yield from _other_card_picked(state, passed, event)
        if passed.first in state.trick:
            yield from _picked_by_playing(state, passed, event, ahead.following)


def _may_replace_a_later_card(state: PlayState, pick: WhichCard, event: Play, ahead: Ahead) -> bool:
    """Whether a player who did not wait for the pick may be changing his card (58B3)."""
    played, seat = state.play.played, state.play.known_player(event)
    later = list(played)[list(played).index(pick.first) + 1 :]
    if seat is None:
        return any(card in ahead.repeated for card in later)
    return any(
        played[card] == seat and (seat != state.play.turn or card in ahead.repeated)
        for card in later
    )


def _other_card_picked(state: PlayState, pick: WhichCard, event: Play) -> Iterator[Alternative]:
    """Of the cards that he showed together, the player need not have played the first (58B2)."""
    question, duties = pick.question(state), state.notes.duties.get(pick.first, NO_DUTIES)
    for (name, _, effect), other in zip(question.options[1:], pick.others, strict=True):
        # To assume a card that breaks a duty would accuse him.
        if other.card != event.card and not duties.in_doubt(other.card):
            yield after_choice(event, question.seat, name, effect, LESS_LIKELY)


def _picked_by_playing(
    state: PlayState, pick: WhichCard, event: Play, following: Event | None
) -> Iterator[Alternative]:
    """One of the cards shown together comes next, which is how its player picks it (58B2)."""
    question, name = pick.question(state), f"play_{event.card}"
    if event.seat in (None, pick.seat) and (option := question.option_named(name)):
        read = after_choice(event, question.seat, name, option.message, LESS_LIKELY)
        told = isinstance(following, Choice) and question.option_named(following.option) == option
        yield read._replace(name="picked", events=read.events[:1], moves=int(told))
