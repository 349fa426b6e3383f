"""What can happen in a tournament. Teams, rounds and tables are numbered from 1."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

from arbitre.core.events import Event, by_type
from arbitre.core.results import BySide
from arbitre.core.seats import Side
from arbitre.core.sheet.events import End, Undo

Absent = Side | Literal["both"]


class Pairing(TypedDict):
    """Two teams at a table, North-South first; one that sits out; or a gap in a bracket."""

    teams: list[int]
    pool: NotRequired[int]
    # In a knockout, the best final place that these teams can still reach.
    place: NotRequired[int]


@dataclass(frozen=True, slots=True, kw_only=True)
class Enter(Event):
    """A new team by its ``name``, or by its number a ``team`` that had withdrawn."""

    type = "enter"

    name: str | None = None
    team: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Rename(Event):
    type = "rename"

    team: int
    name: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Withdraw(Event):
    type = "withdraw"

    team: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Draw(Event):
    """Pairs the next round. With ``pairings`` it says how, and nothing is worked out."""

    type = "draw"

    round: int | None = None
    pairings: Sequence[Pairing] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Redraw(Draw):
    """Pairs the latest round again."""

    type = "redraw"


@dataclass(frozen=True, slots=True, kw_only=True)
class AddRound(Event):
    type = "add_round"


@dataclass(frozen=True, slots=True, kw_only=True)
class TableResult(Event):
    type = "table_result"

    round: int
    table: int
    totals: BySide
    # Where the totals do not say: after a tie in a knockout, or a forfeit.
    winner: Side | None = None
    # How many of each the table's sheet shows, for the check of its sum.
    belotes: int | None = None
    capots: int | None = None
    # "game" when it was copied from the table's live game.
    source: Literal["paper", "game"] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Walkover(Event):
    type = "walkover"

    round: int
    table: int
    absent: Absent


@dataclass(frozen=True, slots=True, kw_only=True)
class Award(Event):
    """A bonus or, with negative points, a penalty."""

    type = "award"

    team: int
    points: int
    note: str | None = None


TOURNAMENT_EVENTS = by_type(
    [Enter, Rename, Withdraw, Draw, Redraw, AddRound, TableResult, Walkover, Award, End, Undo]
)
