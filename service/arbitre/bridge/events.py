"""The events of a bridge deal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from arbitre.bridge.results import ArtificialScore
from arbitre.bridge.scoring.outcomes import (
    Adjustment,
    SideAdjustment,
    WeightedOutcome,
)
from arbitre.core.cards import Card
from arbitre.core.events import Attention, Call, Choice, Event, Play, by_type
from arbitre.core.seats import Seat, Side

Noticed = Literal["in_time", "after_next_call", "after_round"]
FaultName = Literal[
    "exposed_card",
    "fifth_card",
    "named_card",
    "missed_trick",
    "dummy_lost_rights",
    "dummy_unbidden",
    "dummy_seen",
    "told_to_lead",
    "dummy_misnamed",
    "second_card",
    "extra_card",
    "no_penalty_card",
]


@dataclass(frozen=True, slots=True, kw_only=True)
class Claim(Event):
    """A claim or a concession, given as declarer's total for the deal (Law 68)."""

    type = "claim"

    declarer_tricks: int


@dataclass(frozen=True, slots=True, kw_only=True)
class PointedOut(Attention):
    """Attention is drawn. With no field given, it is to all that the record proves so far."""

    offender: Seat | None = None
    trick: int | None = None
    question: bool | None = None  # "No hearts?", which accuses nobody.
    noticed: Noticed | None = None
    hands_returned: bool | None = None
    about: Literal["claim"] | None = None

    @property
    def plain(self) -> bool:
        """Whether it says nothing of its cause."""
        named = self.offender or self.trick or self.question or self.about
        return not (named or self.late or self.hands_returned)

    @property
    def late(self) -> bool:
        """Whether the table has moved on to the next deal or round."""
        return self.noticed not in (None, "in_time")


@dataclass(frozen=True, slots=True, kw_only=True)
class TableFault(Event):
    """Something that happened at the table and that the cards do not show."""

    type = "fault"

    fault: FaultName
    card: Card | None = None
    trick: int | None = None  # Of an extra or a second card.


@dataclass(frozen=True, slots=True, kw_only=True)
class Adjust(Event):
    """The director's score (12C): one outcome, a weighted mix of them, or one for each side."""

    type = "adjust"

    contract: str | None = None
    declarer: Seat | None = None
    declarer_tricks: int | None = None
    score_ns: int | None = None
    weighted: Sequence[WeightedOutcome] | None = None
    split: Mapping[Side, SideAdjustment] | None = None
    artificial: Mapping[Side, ArtificialScore] | None = None

    @property
    def adjustment(self) -> Adjustment:
        return {
            "contract": self.contract,
            "declarer": self.declarer,
            "declarer_tricks": self.declarer_tricks,
            "score_ns": self.score_ns,
            "weighted": self.weighted,
            "split": self.split,
            "artificial": self.artificial,
        }


EVENTS = by_type([Call, Play, Claim, Choice, PointedOut, TableFault, Adjust])
