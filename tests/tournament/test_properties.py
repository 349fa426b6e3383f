"""Random evenings of 2 to 200 teams, with entries and withdrawals. networkx is the oracle."""

from collections import Counter
from contextlib import suppress
from itertools import combinations
from random import Random

import networkx as nx
import pytest

from arbitre.core.fold import Impossible
from arbitre.tournament.matching import largest_matching
from arbitre.tournament.pairing import pair_neighbours
from arbitre.tournament.setup import CRITERIA, FORMATS
from tests.tournament.evening import DRAW, Evening, column, pairs, result

SIZES = [*range(2, 26), 31, 32, 33, 47, 64, 99, 148, 199, 200]


def most_fresh_pairs(teams, met):
    graph = nx.Graph(pair for pair in combinations(teams, 2) if frozenset(pair) not in met)
    return len(nx.max_weight_matching(graph, maxcardinality=True))


def come_and_go(evening, rng):
    """Returns the teams that are then present."""
    for _ in range(rng.choice([0, 0, 1, 3])):
        teams = evening.history.tournament.teams
        team = rng.choice(teams)
        event = {"type": "enter" if team.withdrawn else "withdraw", "team": team.number}
        if rng.random() < 0.4 or len(evening.history.tournament.present) == 2:
            event = {"type": "enter", "name": f"Late {len(teams)}"}
        try:
            evening.send(event)
        except Impossible as refusal:
            assert "too_late" in refusal.reason.key  # noqa: PT017
    return evening.history.tournament.present


def any_score(rng):
    return lambda _ns, _ew: rng.choice([972, 1000, 944, rng.randrange(1945)])


@pytest.mark.parametrize("format", ["swiss", "random"])
@pytest.mark.parametrize("size", SIZES)
def test_rounds_are_whole_and_byes_and_rematches_are_as_few_as_can_be(format, size):
    rng = Random(f"{format} {size}")
    rounds = min(size + 3, 20) if size < 26 else 6
    evening, met, byes = Evening(size, format=format, rounds=rounds, seed=size), set(), Counter()
    for _ in range(rounds):
        present = come_and_go(evening, rng)
        evening.play_round(any_score(rng))
        round = evening.history.tournament.rounds[-1]
        tables = [frozenset((table.ns, table.ew)) for table in round.tables]
        assert sorted([*round.byes, *(team for table in tables for team in table)]) == present
        assert len(round.byes) == len(present) % 2
        due = [team for team in present if byes[team] == min(byes[each] for each in present)]
        assert set(round.byes) <= set(due)
        if rematches := len(met.intersection(tables)):
            fields = [set(present) - {bye} for bye in due] if round.byes else [present]
            assert len(tables) - rematches == max(most_fresh_pairs(each, met) for each in fields)
        met.update(tables)
        byes.update(round.byes)
    assert evening.state["finished"]
    assert evening.opening.plus(evening.log)[0].tournament == evening.history.tournament


@pytest.mark.parametrize("format", ["pools", "knockout"])
@pytest.mark.parametrize("size", SIZES)
def test_pools_and_brackets_end_whoever_comes_and_goes(format, size):
    rng = Random(f"{format} {size}")
    options = {name: rng.random() < 0.5 for name in ("consolation", "play_for_places")}
    evening = Evening(size, format=format, seed=size, **options)
    while (present := come_and_go(evening, rng)) and not evening.state["finished"]:
        evening.play_round(lambda _ns, _ew: rng.randrange(1, 1944, 2))
        round = evening.history.tournament.rounds[-1]
        drawn = sorted(team for pairing in round.pairings for team in pairing["teams"])
        if round.is_knockout and round.number > 1:
            assert len(set(drawn)) == len(drawn)
            assert set(drawn) <= set(present)
        else:
            assert drawn == present
    state = evening.state
    assert sorted(column(state, "team")) == [team["team"] for team in state["teams"]]
    tables = [table for round in state["rounds"] for table in round["tables"]]
    assert not any(table["rematch"] for table in tables if "pool" in table)
    assert evening.opening.plus(evening.log)[0].tournament == evening.history.tournament


