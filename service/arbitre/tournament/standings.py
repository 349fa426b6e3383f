"""The ranking of a whole tournament, and of each pool, as an answer gives them."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import TypedDict

from arbitre.tournament import knockout, pools
from arbitre.tournament.ranking import Level, Ranking, TieBreak
from arbitre.tournament.records import Tournament
from arbitre.tournament.tallies import Tally, tallies


class Standing(TypedDict):
    rank: int
    tied: bool
    team: int
    name: str
    points: int
    wins: float
    difference: int
    against: int
    best_round: int
    played: int
    byes: int
    awarded: int
    withdrawn: bool
    tie_break: TieBreak | None


class PoolStandings(TypedDict):
    pool: int
    standings: list[Standing]


def standings(tournament: Tournament) -> list[Standing]:
    found = tallies(tournament, tournament.rounds)
    return _rows(tournament, found, _levels(tournament, Ranking(tournament.setup, found)))


def pool_standings(tournament: Tournament) -> list[PoolStandings]:
    found = tallies(tournament, pools.pool_rounds(tournament))
    rankings = pools.pool_rankings(tournament, pools.pools_of(tournament))
    return [
        {"pool": pool, "standings": _rows(tournament, found, levels)}
        for pool, levels in rankings.items()
    ]


def _levels(tournament: Tournament, ranking: Ranking) -> Iterator[Level]:
    """By how far teams went in a knockout, then by their rank in a pool, then by the criteria."""
    places, members = knockout.places(tournament), pools.pools_of(tournament)
    seeds = pools.seeding(tournament, members) if members else []
    left = {team.number for team in tournament.teams} - places.keys()
    present = set(tournament.present)

    def progress(team: int) -> tuple[int, bool]:
        return places[team], team not in present

    for _, teams in groupby(sorted(places, key=progress), progress):
        yield from ranking.levels(teams, tied=True)
    for level in seeds:
        if unplaced := [team for team in level.teams if team in left]:
            left.difference_update(unplaced)
            yield level._replace(teams=unplaced)
    yield from ranking.levels(left)


def _rows(
    tournament: Tournament, found: Mapping[int, Tally], levels: Iterable[Level]
) -> list[Standing]:
    rows: list[Standing] = []
    for level in levels:
        rank = len(rows) + 1
        for number in sorted(level.teams):
            team, tally = tournament.teams[number - 1], found[number]
            wins, half = divmod(tally.half_wins, 2)
            rows.append(
                {
                    "rank": rank,
                    "tied": len(level.teams) > 1,
                    "team": number,
                    "name": team.name,
                    "points": tally.points,
                    "wins": wins + 0.5 if half else wins,
                    "difference": tally.points - tally.against,
                    "against": tally.against,
                    "best_round": tally.best_round,
                    "played": tally.played,
                    "byes": tally.byes,
                    "awarded": team.awarded,
                    "withdrawn": team.withdrawn,
                    "tie_break": level.tie_break,
                }
            )
    return rows
