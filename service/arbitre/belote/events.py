"""The events of a deal of the belote family."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from arbitre.core.cards import Card, Suit
from arbitre.core.events import Attention, Call, Event, Fault, Play, by_type

FaultName = Literal["misdeal", "renonce", "table_talk", "slow_play", "bid_slip", "signalling"]
FAULTS: tuple[FaultName, ...] = get_args(FaultName)
# Narrows an event's fault, which may be of any kind, to one that can be reported.
FAULT_NAMED: dict[str, FaultName] = {fault: fault for fault in FAULTS}
BELOTE_WORDS = {
    "both": {"belote", "rebelote"},
    "belote": {"belote"},
    "rebelote": {"rebelote"},
    "nothing": set[str](),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Belote(Event):
    """What a player said of a belote. Only tout atout, which can have four, needs the suit."""

    type = "belote"

    said: str = "both"
    suit: Suit | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Annonce(Event):
    """One run or square, declared during the first trick."""

    type = "annonce"

    cards: Sequence[Card]


EVENTS = by_type([Call, Play, Attention, Fault, Belote, Annonce])
