import csv
import io

import pytest

from tests.support.client import codes

URL = "/v1/bridge/standings"


def board(*tables, **more):
    results = [
        {"ns": ns, "ew": ew, **(score if isinstance(score, dict) else {"score_ns": score})}
        for ns, ew, score in tables
    ]
    return {"results": results, **more}


def ranking(event, *figures):
    return [tuple(line[figure] for figure in ("name", *figures)) for line in event["ranking"]]


HOWELL = [
    board(("A", "B", 420), ("C", "D", 170)),
    board(("A", "C", -50), ("B", "D", -50)),
    board(("A", "D", 110), ("B", "C", 90)),
]


def test_equal_pairs_share_a_rank_and_the_next_is_skipped(api):
    event = api.post(URL, {"method": "matchpoints", "boards": HOWELL})
    assert ranking(event, "rank", "tied", "points", "percent") == [
        ("A", 1, False, 5, 83.333333),
        ("C", 2, True, 3, 50),
        ("D", 2, True, 3, 50),
        ("B", 4, False, 1, 16.666667),
    ]
    assert codes(event["assumptions"]) == ["ties_stand"]


def test_a_tie_that_floating_point_would_break(api):
    awards = [(10.1, 30.3), (20.2, 0)]
    boards = [board(("A", "B", {"artificial": {"NS": a, "EW": b}})) for a, b in awards]
    event = api.post(URL, {"boards": boards, "expected": 2})
    assert ranking(event, "rank", "percent") == [("A", 1, 15.15), ("B", 1, 15.15)]


def test_a_pair_that_sat_out_is_ranked_on_the_boards_that_it_played(api):
    sat_out = board(("A", None, {"bye": True}), ("B", "C", 420), ("D", "E", 0))
    idle = board(("F", "", {"bye": True}))
    event = api.post(URL, {"method": "cross_imps", "boards": [HOWELL[0], sat_out, idle]})
    lines = ranking(event, "rank", "boards", "points", "imps_per_board")
    assert lines[:3] == [("E", 1, 1, 9, 9), ("A", 2, 1, 6, 6), ("B", 3, 2, 3, 1.5)]
    assert lines[-1] == ("F", None, 0, 0, None)
    assert "unequal_boards" in codes(event["assumptions"])


@pytest.mark.parametrize(
    ("factoring", "percent"),
    [
        pytest.param("neuberg", 43.75, id="Neuberg"),
        pytest.param("simple", 50, id="simple factoring"),
        pytest.param("none", 100 / 3, id="no factoring"),
    ],
)
def test_a_short_board_is_factored_to_the_fullest_one(api, factoring, percent):
    full = board(("A", "B", -50), ("C", "D", 170), ("E", "F", 420))
    event = api.post(URL, {"factoring": factoring, "boards": [HOWELL[0], full]})
    assert dict(ranking(event, "percent"))["A"] == pytest.approx(percent)


def test_average_plus_and_minus_follow_the_other_boards_only_outwards(api):
    awards = {"artificial": {"NS": "A+", "EW": "A-"}}
    event = api.post(URL, {"boards": [*HOWELL, board(("A", "B", awards), ("C", "D", awards))]})
    assert ranking(event, "percent") == [
        ("A", 83.333333),
        ("C", 52.5),
        ("D", 47.5),
        ("B", 16.666667),
    ]
    assert event["clauses"] == ["78A", "12C2", "12C2(c)"]
    at_imps = api.post(
        URL, {"method": "cross_imps", "boards": [HOWELL[0], board(("A", "D", awards))]}
    )
    assert ranking(at_imps, "points")[:2] == [("A", 12), ("D", 3)]


def test_a_mitchell_ranks_each_direction_apart(api):
    boards = [board((1, 1, 420), (2, 2, 170))]
    pointer, detail = api.refusal(URL, {"boards": boards})
    assert (pointer, "by_direction" in detail) == ("/boards/0/results/0/ew", True)
    event = api.post(URL, {"boards": boards, "by_direction": True})
    lines = [("1", "NS", 1), ("2", "NS", 2), ("2", "EW", 1), ("1", "EW", 2)]
    assert ranking(event, "direction", "rank") == lines


def test_a_name_is_one_pair_however_it_is_typed(api):
    boards = [
        board(("Zoé  & Al", 7, 50), (1, 2, 0)),
        board((" zoe\u0301 & al", "07", 50), (1, 2, 0)),
    ]
    lines = [("Zoé & Al", 2), ("2", 2), ("1", 2), ("7", 2)]
    assert ranking(api.post(URL, {"boards": boards}), "boards") == lines


