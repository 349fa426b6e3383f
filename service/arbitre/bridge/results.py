"""The result of a bridge deal, as an answer gives it."""

from typing import Literal, NotRequired, TypedDict

from arbitre.core.citations import Citation
from arbitre.core.phrases import Phrase
from arbitre.core.results import DealResult
from arbitre.core.rulings import Ruling
from arbitre.core.seats import Side

AdjustedKind = Literal["assigned", "weighted", "split", "artificial"]
# "A+", "A", "A-" or a percentage (12C2).
ArtificialScore = str | float


class AdjustedOutcome(TypedDict):
    weight: float
    score_ns: int


class AdjustedScore(TypedDict):
    kind: AdjustedKind
    clauses: list[Citation]
    NS: list[AdjustedOutcome]
    EW: list[AdjustedOutcome]
    # A side with such a score has no outcomes, and no points.
    artificial: NotRequired[dict[Side, ArtificialScore]]


class BridgeResult(DealResult):
    table_tricks: int | None
    transferred: int
    declarer_tricks: int | None
    message: Phrase
    adjusted: NotRequired[AdjustedScore]


class BridgeRuling(Ruling[BridgeResult]):
    """A class, since mypy cannot infer the result's type from a ruling that has none yet."""
