"""The ranking of a pairs event, from its travellers."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby

from arbitre.bridge.clauses import cite
from arbitre.bridge.comparing.answers import RankingLine, ScoredEvent
from arbitre.bridge.comparing.conditions import Method
from arbitre.bridge.comparing.entries import AWARDS, AdjustmentKind, Award, Entry
from arbitre.bridge.comparing.figures import shown
from arbitre.bridge.comparing.traveller import Traveller, clauses_for
from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.seats import Side

# A name, and its direction where the two directions are ranked apart.
Identity = tuple[str, Side | None]


@dataclass(slots=True)
class PairTally:
    """One pair's running total."""

    name: str
    direction: Side | None
    boards: int = 0
    points: Fraction = Fraction(0)
    worth: Fraction = Fraction(0)
    # Each average plus or minus, kept until all boards are in: is it a plus, its rate, its worth.
    awards: list[tuple[bool, Fraction, Fraction]] = field(default_factory=list)
    # The figure that ranks the pair: its percentage, or its IMPs a board.
    average: Fraction | None = None

    def settle_awards(self) -> bool:
        """Add the awards, and tell whether the pair's own rate replaced one (12C2(c))."""
        own = self.points / self.worth if self.worth else None
        replaced = False
        for plus, rate, worth in self.awards:
            given = rate if own is None else max(rate, own) if plus else min(rate, own)
            replaced |= given != rate
            self.points += given * worth
            self.worth += worth
        return replaced


def name_key(name: str) -> str:
    """What two spellings of one pair's name have in common."""
    return (name.lstrip("0") or "0") if name.isdecimal() else name.casefold()


class Standings:
    """The tallies of all pairs. Add each board, then close the event to rank them."""

    def __init__(self, method: Method, *, by_direction: bool) -> None:
        self._method = method
        self._matchpoints = method == "matchpoints"
        self._by_direction = by_direction
        self._pairs: dict[Identity, PairTally] = {}
        self._adjusted: set[AdjustmentKind] = set()
        self._assumptions: list[Assumption] = []

    def add(self, board: Traveller, entries: Iterable[Entry]) -> None:
        self._adjusted |= board.adjusted
        self._assumptions += [each for each in board.assumptions() if each not in self._assumptions]
        for entry in entries:
            for side, name in entry.names.items():
                pair = self._pair(name, side if self._by_direction else None)
                if (score := entry.scores.get(side)) is None:
                    continue
                pair.boards += 1
                rate = board.rate(side, score)
                if isinstance(score, Award) and score.follows_session:
                    pair.awards.append((score == AWARDS["A+"], rate, board.worth))
                else:
                    pair.points += rate * board.worth
                    pair.worth += board.worth

    def _pair(self, name: str, direction: Side | None) -> PairTally:
        identity = name_key(name), direction
        if identity not in self._pairs:
            self._pairs[identity] = PairTally(name, direction)
        return self._pairs[identity]

    def close(self) -> ScoredEvent:
        pairs = list(self._pairs.values())
        clauses = clauses_for("78A" if self._matchpoints else "78B", self._adjusted)
        assumptions = self._assumptions
        if sum(pair.settle_awards() for pair in pairs):
            clauses += cite("12C2(c)")
            assumptions.append(assumption("one_sitting"))
        for pair in pairs:
            if self._matchpoints and pair.worth:
                pair.average = pair.points / pair.worth
            elif not self._matchpoints and pair.boards:
                pair.average = pair.points / pair.boards
        if len({pair.boards for pair in pairs} - {0}) > 1:
            assumptions.append(assumption("unequal_boards"))
        directions: tuple[Side | None, ...] = ("NS", "EW") if self._by_direction else (None,)
        ranking = [
            line
            for direction in directions
            for line in self._ranked([pair for pair in pairs if pair.direction == direction])
        ]
        if any(line["tied"] for line in ranking):
            assumptions.append(assumption("ties_stand"))
        return {
            "method": self._method,
            "ranking": ranking,
            "clauses": clauses,
            "assumptions": assumptions,
        }

    def _ranked(self, pairs: list[PairTally]) -> list[RankingLine]:
        """Equal pairs share a rank, and the next ranks are skipped. One with no score has none."""
        pairs.sort(key=lambda pair: (len(pair.name) * pair.name.isdecimal(), name_key(pair.name)))
        pairs.sort(key=_order, reverse=True)
        lines: list[RankingLine] = []
        for average, group in groupby(pairs, lambda pair: pair.average):
            equals = list(group)
            rank = None if average is None else len(lines) + 1
            tied = average is not None and len(equals) > 1
            lines += [self._line(pair, rank, tied) for pair in equals]
        return lines

    def _line(self, pair: PairTally, rank: int | None, tied: bool) -> RankingLine:
        average = None if pair.average is None else shown(pair.average)
        return {
            "rank": rank,
            "tied": tied,
            "name": pair.name,
            "direction": pair.direction,
            "boards": pair.boards,
            "points": shown(pair.points),
            "percent": average if self._matchpoints else None,
            "imps_per_board": None if self._matchpoints else average,
        }


def _order(pair: PairTally) -> tuple[float, Fraction]:
    # Floats compare far faster, and leave only the near ties to the exact figure.
    return (
        (float("-inf"), Fraction(0))
        if pair.average is None
        else (float(pair.average), pair.average)
    )
