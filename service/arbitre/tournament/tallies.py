"""What each team has scored: at its tables, for byes and walkovers, and by the organiser's word."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from arbitre.core.seats import OPPONENTS, SIDES
from arbitre.tournament.events import TableResult
from arbitre.tournament.records import Round, Table, Tournament
from arbitre.tournament.setup import UnplayedPoints


@dataclass(slots=True)
class Tally:
    points: int = 0
    against: int = 0
    # A tie is half a win.
    half_wins: int = 0
    best_round: int = 0
    # Tables with a result, walkovers included.
    played: int = 0
    byes: int = 0
    # Half wins against each opponent.
    versus: dict[int, int] = field(default_factory=dict)

    def add(self, points: int, against: int, half_wins: int) -> None:
        self.points += points
        self.against += against
        self.half_wins += half_wins
        self.best_round = max(self.best_round, points)


def _unplayed_points(tournament: Tournament, round: Round, rule: UnplayedPoints) -> int:
    """Where the rules fix no sum for a table, half of what tables share is the round's mean."""
    if isinstance(rule, int):
        return rule
    if rule == "half" and tournament.rules.shared:
        return tournament.rules.shared // 2
    sums = [
        table.outcome.totals["NS"] + table.outcome.totals["EW"]
        for table in round.tables
        if isinstance(table.outcome, TableResult)
    ]
    return (sum(sums) + len(sums)) // (2 * len(sums)) if sums else 0


def bye_points(tournament: Tournament, round: Round) -> int | None:
    """None in a pool or a knockout, where sitting out is no loss and so earns nothing."""
    if tournament.rounds_planned is None or not round.byes:
        return None
    return _unplayed_points(tournament, round, tournament.setup.bye)


def tallies(tournament: Tournament, rounds: Iterable[Round]) -> dict[int, Tally]:
    """Points that were not played for also count against, so they leave the difference alone."""
    setup = tournament.setup
    found = {team.number: Tally(points=team.awarded) for team in tournament.teams}
    for round in rounds:
        walkover = _unplayed_points(tournament, round, setup.walkover)
        for table in round.tables:
            _add_table(found, table, walkover)
        points = bye_points(tournament, round)
        for team in round.byes:
            found[team].byes += 1
            if points is not None:
                found[team].add(points, points, 2 * setup.bye_wins)
    return found


def _add_table(found: dict[int, Tally], table: Table, walkover: int) -> None:
    outcome, winner = table.outcome, table.winner
    if outcome is None:
        return
    for side in SIDES:
        other = OPPONENTS[side]
        tally, opponent = found[table.team(side)], table.team(other)
        if isinstance(outcome, TableResult):
            half_wins = 2 * (side == winner) if winner else 1
            tally.add(outcome.totals[side], outcome.totals[other], half_wins)
        else:
            half_wins = 2 * (side == winner)
            tally.add(walkover if side == winner else 0, walkover, half_wins)
        tally.played += 1
        tally.versus[opponent] = tally.versus.get(opponent, 0) + half_wins
