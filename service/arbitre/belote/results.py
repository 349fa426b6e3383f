"""The result of a deal of the belote family, as an answer gives it."""

from typing import NotRequired

from arbitre.core.assumptions import Assumption
from arbitre.core.results import BySide, DealResult
from arbitre.core.rulings import Ruling
from arbitre.core.seats import Side


class BeloteResult(DealResult):
    made: bool | None  # None in a litige, and when no contract was played.
    points: BySide | None  # Won in tricks. None when a failed capot was reported without them.
    held: NotRequired[int]  # The takers' points that a litige holds over.
    capot: NotRequired[Side]
    review: NotRequired[bool]  # After a late fault: whether the organiser should look at it.
    void: NotRequired[bool]  # Misdealt, and to be dealt again.


class BeloteScore(BeloteResult):
    """A result that stands alone, with the ruleset and the assumptions that it rests on."""

    rules: str
    assumptions: list[Assumption]


class BeloteRuling(Ruling[BeloteResult]):
    """A class, since mypy cannot infer the result's type from a ruling that has none yet."""


def unplayed() -> BeloteResult:
    return {"made": None, "points": {"NS": 0, "EW": 0}, "score": {"NS": 0, "EW": 0}, "items": []}
