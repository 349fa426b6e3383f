"""Players pick up their bidding cards, or lead, without the last passes (Laws 22 and 24).

South deals and plays 4S, which scores 420 with ten tricks.
"""

import pytest

from tests.support.auctions import auction_events
from tests.support.bridge_table import HANDS, attention, events, penalty_cards, ruled
from tests.support.client import assumed

TO_GAME = "1S pass 4S"
STATED = {"contract": "4S", "declarer": "S"}


def charges(ruling):
    return [(each["code"], each["seat"]) for each in ruling["findings"]]


def after(api, calls, *log, **deal):
    return ruled(api, *log, **{"board": 3, "calls": f"{TO_GAME} {calls}", "hands": None, **deal})


@pytest.mark.parametrize(
    ("passes", "stated"), [("pass pass", {}), ("pass pass", STATED), ("pass", STATED), ("", STATED)]
)
@pytest.mark.parametrize(
    ("log", "total"), [("", 10), ("S@10", None), ("HK HA H3 H4", 10), ("HK S@10", None)]
)
def test_the_passes_left_out_are_assumed(api, passes, stated, log, total):
    ruling = after(api, passes, log, declarer_tricks=total, **stated)
    assert (ruling["findings"], ruling["result"]["score"]["NS"]) == ([], 420)
    assert "reading_taken" in assumed(ruling)


@pytest.mark.parametrize("stated", [{}, {"contract": "5S", "declarer": "S"}])
def test_several_passes_are_not_assumed_unless_the_stated_contract_agrees(api, stated):
    deal = {"board": 3, "calls": f"{TO_GAME} pass", "declarer_tricks": 10, **stated}
    assert api.send("POST", "/v1/bridge/deal", json=deal).status_code == 422


def test_a_bare_lead_ends_the_auction_on_a_sheet_too(api):
    log = [{"type": "deal", "board": 3}, *auction_events(f"{TO_GAME} pass pass"), *events("HK HA")]
    current = api.post("/v1/bridge/sheet", {"events": log})["current"]
    assert (current["findings"], current["next"]["seat"]) == ([], "E")


@pytest.mark.parametrize("hands", [HANDS, None], ids=["hands", "no hands"])
@pytest.mark.parametrize("lead", ["W:HK", "HK"])
@pytest.mark.parametrize("rest", ["HA H3 H4", "N:HA E:H3 S:H4", "HK HA H3 H4"])
def test_a_lead_before_the_last_pass_is_the_opening_lead(api, hands, lead, rest):
    """24B and 50D1: it is a major penalty card, and due at once."""
    ruling = after(api, "pass pass", lead, *auction_events("pass"), rest, hands=hands)
    assert charges(ruling) == [("exposed_card", "W")]
    assert (ruling["tricks"][0]["cards"], ruling["next"]["seat"]) == (["HK", "HA", "H3", "H4"], "N")


def test_a_complaint_about_a_forbidden_opening_lead_is_about_the_leader(api):
    """50D2, 61A and 62B1."""
    log = "E+exposed_card+DA", *auction_events("pass pass pass"), "=forbid_D DK", attention()
    ruling = after(api, "", *log)
    assert charges(ruling) == [("exposed_card", "E"), ("revoke", "W")]
    assert (penalty_cards(ruling), ruling["next"]["seat"]) == ({"DK": "major"}, "W")


@pytest.mark.parametrize(
    ("calls", "log", "faults"),
    [
        ("1S pass 4H N:4S", ["=unintended"], []),
        ("1S pass 4S", ["E+exposed_card+DA"], [("exposed_card", "E")]),
        ("1S pass 4S", [attention()], []),
        ("4S pass 4S", [], [("insufficient_bid", "N")]),
        ("4S pass 4S", ["W:HK N:HA E:H3 S:H4"], [("insufficient_bid", "N")]),
        ("1S N:4S", ["HK HA H3 H4"], [("out_of_turn", "N")]),
        ("1S N:4S", ["=accept"], [("out_of_turn", "N")]),
    ],
)
def test_a_stated_contract_closes_an_auction_whatever_came_last(api, calls, log, faults):
    """25A, 24, 27A1 and 29A, then 22A."""
    ruling = ruled(api, *log, board=3, calls=calls, hands=None, declarer_tricks=10, **STATED)
    assert (charges(ruling), ruling["result"]["score"]["NS"]) == (faults, 420)


def test_a_slip_mended_as_the_last_call_makes_no_fault_of_the_lead(api):
    log = "W:HK N:HA E:H3 S:H4"
    ruling = ruled(api, log, board=3, calls="S:1S W:pass N:4H E:pass N:4S", hands=None, **STATED)
    assert ({each["seat"] for each in ruling["findings"]} <= {"N"}, penalty_cards(ruling)) == (
        True,
        {},
    )


@pytest.mark.parametrize(("passes", "stated"), [("pass pass", {}), ("", STATED)])
@pytest.mark.parametrize("option", ["forbid_D", "require_D", "free_lead"])
def test_declarers_option_over_the_lead_shows_that_the_auction_is_over(api, passes, stated, option):
    """24 and 50D2."""
    ruling = after(api, passes, f"E+exposed_card+DA ={option}", **stated)
    assert (charges(ruling), ruling["phase"]) == ([("exposed_card", "E")], "play")
    assert ruling["next"]["seat"] == "W"


def test_the_wrong_defenders_lead_after_a_stated_contract_falls_under_law_54(api):
    ruling = after(api, "", "E:H3", **STATED)
    assert (charges(ruling), ruling["next"]["seat"]) == ([("out_of_turn", "E")], "S")
    assert "become_dummy" in ruling["next"]["options"]


@pytest.mark.parametrize("declarer", "SN")
def test_either_partner_may_be_stated_when_declarer_becomes_dummy(api, declarer):
    """54A."""
    ruling = after(api, "pass pass pass", "E:H3 =become_dummy", contract="4S", declarer=declarer)
    assert ruling["contract"]["declarer"] == "N"


@pytest.mark.parametrize("passes", ["pass pass pass", "pass pass", ""])
def test_the_calls_after_a_deal_with_its_contract_are_its_auction(api, passes):
    deal = {"type": "deal", "board": 3, **STATED}
    log = [deal, *auction_events(f"{TO_GAME} {passes}"), *events("HK HA")]
    current = api.post("/v1/bridge/sheet", {"events": log})["current"]
    assert (current["findings"], current["next"]["seat"]) == ([], "E")


def test_calls_that_do_not_give_the_deals_contract_came_after_the_auction(api):
    """39A."""
    log = [{"type": "deal", "board": 3, **STATED}, *auction_events("5H pass pass pass")]
    current = api.post("/v1/bridge/sheet", {"events": log})["current"]
    assert current["contract"]["code"] == "4S"


@pytest.mark.parametrize("calls", ["W:5H N:X", "W:X N:pass", "5H X"])
def test_two_calls_after_a_stated_contract_do_not_replace_it(api, calls):
    """39A."""
    ruling = ruled(api, *auction_events(calls), hands=None)
    assert (ruling["contract"]["code"], ruling["phase"]) == ("4S", "play")


def test_a_lead_in_place_of_the_last_pass_lists_that_the_pass_may_be_missing(api):
    assert "other_reading" in assumed(after(api, "pass pass", "W:HK"))
