"""Whose card it may be, when the record does not say."""

from arbitre.core.alternatives import (
    UNPROMPTED,
    Ahead,
    Alternative,
    out_of_turn,
    unseen_out_of_turn,
)
from arbitre.core.events import Play
from arbitre.core.tricks import CardPlay


def other_players(
    play: CardPlay, event: Play, ahead: Ahead, *, reported: bool
) -> list[Alternative]:
    """A card that no seat or hand places may have been out of turn.

    ``reported`` is whether the next event reports a fault that such a card could be.
    """
    card = event.card
    if event.seat or card in play.holder:
        return []
    if reported or ahead.went_back(card, play.pack) or (ahead.table_stops and not play.open):
        others = out_of_turn(event, play.turn)
    elif ahead.table_stops and ahead.cards < len(play.pack):
        # It would have gone back, but the record is too short to show that.
        others = out_of_turn(event, play.turn, UNPROMPTED)
    elif not play.open and (play.tricks or card in ahead.repeated):
        # An accepted lead out of turn gives every later bare card to the wrong hand, and one that
        # went back is shown twice.
        others = list(unseen_out_of_turn(event, play.turn))
    else:
        return []
    return [each for each in others if each.seat not in play.dealt]
