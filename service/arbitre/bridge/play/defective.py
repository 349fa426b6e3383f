"""Tricks that lack a card (Law 67)."""

from arbitre.bridge.play_state.duties import playable
from arbitre.bridge.play_state.state import PlayState
from arbitre.core.cards import Card
from arbitre.core.phrases import say
from arbitre.core.seats import Seat
from arbitre.core.tricks import best_card


def close_short(state: PlayState) -> None:
    """Close a trick of three cards, which the table has turned."""
    play = state.play
    trick, number = play.tricks[-1], state.number
    state.notes.missed[number] = play.turn
    state.findings.excuse_early_cards(number)
    trick.winner = play.turn = play.played[best_card(trick.cards, play.order)]
    play.open = None
    state.early_cards.release()


def short_trick(state: PlayState) -> tuple[int, Seat] | None:
    """The defective trick that must have its card now: it was pointed out, or play is over."""
    for number, seat in state.notes.missed.items():
        known = state.played_out or (number, seat, None) in state.notes.noticed
        if known and seat not in state.play.tricks[number - 1].seats:
            return number, seat
    return None


def cards_to_place(state: PlayState, number: int, seat: Seat) -> list[Card] | None:
    hand = state.play.unplayed().get(seat)
    hand = hand and hand.difference(card for _, card in state.early_cards.waiting)
    return playable(hand, state.play.tricks[number - 1].cards) if hand else None


def place_card(state: PlayState, number: int, seat: Seat, card: Card) -> None:
    """The card joins the defective trick, which keeps its owner (67B1)."""
    trick = state.play.tricks[number - 1]
    if card not in (cards_to_place(state, number, seat) or [card]):
        said = say("bridge.play.wrong_card_placed", seat=seat, card=card, suit=trick.cards[0][0])
        state.findings.add("exposed_card", seat, ["67B1"], said, card=card, trick=number)
        state.expose(seat, card)
        return
    trick.seats.append(seat)
    trick.cards.append(card)
    state.play.played[card] = seat
