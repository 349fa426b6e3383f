"""The events of a whole game, beyond those of a deal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Required, Self, TypedDict, TypeVar

from arbitre.core.cards import Card, Hands
from arbitre.core.events import Event, Fault, by_type
from arbitre.core.results import BySide
from arbitre.core.seats import Seat, Side, Vulnerable

DetailsT = TypeVar("DetailsT")


class GivenMarkings(TypedDict, total=False):
    dealer: Seat
    board: int
    vulnerable: Vulnerable
    shuffled: bool


class DealFields(GivenMarkings, total=False):
    """The fields of a ``deal`` event that a sheet reads. All its fields go to the game's setup."""

    hands: Hands
    late_faults: list[Side]


class ResultFields(GivenMarkings, total=False):
    """The fields of a ``result``. A game's schema lets through only those of that game."""

    contract: Required[str]
    declarer: Seat
    declarer_tricks: int
    honours: BySide
    declarer_points: int
    defence_points: int
    declarer_alone: bool
    belote: Side | Sequence[Side]
    annonces: Mapping[Side, int | Sequence[Sequence[Card]]]
    false_annonces: BySide
    late_faults: Sequence[Side]


class AmendFields(ResultFields, total=False):
    deal: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Detailed(Event, Generic[DetailsT]):
    """An event whose other fields depend on the game, and are kept together as ``details``."""

    details: DetailsT

    @classmethod
    def of(cls, fields: Mapping[str, Any]) -> Self:
        details: Any = dict(fields)
        return cls(seat=details.pop("seat", None), at=details.pop("at", None), details=details)

    def as_json(self) -> dict[str, Any]:
        written = Event.as_json(self)
        details = written.pop("details")
        return {**written, **details}


class NewDeal(Detailed[DealFields]):
    """Begins a deal that is recorded call by call and card by card."""

    type = "deal"


class Result(Detailed[ResultFields]):
    """A whole deal, as the fields of a score request. It also finishes a deal in progress."""

    type = "result"


class Amend(Detailed[AmendFields]):
    """A new result for the finished deal whose number is ``deal``."""

    type = "amend"


@dataclass(frozen=True, slots=True, kw_only=True)
class Undo(Event):
    """Voids the latest event still in force. It mends the record, not a slip at the table."""

    type = "undo"


@dataclass(frozen=True, slots=True, kw_only=True)
class End(Event):
    """The players stop here, and the higher total wins."""

    type = "end"


SHEET_EVENTS = by_type([NewDeal, Result, Amend, Undo, End, Fault])
