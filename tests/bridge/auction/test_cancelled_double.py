"""A call in place of the double that replaced an insufficient bid (27B3). North deals."""

import pytest

from tests.support.auctions import auction_events
from tests.support.client import assumed, codes

COMPARABLE = ["comparable", "not_comparable"]


@pytest.fixture
def table(api):
    def rule(story, **deal):
        return api.bridge(board=1, events=auction_events(story), **deal)

    return rule


def silences(ruling, partner):
    (found,) = ruling["findings"]
    assert (found["code"], found["must_pass"]) == ("insufficient_bid", {partner: "throughout"})
    assert "27B3" in found["clauses"]
    assert "27B1(a)" not in found["clauses"]
    return (ruling["next"]["seat"], ruling["next"]["calls"]) == (partner, ["pass"])


@pytest.mark.parametrize("again", ["2H", "3C", "P"])
@pytest.mark.parametrize("stop", ["", "!"])
@pytest.mark.parametrize("double", [">refuse X", "! >refuse E:X", "! E:X", "E:X", ">refuse X P"])
def test_the_offender_calls_again_so_the_double_was_cancelled(table, double, stop, again):
    ruling = table(f"1S 1H {double} {stop} E:{again} S:3S")
    assert silences(ruling, "W")
    assert "reading_taken" in assumed(ruling)


@pytest.mark.parametrize("redouble", [">refuse XX !", "! S:XX !", "S:XX"])
def test_so_was_a_redouble(table, redouble):
    assert silences(table(f"1S X 1H {redouble} S:2H 3C"), "N")


@pytest.mark.parametrize("story", [">refuse X ! E:2H 2S", "! E:X ! E:2H 2S"])
def test_the_auction_route_and_a_sheet_rule_alike(api, story):
    events = auction_events(f"1S 1H {story}")
    assert silences(api.post("/v1/bridge/auction", {"dealer": "N", "events": events}), "W")
    sheet = api.post("/v1/bridge/sheet", {"events": [{"type": "deal", "board": 1}, *events]})
    assert silences(sheet["current"], "W")


def test_the_lead_is_restricted_if_the_offender_defends(table):
    (found,) = table("1S 1H ! E:X ! E:2H 2S P P P")["findings"]
    assert ("26B" in found["clauses"], found["may_forbid"]) == (True, ["S", "D", "C"])


@pytest.mark.parametrize("double", [">refuse X", "! E:X", "E:X", ">refuse X P"])
def test_a_bare_call_after_the_table_stops_may_be_the_offenders(table, double):
    story = f"1S 1H {double} ! 2H 2S"
    (option,) = (e for e in table(story)["next"]["options"] if e.endswith("not_comparable"))
    assert silences(table(f"{story} >{option}"), "W")


def test_with_no_stop_only_a_score_waits_for_the_director(table):
    story = "1S 1H >refuse X 2H P P P"
    assert table(story)["contract"]["declarer"] == "S"
    ruling = table(story, declarer_tricks=8)
    assert (ruling["result"], ruling["next"]["by"]) == (None, "director")


def test_a_deliberate_change_of_the_double_waits_for_its_comparability(table):
    story = "1S 1H >refuse X E:2H >deliberate"
    assert table(story)["next"]["options"] == COMPARABLE
    assert silences(table(f"{story} >not_comparable 2S"), "W")
    assert silences(table(f"{story} 2S"), "W")
    ruling = table(f"{story} >comparable")
    assert "27B1(b)" in ruling["findings"][0]["clauses"]
    assert ruling["next"]["options"] == ["accept", "refuse"]


def test_an_accepted_change_of_the_double_is_no_correction_in_the_same_strain(table):
    ruling = table("1S 1H >refuse X E:2H >deliberate >accept 2S")
    assert codes(ruling["findings"]) == ["insufficient_bid", "change_of_call"]
    assert "27B1(a)" not in ruling["findings"][0]["clauses"]
    assert "comparability_not_ruled" in assumed(ruling)


def test_a_double_that_was_a_slip_costs_nothing(table):
    """25A1."""
    (found,) = table("1S 1H >refuse X E:2H >unintended 2S")["findings"]
    assert found["clauses"] == ["18D", "27B", "27B1(a)"]


@pytest.mark.parametrize("story", ["! E:2D ! E:2H 2S", "E:3C ! E:2H 2S", "! E:XX ! E:2H 2S"])
def test_no_chain_of_unrecorded_decisions_excuses_the_insufficient_bid(table, story):
    assert codes(table(f"1S 1H {story}")["findings"])[0] == "insufficient_bid"


def test_a_score_waits_if_the_pass_over_a_slip_may_have_been_said_again(api):
    """25A6: West's pass stands or is repeated, so 4S is East's bid or North's."""
    events = auction_events("1H P S:1S >unintended P 4S P P P")
    ruling = api.bridge(board=3, events=events, declarer_tricks=10)
    assert (ruling["result"], ruling["next"]["by"]) == (None, "director")
    (plain,) = (e for e in ruling["next"]["options"] if e.endswith("plain"))
    ruling = api.bridge(board=3, events=events + auction_events(f">{plain}"), declarer_tricks=10)
    assert (ruling["contract"]["declarer"], ruling["result"]["score"]["NS"]) == ("S", 420)


@pytest.mark.parametrize(
    "story", [">refuse XX ! E:2H", ">refuse XX E:2H >deliberate", "E:XX ! E:2H"]
)
def test_an_inadmissible_redouble_is_no_correction_either(table, story):
    """27B3 and 36B both silence West."""
    ruling = table(f"1S 1H {story} 2S")
    bid, redouble = ruling["findings"]
    assert silences({**ruling, "findings": [bid]}, "W")
    assert "36B" in redouble["clauses"]


def test_an_inadmissible_redouble_that_was_a_slip_costs_nothing(table):
    """25A1."""
    ruling = table("1S 1H >refuse XX ! E:2H >unintended 2S")
    assert [each["clauses"] for each in ruling["findings"]] == [["18D", "27B", "27B1(a)"]]
    assert "3H" in ruling["next"]["calls"]
