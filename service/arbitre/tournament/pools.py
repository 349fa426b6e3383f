"""Pools of four or three, in which each team meets all the others."""

from collections.abc import Sequence
from itertools import count, islice

from arbitre.tournament.events import Pairing
from arbitre.tournament.ranking import Level, Ranking
from arbitre.tournament.records import Round, Tournament
from arbitre.tournament.tallies import tallies

_FULL = 4
# Five teams make neither fours nor threes, so they play as one pool.
MAX_POOL_SIZE = 5
_QUALIFIERS_A_POOL = 2

# The teams of each pool, in the order that fixes who meets whom in each round.
Pools = dict[int, list[int]]


def pool_sizes(teams: int) -> list[int]:
    if teams <= MAX_POOL_SIZE:
        return [teams]
    threes = -teams % _FULL
    return [_FULL] * ((teams - threes * (_FULL - 1)) // _FULL) + [_FULL - 1] * threes


def pool_rounds(tournament: Tournament) -> list[Round]:
    return [round for round in tournament.rounds if "pool" in round.pairings[0]]


def pools_of(tournament: Tournament) -> Pools:
    """As they were drawn. A late entry takes the spare seat of the first pool that has one."""
    pools: Pools = {}
    placed: set[int] = set()
    for round in pool_rounds(tournament):
        for pairing in sorted(round.pairings, key=lambda each: -len(each["teams"])):
            new = [team for team in pairing["teams"] if team not in placed]
            pools.setdefault(pairing["pool"], []).extend(new)
            placed.update(new)
    late = (team for team in tournament.present if team not in placed)
    for teams in pools.values():
        teams.extend(islice(late, len(teams) % 2))
    return dict(sorted(pools.items()))


def rounds_left(tournament: Tournament, pools: Pools) -> range:
    """The turns of the pools' schedule that are still to come, counted from 0."""
    length = max(len(teams) + len(teams) % 2 for teams in pools.values()) - 1
    if tournament.rounds[-1].is_knockout:
        return range(0)
    return range(len(tournament.rounds), length)


def first_round(drawn: Sequence[int]) -> list[Pairing]:
    teams = iter(drawn)
    sizes = zip(count(1), pool_sizes(len(drawn)))
    return round_of({pool: list(islice(teams, size)) for pool, size in sizes}, 0, drawn)


def round_of(pools: Pools, turn: int, present: Sequence[int]) -> list[Pairing]:
    """By the circle method: one seat stays, and the others move round it."""
    here = set(present)
    pairings: list[Pairing] = []
    for pool, teams in pools.items():
        seats = [*teams, *[0] * (len(teams) % 2)]
        fixed, *ring = seats[::2] + seats[::-2]
        if turn < len(ring):
            circle = [fixed, *ring[turn:], *ring[:turn]]
            meetings = [[circle[i], circle[-1 - i]] for i in range(len(circle) // 2)]
        else:
            meetings = [[team] for team in teams]
        for meeting in meetings:
            if playing := [team for team in meeting if team in here]:
                pairings.append({"teams": playing, "pool": pool})
    return pairings


def pool_rankings(tournament: Tournament, pools: Pools) -> dict[int, list[Level]]:
    """One team to a level: only one can go through, so a lot breaks the last ties.

    A team that has withdrawn comes last in its pool.
    """
    ranking = Ranking(tournament.setup, tallies(tournament, pool_rounds(tournament)))
    here = set(tournament.present)
    return {
        pool: [
            Level([team], "lot" if len(level.teams) > 1 else level.tie_break)
            for stays in (True, False)
            for level in ranking.levels(team for team in teams if (team in here) == stays)
            for team in level.teams
        ]
        for pool, teams in pools.items()
    }


def seeding(tournament: Tournament, pools: Pools) -> list[Level]:
    """All the pools' winners, then all their seconds and so on, each by their average game."""
    found = tallies(tournament, pool_rounds(tournament))
    across = Ranking(tournament.setup, found, per_game=True)
    rankings = pool_rankings(tournament, pools).values()
    return [
        level
        for rank in range(max(map(len, rankings)))
        for level in across.levels(each[rank].teams[0] for each in rankings if rank < len(each))
    ]


def qualifiers(tournament: Tournament, pools: Pools) -> int:
    return tournament.setup.qualifiers or _QUALIFIERS_A_POOL * len(pools)
