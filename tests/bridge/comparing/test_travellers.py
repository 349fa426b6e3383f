import random
from fractions import Fraction

import pytest

from tests.support.client import codes
from tests.support.records import lines_of, needs_records

URL = "/v1/bridge/traveller"
# Law 78B, as the greatest difference that is worth 0, 1, 2… IMPs.
BANDS = [10, 40, 80, 120, 160, 210, 260, 310, 360, 420, 490, 590, 740, 890, 1090, 1290, 1490]
BANDS += [1740, 1990, 2240, 2490, 2990, 3490, 3990]


def entries(*scores):
    return [each if isinstance(each, dict) else {"score_ns": each} for each in scores]


def score(api, *scores, **options):
    return api.post(URL, {"results": entries(*scores), **options})


def column(board, side="NS", figure="points"):
    return [line[figure] and line[figure][side] for line in board["results"]]


def close(*figures):
    return pytest.approx([float(each) for each in figures], abs=1e-6)


def weighted(*outcomes):
    return {"weighted": [{"weight": weight, "score_ns": each} for weight, each in outcomes]}


def imps(difference):
    return sum(abs(difference) > band for band in BANDS) * (1 if difference > 0 else -1)


def test_two_for_a_win_and_one_for_a_tie(api):
    board = score(api, 420, 170, 170, -50, method="matchpoints")
    assert (board["top"], board["clauses"], board["assumptions"]) == (6, ["78A"], [])
    assert (column(board), column(board, "EW")) == ([6, 3, 3, 0], [0, 3, 3, 6])
    assert column(board, figure="percent") == [100, 50, 50, 0]


@pytest.mark.parametrize(
    ("factoring", "top", "nine", "four"),
    [
        pytest.param(None, 12, 32 / 3, 29 / 6, id="Neuberg by default"),
        pytest.param("simple", 12, 10.8, 4.8, id="simple factoring"),
        pytest.param("none", 10, 9, 4, id="no factoring"),
    ],
)
def test_six_results_where_seven_were_expected(api, factoring, top, nine, four):
    board = score(api, 450, 450, 420, 170, -50, -100, expected=7, factoring=factoring)
    assert board["top"] == top
    assert [column(board)[0], column(board)[3]] == close(nine, four)
    assert ("neuberg" in codes(board["assumptions"])) == (factoring is None)


def test_an_artificial_score_is_expected_but_not_compared_and_a_bye_is_neither(api):
    board = score(api, 420, 170, {"artificial": {"NS": "A+", "EW": 55}}, {"ns": 9, "bye": True})
    assert (board["top"], board["clauses"]) == (4, ["78A", "12C2"])
    assert column(board) == [3.5, 0.5, 2.4, None]
    assert column(board, "EW", "percent") == [12.5, 87.5, 55, None]


@pytest.mark.parametrize(
    ("scores", "drop", "datum"),
    [
        pytest.param((2000, 420, 430, -1100), None, 430, id="one score dropped at each end"),
        pytest.param((-2000, -420, -430, 1100), None, -430, id="a half rounds away from zero"),
        pytest.param((420, 420, 430), 0, 420, id="nothing dropped"),
        pytest.param((990, 980, 100, 120, -50, -100), 2, 110, id="two dropped at each end"),
        pytest.param((100, 200), None, 150, id="too few to drop any"),
        pytest.param((100, 140, 620), 5, 140, id="the median is always kept"),
    ],
)
def test_the_butler_datum(api, scores, drop, datum):
    board = score(api, *scores, method="butler", drop=drop)
    assert (board["datum"], board["top"]) == (datum, None)
    assert column(board) == [imps(each - datum) for each in scores]


def test_cross_imps_are_averaged_unless_told_otherwise(api):
    scores = 430, 400, 150, -50, {"artificial": {"NS": "A-", "EW": "A+"}}
    assert column(score(api, *scores, method="cross_imps"))[::4] == [6, -3]
    assert column(score(api, *scores, method="cross_imps", average=False))[::4] == [18, -9]


def test_each_end_of_every_imp_band(api):
    for count, band in enumerate(BANDS):
        for difference, worth in ((band, count), (band + 10, count + 1)):
            assert column(score(api, difference, 0, method="cross_imps")) == [worth, -worth]


def test_outcomes_are_compared_first_and_weighted_afterwards(api):
    board = score(api, weighted((60, 620), (40, -100)), 170, 620)
    assert column(board) == close(0.6 * 3, 0.4 * 2, 2 + 0.6 + 0.4 * 2)
    butler = score(api, weighted((60, 620), (40, -100)), 170, 170, 170, method="butler")
    assert (butler["datum"], column(butler)[0]) == (170, pytest.approx(0.6 * 10 - 0.4 * 7))


