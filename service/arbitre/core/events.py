"""What can happen in a deal of any game. Each game adds kinds of its own.

Fields hold canonical, JSON-native values only, so that an event is stored as it stands.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, ClassVar, Literal, Self

from arbitre.core.cards import Card
from arbitre.core.codes import FaultKind
from arbitre.core.seats import Seat


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    type: ClassVar[str]

    seat: Seat | None = None
    at: str | None = None

    @classmethod
    def of(cls, fields: Mapping[str, Any]) -> Self:
        return cls(**fields)

    def as_json(self) -> dict[str, Any]:
        written = {"type": self.type}
        kind: type = type(self)
        for name in _field_names(kind):
            if (value := getattr(self, name)) is not None:
                written[name] = value
        return written


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))


@dataclass(frozen=True, slots=True, kw_only=True)
class Call(Event):
    type = "call"

    call: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Play(Event):
    type = "card"

    card: Card


@dataclass(frozen=True, slots=True, kw_only=True)
class Attention(Event):
    """Someone points an irregularity out. When that happens decides the sanction."""

    type = "attention"


@dataclass(frozen=True, slots=True, kw_only=True)
class Choice(Event):
    """One of the options that the ruling offered."""

    type = "choice"

    option: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Fault(Event):
    """A reported fault that the calls and cards do not show, and that a sheet keeps count of."""

    type = "fault"

    fault: FaultKind
    # For a misdeal or a renonce that came to light later than the record shows.
    found: Literal["late", "after_play"] | None = None


EventKinds = Mapping[str, type[Event]]


def by_type(kinds: Iterable[type[Event]]) -> EventKinds:
    return {kind.type: kind for kind in kinds}


def event_from_json(kinds: EventKinds, stored: Mapping[str, Any]) -> Event:
    """The reverse of ``Event.as_json``, for trusted input."""
    return kinds[stored["type"]].of({name: stored[name] for name in stored if name != "type"})
