"""Whose bare card it may be, when the table stops at it."""

from collections.abc import Sequence

from arbitre.belote.events import Annonce, Belote
from arbitre.belote.play.playing import Playing
from arbitre.core.alternatives import (
    DOUBTFUL,
    LESS_LIKELY,
    LIKELIER,
    Ahead,
    Alternative,
    out_of_turn,
)
from arbitre.core.bare_cards import other_players
from arbitre.core.cards import Card
from arbitre.core.events import Attention, Event, Fault, Play
from arbitre.core.seats import LEFT, ROTATION, SEATS, Seat
from arbitre.core.tricks import CardPlay, best_card

# With the weight of its staying, a card out of turn is a close second to a clean deal.
_COMPLAINED_OF = DOUBTFUL - LESS_LIKELY
_LEAD_COMPLAINED_OF = _COMPLAINED_OF - DOUBTFUL  # The rightful leader may yet lead over it.
# The same player is charged and the same one wins the trick, so the director is not asked.
_AS_REPORTED = 2 * LIKELIER


def of_bare_card(playing: Playing, event: Event, ahead: Ahead) -> Sequence[Alternative]:
    """A renonce that is reported at once says whose card it was."""
    if not isinstance(event, Play):
        return ()
    play, stop = playing.play, ahead.following
    stays = has_stayed(event.card, play, ahead)
    if stays and isinstance(stop, Attention) and not play.known_player(event):
        named = _offender(ahead.after_that)
        if named or not _clears_it(ahead.after_that, play.turn):
            weight = _COMPLAINED_OF if play.open else _LEAD_COMPLAINED_OF
            others = out_of_turn(event, play.turn, weight)
            ruled_out = {*play.dealt, *(play.open.seats if play.open else ())}
            return [e for e in others if e.seat not in ruled_out and named in (None, e.seat)]
    named = _offender(stop)
    others = other_players(play, event, ahead, reported=named is not None)
    if named and others and (play.open or stays):
        harmless = stays and _keeps_the_winner(play, event, named, ahead)
        others = [each._replace(weight=_AS_REPORTED if harmless else DOUBTFUL) for each in others]
    return [each for each in others if named in (None, each.seat)]


def has_stayed(card: Card, play: CardPlay, ahead: Ahead) -> bool:
    """Whether the record shows the whole pack, and this card only once."""
    return ahead.cards == len(play.pack) and card not in ahead.repeated


def _clears_it(event: Event | None, turn: Seat) -> bool:
    """Whether what follows a complaint gives it another cause, or shows the card was in turn."""
    if isinstance(event, Play):
        return event.seat == LEFT[turn]
    return isinstance(event, Fault | Belote | Annonce)


def _offender(event: Event | None) -> Seat | None:
    return event.seat if isinstance(event, Fault) and event.fault == "renonce" else None


def _keeps_the_winner(play: CardPlay, event: Play, seat: Seat, ahead: Ahead) -> bool:
    """Whether the trick is won by none of the cards that change hands if this one is his."""
    if not play.open or seat in play.open.seats:
        return False
    coming = [event.card, *(each.card for each in ahead.soon if isinstance(each, Play))]
    trick = [*play.open.cards, *coming][: len(SEATS)]
    moved = coming[: ROTATION[play.turn].index(seat) + 1]
    return len(trick) == len(SEATS) and best_card(trick, play.order) not in moved
