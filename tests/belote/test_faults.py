"""The lanespirit text's faults, within one deal."""

import pytest

from tests.belote.tables import (
    FFB,
    WHOLE,
    acts,
    event,
    fault,
    pair,
    played,
    with_and_without_hands,
)
from tests.support.client import codes


def cards_of(ruling):
    return " ".join(card for trick in ruling["tricks"] for card in trick["cards"])


def at(seconds):
    return f"2025-03-01T20:{seconds // 60:02}:{seconds % 60:02}Z"


@with_and_without_hands
def test_a_renonce_caught_at_once_is_taken_back_and_costs_the_deal_nothing(api, hands):
    ruling = played(api, "HJ D7 ! " + WHOLE[3:], hands=hands)
    (found,) = ruling["findings"]
    assert (found["code"], found["seat"], found["duty"]) == ("revoke", "E", "follow_suit")
    assert (found["late"], found["noticed"], "IV.2" in found["clauses"]) == (False, True, True)
    assert pair(ruling["result"]["score"]) == (80, 0)


@with_and_without_hands
@pytest.mark.parametrize(
    ("cards", "left", "turn"),
    [
        pytest.param("HJ D7 !", "HJ", "E", id="second hand"),
        pytest.param("HJ H8 HQ C9 !", "HJ H8 HQ", "W", id="the card that ends a trick"),
        pytest.param("HJ D7 ! !", "HJ", "E", id="pointed out twice"),
        pytest.param("HJ S:HQ !", "HJ", "E", id="out of turn"),
        pytest.param("E:H8 !", "", "N", id="a lead out of turn"),
        pytest.param("HJ H8 N:H9 !", "HJ H8", "S", id="a second card"),
    ],
)
def test_play_goes_on_from_before_the_card(api, hands, cards, left, turn):
    ruling = played(api, cards, hands=hands)
    assert (cards_of(ruling), ruling["next"]["seat"], len(ruling["findings"])) == (left, turn, 1)


@with_and_without_hands
def test_a_reported_renonce_is_the_one_on_the_table_and_counts_once(api, hands):
    for told in ([fault("renonce", "E")], [event("attention"), fault("renonce", "E")]):
        ruling = played(api, "HJ D7", *told, *acts("card", "E:H8 HQ"), hands=hands)
        assert cards_of(ruling) == "HJ H8 HQ"
        assert [(each["fault"], each["late"]) for each in ruling["findings"]] == [
            ("renonce", False)
        ]


@with_and_without_hands
def test_pointing_at_a_legal_card_changes_nothing(api, hands):
    for cards in ("SA S9 ! S8", "HJ H8 HQ H7 H9 D7 ! S:HK"):
        ruling = played(api, cards, hands=hands)
        assert (ruling["legal"], cards_of(ruling)) == (
            True,
            cards.replace("! ", "").replace("S:", ""),
        )


def test_an_unproved_renonce_is_owned_up_to(api):
    ruling = played(api, "HJ D7 !", hands=None)
    assert codes(ruling["findings"]) == ["renonce"]
    assert "renonce_as_pointed_out" in codes(ruling["assumptions"])


def test_after_the_next_card_it_is_too_late(api):
    for cards, noticed in (("HJ D7 HQ", False), ("HJ D7 HQ !", True)):
        ruling = played(api, cards)
        (found,) = ruling["findings"]
        assert (found["late"], found["noticed"], cards_of(ruling)) == (True, noticed, "HJ D7 HQ")
    looser = played(api, "HJ D7 HQ !", house_rules={"caught_at_once": "before_next_trick"})
    assert (cards_of(looser), looser["findings"][0]["late"]) == ("HJ", False)


def test_pointing_at_the_card_that_proves_a_renonce_leaves_that_card(api):
    ruling = played(api, "HJ D7 HQ H7 H9 H8 !", hands=None)
    (found,) = ruling["findings"]
    assert (found["card"], found["noticed"], ruling["next"]["seat"]) == ("D7", True, "S")


