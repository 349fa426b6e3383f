"""A card being changed at no cost. The rules are in ``play.changed_cards``."""

from dataclasses import dataclass, field

from arbitre.bridge.clauses import Clause
from arbitre.core.cards import Card, Suit
from arbitre.core.seats import Seat, Side


@dataclass(slots=True)
class CardChange:
    """The changed card and all the later ones are off the table, and go back one at a time."""

    clause: Clause  # The one that lets the later cards be changed.
    led: Suit  # The suit that was led before the change.
    queue: list[tuple[int, Seat, Card]]  # Each card with its trick and its player.
    owed: bool = True  # The first in the queue waits for a card to replace it.
    # A defender's card that came before his partner's. Declarer's options wait for the change.
    too_soon: tuple[Seat, Card] | None = None
    unbidden: Card | None = None  # The changed card, if declarer may still name it (45D).
    changed_by: set[Side] = field(default_factory=set)
