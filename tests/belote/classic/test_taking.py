"""The two rounds, from the federation's sections 3 and 4. West deals, and a heart is turned."""

import pytest

from tests.belote.classic.tables import TAKEN
from tests.belote.tables import HANDS, fault
from tests.support.client import codes

ROUND = "pass pass pass pass "


def taking(api, calls, **fields):
    return api.post("/v1/belote/auction", {"dealer": "W", "turned": "H9", "calls": calls} | fields)


@pytest.mark.parametrize(
    ("calls", "suit", "taker"),
    [
        pytest.param("H", "H", "N", id="at once"),
        pytest.param("pass pass pass H", "H", "W", id="by the dealer"),
        pytest.param(ROUND + "pass S", "S", "E", id="second round"),
        pytest.param(ROUND + "deux deux deux trèfle", "C", "W", id="last call, in French"),
        pytest.param(["je passe", " Je prends "], "H", "E", id="the suit left unsaid"),
        pytest.param([*ROUND.split(), "je prends à carreau"], "D", "N", id="a sentence"),
    ],
)
def test_the_first_take_ends_the_talking_and_the_player_after_the_dealer_leads(
    api, calls, suit, taker
):
    ruling = taking(api, calls)
    assert ruling["contract"] == {"code": suit, "declarer": taker, "strain": suit}
    assert (ruling["legal"], ruling["phase"], ruling["next"]["seat"]) == (True, "play", "N")


@pytest.mark.parametrize(
    ("calls", "code", "seat", "turn"),
    [
        pytest.param("pass S", "inadmissible_bid", "E", "E", id="another suit in round one"),
        pytest.param(ROUND + "H", "inadmissible_bid", "N", "N", id="the turned suit in round two"),
        pytest.param(ROUND + "NT", "inadmissible_bid", "N", "N", id="sans atout"),
        pytest.param("S:H", "out_of_turn", "S", "N", id="a take out of turn"),
        pytest.param("pass W:pass", "out_of_turn", "W", "E", id="a pass out of turn"),
    ],
)
def test_an_illegal_call_is_void_and_the_turn_stays(api, calls, code, seat, turn):
    ruling = taking(api, calls)
    assert [(each["code"], each["seat"]) for each in ruling["findings"]] == [(code, seat)]
    assert (ruling["contract"], ruling["next"]["seat"]) == (None, turn)


def test_a_call_after_the_take_changes_nothing(api):
    ruling = taking(api, "H S")
    assert [(each["code"], each["seat"]) for each in ruling["findings"]] == [
        ("call_after_auction", "E")
    ]
    assert (ruling["contract"]["code"], ruling["contract"]["declarer"]) == ("H", "N")


@pytest.mark.parametrize(
    ("calls", "house_rules", "offered"),
    [
        ("", {}, "pass H"),
        (ROUND, {}, "pass S D C"),
        (ROUND, {"second_round": "any_suit"}, "pass S H D C"),
        ("", {"sans_atout_tout_atout": "second_round"}, "pass H"),
        (ROUND, {"sans_atout_tout_atout": "second_round"}, "pass S D C NT AT"),
        ("", {"sans_atout_tout_atout": "either_round"}, "pass H NT AT"),
    ],
)
def test_the_calls_on_offer(api, calls, house_rules, offered):
    assert taking(api, calls, house_rules=house_rules)["next"]["calls"] == offered.split()


def test_it_takes_eight_passes_to_pass_a_deal_out(api):
    assert taking(api, ["pass"] * 7)["phase"] == "auction"
    ruling = taking(api, ["pass"] * 8)
    assert (ruling["phase"], ruling["result"]["score"]) == ("complete", {"NS": 0, "EW": 0})
    assert codes(taking(api, ["pass"] * 8 + ["S"])["findings"]) == ["call_after_auction"]


def test_without_the_turned_card_any_suit_is_taken_on_trust(api):
    ruling = api.belote(dealer="W", calls=["S"])
    assert (ruling["legal"], codes(ruling["assumptions"])) == (True, ["turned_not_given"])


def test_a_tolerated_slip_takes_the_take_back(api):
    house_rules = {"bid_slip_tolerated": 1}
    ruling = taking(api, ROUND + "S", events=[fault("bid_slip", "N")], house_rules=house_rules)
    assert (ruling["contract"], ruling["next"]["seat"]) == (None, "N")
    assert ruling["next"]["calls"] == ["pass", "S", "D", "C"]


def test_in_french_notation_p_is_spades_and_without_it_p_is_not_guessed(api):
    assert taking(api, ROUND + "P", turned="C9", notation="fr")["contract"]["code"] == "S"
    assert "French notation" in api.refusal("/v1/belote/auction", {"calls": ["P"]})[1]


@pytest.mark.parametrize(
    ("deal", "pointer", "words"),
    [
        (TAKEN | {"calls": ["pass", "H"]}, "/calls/1", "must hold the turned card"),
        (TAKEN | {"hands": {"E": HANDS["E"]}, "turned": "H8"}, "/calls/0", "must hold"),
        (TAKEN | {"calls": [], "contract": "H", "declarer": "S"}, "/turned", "must hold"),
        (TAKEN | {"hands": {}, "cards": ["HJ", "H9"]}, "/cards/1", "dealt to North"),
        (TAKEN | {"calls": ["pass"], "cards": ["SA", "S9"]}, "/cards/0", "Nobody has taken"),
        (TAKEN | {"turned": "H2"}, "/turned", "32-card pack"),
        ({"calls": ["prends"]}, "/calls/0", "Name the suit"),
        ({"contract": "H"}, "/declarer", "who took"),
        ({"contract": "NT", "declarer": "N"}, "/contract", "sans_atout_tout_atout"),
        ({"calls": ["80H"]}, "/calls/0", "/v1/coinche/"),
        ({"calls": ["H", "coinche"]}, "/calls/1", "/v1/coinche/"),
        ({"contract": "100HX", "declarer": "N"}, "/contract", "/v1/coinche/"),
        ({"contract": "100", "declarer": "N"}, "/contract", "/v1/coinche/"),
    ],
)
def test_what_cannot_have_happened_is_refused(api, deal, pointer, words):
    at, detail = api.refusal("/v1/belote/deal", deal)
    assert (at, words in detail) == (pointer, True), detail


def test_the_turned_card_proves_a_renonce_with_no_hand_given(api):
    ruling = api.belote(dealer="W", turned="H9", calls="pass H", cards="SA D7")
    assert [(each["code"], each["seat"]) for each in ruling["findings"]] == [("revoke", "E")]


@pytest.mark.parametrize(
    ("packets", "legal"),
    [([3, 2], True), ([2, 3, 3], True), ([3, 2, 3], True), ([3, 3, 2], False), ([5, 3], False)],
)
def test_five_cards_are_dealt_before_the_taking(api, packets, legal):
    assert api.belote(dealer="W", packets=packets)["legal"] is legal
