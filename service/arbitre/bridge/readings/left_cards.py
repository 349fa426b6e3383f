"""A card that went back and is due on the same trick (50D1): a record may list it only once."""

from collections.abc import Iterator

from arbitre.bridge.play.penalty_cards import due_cards
from arbitre.bridge.play_state.state import PlayState
from arbitre.core.alternatives import Ahead, Alternative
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
        yield Alternative(f"after_{card}", events, seat, meaning, otherwise)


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
    return [card for card in once if state.findings.came_to(card, state.number)]
