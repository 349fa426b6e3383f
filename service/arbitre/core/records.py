"""Checks of cards that come as a position or trick by trick, before any table sees them."""

from collections.abc import Collection, Sequence

from arbitre.core.cards import Card, Hands, dealt_to
from arbitre.core.events import Event, Play
from arbitre.core.phrases import Phrase, say
from arbitre.core.seats import SEATS, Seat


class BadRecord(Exception):
    """A record with too few or too many cards. ``place`` is the path to the field at fault."""

    def __init__(self, reason: Phrase, *place: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.place = place


class ImpossibleRecord(BadRecord):
    """A record of the right size, which no table could have seen."""


def check_position(pack: Collection[Card], hand: Sequence[Card], trick: Sequence[Card]) -> None:
    """A hand, and the cards already played to the trick that it is about to play to."""
    maximum = len(pack) // len(SEATS)
    if not 0 < len(hand) <= maximum:
        raise BadRecord(say("invalid.hand_size", most=maximum), "hand")
    if len(trick) >= len(SEATS):
        raise BadRecord(say("invalid.too_many", most=len(SEATS) - 1), "trick")
    seen = set()
    for field, cards in (("hand", hand), ("trick", trick)):
        for index, card in enumerate(cards):
            if card in seen:
                raise ImpossibleRecord(say("invalid.card_twice", card=card), field, index)
            seen.add(card)


def trick_events(
    tricks: Sequence[Sequence[Play]], hands: Hands, missed_trick: Event | None, wording: str
) -> list[list[Event]]:
    """Each trick as events. ``missed_trick`` closes one of three cards, where a law allows it."""
    logs: list[list[Event]] = []
    for number, cards in enumerate(tricks):
        logs.append([*cards])
        if len(cards) == len(SEATS) or (len(cards) < len(SEATS) and number == len(tricks) - 1):
            continue
        if missed_trick is None or len(cards) != len(SEATS) - 1:
            raise BadRecord(say(f"{wording}.short_trick"), "tricks", number, "cards")
        if len({_player(card, hands) for card in cards} - {None}) < len(cards):
            raise BadRecord(say("deal_request.who_missed"), "tricks", number, "cards")
        logs[-1].append(missed_trick)
    return logs


def check_one_card_each(tricks: Sequence[Sequence[Event]], hands: Hands, wording: str) -> None:
    """A table would take a player's second card in a trick as a correction, or as the next lead."""
    for number, events in enumerate(tricks):
        seats = [_player(each, hands) for each in events if isinstance(each, Play)]
        for place, seat in enumerate(seats):
            if seat and seat in seats[:place]:
                reason = say(f"{wording}.two_cards_in_trick", seat=seat, trick=number + 1)
                raise ImpossibleRecord(reason, "tricks", number, "cards", place)


def _player(play: Play, hands: Hands) -> Seat | None:
    return play.seat or dealt_to(hands, play.card)
