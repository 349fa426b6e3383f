"""What is settled before a game begins, beyond its rules."""

from dataclasses import dataclass

from arbitre.core.names import NO_NAMES, Names
from arbitre.core.seats import Seat


@dataclass(frozen=True, kw_only=True)
class GameSetup:
    names: Names = NO_NAMES
    first_dealer: Seat | None = None
    strict: bool = False
