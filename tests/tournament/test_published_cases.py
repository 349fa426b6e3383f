"""Cases from organisers' rules and programs: GCB's tests, Eirb's pools and a Corsican evening."""

from collections import Counter

import pytest

from tests.tournament.evening import DRAW, Evening, column, names, paired, pairs, result, row_of


def concours(api, teams, *events, **setup):
    body = {"rules": "belote-concours", "teams": names(teams), "events": events, **setup}
    return api.post("/v1/belote/tournament", body)


@pytest.mark.parametrize(
    ("totals", "declared", "found"),
    [
        pytest.param((1000, 944), {}, None, id="1944 over twelve deals"),
        pytest.param((1000, 940), {}, (-4, "miscount"), id="four short"),
        pytest.param((1100, 974), {"belotes": 2, "capots": 1}, None, id="bonuses declared"),
        pytest.param((1000, 964), {}, (20, "belote"), id="a belote is missing"),
        pytest.param((1124, 910), {}, (90, "capot"), id="a capot is missing"),
        pytest.param((1100, 974), {}, (130, "belote_and_capot"), id="both are missing"),
        pytest.param((1000, 944), {"belotes": 1}, (-20, "belote"), id="a belote not scored"),
        pytest.param((1000, 924), {}, (-20, "miscount"), id="no belote to have left out"),
        pytest.param((1000, 782), {}, (-162, "deal_count"), id="eleven deals"),
        pytest.param((1000, 863), {}, (-81, "litige"), id="a litige left over"),
    ],
)
def test_a_sheet_is_checked_and_kept(api, totals, declared, found):
    state = concours(api, 2, DRAW, result(1, 1, *totals, **declared))
    (table,) = state["rounds"][0]["tables"]
    assert [(each["gap"], each["cause"]) for each in table["warnings"]] == [found] * bool(found)
    assert sorted(column(state, "points")) == sorted(totals)


def test_the_ranking_is_by_points(api):
    played = paired((1, 2), (3, 4)), result(1, 1, 1200, 744), result(1, 2, 1000, 944)
    state = concours(api, 4, *played)
    assert column(state, "team") == [1, 3, 4, 2]
    assert row_of(state, 1)["difference"] == 456


def test_the_first_meets_the_second(api):
    played = paired((1, 2), (3, 4)), result(1, 1, 1200, 744), result(1, 2, 1100, 844)
    assert pairs(concours(api, 4, *played, DRAW)["rounds"][1]) == [(1, 3), (4, 2)]


@pytest.mark.parametrize(("bye", "points"), [("half", 972), ("mean", 992), (1100, 1100)])
def test_a_bye_scores_with_no_win_and_no_difference(api, bye, points):
    state = concours(api, 3, paired((1, 2), (3,)), result(1, 1, 1200, 784, belotes=2), bye=bye)
    row = row_of(state, 3)
    assert (row["points"], row["wins"], row["difference"]) == (points, 0, 0)
    assert (state["rounds"][0]["bye"], state["rounds"][0]["bye_points"]) == (3, points)


def test_five_teams_have_four_different_byes():
    assert len({round["bye"] for round in Evening(5).play_out()["rounds"]}) == 4


def test_sixteen_teams_have_no_rematch():
    rounds = Evening(16).play_out()["rounds"]
    assert len({frozenset(pair) for round in rounds for pair in pairs(round)}) == 32


@pytest.mark.parametrize(
    ("teams", "sizes"), [(19, [4, 4, 4, 4, 3]), (20, [4] * 5), (21, [4, 4, 4, 3, 3, 3])]
)
def test_pools_are_of_four_or_three(api, teams, sizes):
    state = concours(api, teams, DRAW, format="pools")
    assert [len(pool["standings"]) for pool in state["pools"]] == sizes


def test_sixteen_places_for_twenty_teams_take_the_best_fourth():
    state = Evening(20, format="pools", qualifiers=16).play_out()
    pools = [pool["standings"] for pool in state["pools"]]
    best_fourth = max((pool[3] for pool in pools), key=lambda row: row["points"])
    expected = {row["team"] for pool in pools for row in pool[:3]} | {best_fourth["team"]}
    assert {team for pair in pairs(state["rounds"][3]) for team in pair} == expected


def test_sixteen_teams_play_six_games_each_with_a_consolante():
    state = Evening(16, format="pools", consolation=True, play_for_places=True).play_out()
    brackets = Counter(table["bracket"] for table in state["rounds"][3]["tables"])
    assert brackets == {"main": 4, "consolation": 4}
    assert column(state, "played") == [6] * 16
    assert column(state, "rank") == list(range(1, 17))
    for table in state["rounds"][5]["tables"]:
        assert row_of(state, table[table["winner"]])["rank"] == table["place"]
