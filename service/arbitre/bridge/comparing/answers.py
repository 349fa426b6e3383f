"""What the comparing routes answer: their JSON, with phrases for their prose."""

from typing import Literal, NotRequired, TypedDict

from arbitre.bridge.comparing.conditions import Method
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


class ScoredTraveller(TravellerHeading):
    results: list[TravellerLine]
    clauses: list[Citation]
    assumptions: list[Assumption]


class RankingLine(TypedDict):
    rank: int | None
    tied: bool
    name: str
    direction: Side | None
    boards: int
    points: float
    percent: float | None
    imps_per_board: float | None


class ScoredEvent(TypedDict):
    method: Method
    ranking: list[RankingLine]
    clauses: list[Citation]
    assumptions: list[Assumption]


class MatchLine(TypedDict):
    board: NotRequired[int]
    imps: float | None  # The home team's.
    away_imps: NotRequired[float]  # Only when the two do not balance.


class ScoredMatch(TypedDict):
    boards: list[MatchLine]
    imps: dict[Team, float]
    margin: dict[Team, float]
    victory_points: dict[Team, float] | None
    clauses: list[Citation]
    assumptions: list[Assumption]
