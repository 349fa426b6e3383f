"""What is known of a deal of classic belote before its first event."""

from dataclasses import dataclass

from arbitre.belote.setup import BeloteSetup
from arbitre.core.cards import Card


@dataclass(frozen=True, slots=True, kw_only=True)
class ClassicSetup(BeloteSetup):
    """``hands`` are the eight cards finally held, so the taker's has the turned card."""

    turned: Card | None = None
