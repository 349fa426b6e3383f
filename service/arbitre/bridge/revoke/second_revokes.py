"""Another revoke on a trick that is being corrected, whose card is already off the table (62A)."""

from dataclasses import replace

from arbitre.bridge.events import PointedOut
from arbitre.bridge.play_state.revokes import Notice, Revoke, TrickCard
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.revoke import correction
from arbitre.core.cards import Card
from arbitre.core.seats import SIDE, Seat


def pointed_out_by(state: PlayState, event: PointedOut) -> list[Revoke]:
    """Those that the cards prove, or that the attention states of an unknown hand."""
    found = []
    for revoke in _failures_to_follow(state):
        if event.offender in (None, revoke.seat) and event.trick in (None, revoke.trick):
            hand = state.play.left_to(revoke.seat)
            stated = hand is None and event.offender is not None and not event.question
            if stated or any(card[0] == revoke.suit for card in state.play.seen(revoke.seat)):
                found.append(revoke)
    return found


def correct_if_shown_by(state: PlayState, seat: Seat, card: Card) -> None:
    """A player who changes a discard for a card of the suit led shows that he too had revoked."""
    for revoke in _failures_to_follow(state):
        if (revoke.seat, revoke.suit, revoke.trick) == (seat, card[0], state.number):
            correction.join(state, replace(revoke, notice=Notice()))


def _failures_to_follow(state: PlayState) -> list[Revoke]:
    """The cards that wait to go back to the trick and are not of the suit led, each as a revoke."""
    under_way = state.correction
    if not under_way or under_way.revokes[0].duty != "follow_suit":
        return []
    first, taken = under_way.revokes[0], under_way.cards_before
    waiting = {each.seat for each in under_way.queue if each.trick == first.trick}
    waiting -= {each.seat for each in under_way.revokes}
    return [
        Revoke(
            seat=seat,
            trick=number,
            card=card,
            suit=first.suit,
            duty="follow_suit",
            faced=seat == state.contract.dummy,
            established_by="next_trick" if _played_on(taken, seat, number) else None,
        )
        for number, seat, card in taken
        if number == first.trick and seat in waiting and card and card[0] != first.suit
    ]


def _played_on(taken: list[TrickCard], seat: Seat, number: int) -> bool:
    return any(each.trick > number and SIDE[each.seat] == SIDE[seat] for each in taken)
