"""Pairing neighbours in an order, with as few rematches as any pairing could have."""

from collections import deque
from collections.abc import Mapping, Sequence, Set

from arbitre.tournament.matching import Matching, largest_matching

# For each team, those that it has already met.
Met = Mapping[int, Set[int]]


def choose_bye(teams: Sequence[int], candidates: Sequence[int], met: Met) -> int:
    """The first candidate without whom the others need the fewest rematches."""
    if len(teams) - 1 >= _safe_size(teams, met):
        return candidates[0]
    unmet = _unmet(teams, met)
    whole = largest_matching(teams, unmet, {})

    def matched_without(bye: int) -> int:
        return len(largest_matching([team for team in teams if team != bye], unmet, whole))

    return max(candidates, key=matched_without)


def pair_neighbours(teams: Sequence[int], met: Met) -> list[tuple[int, int]]:
    """From the top of an even number of teams, each takes the nearest opponent that it can."""
    left, pairs = deque(teams), []
    safe = _safe_size(teams, met)
    while len(left) - 2 >= safe:
        team = left.popleft()
        opponent = next(other for other in left if other not in met[team])
        left.remove(opponent)
        pairs.append((team, opponent))
    return pairs + _pair_looking_ahead(list(left), met)


def _safe_size(teams: Sequence[int], met: Met) -> int:
    """Any even group of this size or more can be paired with no rematch.

    Each of its teams has yet to meet half of the group, which is enough by Dirac's theorem. So
    only the foot of the order needs a search, however many teams there are.
    """
    return 2 * (max((len(met[team]) for team in teams), default=0) + 1)


def _unmet(teams: Sequence[int], met: Met) -> dict[int, set[int]]:
    return {team: set(teams) - met[team] - {team} for team in teams}


def _pair_looking_ahead(teams: list[int], met: Met) -> list[tuple[int, int]]:
    unmet = _unmet(teams, met)
    matching, pairs = largest_matching(teams, unmet, {}), []
    while teams:
        team, *teams = teams
        opponent, matching = _nearest_opponent(team, teams, unmet, matching)
        teams.remove(opponent)
        pairs.append((team, opponent))
    return pairs


def _nearest_opponent(
    team: int, others: Sequence[int], unmet: Met, matching: Matching
) -> tuple[int, Matching]:
    """The first that forces no extra rematch, and a largest matching of those who are left."""
    for opponent in sorted(others, key=lambda other: other not in unmet[team]):
        rest = largest_matching([each for each in others if each != opponent], unmet, matching)
        if len(rest) + 2 * (opponent in unmet[team]) == len(matching):
            return opponent, rest
    raise AssertionError("The team's mate, or another team with none, always fits")
