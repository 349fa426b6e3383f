"""The ranking of a pairs event, from its travellers."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from statistics import median_high
from typing import NamedTuple

from arbitre.bridge.clauses import Clause, cite
from arbitre.bridge.comparing.answers import RankingLine
from arbitre.bridge.comparing.conditions import Method
from arbitre.bridge.comparing.entries import AWARDS, AdjustmentKind, Award, Entry
from arbitre.bridge.comparing.errors import InvalidResults
from arbitre.bridge.comparing.figures import shown
from arbitre.bridge.comparing.limits import Pacer
from arbitre.bridge.comparing.traveller import Traveller, clauses_for
from arbitre.bridge.comparing.warnings import ResultsWarnings
from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.citations import Citation
from arbitre.core.phrases import quoted, say
from arbitre.core.seats import SIDES, Side

# A name, and its direction where the two directions are ranked apart.
Identity = tuple[str, Side | None]


class Penalty(NamedTuple):
    """A procedural penalty (Law 90), in ``points`` or as a ``percent`` of one board's top."""

    pair: str
    direction: Side | None = None
    points: Fraction | None = None
    percent: Fraction | None = None
    note: str | None = None


@dataclass(slots=True)
class PairTally:
    """One pair's running total."""

    name: str
    direction: Side | None
    first_seen: str  # A JSON Pointer into the request.
    boards: int = 0
    points: Fraction = Fraction(0)
    worth: Fraction = Fraction(0)
    penalty: Fraction = Fraction(0)
    # Each average plus or minus, kept until all boards are in, with its rate and its worth.
    awards: list[tuple[Award, Fraction, Fraction]] = field(default_factory=list)
    # The pair's rate on its other boards.
    own_rate: Fraction | None = None

    def settled(self, award: Award, rate: Fraction) -> Fraction:
        """An average plus rises to the pair's own rate, and a minus falls to it (12C2(c))."""
        if self.own_rate is None or not award.follows_session:
            return rate
        return max(rate, self.own_rate) if award == AWARDS["A+"] else min(rate, self.own_rate)

    def settle_awards(self) -> bool:
        """Add the awards, and tell whether the pair's own rate replaced one."""
        self.own_rate = self.points / self.worth if self.worth else None
        replaced = False
        for award, rate, worth in self.awards:
            given = self.settled(award, rate)
            replaced |= given != rate
            self.points += given * worth
            self.worth += worth
        return replaced


def name_key(name: str) -> str:
    """What two spellings of one pair's name have in common."""
    return (name.lstrip("0") or "0") if name.isdecimal() else name.casefold()


