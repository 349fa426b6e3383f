"""A card too many for its hand, which is a typing error unless a misdeal is reported with it."""

from collections.abc import Sequence
from dataclasses import dataclass

from arbitre.core.events import Attention, Event, Fault, Play
from arbitre.core.fold import Impossible


class TooManyCards(Impossible):
    """A table's refusal of such a card. It takes the same card as an ``ExtraCard``."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ExtraCard(Play):
    """A card that a misdeal accounts for. No request or log holds one."""

    @classmethod
    def from_card(cls, card: Play) -> "ExtraCard":
        return cls(seat=card.seat, at=card.at, card=card.card)


def is_misdeal(event: Event | None) -> bool:
    return isinstance(event, Fault) and event.fault == "misdeal"


def misdeal_follows(events: Sequence[Event]) -> bool:
    """Whether these events report a misdeal, with only cards and complaints before it."""
    return is_misdeal(next((e for e in events if not isinstance(e, Play | Attention)), None))
