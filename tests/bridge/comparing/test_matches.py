from itertools import pairwise

import pytest

from arbitre.bridge.comparing.victory_points import victory_points
from tests.support.client import codes
from tests.support.records import lines_of, needs_records

PLUS_MINUS = {"artificial": {"NS": "A+", "EW": "A-"}}
MINUS_PLUS = {"artificial": {"NS": "A-", "EW": "A+"}}
SPLIT = {"split": {"NS": {"score_ns": -100}, "EW": {"score_ns": 620}}}

# The WBF's table for sixteen boards, from a margin of 0.
SIXTEEN = """
10.00 10.31 10.61 10.91 11.20 11.48 11.76 12.03 12.29 12.55 12.80 13.04 13.28 13.52 13.75 13.97
14.18 14.39 14.60 14.80 15.00 15.19 15.38 15.56 15.74 15.92 16.09 16.26 16.42 16.58 16.73 16.88
17.03 17.17 17.31 17.45 17.59 17.72 17.85 17.97 18.09 18.21 18.33 18.44 18.55 18.66 18.77 18.87
18.97 19.07 19.16 19.25 19.34 19.43 19.52 19.61 19.69 19.77 19.85 19.93 20.00 20.00
"""


def match(api, *boards, **options):
    def entry(room):
        return room if isinstance(room, dict) else {"score_ns": room}

    boards = [{"open": entry(opened), "closed": entry(closed)} for opened, closed in boards]
    return api.post("/v1/bridge/match", {"boards": boards, **options})


def test_the_published_scales():
    assert [f"{float(victory_points(margin, 16)):.2f}" for margin in range(62)] == SIXTEEN.split()
    assert [float(victory_points(margin, 14)) for margin in (7, 10, 20)] == [12.16, 12.97, 15.26]


@pytest.mark.parametrize("boards", [*range(1, 65), 96, 128, 256])
def test_no_imp_is_worth_more_than_the_one_before(boards):
    scale = [victory_points(margin, boards) for margin in range(int(15 * boards**0.5) + 3)]
    steps = [after - before for before, after in pairwise(scale)]
    assert (scale[0], scale[-1], steps[-1]) == (10, 20, 0)
    assert steps == sorted(steps, reverse=True)


def test_a_match_of_sixteen_boards(api):
    result = match(api, (170, 620), (-50, 420), (140, -50), (110, 90), *[(400, 400)] * 12)
    assert [board["imps"] for board in result["boards"][:5]] == [-10, -10, 5, 1, 0]
    assert result["imps"] == {"home": 6, "away": 20}
    assert result["victory_points"] == {"home": 6.25, "away": 13.75}


@pytest.mark.parametrize(
    ("opened", "closed", "imps"),
    [
        pytest.param(PLUS_MINUS, 620, 3, id="average plus in the open room"),
        pytest.param(620, PLUS_MINUS, -3, id="average minus in the closed room"),
        pytest.param(PLUS_MINUS, MINUS_PLUS, 3, id="two awards count once"),
        pytest.param(PLUS_MINUS, PLUS_MINUS, 0, id="awards that cancel out"),
        pytest.param(PLUS_MINUS, {"bye": True}, 3, id="an award against a bye"),
        pytest.param(620, {"bye": True}, None, id="a result against a bye"),
        pytest.param(
            {"weighted": [{"weight": 75, "score_ns": 620}, {"weight": 25, "score_ns": -100}]},
            170,
            5.75,
            id="IMPs first and weights afterwards",
        ),
    ],
)
def test_a_board_with_an_adjusted_score(api, opened, closed, imps):
    assert match(api, (opened, closed))["boards"] == [{"imps": imps}]


def test_the_scale_is_for_the_boards_that_count(api):
    result = match(api, (620, 170), *[(0, 0)] * 13, *[(0, {"bye": True})] * 2)
    assert result["victory_points"] == {"home": 12.97, "away": 7.03}
    assert codes(result["assumptions"]) == ["unplayed_boards", "wbf_scale"]


def test_a_split_score_gives_each_team_its_own_margin_except_in_a_knockout(api):
    league = match(api, (SPLIT, 170), *[(0, 0)] * 15)
    assert league["boards"][0] == {"imps": -7, "away_imps": -10}
    assert league["victory_points"] == {"home": 7.97, "away": 7.2}
    cup = match(api, (SPLIT, 170), knockout=True)
    assert (cup["boards"], cup["victory_points"]) == ([{"imps": 1.5}], None)
    assert "12C4" in cup["clauses"]


@needs_records
def test_published_swings(api):
    rooms = [each["results"] for each in lines_of("travellers.jsonl") if each["method"] == "imps"]
    result = match(api, *[(opened["score_ns"], closed["score_ns"]) for opened, closed in rooms])
    assert len(rooms) == 139
    assert [each["imps"] for each in result["boards"]] == [
        each[0]["published_ns"] for each in rooms
    ]


def test_a_board_number_given_for_one_room_holds_for_both(api):
    game = {"contract": "4S", "declarer": "N", "declarer_tricks": 10}
    match = api.post(
        "/v1/bridge/match", {"boards": [{"open": game | {"board": 2}, "closed": game}]}
    )
    assert match["boards"] == [{"board": 2, "imps": 0}]
