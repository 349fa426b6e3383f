"""A card that is put down before there is any contract to lead against."""

from dataclasses import dataclass

from arbitre.core.alternatives import LESS_LIKELY, Ahead, Alternative
from arbitre.core.cards import Card, Hands, dealt_to
from arbitre.core.events import Attention, Call, Event, Play
from arbitre.core.findings import Finding, finding
from arbitre.core.phrases import say
from arbitre.core.rulesets import AnyOption, OptionsUsed
from arbitre.core.seats import SEATS


@dataclass(frozen=True, slots=True, kw_only=True)
class Shown(Event):
    """Only a reading adds it."""

    card: Card
    left: bool  # Whether it stayed on the table, as its player's card to the first trick.


def readings_of(event: Play, hands: Hands, ahead: Ahead, *, begun: bool) -> list[Alternative]:
    """None if only cards follow, or no auction has ``begun``: the calls are then just missing."""
    in_play = isinstance(ahead.following, Play) and not isinstance(
        ahead.after_that, Call | Attention
    )
    if in_play or not (ahead.following or begun):
        return []
    card, holder = event.card, dealt_to(hands, event.card)
    holders = [holder] if holder else [seat for seat in SEATS if seat not in hands]
    readings = []
    for seat in (each for each in holders if event.seat in (None, each)):
        back = say("coinche.readings.shown", seat=seat, card=card)
        stayed = say("coinche.readings.stayed", seat=seat, card=card)
        picked_up, left = (Shown(seat=seat, card=card, left=each) for each in (False, True))
        readings += [
            Alternative(f"shown_by_{seat}", (picked_up,), seat, back, stayed),
            Alternative(f"left_by_{seat}", (left,), seat, stayed, back, 2 * LESS_LIKELY),
        ]
    return readings


def charge(used: OptionsUsed, option: AnyOption, shown: Shown) -> Finding:
    """It costs nothing, like any early lead."""
    assert shown.seat
    message = say("coinche.auction.card_shown", seat=shown.seat, card=shown.card)
    return finding("auction_not_closed", shown.seat, used.cite(option), message, card=shown.card)