@pytest.mark.parametrize("size", SIZES)
def test_each_team_meets_its_whole_pool_and_the_best_team_wins(size):
    state = Evening(size, format="pools", ranking=["wins"]).play_out()
    tables = [table for round in state["rounds"] for table in round["tables"] if "pool" in table]
    pools = [sorted(row["team"] for row in pool["standings"]) for pool in state["pools"]]
    assert sorted(tuple(sorted((table["NS"], table["EW"]))) for table in tables) == sorted(
        pair for pool in pools for pair in combinations(pool, 2)
    )
    assert column(state, "team")[0] == 1
    if len(pools) > 1:
        first = next(round for round in state["rounds"] if "place" in round["tables"][0])
        assert not any(set(pair) <= set(pool) for pair in pairs(first) for pool in pools)


@pytest.mark.parametrize("size", SIZES)
def test_a_knockout_has_one_game_for_each_team_but_its_winner(size):
    state = Evening(size, format="knockout").play_out()
    assert sum(len(round["tables"]) for round in state["rounds"]) == size - 1
    assert len(state["rounds"]) == (size - 1).bit_length()
    assert not any(round["byes"] for round in state["rounds"][1:])
    assert column(state, "team")[:2] == sorted(pairs(state["rounds"][-1])[0])


def any_event(rng, tournament):
    """Mostly results for the round in play, so that the evening gets somewhere."""
    team, rounds = rng.randint(1, len(tournament.teams) + 1), tournament.rounds
    waiting = rounds[-1].unfinished if rounds else []
    if rng.random() < 0.6:
        return result(len(rounds), waiting[0], rng.randrange(9), 4) if waiting else DRAW
    table = {"round": rng.randint(1, len(rounds) + 1), "table": rng.randint(1, 3)}
    teams = rng.sample(tournament.present, len(tournament.present))
    mark = rng.choice(["pool", "place", None])
    by_hand = [
        {"teams": teams[at : at + 2]} | ({mark: rng.randint(1, 3)} if mark else {})
        for at in range(0, len(teams), 2)
    ]
    return rng.choice(
        [
            *({"type": type} for type in ("undo", "redraw", "add_round")),
            *({"type": type, "team": team} for type in ("enter", "withdraw")),
            *({"type": type, "pairings": by_hand} for type in ("draw", "redraw")),
            {"type": "enter", "name": "Late"},
            {"type": "walkover", "absent": rng.choice(["NS", "both"]), **table},
            result(*table.values(), rng.randrange(9), 4),
        ]
    )


@pytest.mark.parametrize("format", FORMATS)
def test_any_log_is_refused_or_ranks_every_team_and_folds_again_from_its_draws(format):
    rng = Random(format)
    for _ in range(40):
        options = [] if format in ("swiss", "random") else ["consolation", "play_for_places"]
        setup = {name: rng.random() < 0.5 for name in options}
        evening = Evening(
            rng.randint(0, 11), format=format, ranking=rng.sample(CRITERIA, 3), **setup
        )
        for _ in range(50):
            with suppress(Impossible):
                evening.send(any_event(rng, evening.history.tournament))
                state = evening.state
                assert sorted(column(state, "team")) == [team["team"] for team in state["teams"]]
        replayed = Evening(0)
        replayed.history = evening.opening
        replayed.send(*(event.as_json() for event in evening.log))
        assert replayed.state == evening.state


def random_graph(rng, size):
    graph = nx.gnp_random_graph(size, rng.uniform(1, 5) / size, rng)
    return graph, {vertex: set(graph[vertex]) for vertex in graph}


def test_the_matching_is_as_large_as_the_oracles():
    rng = Random(1)
    for _ in range(400):
        graph, neighbours = random_graph(rng, rng.randint(5, 30))
        mates = largest_matching(list(graph), neighbours, {})
        assert all(mates[b] == a and graph.has_edge(a, b) for a, b in mates.items())
        assert len(mates) == 2 * len(nx.max_weight_matching(graph, maxcardinality=True))


def every_pairing(teams):
    if not teams:
        yield []
    for opponent in teams[1:]:
        for rest in every_pairing([team for team in teams[1:] if team != opponent]):
            yield [(teams[0], opponent), *rest]


def test_of_the_pairings_with_fewest_rematches_it_takes_the_nearest_from_the_top():
    rng = Random(2)
    for _ in range(200):
        graph, met = random_graph(rng, rng.choice([4, 6, 8]))

        def cost(pairing, met=met):
            again = [(other in met[team], other) for team, other in pairing]
            return sum(rematch for rematch, _ in again), again

        assert pair_neighbours(list(graph), met) == min(every_pairing(list(graph)), key=cost)
