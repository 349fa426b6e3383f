"""An adjusted score as the director gives it (Law 12C1). None stands for a missing field."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from arbitre.core.seats import Seat, Side


class AssignedOutcome(TypedDict, total=False):
    """One result: North-South's score, or a contract and its tricks, or both."""

    contract: str | None
    declarer: Seat | None
    declarer_tricks: int | None
    score_ns: int | None


class WeightedOutcome(AssignedOutcome):
    weight: float  # A percentage.


class SideAdjustment(AssignedOutcome, total=False):
    """One outcome, or a weighted mix of them (12C1(c))."""

    weighted: Sequence[WeightedOutcome] | None


class Adjustment(SideAdjustment, total=False):
    """The same score for both sides, or one for each (12C1(f))."""

    split: Mapping[Side, SideAdjustment] | None