def test_each_direction_is_compared_with_its_own_part_of_a_split_score(api):
    split = {"split": {"NS": {"score_ns": -100}, "EW": {"score_ns": 620}}}
    board = score(api, split, 170, 140)
    assert (column(board), column(board, "EW")) == ([0, 4, 2], [0, 2, 4])
    butler = score(api, split, 170, 140, method="butler")
    assert (butler["datum"], butler["datum_ew"], column(butler, "EW")) == (140, 170, [-10, 0, 1])


@pytest.mark.parametrize("seed", range(12))
def test_random_boards_against_comparing_every_two_tables(api, seed):
    rng = random.Random(seed)

    def table():
        first = rng.choice([100, 100, 25, 70])
        return [
            (w, rng.randrange(-60, 60) * rng.choice([10, 50])) for w in (first, 100 - first) if w
        ]

    tables = [table() for _ in range(rng.randint(2, 15))]

    def against_the_rest(worth):
        return [
            sum(
                Fraction(weight * share, 10_000) * worth(ours - theirs)
                for other in tables
                if other is not each
                for weight, ours in each
                for share, theirs in other
            )
            for each in tables
        ]

    results = [weighted(*each) for each in tables]
    wins = against_the_rest(lambda lead: 1 + (lead > 0) - (lead < 0))
    assert column(score(api, *results)) == close(*wins)
    crossed = score(api, *results, method="cross_imps", average=False)
    assert column(crossed) == close(*against_the_rest(imps))
    assert column(crossed, "EW") == [-each for each in column(crossed)]


@pytest.mark.parametrize("factoring", ["neuberg", "simple", "none", "ascherman"])
@pytest.mark.parametrize("method", ["matchpoints", "butler", "cross_imps"])
def test_boards_with_nothing_to_compare(api, method, factoring):
    options = {"method": method, "factoring": factoring}
    figure, average, plus = ("percent", 50, 60) if method == "matchpoints" else ("points", 0, 3)
    award = {"artificial": {"NS": "A+", "EW": "A+"}}
    assert column(score(api, 420, **options), figure=figure) == [average]
    assert column(score(api, award, 420, **options), figure=figure) == [plus, average]
    assert column(score(api, award, **options), figure=figure) == [plus]
    assert column(score(api, {"bye": True}, **options)) == [None]


def test_contracts_are_scored_as_the_board_is_marked(api):
    game = {"contract": "4S", "declarer": "E", "declarer_tricks": 10}
    results = game, {"contract": "pass"}, game | {"vulnerable": "none"}
    assert [each["score_ns"] for each in score(api, *results, board=3)["results"]] == [
        -620,
        0,
        -420,
    ]
    assert "nobody_vulnerable" in codes(score(api, game)["assumptions"])
    assert score(api, game | {"score_ns": -620})["results"][0]["score_ns"] == -620


def test_the_directors_adjustment_of_a_deal_goes_on_a_traveller_as_it_is(api):
    thirds = [{"weight": 100 / 3, "declarer_tricks": tricks} for tricks in (9, 10, 11)]
    ruling = api.bridge(
        contract="4S", declarer="N", events=[{"type": "adjust", "weighted": thirds}]
    )
    outcomes = ruling["result"]["adjusted"]["NS"]
    assert column(score(api, {"weighted": outcomes}, 420)) == pytest.approx([1, 1], abs=1e-5)


def test_entries_as_people_type_them(api):
    tidy = 420, -50, {"artificial": {"NS": "A+", "EW": 40}}, weighted((25, 420), (75, -50))
    typed = "+420", " −50", {"artificial": {"n-s": "Moy +", "EO": "40 %"}, "bye": False}
    typed += (weighted(("0,25", 420.0), (0.75, "-50")),)
    assert score(api, *typed, method="Cross-IMPs") == score(api, *tidy, method="cross_imps")


