"""What the organiser settles before the first draw, and the limits of a tournament."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Literal, get_args

MIN_TEAMS = 2
MAX_TEAMS = 512
MAX_ROUNDS = 20
# Redraws and undone draws count too, since each is worked out whenever the log is.
MAX_DRAWS = 100

Format = Literal["swiss", "random", "pools", "knockout"]
Criterion = Literal["points", "wins", "difference", "against", "head_to_head", "best_round"]
# The points for a round that a team does not play.
UnplayedPoints = Literal["half", "mean"] | int

FORMATS: tuple[Format, ...] = get_args(Format)
CRITERIA: tuple[Criterion, ...] = get_args(Criterion)
DEFAULT_ROUNDS = 4
DEFAULT_RANKING: tuple[Criterion, ...] = ("points", "wins", "difference")


@dataclass(frozen=True, kw_only=True)
class TableRules:
    """What a tournament needs to know of the rules at its tables."""

    # A game lasts so many deals or, with 0, is played to the target.
    deals: int
    target: int
    # What the two sides share in a plain deal. None where contracts are scored.
    deal_points: int | None = None
    # What a belote and a capot add to that.
    belote: int = 0
    capot: int = 0
    annonces: bool = False
    # False where rounding, or a dedans that is not worth the pack, changes the sum.
    exact: bool = True
    litige: bool = False

    @property
    def shared(self) -> int | None:
        """What the two sides share over a whole game, where that is known beforehand."""
        return self.deals * self.deal_points if self.deals and self.deal_points else None


@dataclass(frozen=True, kw_only=True)
class Setup:
    name: str | None
    seed: int | str
    teams: tuple[str, ...]
    format: Format
    # Swiss and random only.
    rounds: int | None
    # Pools only: how many teams reach the main draw. None takes two from each pool.
    qualifiers: int | None
    consolation: bool
    # Whether the losers of a knockout go on, to play for the lower places.
    play_for_places: bool
    ranking: tuple[Criterion, ...]
    bye: UnplayedPoints
    bye_wins: bool
    walkover: UnplayedPoints

    def lot(self, purpose: str, team: int) -> bytes:
        """A team's ticket in a drawing of lots. A hash is the same on every Python."""
        return sha256(f"{self.seed}\n{purpose}\n{team}".encode()).digest()
