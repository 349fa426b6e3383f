"""What is known of a deal before its first event."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from arbitre.core.cards import Card, Hands
from arbitre.core.seats import Seat, Side


@dataclass(frozen=True, slots=True, kw_only=True)
class BeloteSetup:
    """A game may add fields, each with a default."""

    dealer: Seat | None = None
    hands: Hands = field(default_factory=dict)
    contract: str | None = None
    declarer: Seat | None = None
    shuffled: bool | None = None
    cutter: Seat | None = None
    packets: Sequence[int] | None = None
    # For a record with its cards in one list, which has no events to carry these.
    annonces: Mapping[Seat, Sequence[Sequence[Card]]] | None = None
    late_faults: Sequence[Side] = ()
    # Carried over from the earlier deals of the game.
    first_deal: bool = False
    earlier_slips: Mapping[Seat, int] | None = None
