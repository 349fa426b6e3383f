"""What the comparing routes answer: their JSON, with phrases for their prose."""

from typing import Literal, NotRequired, TypedDict

from arbitre.bridge.comparing.conditions import Method
from arbitre.bridge.comparing.warnings import ResultsWarning
from arbitre.core.assumptions import Assumption
from arbitre.core.citations import Citation
from arbitre.core.seats import Side

Team = Literal["home", "away"]


class PairNames(TypedDict, total=False):
    ns: str
    ew: str


class TravellerLine(PairNames):
    score_ns: int | None
    points: dict[Side, float] | None
    percent: dict[Side, float] | None


class TravellerHeading(TypedDict):
    method: Method
    top: int | None
    datum: int | None
    datum_ew: NotRequired[int]  # Only when split scores make it differ.


class ScoredBoard(TravellerHeading):
    results: list[TravellerLine]


class CountedBoard(ScoredBoard):
    board: int | None


class Remarks(TypedDict):
    clauses: list[Citation]
    assumptions: list[Assumption]
    warnings: list[ResultsWarning]


class ScoredTraveller(ScoredBoard, Remarks):
    pass


class RankingLine(TypedDict):
    rank: int | None
    tied: bool
    name: str
    direction: Side | None
    boards: int
    points: float
    percent: float | None
    imps_per_board: float | None
    penalty: NotRequired[float]  # Already taken off the points.


class ScoredEvent(Remarks):
    method: Method
    ranking: list[RankingLine]
    boards: list[CountedBoard]


class MatchLine(TypedDict):
    board: NotRequired[int]
    imps: float | None  # The home team's.
    away_imps: NotRequired[float]  # Only when the two do not balance.


class ScoredMatch(Remarks):
    boards: list[MatchLine]
    imps: dict[Team, float]
    margin: dict[Team, float]
    victory_points: dict[Team, float] | None
