"""Brackets: the main draw, the consolante, and the games for lower places.

A bracket is known by the best place that its teams can reach, so the main draw is place 1.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from arbitre.tournament.events import Pairing
from arbitre.tournament.records import Round, Table, Tournament

BracketName = Literal["main", "consolation", "places"]
_Bracket = list[tuple[Pairing, Table | None]]


def bracket(seeds: Sequence[int], place: int, pool_of: Mapping[int, int]) -> list[Pairing]:
    """The best seed meets the worst, the best two cannot meet before the final, and so on.

    The best seeds have the byes, which leave a power of two for the next round.
    """
    if len(seeds) <= 1:
        return []
    lines = [0]
    while 2 * len(lines) < len(seeds):
        lines = [each for line in lines for each in (line, 2 * len(lines) - 1 - line)]
    size = len(lines)
    meetings = [[seeds[i], *seeds[2 * size - 1 - i : 2 * size - i]] for i in range(size)]
    if pool_of:
        _part_pool_mates([each for each in meetings if len(each) > 1], pool_of)
    return [{"teams": meetings[line], "place": place} for line in lines]


def _part_pool_mates(meetings: list[list[int]], pool_of: Mapping[int, int]) -> None:
    """Two teams from one pool change opponents with the nearest table that parts them."""
    for index, meeting in enumerate(meetings):
        pool = pool_of[meeting[0]]
        if pool_of[meeting[1]] == pool:
            others = [i for i, each in enumerate(meetings) if pool not in map(pool_of.get, each)]
            if others:
                other = meetings[min(others, key=lambda i: abs(i - index))]
                meeting[1], other[1] = other[1], meeting[1]


def first_round(tournament: Tournament, drawn: Sequence[int]) -> list[Pairing]:
    """With a consolante everyone plays at once, since its teams are this round's losers."""
    if not tournament.setup.consolation:
        return bracket(drawn, 1, {})
    return [{"teams": list(drawn[i : i + 2]), "place": 1} for i in range(0, len(drawn), 2)]


def next_round(tournament: Tournament) -> list[Pairing]:
    """Empty when every bracket is decided."""
    setup, last, here = tournament.setup, tournament.rounds[-1], set(tournament.present)
    losers_go_on = setup.play_for_places or (setup.consolation and last.number == 1)
    pairings = []
    for place, seated in _brackets(last).items():
        losers = [team for _, table in seated if table for team in table.losers]
        through = here.difference(losers)
        lines = [[team for team in pairing["teams"] if team in through] for pairing, _ in seated]
        pairings += _advance(lines, place)
        if losers_go_on:
            below = place + max(
                1, sum(len(pairing["teams"]) for pairing, _ in seated) - len(losers)
            )
            pairings += bracket([team for team in losers if team in here], below, {})
    return pairings


def _advance(lines: list[list[int]], place: int) -> list[Pairing]:
    """Neighbouring lines meet. Each holds the team that came through, if one did."""
    teams = [team for line in lines for team in line]
    if len(teams) <= 1 or len(lines).bit_count() > 1:
        return bracket(teams, place, {})
    while max(map(len, lines)) == 1:
        lines = [one + other for one, other in zip(lines[::2], lines[1::2], strict=True)]
    return [{"teams": line, "place": place} for line in lines]


def _brackets(round: Round) -> dict[int, _Bracket]:
    found: dict[int, _Bracket] = {}
    for pairing, table in round.seated():
        found.setdefault(pairing["place"], []).append((pairing, table))
    return found


def places(tournament: Tournament) -> dict[int, int]:
    """For each team of the knockout, the best place that it has reached or still can."""
    rounds = [_brackets(round) for round in tournament.rounds if round.is_knockout]
    found: dict[int, int] = {}
    for brackets, following in zip(rounds, [*rounds[1:], {}], strict=False):
        for place, seated in brackets.items():
            teams = set(_teams(seated))
            # A draw stands even if a result before it is corrected, so it says who went through.
            through = set(_teams(following.get(place, []))) or teams.difference(
                team for _, table in seated if table for team in table.losers
            )
            found |= {team: place + len(through) * (team not in through) for team in teams}
    return found


def _teams(seated: _Bracket) -> Iterator[int]:
    return (team for pairing, _ in seated for team in pairing["teams"])


def bracket_names(tournament: Tournament) -> dict[int, BracketName]:
    """By place. Any other bracket is one for places."""
    names: dict[int, BracketName] = {1: "main"}
    rounds = [round for round in tournament.rounds if round.is_knockout]
    start = int(tournament.setup.format == "knockout")
    if tournament.setup.consolation and len(rounds) > start:
        lower = [each["place"] for each in rounds[start].pairings if each["place"] > 1]
        if lower:
            names[min(lower)] = "consolation"
    return names


def overturned(round: Round, following: Round) -> set[int]:
    """The tables whose loser, since a correction, is the team that was drawn to go on."""
    drawn = {team: each["place"] for each in following.pairings for team in each["teams"]}
    return {
        table.number
        for pairing, table in round.seated()
        if table and any(drawn.get(team) == pairing["place"] for team in table.losers)
    }
