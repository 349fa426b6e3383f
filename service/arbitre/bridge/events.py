"""The events of a bridge deal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from arbitre.bridge.revoke.transfer import Noticed
from arbitre.bridge.scoring.outcomes import Adjustment, SideAdjustment, WeightedOutcome
from arbitre.core.cards import Card
from arbitre.core.events import Attention, Call, Choice, Event, Fault, Play, by_type
from arbitre.core.seats import Seat, Side


@dataclass(frozen=True, slots=True, kw_only=True)
class Claim(Event):
    """A claim or a concession, given as declarer's total for the deal (Law 68)."""

    type = "claim"

    declarer_tricks: int


@dataclass(frozen=True, slots=True, kw_only=True)
class PointedOut(Attention):
    """With no field of its own, it points out all that the record proves at that moment."""

    offender: Seat | None = None
    trick: int | None = None
    question: bool | None = None  # "No hearts?", which accuses nobody.
    noticed: Noticed | None = None
    hands_returned: bool | None = None
    about: str | None = None

    @property
    def late(self) -> bool:
        """Whether the table has moved on to the next deal or round."""
        return self.noticed not in (None, "in_time")


@dataclass(frozen=True, slots=True, kw_only=True)
class TableFault(Fault):
    card: Card | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Adjust(Event):
    """The director's score (12C1): one outcome, a weighted mix of them, or one for each side."""

    type = "adjust"

    contract: str | None = None
    declarer: Seat | None = None
    declarer_tricks: int | None = None
    score_ns: int | None = None
    weighted: Sequence[WeightedOutcome] | None = None
    split: Mapping[Side, SideAdjustment] | None = None

    @property
    def adjustment(self) -> Adjustment:
        return {
            "contract": self.contract,
            "declarer": self.declarer,
            "declarer_tricks": self.declarer_tricks,
            "score_ns": self.score_ns,
            "weighted": self.weighted,
            "split": self.split,
        }


EVENTS = by_type([Call, Play, Claim, Choice, PointedOut, TableFault, Adjust])
