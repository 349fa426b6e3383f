"""The stateless route, through what happens in an evening."""

import csv
from hashlib import sha256

import pytest

from tests.support.client import codes
from tests.tournament.evening import (
    DRAW,
    UNDO,
    Evening,
    column,
    names,
    paired,
    pairs,
    result,
    row_of,
)

URL = "/v1/belote/tournament"
ROUND_ONE = paired((1, 2), (3, 4)), result(1, 1, 1200, 744), result(1, 2, 1100, 844)
REDRAW, END, ADD_ROUND = {"type": "redraw"}, {"type": "end"}, {"type": "add_round"}


def log(teams, *events, **setup):
    return {"rules": "belote-concours", "teams": names(teams), "events": events, **setup}


def withdraw(team):
    return {"type": "withdraw", "team": team}


def enter(name="Late"):
    return {"type": "enter", "name": name}


def test_a_seed_gives_the_draw_that_the_manual_describes(api):
    """Teams are seated in the order of their hashes, which no version of Python can change."""
    order = sorted(range(1, 9), key=lambda n: sha256(f"7\nround 1 draw 1\n{n}".encode()).digest())
    for seed in (7, "7", " 7 "):
        (round,) = api.post(URL, log(8, DRAW, seed=seed))["rounds"]
        assert pairs(round) == list(zip(order[::2], order[1::2], strict=True))
    assert api.post(URL, log(8, DRAW, seed=8))["rounds"] != [round]


def test_a_correction_changes_the_ranking_and_no_draw(api):
    state = api.post(URL, log(4, *ROUND_ONE, DRAW, result(1, 1, 744, 1200)))
    assert pairs(state["rounds"][1]) == [(1, 3), (4, 2)]
    assert column(state, "team") == [2, 3, 4, 1]


def test_a_draw_that_is_sent_back_outlasts_an_edit_of_the_log(api):
    events = [*ROUND_ONE, DRAW]
    for draw in api.post(URL, log(4, *events))["draws"]:
        events[draw["seq"] - 1] = draw["event"]
    events[1] = result(1, 1, 744, 1200)
    assert pairs(api.post(URL, log(4, *events, seed=99))["rounds"][1]) == [(1, 3), (4, 2)]


def test_the_bye_goes_to_the_lowest_team_that_has_had_none(api):
    played = paired((1, 2), (3, 4), (5,)), *ROUND_ONE[1:], DRAW
    assert api.post(URL, log(5, *played, bye=0))["rounds"][1]["bye"] == 2


def test_a_bye_is_a_win_where_wins_come_first(api):
    def wins(**setup):
        return row_of(api.post(URL, log(3, paired((1, 2), (3,)), **setup)), 3)["wins"]

    assert [wins(ranking=["wins"]), wins(ranking=["wins"], bye_wins=False), wins()] == [1, 0, 0]


def test_at_coinche_a_bye_is_the_mean_and_a_short_game_is_queried(api):
    body = {"teams": names(3), "events": [paired((1, 2), (3,)), result(1, 1, 410, 101)]}
    (round,) = api.post("/v1/coinche/tournament", body)["rounds"]
    assert round["bye_points"] == 256
    assert codes(round["tables"][0]["warnings"]) == ["target_not_reached"]


def test_a_team_that_leaves_gives_a_walkover_until_a_result_comes(api):
    left = paired((1, 2), (3, 4)), withdraw(2)
    state = api.post(URL, log(4, *left, walkover=1100))
    assert [row_of(state, 1)[each] for each in ("points", "wins", "difference")] == [1100, 1, 0]
    state = api.post(URL, log(4, *left, *ROUND_ONE[1:], DRAW))
    assert (row_of(state, 2)["points"], row_of(state, 2)["withdrawn"]) == (744, True)
    assert (pairs(state["rounds"][1]), state["rounds"][1]["bye"]) == ([(1, 3)], 4)


def test_a_team_comes_back_and_a_latecomer_plays_from_the_next_draw(api):
    back = withdraw(2), {"type": "enter", "team": 2}, enter(), enter("Later")
    state = api.post(URL, log(4, *ROUND_ONE, *back, DRAW))
    assert [set(pair) for pair in pairs(state["rounds"][1])] == [{1, 3}, {2, 4}, {5, 6}]


@pytest.mark.parametrize(("absent", "points"), [("ns", [0, 972]), ("Both", [0, 0])])
def test_a_walkover(api, absent, points):
    walkover = {"type": "walkover", "round": 1, "table": 1, "absent": absent}
    state = api.post(URL, log(2, paired((1, 2)), walkover, rounds=1))
    assert [row_of(state, team)["points"] for team in (1, 2)] == points
    assert state["finished"]