@pytest.mark.parametrize(
    ("entry", "at", "says"),
    [
        pytest.param({}, "", "No score", id="no score"),
        pytest.param({"score_ns": 7610}, "/score_ns", "7600", id="above the highest score"),
        pytest.param({"score_ns": 420, "bye": True}, "/bye", "not both", id="a bye with a score"),
        pytest.param(
            {"contract": "4S", "declarer_tricks": 9}, "/declarer", "declarer", id="no declarer"
        ),
        pytest.param(
            {"contract": "4S", "declarer": "N"}, "/declarer_tricks", "tricks", id="no tricks"
        ),
        pytest.param(
            {"contract": "pass", "score_ns": 50},
            "/score_ns",
            "0, not 50",
            id="a pass-out with a score",
        ),
        pytest.param(
            {"artificial": {"NS": "A+"}},
            "/artificial/EW",
            "required",
            id="an award for one side only",
        ),
        pytest.param(
            {"artificial": {"NS": 0.6, "EW": "A"}},
            "/artificial/NS",
            "such as 60",
            id="an award as a part of one",
        ),
        pytest.param(
            {"artificial": {"NS": 55, "EW": "A"}},
            "/artificial/NS",
            "no value in IMPs",
            id="a percentage at IMPs",
        ),
        pytest.param(
            weighted((60, 420), (30, -50)), "/weighted", "add up to 90", id="weights that make 90"
        ),
        pytest.param(
            weighted((100, 420), (0, -50)), "/weighted/1/weight", "above 0", id="a weight of nought"
        ),
        pytest.param({"weighted": []}, "/weighted", "add up to 0", id="no outcome"),
        pytest.param(
            {"weighted": [{"weight": 100}]},
            "/weighted/0",
            "No score",
            id="an outcome with no score",
        ),
        pytest.param(
            {"split": {"NS": {"score_ns": 50}, "EW": {}}},
            "/split/EW",
            "No score",
            id="a side with no score",
        ),
    ],
)
def test_a_bad_entry_is_named(api, entry, at, says):
    pointer, detail = api.refusal(URL, {"method": "butler", "results": entries(50, entry)})
    assert pointer == f"/results/1{at}"
    assert says in detail


def test_the_limits(api):
    assert api.refusal(URL, {"results": []})[0] == "/results"
    assert api.refusal(URL, {"results": entries(50, 50), "expected": 1})[0] == "/expected"
    assert "20000" in api.refusal(URL, {"results": entries(50) * 20_001})[1]


def published_entry(row):
    if "artificial" not in row:
        return {"score_ns": row["score_ns"]}
    awards = row["artificial"].split("/")
    if len(awards) == 1:
        awards = row["published_ns"], row["published_ew"]
    return {"artificial": dict(zip(("NS", "EW"), awards, strict=True))}


@needs_records
def test_published_travellers(api):
    boards = [
        board
        for board in lines_of("travellers.jsonl")
        if board["reproduced"] and board["method"] != "imps"
    ]
    assert len(boards) == 140
    for board in boards:
        rows, neuberg = board["results"], "Neuberg" in board["formula"]
        most = max(len(each["results"]) for each in boards if each["file"] == board["file"])
        factoring = "ascherman" if "Ascherman" in board["formula"] else "none"
        options = {"expected": most} if neuberg else {"factoring": factoring}
        ours = score(api, *map(published_entry, rows), method=board["method"], **options)
        assert ours["datum"] == board.get("published_datum")
        for row, line in zip(rows, ours["results"], strict=True):
            for side in ("NS", "EW"):
                figure = (line["percent"] or line["points"])[side]
                if neuberg:  # That program rounds the matchpoints before it divides them.
                    figure = 100 * round(line["points"][side], 2) / ours["top"]
                if (published := row[f"published_{side.lower()}"]) is not None:
                    assert abs(figure - published) <= 0.500001 / 10 ** board["decimals"], board


@pytest.mark.parametrize(
    ("entry", "score"),
    [
        ({"contract": "4S+1", "declarer": "N"}, 450),
        ({"contract": "3NT=", "declarer": "W"}, -400),
        ({"contract": "4sx − 2", "declarer": "S"}, -300),
        ({"contract": "4SX W -2"}, 300),
        ({"contract": "4SS="}, 420),
        ({"contract": "3NTN+1"}, 430),
        ({"contract": "3SA par Ouest ="}, -400),
        ({"contract": "4♥-1", "score_ns": 50}, 50),
        ({"weighted": [{"weight": 100, "contract": "2H+1"}], "declarer": "E"}, -140),
    ],
)
def test_an_entry_typed_as_on_paper(api, entry, score):
    answer = api.post("/v1/bridge/traveller", {"board": 1, "results": [entry]})
    assert answer["results"][0]["score_ns"] == score


@pytest.mark.parametrize(
    ("entry", "field"),
    [
        ({"contract": "7S+1", "declarer": "N"}, "contract"),
        ({"contract": "4S+1"}, "declarer"),
        ({"contract": "4S N +1", "declarer": "E"}, "declarer"),
        ({"contract": "4S+1", "declarer": "N", "declarer_tricks": 10}, "declarer_tricks"),
        ({"contract": "4S+1", "score_ns": 420}, "score_ns"),
    ],
)
def test_a_paper_entry_that_cannot_be_scored(api, entry, field):
    response = api.send("POST", "/v1/bridge/traveller", json={"board": 1, "results": [entry]})
    assert [each["pointer"] for each in response.json["errors"]] == [f"/results/0/{field}"]
