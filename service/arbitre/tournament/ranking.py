"""Ordering teams by criteria, and saying which of them broke each tie."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import Literal, NamedTuple

from arbitre.tournament.setup import Criterion, Setup
from arbitre.tournament.tallies import Tally

TieBreak = Criterion | Literal["lot"]

# More is better.
_SUMS: dict[Criterion, Callable[[Tally], int]] = {
    "points": lambda tally: tally.points,
    "wins": lambda tally: tally.half_wins,
    "difference": lambda tally: tally.points - tally.against,
    "against": lambda tally: -tally.against,
}


class Level(NamedTuple):
    """Teams that no criterion separates, in the order of their lots: usually just one."""

    teams: list[int]
    # What last set them apart from teams that were level with them.
    tie_break: TieBreak | None


class Ranking(NamedTuple):
    setup: Setup
    tallies: Mapping[int, Tally]
    # Compares averages, for teams whose pools gave them different numbers of games.
    per_game: bool = False

    def levels(self, teams: Iterable[int], *, tied: bool = False) -> list[Level]:
        """Best first. With ``tied`` the teams come level, so the first criterion breaks a tie."""
        return list(self._split(list(teams), self.setup.ranking, None, tied=tied))

    def order(self, teams: Iterable[int]) -> list[int]:
        return [team for level in self.levels(teams) for team in level.teams]

    def _split(
        self, teams: list[int], criteria: Sequence[Criterion], by: TieBreak | None, *, tied: bool
    ) -> Iterator[Level]:
        if len(teams) == 1:
            yield Level(teams, by)
        elif not criteria:
            yield Level(sorted(teams, key=lambda team: self.setup.lot("ranking", team)), by)
        else:
            merit = self._merits(teams, criteria[0]).__getitem__
            ordered = sorted(teams, key=merit, reverse=True)
            groups = [list(group) for _, group in groupby(ordered, merit)]
            if tied and len(groups) > 1:
                by = criteria[0]
            for group in groups:
                yield from self._split(group, criteria[1:], by, tied=True)

    def _merits(self, teams: list[int], criterion: Criterion) -> Mapping[int, int | Fraction]:
        tallies = {team: self.tallies[team] for team in teams}
        if criterion == "best_round":
            return {team: tally.best_round for team, tally in tallies.items()}
        if criterion == "head_to_head":
            return _head_to_head(tallies)
        total = _SUMS[criterion]
        if self.per_game:
            return {team: Fraction(total(t), t.played or 1) for team, t in tallies.items()}
        return {team: total(tally) for team, tally in tallies.items()}


def _head_to_head(tallies: Mapping[int, Tally]) -> dict[int, int]:
    """Wins among these teams. It says nothing unless each of them has met all the others."""
    among = {
        team: [half_wins for other, half_wins in tally.versus.items() if other in tallies]
        for team, tally in tallies.items()
    }
    all_met = all(len(results) == len(tallies) - 1 for results in among.values())
    return {team: sum(results) if all_met else 0 for team, results in among.items()}