def test_a_penalty_and_its_undo(api):
    penalty = {"type": "award", "team": 1, "points": "-162", "note": ""}
    assert column(api.post(URL, log(4, *ROUND_ONE, penalty)), "points") == [1100, 1038, 844, 744]
    assert api.post(URL, log(4, *ROUND_ONE, penalty, UNDO))["standings"][0]["points"] == 1200


@pytest.mark.parametrize(
    ("typed", "points"), [("+80", 1280), ("−80", 1120)], ids=["plus sign", "long minus"]
)
def test_an_award_takes_its_sign_as_people_type_it(api, typed, points):
    award = {"type": "award", "team": 1, "points": typed}
    assert api.post(URL, log(4, *ROUND_ONE, award))["standings"][0]["points"] == points


def test_a_redraw_draws_new_lots_and_an_undo_does_not(api):
    first, undone, again = (
        api.post(URL, log(12, DRAW, *more))["rounds"] for more in ([], [UNDO, DRAW], [REDRAW])
    )
    assert first == undone != again
    assert len(again) == 1


def test_a_latecomer_takes_on_the_bye_while_the_other_tables_keep_their_results(api):
    seated = paired((1, 2), (3, 4), type="redraw")
    state = api.post(URL, log(3, paired((1, 2), (3,)), ROUND_ONE[1], enter(), seated))
    assert [table["winner"] for table in state["rounds"][0]["tables"]] == ["NS", None]


def test_one_more_round_and_an_early_end(api):
    assert not api.post(URL, log(4, *ROUND_ONE, ADD_ROUND, rounds=1))["finished"]
    assert api.post(URL, log(4, *ROUND_ONE, END))["finished"]
    assert api.post(URL, log(4, *ROUND_ONE, END, ADD_ROUND, DRAW))["rounds_planned"] == 2


# Teams 1 and 2 end on 2000 points. 1 has two wins and 1850 against; 2 has one win and 1800.
LEVEL = (
    *(paired((1, 2), (3, 4)), result(1, 1, 1000, 900), result(1, 2, 500, 400)),
    *(paired((1, 3), (2, 4)), result(2, 1, 1000, 950), result(2, 2, 1100, 800)),
)


@pytest.mark.parametrize(
    ("criterion", "first"),
    [("wins", 1), ("difference", 2), ("against", 2), ("head_to_head", 1), ("best_round", 2)],
)
def test_each_row_says_what_broke_its_tie(api, criterion, first):
    state = api.post(URL, log(4, *LEVEL, ranking=["points", criterion]))
    assert column(state, "team")[0] == first
    assert column(state, "tie_break") == [criterion, criterion, None, None]


def test_teams_that_nothing_separates_share_a_rank(api):
    played = paired((1, 2), (3, 4)), result(1, 1, 972, 972), ROUND_ONE[2]
    state = api.post(URL, log(4, *played))
    assert column(state, "rank") == [1, 2, 2, 4]
    assert column(state, "tied") == [False, True, True, False]
    assert column(state, "wins") == [1, 0.5, 0.5, 0]


def test_pools_of_three_and_four_are_compared_by_their_average_game():
    """The winner of the pool of three scores more in each game, and less in all."""
    evening = Evening(7, format="pools")
    evening.send(DRAW)
    small = [row["team"] for row in evening.state["pools"][1]["standings"]]
    evening.send(UNDO)
    for _ in range(3):
        evening.play_round(lambda ns, ew: 972 + (90 if ns in small else 9) * (1 if ns < ew else -1))
    assert column(evening.state, "team")[0] == min(small)


def test_a_latecomer_fills_a_pool_of_three():
    evening = Evening(7, format="pools")
    evening.play_round(lambda _ns, _ew: 1000)
    evening.send(enter())
    late = [row for row in evening.play_out()["pools"][1]["standings"] if row["team"] == 8]
    assert [row["played"] for row in late] == [2]


def test_the_first_rounds_losers_make_the_consolante():
    state = Evening(10, format="knockout", consolation=True).play_out()
    first, second = state["rounds"][:2]
    losers = {max(pair) for pair in pairs(first)}
    assert len(losers) == 5
    assert set(column(state, "team")[5:]) == losers
    for table in second["tables"]:
        assert table["bracket"] == ("consolation" if table["NS"] in losers else "main")


def test_a_knockout_needs_a_winner_and_keeps_its_draw_after_a_correction(api):
    tied = paired((1, 2), (3, 4), place=1), result(1, 1, 972, 972), ROUND_ONE[2]
    state = api.post(URL, log(4, *tied, format="knockout"))
    assert codes(state["rounds"][0]["tables"][0]["warnings"]) == ["winner_needed"]
    assert "table 1" in api.refusal(URL, log(4, *tied, DRAW, format="knockout"))[1]
    later = result(1, 1, 972, 972, winner="EW"), DRAW, ROUND_ONE[1], result(2, 1, 1000, 944)
    state = api.post(URL, log(4, *tied, *later, format="knockout"))
    assert codes(state["rounds"][0]["tables"][0]["warnings"]) == ["drawn_before_correction"]
    assert (column(state, "team"), state["finished"]) == ([2, 3, 1, 4], True)


