"""Hands of the wrong size, which a record may hold if it also reports the misdeal.

They say who held each card. They cannot say what a player had to play, so the deal is ruled on
as one whose hands are not known.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, takewhile
from typing import TypeVar

from arbitre.belote.play.values import TRICKS
from arbitre.core.cards import Hands, dealt_to
from arbitre.core.events import Event, Fault, Play
from arbitre.core.phrases import Phrase, say, speech
from arbitre.core.seats import SEATS
from arbitre.core.sheet.events import NewDeal, Result
from arbitre.core.sheet.extra_cards import is_misdeal
from arbitre.notation.hands import WrongSize
from arbitre.schemas.fields import Fields, Reader, refuse
from arbitre.schemas.notation_parsers import NotationParsers
from arbitre.schemas.problems import invalid, pointer

EventT = TypeVar("EventT", bound=Event)


@dataclass(frozen=True, slots=True)
class UnevenHands:
    hands: Hands
    # The refusal, should no misdeal be reported, and its place within the hands.
    reason: Phrase
    place: tuple[int | str, ...]

    def seated(self, events: Sequence[EventT]) -> list[EventT]:
        """A bare card is its holder's, until the misdeal. Later ones may be of a new deal."""
        before = [*map(self._seated, takewhile(lambda each: not is_misdeal(each), events))]
        return [*before, *events[len(before) :]]

    def told(self, events: Sequence[Event], earlier: Sequence[Event] = ()) -> list[Event]:
        """The same, with the misdeal as found after the play if the last trick has all it can."""
        told = self.seated(events)
        at, report = next((n, each) for n, each in enumerate(told) if is_misdeal(each))
        before = [*earlier, *told[:at]]
        played = {each.card for each in before if isinstance(each, Play)}
        spent = all(len(played & {*e}) >= min(len(e), TRICKS) for e in self.hands.values())
        whole = len(self.hands) == len(SEATS) and len(played) > (TRICKS - 1) * len(SEATS)
        if whole and spent and isinstance(report, Fault):
            told[at] = replace(report, found="after_play")
        return told

    def _seated(self, event: EventT) -> EventT:
        if isinstance(event, Play) and not event.seat:
            return replace(event, seat=dealt_to(self.hands, event.card))
        return event


def hands_reader(parsers: NotationParsers) -> Reader[Hands | UnevenHands]:
    """For a game that has misdeals."""

    def read(value: object) -> Hands | UnevenHands:
        try:
            return parsers.hands(value)
        except WrongSize as error:
            reason = speech(error.reason, say("coinche.impossible.misdeal_not_reported"))
            return UnevenHands(error.hands, reason, error.place)

    return read


def set_aside_in_deal(fields: Fields) -> None:
    """Take the uneven hands out of a deal request's fields."""
    uneven: UnevenHands = fields.pop("hands")
    if not _reports_misdeal(fields.get("events", ())):
        raise invalid(pointer("hands", *uneven.place), uneven.reason)
    fields["cards"] = uneven.seated(fields.get("cards", ()))
    fields["tricks"] = [uneven.seated(trick) for trick in fields.get("tricks", ())]
    earlier = [*fields["cards"], *chain.from_iterable(fields["tricks"])]
    fields["events"] = uneven.told(fields["events"], earlier)


def set_aside_in_game(events: list[Event]) -> list[Event]:
    """Take the uneven hands out of each ``deal`` among a request's events."""
    for index, deal in enumerate(events):
        if type(deal) is not NewDeal:
            continue
        uneven: object = deal.details.get("hands")
        if not isinstance(uneven, UnevenHands):
            continue
        start = end = index + 1
        while end < len(events) and type(events[end]) is not NewDeal:
            end += 1
        if not _reports_misdeal(events[start:end]):
            raise refuse(uneven.reason, index, "hands", *uneven.place)
        details = deal.details.copy()
        del details["hands"]
        events[index] = NewDeal(seat=deal.seat, at=deal.at, details=details)
        events[start:end] = uneven.told(events[start:end])
    return events


def _reports_misdeal(events: Sequence[Event]) -> bool:
    """Once the deal has its result, only a misdeal that was ``found`` late is that deal's."""
    results = 0
    for event in events:
        results += isinstance(event, Result)
        if isinstance(event, Fault) and is_misdeal(event):
            return results <= (1 if event.found else 0)
    return False
