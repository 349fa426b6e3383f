"""An adjusted score as the director gives it (Law 12C). None stands for a missing field."""

from collections.abc import Mapping, Sequence
from math import isclose
from typing import TypedDict

from arbitre.bridge.results import ArtificialScore
from arbitre.core.seats import Seat, Side

WEIGHT_DECIMALS = 9  # Further decimals are only the noise of floating point.


class AssignedOutcome(TypedDict, total=False):
    """One result: North-South's score, or a contract and its tricks, or both."""

    contract: str | None
    declarer: Seat | None
    declarer_tricks: int | None
    score_ns: int | None


class WeightedOutcome(AssignedOutcome):
    weight: float  # A percentage.


class AssignedScore(AssignedOutcome, total=False):
    """One outcome, or a weighted mix of them (12C1(c))."""

    weighted: Sequence[WeightedOutcome] | None


class SideAdjustment(AssignedScore, total=False):
    """One side's part of a split score."""

    artificial: ArtificialScore | None


class Adjustment(AssignedScore, total=False):
    """The same score for both sides, or one for each (12C1(f), 12C2)."""

    split: Mapping[Side, SideAdjustment] | None
    artificial: Mapping[Side, ArtificialScore] | None


def makes_a_whole(total: float) -> bool:
    """Whether weights add up to 100, or to 1. A hundredth is let go, as in 33, 33 and 33."""
    return any(isclose(total, whole, rel_tol=0.0101) for whole in (1, 100))


def as_percentages(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [round(100 * weight / total, 4) for weight in weights]