def test_names_are_taken_as_they_are_pasted(api):
    pasted = ["\ufeffLes  As\r", "", None, 12, "Dupont\tDurand\u00a0", "les as", "Be\u0301a"]
    state = api.post(URL, {"teams": pasted})
    found = [team["name"] for team in state["teams"]]
    assert found == ["Les As", "12", "Dupont Durand", "les as", "Béa"]
    assert [warning["teams"] for warning in state["warnings"]] == [[1, 4]]


def test_the_standings_as_a_spreadsheet(api):
    body = log(4, *ROUND_ONE, {"type": "rename", "team": 1, "name": "=Été()"})
    response = api.send("POST", URL, json=body, headers={"Accept": "text/csv"})
    first, *_ = csv.DictReader(response.data.decode("utf-8-sig").splitlines())
    assert (first["rank"], first["name"], first["points"]) == ("1", "'=Été()", "1200")


def test_a_french_spreadsheet_has_semicolons_and_decimal_commas(api):
    body = log(2, paired((1, 2)), result(1, 1, 972, 972))
    response = api.send("POST", f"{URL}?lang=fr", json=body, headers={"Accept": "text/csv"})
    first, _ = csv.DictReader(response.data.decode("utf-8-sig").splitlines(), delimiter=";")
    assert (first["Rang"], first["Ex æquo"], first["Victoires"]) == ("1", "oui", "0,5")


@pytest.mark.parametrize(
    ("totals", "more", "found"),
    [
        pytest.param((1000, 940), {"winner": "NS"}, ["totals_do_not_add_up"], id="winner named"),
        pytest.param((300, 24), {"winner": "EW"}, [], id="a forfeit"),
        pytest.param((1100, 974), {"source": "game"}, [], id="a live game's bonuses"),
        pytest.param(
            (1000, 782), {"source": "game"}, ["deals_missing"], id="a live game cut short"
        ),
    ],
)
def test_which_totals_are_queried(api, totals, more, found):
    (round,) = api.post(URL, log(2, DRAW, result(1, 1, *totals, **more)))["rounds"]
    assert codes(round["tables"][0]["warnings"]) == found


@pytest.mark.parametrize(
    ("body", "pointer", "words"),
    [
        (log(513), "/teams", "at most 512 teams"),
        (log(512, enter()), "/events/0", "at most 512 teams"),
        (log(4, rounds=21), "/rounds", "1 to 20"),
        (log(4, ADD_ROUND, rounds=20), "/events/0", "at most 20 rounds"),
        (log(4, DRAW, *[REDRAW] * 100), "/events/100", "at most 100 draws"),
        (log(4, format="pools", rounds=3), "/rounds", "swiss or random"),
        (log(4, ranking=["wins", "wins"]), "/ranking", "each once"),
        (log(4, bye="972,5"), "/bye", "half, mean"),
        (log(1, DRAW), "/events/0", "two teams"),
        (log(4, DRAW, DRAW), "/events/1", "tables 1 and 2"),
        (log(40, DRAW, END), "/events/1", "20 tables"),
        (log(4, *ROUND_ONE, DRAW, rounds=1), "/events/3", "add_round"),
        (log(4, *ROUND_ONE, END, DRAW), "/events/4", "ended"),
        (log(4, *ROUND_ONE, REDRAW), "/events/3", "would lose"),
        (log(4, DRAW | {"round": 2}), "/events/0/round", "round 1"),
        (log(4, DRAW, result(2, 1, 0, 0)), "/events/1/round", "not been drawn"),
        (log(4, DRAW, result(1, 3, 0, 0)), "/events/1/table", "1 to 2"),
        (log(4, DRAW, result(1, 1, 0, None)), "/events/1/totals/EW", "required"),
        (log(4, withdraw(5)), "/events/0/team", "1 to 4"),
        (log(4, withdraw(1), withdraw(1)), "/events/1/team", "already"),
        (log(4, enter(" ")), "/events/0/name", "text"),
        (log(4, UNDO), "/events/0", "nothing left"),
        (log(4, paired((1, 2))), "/events/0/pairings", "3 and 4 are left out"),
        (log(4, paired((1, 2), (3, 4), (1,))), "/events/0/pairings", "twice"),
        (log(2, paired((1, 3), (2,))), "/events/0/pairings", "never entered"),
        (log(2, paired((1, 2)), format="pools"), "/events/0/pairings", "has a pool"),
        (log(4, DRAW, enter(), format="pools"), "/events/1", "undo the draw"),
        (log(3, DRAW, enter(), format="knockout"), "/events/1", "undo the draw"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(api, body, pointer, words):
    at, detail = api.refusal(URL, body)
    assert at == pointer
    assert words in detail
