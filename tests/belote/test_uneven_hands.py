"""A misdeal that is sent with its hands (IV.1, IV.3). West deals nine to North, seven to South."""

import pytest

from tests.belote.classic.tables import CONCOURS
from tests.belote.shorthand import charged, log
from tests.belote.tables import HANDS, event, pair, sheet

UNEVEN = HANDS | {"N": HANDS["N"] + " CT", "S": HANDS["S"].removesuffix(" CT")}
DEAL = event("deal", dealer="W", hands=UNEVEN)
MISDEAL = log("#misdeal")


@pytest.mark.parametrize("game", ["coinche", "belote"])
@pytest.mark.parametrize(
    "hands",
    [
        pytest.param(UNEVEN, id="nine and seven"),
        pytest.param({"N": UNEVEN["N"]}, id="one hand"),
        pytest.param(HANDS | {"S": UNEVEN["S"]}, id="a card left over"),
        pytest.param({"N": "SA SK SQ HJ H9 HA", "E": "ST S9 H8 D7"}, id="the first packets"),
        pytest.param("N:AKQ.AJ9.A.AT - - -", id="a PBN string"),
    ],
)
def test_the_deal_is_void_and_the_fault_is_the_dealers(api, game, hands):
    ruling = api.post(f"/v1/{game}/deal", {"dealer": "W", "hands": hands, "events": MISDEAL})
    assert (charged(ruling), ruling["result"]["void"]) == (["W misdeal"], True)


def test_the_second_gives_the_opponents_80(api):
    state = sheet(api, DEAL, *MISDEAL, DEAL, *MISDEAL)
    assert [each["sanction"] for each in state["faults"]] == ["tolerated", "penalty"]
    assert (pair(state["totals"]), state["next_deal"]["dealer"]) == ((80, 0), "W")


def test_one_found_after_the_result_leaves_the_dealers_side_nothing(api):
    state = sheet(api, DEAL, *log("=80S/E/100 #misdeal/after_play"))
    assert pair(state["totals"]) == (0, 0)


def test_one_found_after_the_take_gives_162_in_a_contest(api):
    body = {"rules": CONCOURS, "events": [DEAL, *log("H HJ H8 #misdeal")]}
    assert pair(api.post("/v1/belote/sheet", body)["totals"]) == (162, 0)


@pytest.mark.parametrize(
    "play", [{"cards": "HJ H8 HQ H7"}, {"tricks": [{"cards": ["HJ", "H8", "HQ", "H7"]}]}]
)
def test_one_found_in_the_play(api, play):
    deal = {"dealer": "W", "hands": UNEVEN, "contract": "80H", "declarer": "N"}
    ruling = api.coinche(**deal, **play, events=MISDEAL)
    assert (charged(ruling), ruling["result"]["void"]) == (["W misdeal late"], True)


def test_a_bare_card_is_still_its_holders(api):
    events = log("HJ HQ ! #misdeal")
    ruling = api.coinche(dealer="W", hands=UNEVEN, contract="80H", declarer="N", events=events)
    assert [each["seat"] for each in ruling["findings"]] == ["S", "W"]


def test_the_new_deal_owes_nothing_to_those_hands(api):
    ruling = api.coinche(dealer="W", hands=UNEVEN, events=log("#misdeal 80H P P P P S7 S8"))
    assert (charged(ruling), ruling["next"]["seat"]) == (["W misdeal"], "S")


@pytest.mark.parametrize(
    ("route", "body", "at"),
    [
        ("deal", {"hands": UNEVEN}, "/hands/N"),
        ("deal", {"hands": "N:AKQ.AJ9.A.AT - - -"}, "/hands"),
        ("sheet", {"events": [DEAL]}, "/events/0/hands/N"),
        ("sheet", {"events": [DEAL, *log("=80S/E/100 #misdeal")]}, "/events/0/hands/N"),
        ("sheet", {"events": [DEAL, *log("P P P P deal #misdeal")]}, "/events/0/hands/N"),
    ],
)
def test_with_no_misdeal_of_that_deal_they_may_be_mistyped(api, route, body, at):
    problem = api.post(f"/v1/coinche/{route}", body, 422)
    (error,) = problem["errors"]
    assert (problem["code"], error["pointer"]) == ("invalid_request", at)
    assert "9 cards" in error["detail"]
    assert "“misdeal”" in error["detail"]


def test_no_misdeal_puts_a_card_in_two_hands(api):
    body = {"hands": HANDS | {"N": UNEVEN["N"]}, "events": MISDEAL}
    assert api.post("/v1/coinche/deal", body, 422)["errors"][0]["pointer"] == "/hands/S/7"


def test_a_live_game_takes_it(api):
    game = api.post("/v1/games", {"game": "coinche", "events": [DEAL, *MISDEAL]}, 201)
    state = game.get("state", game)
    assert [each["seat"] for each in state["faults"]] == ["W"]