@with_and_without_hands
@pytest.mark.parametrize("again", ["", "N:H9"], ids=["left on the table", "played again"])
def test_a_lead_before_the_trick_is_finished_is_recorded(api, hands, again):
    ruling = played(api, f"HJ H8 HQ N:H9 H7 {again} " + WHOLE.split("H9")[1], hands=hands)
    (found,) = ruling["findings"]
    assert (found["code"], found["seat"], found["card"]) == ("out_of_turn", "N", "H9")
    assert cards_of(ruling).split() == WHOLE.split()
    assert pair(ruling["result"]["score"]) == (0, 0)


def test_only_a_whole_hand_proves_that_it_held_only_trumps(api):
    rules = {"house_rules": {"rise_over_partner_ruff": "only_trumps_left"}}
    body = {"strain": "H", "trick": ["SA", "HT", "SK"], **rules}
    for hand, legal in ((["HJ", "H7"], ["HJ"]), (["HJ", "H7", "D7"], ["HJ", "H7", "D7"])):
        assert api.post("/v1/coinche/legal-cards", body | {"hand": hand})["cards"] == legal
    assert played(api, "SA HT SK H7  HA H8 HJ", hands=None, **rules)["legal"]


def test_defenders_whose_fault_may_have_beaten_the_contract_are_flagged(api):
    for contract, flagged in (("120H", True), ("80H", False)):
        result = played(api, WHOLE, contract=contract, late_faults=["EW"])["result"]
        assert result["review"] is flagged
        assert ("refer_to_organiser" in codes(result["items"])) is flagged
        assert pair(result["score"]) == (0 if flagged else 80, 0)


def test_a_misdeal_voids_the_deal(api):
    for cards, late in (("", False), ("HJ H8", True)):
        ruling = played(api, cards, fault("misdeal"))
        (found,) = ruling["findings"]
        assert (found["seat"], found["late"], ruling["result"]["void"]) == ("W", late, True)


def test_a_late_misdeal_can_be_played_out(api):
    rest = acts("card", WHOLE)[1:]
    rules = {"house_rules": {"late_misdeal": "played_out"}, "contract": "120H"}
    assert pair(played(api, "HJ", fault("misdeal"), *rest, **rules)["result"]["score"]) == (0, 0)


def test_calling_a_belote_is_table_talk_once(api):
    words = [event("belote", "S", said=word) for word in ("belote", "rebelote")]
    ruling = played(api, WHOLE, *words)
    assert [(each["code"], each["clauses"]) for each in ruling["findings"]] == [
        ("table_talk", ["III.11", "IV.4"])
    ]
    assert pair(ruling["result"]["score"]) == (80, 0)


@pytest.mark.parametrize(
    ("seconds", "code"),
    [pytest.param(10, "80HXX", id="just in time"), pytest.param(11, "80HX", id="a second late")],
)
def test_ten_seconds_to_surcoinche(api, seconds, code):
    events = [event("call", call="X", at=at(0)), event("call", call="N:XX", at=at(seconds))]
    ruling = api.coinche(dealer="W", calls=["80H"], events=events)
    assert (ruling["contract"]["code"], ruling["phase"]) == (code, "play")
    assert [each["clauses"][0] for each in ruling["findings"]] == ([] if seconds == 10 else ["I.7"])


def test_a_minute_for_each_card(api):
    times = {"HJ": 0, "H8": 60, "HQ": 121}
    events = [event("card", card=card, at=at(seconds)) for card, seconds in times.items()]
    (found,) = played(api, "", *events, fault("slow_play", "S"))["findings"]
    assert (found["code"], found["seat"], found["seconds"]) == ("slow_play", "S", 61)
    assert played(api, "", *events, rules=FFB)["legal"]


def test_slow_play_that_rests_on_the_order_of_bare_cards_says_so(api):
    events = [event("card", card="HJ", at=at(0)), event("card", card="H8", at=at(61))]
    assert "cards_in_turn" in codes(played(api, "", *events, hands=None)["assumptions"])


def test_the_minute_does_not_apply_to_calls(api):
    events = [event("call", call="pass", at=at(seconds)) for seconds in (0, 90)]
    assert api.coinche(dealer="W", events=events)["legal"]
    timed = api.coinche(dealer="W", events=events, house_rules={"calls_timed": True})
    assert codes(timed["findings"]) == ["slow_play"]


