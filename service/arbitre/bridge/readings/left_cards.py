"""A card that went back and is due on the same trick (50D1): a record may list it only once."""

from collections.abc import Iterator

from arbitre.bridge.events import PointedOut
from arbitre.bridge.play.penalty_cards import due_cards
from arbitre.bridge.play_state.state import PlayState
from arbitre.core.alternatives import IRREGULARITY, LESS_LIKELY, Ahead, Alternative
from arbitre.core.cards import Card
from arbitre.core.events import Play
from arbitre.core.phrases import say


def alternatives(state: PlayState, event: Play, ahead: Ahead) -> Iterator[Alternative]:
    seat = state.play.turn
    for card in _left_on_the_table(state, event, ahead):
        if state.trick:
            meaning = say("bridge.readings.played_again", seat=seat, card=card)
            otherwise = say("bridge.readings.other_card", seat=seat, card=card)
        else:
            meaning = say("bridge.readings.led_again", seat=seat, card=card)
            otherwise = say("bridge.readings.a_lead", card=event.card)
        events = Play(seat=seat, card=card), event
        weight = _weight(state, event, ahead)
        yield Alternative(f"after_{card}", events, seat, meaning, otherwise, weight)


def _left_on_the_table(state: PlayState, event: Play, ahead: Ahead) -> list[Card]:
    play, seat = state.play, state.play.turn
    player = play.known_player(event)
    if not state.trick and player == seat:
        return []
    cards = due_cards(state, seat)
    if state.trick and play.left_to(seat) is None and (player or ahead.cards == len(play.pack)):
        # His hand is unknown, so a discard may be due too. The other cards will tell.
        cards = state.penalty_cards.major_of(seat)
    once = [card for card in cards if card != event.card and card not in ahead.repeated]
    early = state.penalty_cards.led_in_auction if state.number == 1 else ()
    return [card for card in once if card in early or state.findings.came_to(card, state.number)]


def _weight(state: PlayState, event: Play, ahead: Ahead) -> int:
    """This card may have come in place of the penalty card (52)."""
    play, following = state.play, ahead.following
    player = play.known_player(event)
    if player not in (None, play.turn):
        return LESS_LIKELY
    if isinstance(following, PointedOut) and following.offender == play.turn:
        return IRREGULARITY + LESS_LIKELY
    stops = isinstance(following, PointedOut) and following.offender is None
    # A bare card is his, and only the whole pack can show that the penalty card never came again.
    unproved = state.trick and not player and ahead.cards < len(play.pack)
    return IRREGULARITY if stops or unproved else LESS_LIKELY