class Standings:
    """The tallies of all pairs. Add each board and each penalty, then close the event."""

    def __init__(self, method: Method, paced: Pacer, *, by_direction: bool) -> None:
        self._matchpoints = method == "matchpoints"
        self._paced = paced
        self._by_direction = by_direction
        self._pairs: dict[Identity, PairTally] = {}
        self._adjusted: set[AdjustmentKind] = set()
        self._top = 0
        self._also_applied: set[Clause] = set()
        self.assumptions: list[Assumption] = []

    def add(self, board: Traveller, at: str) -> None:
        self._adjusted |= board.adjusted
        self._top = max(self._top, board.top)
        self.assumptions += [each for each in board.assumptions() if each not in self.assumptions]
        for index, entry in self._paced(enumerate(board.entries)):
            for side, name in entry.names.items():
                identity = self._identity(name, side)
                if (pair := self._pairs.get(identity)) is None:
                    place = f"{at}/{index}/{side.lower()}"
                    pair = self._pairs[identity] = PairTally(name, identity[1], place)
                if (score := entry.scores.get(side)) is None:
                    continue
                pair.boards += 1
                rate = board.rate(side, score)
                if isinstance(score, Award) and score.follows_session:
                    pair.awards.append((score, rate, board.worth))
                else:
                    pair.points += rate * board.worth
                    pair.worth += board.worth

    def _identity(self, name: str, side: Side) -> Identity:
        return name_key(name), side if self._by_direction else None

    def penalise(self, penalty: Penalty, at: str) -> None:
        sides = (penalty.direction,) if penalty.direction else SIDES
        found = [*{self._identity(penalty.pair, side) for side in sides} & self._pairs.keys()]
        if len(found) != 1:
            field, key = ("direction", "which_direction") if found else ("pair", "unknown_pair")
            reason = say(f"comparing.{key}", text=quoted(penalty.pair))
            raise InvalidResults(f"{at}/{field}", reason)
        if penalty.points is not None and penalty.percent is None:
            points = penalty.points
        elif penalty.percent is not None and penalty.points is None and self._matchpoints:
            points = penalty.percent * self._top / 100
        else:
            raise InvalidResults(at, say("comparing.penalty_size"))
        self._pairs[found[0]].penalty += points
        self._also_applied.add("90A")

    def close(self, warnings: ResultsWarnings) -> list[RankingLine]:
        pairs = self._pairs.values()
        if sum(pair.settle_awards() for pair in self._paced(pairs) if pair.awards):
            self._also_applied.add("12C2(c)")
            self.assumptions.append(assumption("one_sitting"))
        counts = [pair.boards for pair in pairs if pair.boards]
        if len(set(counts)) > 1:
            self.assumptions.append(assumption("unequal_boards"))
            # Sitting out costs a round or two. Half of the boards or more suggests a mistyped name.
            usual = median_high(counts)
            for pair in self._paced(pairs):
                if 0 < pair.boards <= min(usual / 2, usual - 2):
                    facts = {"text": quoted(pair.name), "count": pair.boards, "usual": usual}
                    warnings.add(pair.first_seen, "few_boards", **facts)
        directions: tuple[Side | None, ...] = SIDES if self._by_direction else (None,)
        ranking = [line for direction in directions for line in self._ranked(direction)]
        if any(line["tied"] for line in ranking):
            self.assumptions.append(assumption("ties_stand"))
        return ranking

    def clauses(self) -> list[Citation]:
        scale = clauses_for("78A" if self._matchpoints else "78B", self._adjusted)
        return scale + cite(*sorted(self._also_applied))

    def rates(self, board: Traveller, entry: Entry) -> dict[Side, Fraction]:
        """What an entry counted for, once the event is closed."""
        rates = board.rates(entry)
        for side, name in entry.names.items():
            if isinstance(score := entry.scores.get(side), Award):
                rates[side] = self._pairs[self._identity(name, side)].settled(score, rates[side])
        return rates

    def _ranked(self, direction: Side | None) -> list[RankingLine]:
        """Equal pairs share a rank, and the next ranks are skipped. One with no score has none."""
        paced = self._paced
        # The key sorts numbers by their length first, so that pair 9 comes before pair 10.
        by_name = {
            f"{len(pair.name) * pair.name.isdecimal():03}{key}": pair
            for (key, side), pair in paced(self._pairs.items())
            if side == direction
        }
        equals: dict[Fraction | None, list[PairTally]] = defaultdict(list)
        for key in paced(sorted(by_name)):
            equals[self._average(by_name[key])].append(by_name[key])
        # Floats compare far faster, and leave only the near ties to the exact figure.
        order = sorted((float(each), each) for each in paced(equals) if each is not None)
        lines: list[RankingLine] = []
        for average in paced([*(each for _, each in reversed(order)), None]):
            pairs, rank = equals[average], None if average is None else len(lines) + 1
            tied = average is not None and len(pairs) > 1
            lines += [self._line(pair, average, rank, tied) for pair in paced(pairs)]
        return lines

    def _average(self, pair: PairTally) -> Fraction | None:
        """The figure that ranks a pair: its percentage, or its IMPs a board."""
        divisor = pair.worth if self._matchpoints else pair.boards
        return (pair.points - pair.penalty) / divisor if divisor else None

    def _line(
        self, pair: PairTally, average: Fraction | None, rank: int | None, tied: bool
    ) -> RankingLine:
        figure = None if average is None else shown(average)
        line: RankingLine = {
            "rank": rank,
            "tied": tied,
            "name": pair.name,
            "direction": pair.direction,
            "boards": pair.boards,
            "points": shown(pair.points - pair.penalty),
            "percent": figure if self._matchpoints else None,
            "imps_per_board": None if self._matchpoints else figure,
        }
        if pair.penalty:
            line["penalty"] = shown(pair.penalty)
        return line
