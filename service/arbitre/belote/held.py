"""What the sheet and a game tell each other about points that are held over."""

from typing import NamedTuple

from arbitre.belote.results import BeloteResult
from arbitre.core.assumptions import Assumption
from arbitre.core.results import BySide
from arbitre.core.seats import Side


class NextDeal(NamedTuple):
    result: BeloteResult
    takers: Side | None = None  # None for a deal that was typed as two numbers, or not played.
    typed: bool = False
    last: bool = False  # No deal follows it.


class Settled(NamedTuple):
    result: BeloteResult  # With any held points that the deal wins.
    held: BySide  # What is held after it, by the side that won the points.
    assumptions: tuple[Assumption, ...] = ()