@pytest.mark.parametrize(
    ("dealing", "clauses"),
    [
        pytest.param({"cutter": "S", "packets": [3, 2, 3], "shuffled": False}, [], id="regular"),
        pytest.param({"cutter": "N"}, ["III.3"], id="wrong cutter"),
        pytest.param({"packets": [4, 4]}, ["III.4"], id="packets of four"),
        pytest.param({"shuffled": True}, ["III.6"], id="shuffled"),
        pytest.param({"shuffled": True, "first_deal": True}, [], id="shuffled for the first deal"),
        pytest.param({"shuffled": False, "rules": FFB}, ["3.2"], id="not shuffled where required"),
    ],
)
def test_the_dealing(api, dealing, clauses):
    ruling = api.coinche(dealer="W", **dealing)
    assert [each["clauses"][0] for each in ruling["findings"]] == clauses
    assert ruling["phase"] == "auction"


def test_only_a_misdeal_needs_no_seat(api):
    for route in ("deal", "sheet"):
        pointer, _ = api.refusal(f"/v1/coinche/{route}", {"events": [fault("table_talk")]})
        assert pointer == "/events/0/seat"


def test_a_misdeal_found_at_the_count_costs_the_dealers_side_the_deal(api):
    ruling = played(api, WHOLE, fault("misdeal", "W"), contract="120H")
    assert (pair(ruling["result"]["score"]), ruling["findings"][0]["late"]) == ((0, 0), True)


def test_a_card_can_prove_one_renonce_and_be_another(api):
    ruling = played(api, "SA D7 S8 S7  CA S9 ! E:C8", hands=None)
    assert ruling["tricks"][-1]["cards"] == ["CA", "C8"]
    caught = [each for each in ruling["findings"] if not each["late"]]
    assert [(each["card"], each["duty"]) for each in caught] == [("S9", "follow_suit")]


@with_and_without_hands
@pytest.mark.parametrize("then", ["H8 HQ", "! H8 HQ"])
def test_a_reported_renonce_is_taken_back_when_the_cards_name_no_seat(api, hands, then):
    ruling = played(api, "HJ D7", fault("renonce", "E"), *acts("card", then), hands=hands)
    assert (cards_of(ruling), codes(ruling["findings"])) == ("HJ H8 HQ", ["revoke"])


def test_a_reported_card_stands_when_the_next_names_another_seat(api):
    ruling = played(api, "HJ D7", fault("renonce", "E"), *acts("card", "S:HQ"), hands=None)
    (found,) = ruling["findings"]
    assert (cards_of(ruling), found["code"], "card" in found) == ("HJ D7 HQ", "renonce", False)


@pytest.mark.parametrize(
    "cards",
    [
        pytest.param("HJ H7", id="nothing beats the jack"),
        pytest.param("H7 H8", id="it rises"),
        pytest.param("HJ H8 HQ H7  H9 HT", id="the only higher trump has gone"),
    ],
)
def test_a_card_that_is_legal_from_any_hand_is_never_taken_back(api, cards):
    ruling = played(api, cards + " !", hands=None)
    assert (ruling["legal"], cards_of(ruling).split()) == (True, cards.split())


def test_a_renonce_reported_after_the_next_card_is_late_and_nothing_else(api):
    (found,) = played(api, "HJ D7 HQ", fault("renonce", "E"))["findings"]
    assert (found["card"], found["late"], found["noticed"]) == ("D7", True, True)


def test_takers_whose_fault_may_have_made_the_contract_are_flagged(api):
    for contract, flagged in (("80H", True), ("120H", False)):
        result = played(api, WHOLE, contract=contract, late_faults=["NS"])["result"]
        assert (result["review"], pair(result["score"])) == (flagged, (0, 0 if flagged else 160))


def test_an_attention_that_a_proved_renonce_explains_accuses_nobody_else(api):
    ruling = played(api, "SA D7 S7 S8  SK S9 SQ C7 !", hands=None)
    assert [(each["seat"], each["noticed"]) for each in ruling["findings"]] == [("E", True)]
    assert cards_of(ruling).endswith("C7")


def test_a_card_out_of_turn_is_caught_as_that_whatever_its_hand_holds(api):
    assert codes(played(api, "SA DT !")["findings"]) == ["out_of_turn"]
