"""What became of a card that was complained of. Only a reading adds these events."""

from dataclasses import dataclass
from typing import NamedTuple

from arbitre.core.cards import Card
from arbitre.core.events import Attention, Event, Fault
from arbitre.core.seats import Seat


class Suspect(NamedTuple):
    """The card that a complaint made now could take back."""

    seat: Seat
    card: Card
    proved: bool  # Whether the cards show it to be a renonce.


@dataclass(frozen=True, slots=True, kw_only=True)
class TakenBack(Attention):
    """The complaint was about the latest card, which went back."""


@dataclass(frozen=True, slots=True, kw_only=True)
class LeftInPlay(Attention):
    """No card went back. With ``earlier``, the record has to prove an earlier renonce."""

    earlier: bool = False
    illegal: bool = False  # Whether it has to prove the latest card a renonce.


@dataclass(frozen=True, slots=True, kw_only=True)
class LeftAsReported(Fault):
    """The table reported a renonce, and took no card back."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PickedUp(Event):
    """A card of the last two tricks went back, with those that followed it."""

    card: Card
    replacement: Card  # The next card of the record, which may be the same.
    changed: bool = False  # Whether its player had no leave to take it back.


@dataclass(frozen=True, slots=True, kw_only=True)
class OthersStay(Event):
    """The cards that followed the one taken back were left on the table."""

    trick: int | None = None  # If those of only one trick were.


@dataclass(frozen=True, slots=True, kw_only=True)
class LedOver(Event):
    """The rightful leader led, and the card led out of turn waited for its player's turn."""