def test_the_travellers_give_the_method_when_they_agree(api):
    butler = HOWELL[0] | {"method": "butler"}
    assert api.post(URL, {"boards": [butler, HOWELL[1]]})["method"] == "butler"
    mixed = [butler, HOWELL[1] | {"method": "matchpoints"}]
    assert api.refusal(URL, {"boards": mixed})[0] == "/boards/1/method"
    assert api.post(URL, {"boards": mixed, "method": "cross_imps"})["method"] == "cross_imps"


def test_every_result_needs_its_pairs(api):
    assert api.refusal(URL, {"boards": [board(("A", None, 50))]})[0] == "/boards/0/results/0/ew"


def test_an_event_over_the_limit_is_refused_before_it_is_read(api):
    assert "100000" in api.refusal(URL, {"boards": [{"results": [{}] * 20_000}] * 6})[1]


def spreadsheet(api, boards, delimiter=","):
    response = api.send("POST", URL, json={"boards": boards}, headers={"Accept": "text/csv"})
    assert response.content_type == "text/csv; charset=utf-8"
    return list(csv.reader(io.StringIO(response.data.decode("utf-8-sig")), delimiter=delimiter))


def test_the_ranking_as_a_spreadsheet(api):
    assert spreadsheet(api, [board(('Zoé, "Al"', "B", 50), ("C", "D", 0))])[:3] == [
        ["rank", "tied", "name", "direction", "boards", "points", "percent"],
        ["1", "true", "D", "", "1", "2", "100"],
        ["1", "true", 'Zoé, "Al"', "", "1", "2", "100"],
    ]


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(
    "name",
    ["=1+1", "+1", "-1", "@A1", "\t=1", "\r\n=1", "\x00 =1", "a;=1", 'a; "=1', "a\t=1", "＝1"],
)
def test_no_name_becomes_a_formula(api, name, delimiter):
    rows = spreadsheet(api, [board((name, "B", 50), ("C", "D", 0))], delimiter)
    assert len(rows) == 5
    assert [cell for row in rows for cell in row if cell.strip(' "')[:1] in tuple("=+-@＝")] == []


def test_the_travellers_add_up_to_the_ranking(api):
    """Three tables make the top 4. A has all of it elsewhere, so its average plus is a top too."""
    full = board(("A", "B", 420), ("C", "D", 170), ("E", "F", 140), board=1)
    short = board(("A", "C", {"artificial": {"NS": "A+", "EW": "A"}}), ("B", "D", 90))
    event = api.post(URL, {"boards": [full, short]})
    assert [(each.get("board"), each["top"]) for each in event["boards"]] == [(1, 4), (None, 4)]
    assert event["boards"][1]["results"][0]["points"] == {"NS": 4, "EW": 2}
    lines = [line for each in event["boards"] for line in each["results"]]
    for name, points in ranking(event, "points"):
        won = [x["points"][side] for x in lines for side in ("NS", "EW") if x[side.lower()] == name]
        assert sum(won) == points


@pytest.mark.parametrize("size", [{"points": 0.5}, {"percent": "25 %"}])
def test_a_penalty_costs_only_its_pair(api, size):
    event = api.post(URL, {"boards": HOWELL, "penalties": [{"pair": "c", "note": "Late", **size}]})
    assert ranking(event, "rank", "points") == [
        ("A", 1, 5),
        ("D", 2, 3),
        ("C", 3, 2.5),
        ("B", 4, 1),
    ]
    assert (event["ranking"][2]["penalty"], event["ranking"][2]["percent"]) == (0.5, 41.666667)
    assert "90A" in event["clauses"]


@pytest.mark.parametrize(
    ("more", "penalty", "pointer"),
    [
        pytest.param({}, {"pair": "Z", "points": 1}, "/pair", id="no such pair"),
        pytest.param({}, {"pair": "A"}, "", id="no size"),
        pytest.param({}, {"pair": "A", "points": -1}, "/points", id="a negative size"),
        pytest.param({"method": "butler"}, {"pair": "A", "percent": 25}, "", id="no top at IMPs"),
        pytest.param({"by_direction": True}, {"pair": "B", "points": 1}, "/direction", id="which"),
    ],
)
def test_a_penalty_that_cannot_be_applied(api, more, penalty, pointer):
    response = api.send("POST", URL, json={"boards": HOWELL, "penalties": [penalty], **more})
    assert [each["pointer"] for each in response.json["errors"]] == [f"/penalties/0{pointer}"]
