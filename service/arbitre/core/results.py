"""A deal's score, line by line. Each game's result adds fields of its own."""

from collections.abc import Iterable
from typing import Literal, NotRequired, TypedDict, TypeVar

from arbitre.core.citations import Citation
from arbitre.core.codes import ScoreCode
from arbitre.core.phrases import Phrase
from arbitre.core.seats import Side

BySide = dict[Side, int]


class ScoreItem(TypedDict):
    code: ScoreCode
    side: Side
    points: int
    clauses: list[Citation]
    message: Phrase
    line: NotRequired[Literal["above", "below"]]  # At rubber bridge.


class DealResult(TypedDict):
    score: BySide
    items: list[ScoreItem]


ResultT = TypeVar("ResultT", bound=DealResult)


def item(
    code: ScoreCode, side: Side, points: int, clauses: Iterable[Citation], message: Phrase
) -> ScoreItem:
    return {
        "code": code,
        "side": side,
        "points": points,
        "clauses": list(clauses),
        "message": message,
    }


def earned(items: Iterable[ScoreItem]) -> BySide:
    """What each side's items add up to."""
    totals: BySide = {"NS": 0, "EW": 0}
    for line in items:
        totals[line["side"]] += line["points"]
    return totals
