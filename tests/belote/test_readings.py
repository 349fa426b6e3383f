"""Records that can be read in more than one way. North leads against his own hearts."""

import pytest

from tests.belote.tables import HANDS, WHOLE, acts, fault, pair, played, with_and_without_hands
from tests.support.client import codes

# East keeps his eight of hearts from the first trick to the second.
LATE_RENONCE = WHOLE.replace("HJ H8", "HJ D7").replace("H9 D7", "H9 H8")


def charges(ruling):
    return [(each["seat"], each.get("card"), each.get("late")) for each in ruling["findings"]]


@with_and_without_hands
def test_a_complaint_may_have_nothing_behind_it(api, hands):
    ruling = played(api, WHOLE.replace("C9", "C9 !"), hands=hands)
    assert (charges(ruling), pair(ruling["result"]["score"])) == ([], (80, 0))


@with_and_without_hands
def test_a_complaint_may_be_about_a_renonce_that_only_later_cards_prove(api, hands):
    # East discards on the second trump, and shows one at the third.
    cards = "HJ D7 HQ H7  H9 D8 HK C9 ! HA H8" + WHOLE.split("HA D8")[1]
    ruling = played(api, cards, hands=hands)
    assert charges(ruling) == [("E", "D7", True), ("E", "D8", True)]
    assert all(each["noticed"] for each in ruling["findings"])
    assert pair(ruling["result"]["score"]) == (80, 0)


@with_and_without_hands
def test_a_card_that_the_table_left_is_a_late_renonce_and_the_next_player_is_innocent(api, hands):
    ruling = played(api, LATE_RENONCE.replace("HJ D7 HQ", "HJ D7 ! S:HQ"), hands=hands)
    assert charges(ruling) == [("E", "D7", True)]
    assert "reading_taken" in codes(ruling["assumptions"])


@with_and_without_hands
@pytest.mark.parametrize(
    ("slip", "seat", "card"),
    [
        pytest.param("HJ E:D7 E:H8", "E", "D7", id="an illegal card"),
        pytest.param("HJ S:HQ E:H8", "S", "HQ", id="a card out of turn"),
    ],
)
def test_a_card_may_go_back_without_a_word(api, hands, slip, seat, card):
    ruling = played(api, WHOLE.replace("HJ H8", slip), hands=hands)
    assert charges(ruling) == [(seat, card, False)]
    assert pair(ruling["result"]["score"]) == (80, 0)


def test_attention_beside_a_reported_fault_is_about_that_fault(api):
    ruling = played(api, "SA D7 !", fault("table_talk", "S"), hands=None)
    assert (codes(ruling["findings"]), ruling["next"]["seat"]) == (["table_talk"], "S")


def test_a_caught_renonce_is_not_read_away_by_a_misdeal(api):
    ruling = played(api, "HJ D7 ! H8", fault("misdeal"))
    assert charges(ruling) == [("E", "D7", False), ("W", None, True)]


def test_an_early_lead_may_be_made_afresh(api):
    events = [*acts("call", "80H P"), *acts("card", "SA"), *acts("call", "W:X P P")]
    ruling = api.coinche(dealer="W", hands=HANDS, events=[*events, *acts("card", WHOLE)])
    assert (codes(ruling["findings"]), ruling["contract"]["code"]) == (
        ["auction_not_closed"],
        "80HX",
    )
    assert pair(ruling["result"]["score"]) == (160, 0)


@pytest.mark.parametrize(
    ("calls", "contract", "findings"),
    [
        pytest.param("80H P X XX", "80HXX", [], id="it is answered"),
        pytest.param("80H P X", "80H", ["inadmissible_double"], id="nothing follows"),
    ],
)
def test_a_bare_coinche_at_the_takers_turn(api, calls, contract, findings):
    ruling = api.coinche(dealer="W", calls=calls.split())
    assert (ruling["contract"]["code"], codes(ruling["findings"])) == (contract, findings)


def test_a_bare_bid_after_a_surcoinche_may_be_anybodys(api):
    ruling = api.coinche(dealer="W", calls="80H X XX 90S")
    assert (ruling["findings"], len(ruling["next"]["options"])) == ([], 4)


def test_a_complaint_about_a_bare_bid_clears_the_player_who_bids_lower(api):
    ruling = api.coinche(dealer="W", events=acts("call", "80H 100H ! pass 90C"))
    assert ruling["findings"] == []
    assert ruling["next"]["options"] == ["reading_2_by_s", "reading_2_by_w", "reading_2_by_n"]


def test_a_bare_coinche_over_an_early_lead_is_the_defences(api):
    log = [*acts("call", "80H pass"), *acts("card", "HJ"), *acts("call", "X pass pass")]
    ruling = api.coinche(dealer="W", events=log)
    assert (ruling["contract"]["code"], codes(ruling["findings"])) == (
        "80HX",
        ["auction_not_closed"],
    )


@pytest.mark.parametrize(
    ("game", "deal", "call", "words"),
    [("coinche", {}, "capotH", "capot"), ("belote", {"turned": "H7"}, "take", "“I take”")],
)
def test_a_reading_words_a_call_as_its_game_does(api, game, deal, call, words):
    log = acts("call", f"{call} ! {call}")
    ruling = api.post(f"/v1/{game}/deal", {"dealer": "W", **deal, "events": log})
    assert words in ruling["next"]["offers"][0]["message"]


def test_a_stated_contract_does_not_void_the_calls_before_an_early_lead(api):
    log = [*acts("call", "80H pass"), *acts("card", "HJ")]
    ruling = api.coinche(dealer="W", contract="80H", declarer="N", events=log)
    assert [(e["code"], e["seat"]) for e in ruling["findings"]] == [("auction_not_closed", "N")]


def test_a_renonce_that_was_mended_at_once_stays_on_record_after_a_misdeal(api):
    ruling = played(api, "N:CA E:C7 S:DT S:CT W:C9  N:SK", fault("misdeal"))
    assert codes(ruling["findings"]) == ["revoke", "misdeal"]
