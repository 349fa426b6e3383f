"""Law 12C1, on a deal where East's revoke would take 4S from nine tricks to ten."""

import pytest

from tests.support.bridge_table import events, ruled

REVOKE = "H8 HA D8 H4  S3 S6 S@9"
WEIGHTED = [{"weight": 60, "declarer_tricks": 11}, {"weight": 40, "score_ns": -50}]


@pytest.mark.parametrize(
    ("award", "tricks", "north_south", "east_west", "clause"),
    [
        pytest.param({"declarer_tricks": 11}, 11, 450, -450, "12C1(a)", id="other tricks"),
        pytest.param(
            {"contract": "3NT", "declarer": "N", "declarer_tricks": 9},
            None,
            400,
            -400,
            "12C1(a)",
            id="another contract",
        ),
        pytest.param({"score_ns": -100}, None, -100, 100, "12C1(a)", id="points alone"),
        pytest.param({"contract": "pass"}, None, 0, 0, "12C1(a)", id="passed out"),
        pytest.param({"weighted": WEIGHTED}, None, 250, -250, "12C1(c)", id="weighted"),
        pytest.param(
            {"split": {"NS": {"score_ns": -50}, "EW": {"weighted": WEIGHTED}}},
            None,
            -50,
            -250,
            "12C1(f)",
            id="split",
        ),
    ],
)
def test_the_directors_score_replaces_the_transfer(
    api, award, tricks, north_south, east_west, clause
):
    result = ruled(api, REVOKE, {"type": "adjust", **award})["result"]
    assert (result["table_tricks"], result["transferred"]) == (9, 0)
    assert (result["declarer_tricks"], result["adjusted"]["clauses"]) == (tricks, [clause])
    assert result["score"] == {"NS": north_south, "EW": east_west}


def test_it_ends_a_deal_that_was_not_played_out_and_goes_on_the_sheet(api):
    deal = {"type": "deal", "board": 1, "contract": "4S", "declarer": "S"}
    log = events(deal, "H8 HA", {"type": "adjust", "weighted": WEIGHTED})
    assert api.post("/v1/bridge/sheet", {"events": log})["totals"] == {"NS": 250, "EW": -250}


@pytest.mark.parametrize(
    ("award", "words"),
    [
        pytest.param({}, "exactly one", id="no score"),
        pytest.param({"score_ns": 420, "weighted": WEIGHTED}, "exactly one", id="two forms"),
        pytest.param({"weighted": [{"weight": 100}]}, "exactly one", id="an outcome with no score"),
        pytest.param({"weighted": WEIGHTED[:1]}, "add up", id="weights that make 60"),
        pytest.param(
            {"weighted": [{"weight": "much", "score_ns": 0}]},
            "above 0",
            id="a weight that is no number",
        ),
        pytest.param({"declarer_tricks": 10}, "must name one", id="tricks with no contract"),
        pytest.param(
            {"contract": "4S", "declarer": "S", "declarer_tricks": 10, "score_ns": 620},
            "420",
            id="tricks and points that disagree",
        ),
    ],
)
def test_an_award_that_cannot_be_scored(api, award, words):
    assert words in api.refusal("/v1/bridge/deal", {"events": [{"type": "adjust", **award}]})[1]


def test_a_weighted_score_goes_on_a_traveller_as_it_is(api):
    adjusted = ruled(api, REVOKE, {"type": "adjust", "weighted": WEIGHTED})["result"]["adjusted"]
    results = [{"weighted": adjusted["NS"]}, {"score_ns": 450}]
    compared = api.post("/v1/bridge/traveller", {"method": "cross_imps", "results": results})
    # 450 ties, and -50 loses 11 IMPs two times in five.
    assert compared["results"][0]["points"]["NS"] == pytest.approx(-4.4)
    assert "78B" in compared["clauses"]


def test_a_live_game_keeps_the_events_of_the_play(api):
    game = api.post("/v1/games", {"game": "bridge"}, 201)
    deal = {"type": "deal", "board": 1, "contract": "4S", "declarer": "S"}
    log = events(deal, "H8 HA E+exposed_card+H9 H9 !S", {"type": "adjust", "weighted": WEIGHTED})
    headers = {"Authorization": f"Bearer {game['token']}"}
    for event in log:
        body = {"events": [event]}
        state = api.send("POST", f"/v1/games/{game['id']}/events", json=body, headers=headers).json
    assert state["totals"] == {"NS": 250, "EW": -250}


def mix(*weights):
    scores = zip(weights, (450, 420, -60), strict=False)
    return {"weighted": [{"weight": weight, "score_ns": score} for weight, score in scores]}


THIRDS = mix(100 / 3, 100 / 3, 100 / 3)
FOUR_SPADES = {"contract": "4S", "declarer": "S"}
SPLIT = {"NS": {"score_ns": -50}, "EW": {"score_ns": 420}}


@pytest.mark.parametrize(
    ("typed", "tidy", "mean"),
    [
        pytest.param(mix(33, 33, 33), THIRDS, 270, id="thirds as whole numbers"),
        pytest.param(mix("33,3 %", "33,3\u202f%", "33.3%"), THIRDS, 270, id="thirds in French"),
        pytest.param(mix(".6", "0,4"), mix(60, 40), 438, id="parts of one"),
        pytest.param({"score_ns": "425"}, {"score_ns": 425}, 425, id="a score that no table has"),
        pytest.param({"score_ns": "+420"}, {"score_ns": 420}, 420, id="a plus sign"),
        pytest.param({"score_ns": "−50"}, {"score_ns": -50}, -50, id="a minus sign"),
        pytest.param({"score_ns": "–50"}, {"score_ns": -50}, -50, id="an en dash"),
        pytest.param(
            FOUR_SPADES | {"score_ns": 420}, {"score_ns": 420}, 420, id="a contract with no tricks"
        ),
        pytest.param(
            FOUR_SPADES | {"weighted": [WEIGHTED[0], {"weight": 40, "score_ns": 420}]},
            mix(60, 40),
            438,
            id="a contract beside its outcomes",
        ),
        pytest.param(
            {"split": {"ew": SPLIT["EW"], "ns": SPLIT["NS"]}},
            {"split": SPLIT},
            -50,
            id="sides in lower case",
        ),
    ],
)
def test_a_deal_and_a_traveller_take_the_same_spellings(api, typed, tidy, mean):
    def compared(entry):
        request = {"board": 1, "results": [entry, {"score_ns": 420}]}
        return api.post("/v1/bridge/traveller", request)["results"]

    assert ruled(api, REVOKE, {"type": "adjust", **typed})["result"]["score"]["NS"] == mean
    assert compared(typed) == compared(tidy)


@pytest.mark.parametrize("weight", [True, "nan", "inf", [60], -60, 101, ""], ids=repr)
def test_neither_takes_a_weight_that_is_no_percentage(api, weight):
    award = mix(weight, 40)
    deal = {"events": [{"type": "adjust", **award}]}
    assert api.refusal("/v1/bridge/deal", deal)[0] == "/events/0/weighted/0/weight"
    pointer, _ = api.refusal("/v1/bridge/traveller", {"results": [award]})
    assert pointer == "/results/0/weighted/0/weight"
