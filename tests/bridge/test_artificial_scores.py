"""Average, average plus and average minus (Law 12C2), from a deal to a traveller."""

import pytest

UNPLAYED = {"artificial": {"NS": "A+", "EW": "A-"}}
MIXED = {"split": {"NS": {"artificial": "A-"}, "EW": {"score_ns": -50}}}
MADE = {"type": "result", "contract": "4S", "declarer": "S", "declarer_tricks": 10}


def deal(award, **fields):
    return {"board": 1, **fields, "events": [{"type": "adjust", **award}]}


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("A+", "A+"),
        ("ave −", "A-"),
        ("Moyenne", "A"),
        ("average plus", "A+"),
        ("55,5 %", 55.5),
        (0, 0),
    ],
)
def test_it_is_spelled_as_on_a_traveller_and_worth_no_points(api, typed, kept):
    result = api.bridge(**deal({"artificial": {"ns": typed, "EO": "A"}}))["result"]
    assert (result["score"], result["items"]) == ({"NS": 0, "EW": 0}, [])
    adjusted = result["adjusted"]
    assert adjusted["artificial"] == {"NS": kept, "EW": "A"}
    assert (adjusted["kind"], adjusted["clauses"]) == ("artificial", ["12C2(a)"])


def test_one_side_may_have_an_average_and_the_other_a_result(api):
    result = api.bridge(**deal(MIXED))["result"]
    assert result["score"] == {"NS": 0, "EW": 50}
    assert result["adjusted"]["artificial"] == {"NS": "A-"}
    assert "North-South get average minus. East-West get a score of 50." in result["message"]


@pytest.mark.parametrize(
    ("award", "field"),
    [
        pytest.param({"artificial": {"NS": "A+"}}, "/artificial/EW", id="one side only"),
        pytest.param({"artificial": {"NS": "B", "EW": "A"}}, "/artificial/NS", id="no award"),
        pytest.param({**UNPLAYED, "score_ns": 420}, "", id="two forms"),
    ],
)
def test_what_is_refused(api, award, field):
    assert api.refusal("/v1/bridge/deal", deal(award))[0] == f"/events/0{field}"


def test_a_duplicate_sheet_adds_nothing_and_moves_to_the_next_board(api):
    events = [MADE, {"type": "deal"}, {"type": "adjust", **UNPLAYED}]
    state = api.post("/v1/bridge/sheet", {"scoring": "duplicate", "events": events})
    assert (state["totals"]["NS"], state["next_deal"]["board"]) == (420, 3)
    assert state["deals"][1]["result"]["adjusted"]["artificial"] == UNPLAYED["artificial"]


@pytest.mark.parametrize("scoring", ["chicago", "rubber"])
def test_there_is_no_average_without_other_tables(api, scoring):
    body = {"scoring": scoring, "events": [{"type": "deal"}, {"type": "adjust", **UNPLAYED}]}
    assert api.refusal("/v1/bridge/sheet", body)[0] == "/events/1/artificial"


def test_points_beside_a_pass_are_counted_and_the_deal_is_not_dealt_again(api):
    events = [{"type": "deal"}, {"type": "adjust", "contract": "pass", "score_ns": 100}]
    state = api.post("/v1/bridge/sheet", {"scoring": "chicago", "events": events})
    assert (state["totals"]["NS"], state["next_deal"]["dealer"]) == (100, "E")


@pytest.mark.parametrize("table", [{}, {"contract": "4S", "declarer": "S", "declarer_tricks": 7}])
@pytest.mark.parametrize("award", [UNPLAYED, MIXED], ids=["both sides", "one side"])
def test_it_reaches_a_traveller_through_a_pbn_file(api, award, table):
    text = api.send("POST", "/v1/bridge/export", json={"deals": [deal(award, **table)]}).text
    assert "[Score " not in text
    assert ('[ScorePercentage "NS 60 EW 40"]' in text) == (award is UNPLAYED)
    (board,) = api.send("POST", "/v1/bridge/import", data=text).json["boards"]
    assert board["traveller"]["results"] == [award]
    (scored,) = api.post("/v1/bridge/traveller", board["traveller"])["results"]
    assert scored["percent"]["NS"] == (60 if award is UNPLAYED else 40)
