"""A tournament at one point of its log. Nothing here changes, so an undo is a step back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from arbitre.core.seats import OPPONENTS, SIDES, Side
from arbitre.tournament.events import Absent, Pairing, TableResult, Walkover
from arbitre.tournament.setup import Setup, TableRules


class Team(NamedTuple):
    number: int
    name: str
    withdrawn: bool = False
    awarded: int = 0


class Left(NamedTuple):
    """The walkover that a withdrawal implies at a table with no result."""

    absent: Absent


Outcome = TableResult | Walkover | Left


class Table(NamedTuple):
    number: int
    ns: int
    ew: int
    outcome: Outcome | None = None

    def team(self, side: Side) -> int:
        return self.ns if side == "NS" else self.ew

    @property
    def winner(self) -> Side | None:
        """None with no result, after a tie, and when both sides were absent."""
        outcome = self.outcome
        if outcome is None:
            return None
        if not isinstance(outcome, TableResult):
            return None if outcome.absent == "both" else OPPONENTS[outcome.absent]
        ns, ew = outcome.totals["NS"], outcome.totals["EW"]
        return outcome.winner or (None if ns == ew else "NS" if ns > ew else "EW")

    @property
    def tied(self) -> bool:
        return isinstance(self.outcome, TableResult) and self.winner is None

    @property
    def losers(self) -> list[int]:
        if self.outcome is None or self.tied:
            return []
        winner = self.winner
        return [self.team(side) for side in SIDES if side != winner]


class Round(NamedTuple):
    number: int
    pairings: Sequence[Pairing]
    tables: tuple[Table, ...]
    redraws: int = 0

    @property
    def byes(self) -> list[int]:
        return [each["teams"][0] for each in self.pairings if len(each["teams"]) == 1]

    @property
    def is_knockout(self) -> bool:
        return "place" in self.pairings[0]

    @property
    def unfinished(self) -> list[int]:
        """The tables that the next draw waits for. In a knockout, a tie is not a result."""
        knockout = self.is_knockout
        return [t.number for t in self.tables if t.outcome is None or (knockout and t.tied)]

    def seated(self) -> Iterator[tuple[Pairing, Table | None]]:
        tables = iter(self.tables)
        for pairing in self.pairings:
            yield pairing, next(tables) if len(pairing["teams"]) == len(SIDES) else None


@dataclass(frozen=True, slots=True)
class Tournament:
    setup: Setup
    rules: TableRules
    teams: tuple[Team, ...]
    rounds: tuple[Round, ...] = ()
    # Swiss and random only.
    rounds_planned: int | None = None
    ended: bool = False

    @classmethod
    def opening(cls, setup: Setup, rules: TableRules) -> "Tournament":
        teams = tuple(Team(number, name) for number, name in enumerate(setup.teams, 1))
        return cls(setup, rules, teams, rounds_planned=setup.rounds)

    @property
    def present(self) -> list[int]:
        return [team.number for team in self.teams if not team.withdrawn]

    def with_team(self, team: Team) -> "Tournament":
        teams = self.teams
        return replace(self, teams=(*teams[: team.number - 1], team, *teams[team.number :]))

    def with_round(self, round: Round) -> "Tournament":
        rounds = self.rounds
        return replace(self, rounds=(*rounds[: round.number - 1], round, *rounds[round.number :]))

    def with_outcome(self, round: Round, table: Table, outcome: Outcome | None) -> "Tournament":
        before, after = round.tables[: table.number - 1], round.tables[table.number :]
        tables = (*before, table._replace(outcome=outcome), *after)
        return self.with_round(round._replace(tables=tables))
