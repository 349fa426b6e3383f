"""The events of a whole game, beyond those of a deal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self, TypedDict, TypeVar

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


class RevokeTransfer(TypedDict):
    """The side that revoked at bridge, and the tricks that it gives up."""

    side: Side
    tricks: int


class ResultFields(GivenMarkings, total=False):
    """The fields of a ``result`` or a ``score``. A game's schema lets through only its own."""

    contract: str
    declarer: Seat | Side
    declarer_tricks: int
    note: str
    score: BySide
    honours: BySide
    revoke: RevokeTransfer
    made: bool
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


class TypedScore(Result):
    """A whole deal, as the two numbers in ``score``."""

    type = "score"


class Amend(Detailed[AmendFields]):
    """A new result for the finished deal whose number is ``deal``."""

    type = "amend"

    @property
    def result(self) -> ResultFields:
        fields = self.details.copy()
        del fields["deal"]
        return fields


@dataclass(frozen=True, slots=True, kw_only=True)
class Undo(Event):
    """Voids the latest event still in force. It mends the record, not a slip at the table."""

    type = "undo"


@dataclass(frozen=True, slots=True, kw_only=True)
class End(Event):
    """The players stop here, and the higher total wins, unless ``seat`` is of that side."""

    type = "end"


@dataclass(frozen=True, slots=True, kw_only=True)
class Award(Event):
    """A penalty, a bonus or an opening total. ``decides`` is the seq of what was referred."""

    type = "award"

    side: Side
    points: int
    note: str | None = None
    decides: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class AdjustDeal(Event):
    """The referee's score for the finished deal whose number is ``deal``."""

    type = "adjust"

    deal: int
    score: BySide
    note: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Forfeit(Event):
    """``side`` loses, whatever the totals."""

    type = "forfeit"

    side: Side
    note: str | None = None
    decides: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Strike(Event):
    """Voids the earlier entry whose number in the log is ``seq``."""

    type = "strike"

    seq: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Rename(Event):
    """Changes the names that it gives. An empty name is removed."""

    type = "rename"

    players: dict[Seat, str] | None = None
    teams: dict[Side, str] | None = None


# An event with its number in the log, which counts from 1.
Numbered = tuple[int, Event]

# A game's own event of the same type takes precedence.
SHEET_EVENTS = by_type(
    [
        *(NewDeal, Result, TypedScore, Amend, Fault),
        *(Award, AdjustDeal, Forfeit, Strike, Rename, Undo, End),
    ]
)


def markings_in(fields: GivenMarkings) -> GivenMarkings:
    """The dealer, board and vulnerability among an event's fields."""
    given: GivenMarkings = {}
    if "dealer" in fields:
        given["dealer"] = fields["dealer"]
    if "board" in fields:
        given["board"] = fields["board"]
    if "vulnerable" in fields:
        given["vulnerable"] = fields["vulnerable"]
    return given
