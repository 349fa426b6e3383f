"""Records that leave out a choice, a seat or the hands. South plays 4S, and West leads."""

import random

import pytest

from tests.support.bridge_table import (
    ELEVEN_TRICKS,
    attention,
    events,
    penalty_cards,
    revokes,
    ruled,
)
from tests.support.client import assumed, codes
from tests.support.dealing import bridge_deal

SOUTH_WINS = "C9 C2 C7 CA "
ASKS_DECLARER = attention("N", offender="S", question=True)
NAMES_EAST = attention("E", offender="E")
BOARD = {"type": "deal", "board": 1, "contract": "4S", "declarer": "S"}


def charges(ruling):
    return [(each["code"], each["seat"]) for each in ruling["findings"]]


def winners(ruling):
    return "".join(trick["winner"] or "-" for trick in ruling["tricks"])


def calls(text):
    return [
        {"type": "call", "call": word} if word[0] != "!" else attention(word[1])
        for word in text.split()
    ]


def choice(option):
    return {"type": "choice", "option": option}


def test_declarer_finds_a_heart_when_dummy_asks(api):
    log = "HK H2 H3 S2", ASKS_DECLARER, "S:H5 W:DA N:D2 E:D3 S:D4"
    ruling = ruled(api, *log, hands=None, declarer_tricks=10)
    (revoke,) = ruling["findings"]
    assert (revoke["action"], revoke["clauses"]) == ("corrected", ["62A", "62B2", "42B1"])
    assert (winners(ruling), ruling["result"]["score"]["NS"]) == ("WW", 420)
    assert codes(ruling["assumptions"]) == ["reading_taken", "other_reading", "cards_in_turn"]


def test_the_director_may_impose_the_reading_that_was_listed(api):
    log = "HK H2 H3 S2", ASKS_DECLARER, "S:H5"
    option = ruled(api, *log, hands=None)["assumptions"][1]["message"].split()[-1].rstrip(".")
    ruling = ruled(api, *log, choice(option), hands=None)
    assert (revokes(ruling)[0]["established"], winners(ruling)) == (True, "S-")


def test_a_defender_who_speaks_up_plays_the_next_bare_card(api):
    ruling = ruled(api, "HK H2 S3 !E H7 H5", hands=None, declarer_tricks=8)
    assert (ruling["result"]["transferred"], penalty_cards(ruling)) == (0, {"S3": "major"})


def test_a_revoke_is_put_right_with_no_attention_on_record(api):
    ruling = ruled(api, "HK H2 H3 D5  H4  DK D2 D8 D5")
    assert [each["action"] for each in ruling["findings"]] == ["corrected"]


@pytest.mark.parametrize(
    ("log", "hands", "offender", "won"),
    [
        pytest.param("CQ C2 C7 C6 S:SA !W HK HA H3 H4", True, "S", "WN", id="declarer's"),
        pytest.param(
            SOUTH_WINS + "E:H9 !S S:SA W:S2 N:S3 E:S6 S:H4 W:H8 N:HA E:H9", False, "E", "SSN",
            id="a defender's, whose card is played later",
        ),
        pytest.param(SOUTH_WINS + "W:HK SA S2 S3 S6 H4 HK", False, "W", "SS-", id="bare cards"),
    ],
)  # fmt: skip
def test_a_lead_out_of_turn_was_taken_back(api, log, hands, offender, won):
    ruling = ruled(api, log) if hands else ruled(api, log, hands=None)
    assert (charges(ruling), winners(ruling)) == ([("out_of_turn", offender)], won)


def test_a_recorded_choice_wins_over_a_better_reading(api):
    ruling = ruled(api, "CQ C2 C7 C6 S:SA =accept HK")
    assert ("revoke", "W") in charges(ruling)


def test_a_trick_that_is_given_whole_stays_whole(api):
    tricks = [{"cards": SOUTH_WINS.split()}, {"cards": ["DK", "D5", "D2", "D8"]}]
    ruling = ruled(api, tricks=tricks)
    assert [each["cards"] for each in ruling["tricks"]] == [each["cards"] for each in tricks]
    assert (ruling["tricks"][1]["leader"], winners(ruling)) == ("W", "SW")


def test_a_lead_that_an_opponent_asked_for_establishes_no_revoke(api):
    told = {"type": "fault", "fault": "told_to_lead"}
    ruling = ruled(api, "C9 C2 D8 CA E:H3", told, attention("S", offender="E"))
    assert [(r["established"], r["action"]) for r in revokes(ruling)] == [(False, "corrected")]


@pytest.mark.parametrize(
    ("before", "after", "won"),
    [
        pytest.param("HK H2 S7 SK", "E:H7 S:S2 S:DA W:D2 N:D3 E:D4", "SS", id="a lower trump"),
        pytest.param("H6 H3 C2 H8", "HQ HA", "S", id="a bare card"),
    ],
)
def test_declarer_changes_his_card_after_a_correction(api, before, after, won):
    ruling = ruled(api, before, NAMES_EAST, after, hands=None)
    assert (charges(ruling), winners(ruling)) == ([("revoke", "E")], won)


def test_a_penalty_card_was_picked_up_when_its_suit_was_required(api):
    ruling = ruled(api, "HK H2 C3", NAMES_EAST, "H7 H5  C2 C4 CK CA", hands=None)
    assert (charges(ruling), penalty_cards(ruling)) == ([("revoke", "E")], {})
    assert "require_C" in ruling["assumptions"][0]["message"]


def test_attention_that_names_a_player_is_about_what_he_has_just_done(api):
    log = "H6 H3 H9 HA  SA C2 S3 S4  W:C3"
    ruling = ruled(api, log, attention("S", offender="W"), hands=None)
    assert (charges(ruling), ruling["next"]["options"]) == (
        [("out_of_turn", "W")],
        ["accept", "refuse"],
    )


def test_a_revoke_that_no_card_shows_is_listed_until_one_does(api):
    log = "HK H2 S3 H5", attention("S", offender="E")
    assert assumed(ruled(api, *log, hands=None)) == ["revoke_admitted", "other_reading"]
    assert assumed(ruled(api, *log, "H7", hands=None)) == []


def test_the_table_lets_a_lead_before_partner_stand(api):
    ruling = ruled(api, "W:HA N:H2 W:HK E:H3 S:H4 N:H5 E:H6 S:H7", hands=None)
    assert (charges(ruling), winners(ruling)) == ([("out_of_turn", "W")], "WW")
    assert penalty_cards(ruling) == {}


def test_one_lead_out_of_turn_is_likelier_than_three_revokes(api):
    ruling = ruled(api, "HA D2 D3 H2  SA S2 S3 C2  DA H3 H4 S4", hands=None)
    assert charges(ruling) == [("out_of_turn", "E")]


def test_two_revokes_that_one_lead_out_of_turn_would_explain_raise_a_question(api):
    log = ELEVEN_TRICKS.replace("HQ H9 C4 HT", "HQ H9 HT D2") + "C2 S2 HJ C4  C3 H2 D3 S3"
    ruling = ruled(api, log, contract="4H", hands=None)
    assert (ruling["findings"], ruling["next"]["options"][0]) == ([], "reading_49_plain")


def test_a_bid_by_the_fourth_hand_was_refused(api):
    log = calls("W:1H !N N:pass E:pass S:pass W:1H N:pass E:2H S:pass W:pass N:pass")
    ruling = api.bridge(dealer="N", events=log)
    assert (ruling["contract"]["code"], charges(ruling)) == ("2H", [("out_of_turn", "W")])


MADE_GOOD = calls("1S 1H !S 2H pass pass pass")


def test_a_bid_is_not_said_to_be_accepted_while_the_director_is_asked(api):
    (found,) = api.bridge(dealer="N", events=MADE_GOOD)["findings"]
    assert (found["fate"], found["clauses"]) == ("pending", ["18D"])
    assert "accept" not in found["message"]


def test_the_director_is_asked_whose_call_it_was(api):
    ruling = api.bridge(dealer="N", events=MADE_GOOD)
    assert (ruling["next"]["by"], ruling["contract"]) == ("director", None)
    settled = [
        api.bridge(dealer="N", events=[*MADE_GOOD, choice(option)])
        for option in ruling["next"]["options"]
    ]
    assert [each["contract"]["declarer"] for each in settled] == ["S", "E"]


def test_a_bare_bid_after_an_inadmissible_double_is_not_scored_unasked(api):
    """If it is West's, the double is ignored (36C). If it is South's, it replaces it (36B)."""
    body = {"dealer": "N", "calls": "1S pass X 2S pass pass pass", "declarer_tricks": 8}
    ruling = api.bridge(**body)
    assert (ruling["result"], ruling["next"]["by"]) == (None, "director")
    settled = [answered(api, body, option) for option in ruling["next"]["options"]]
    assert [each["result"]["score"]["NS"] for each in settled] == [-110, 110]


def test_a_stated_declarer_settles_it(api):
    auction = "1S 1H 2H pass pass pass"
    ruling = api.bridge(dealer="N", calls=auction, contract="2H", declarer="E", declarer_tricks=8)
    assert ruling["result"]["score"]["EW"] == 110


def answered(api, body, *options):
    return api.bridge(**body, events=[choice(each) for each in options])


def test_a_stated_declarer_that_the_bare_calls_contradict_raises_a_question(api):
    body = {"dealer": "N", "calls": "1S pass pass pass", "declarer": "E", "declarer_tricks": 7}
    ruling = api.bridge(**body)
    assert (ruling["findings"], ruling["result"]) == ([], None)
    assert ruling["next"]["options"] == ["reading_1_by_e", "reading_1_plain"]
    assert "The calls make North the declarer, not East." in ruling["next"]["message"]
    ruling = answered(api, body, "reading_1_by_e")
    assert (charges(ruling), ruling["result"]["score"]["EW"]) == ([("out_of_turn", "E")], 80)
    in_turn = body | {"events": [choice("reading_1_plain")]}
    assert api.refusal("/v1/bridge/deal", in_turn)[0] == "/declarer"


@pytest.mark.parametrize(
    ("auction", "field"),
    [
        ({"calls": "N:1S E:pass S:pass W:pass", "declarer": "E"}, "/declarer"),
        ({"calls": "1S pass pass pass", "contract": "4H"}, "/contract"),
    ],
)
def test_a_stated_contract_that_no_reading_gives_is_refused(api, auction, field):
    assert api.refusal("/v1/bridge/deal", {"dealer": "N", **auction})[0] == field


def test_bids_that_run_on_after_the_final_pass_are_not_charged_unasked(api):
    """East passed at North's turn, and it was cancelled. So there were only three passes."""
    ruling = api.bridge(dealer="N", calls="pass pass pass pass 1S pass 2S pass pass pass")
    assert (ruling["findings"], ruling["next"]["by"]) == ([], "director")


def test_a_complaint_about_the_opening_lead_casts_doubt_on_who_declares(api):
    """If East's 1D was accepted, 1H is South's. If not, it is North's, and East should lead."""
    log = [*calls("E:1D 1H pass pass pass"), *events("W:HK !N H2 H3 H4")]
    ruling = api.bridge(dealer="N", events=log, declarer_tricks=7)
    assert (ruling["contract"], ruling["next"]["by"]) == (None, "director")


def test_a_lead_option_follows_a_card_that_was_kept_without_a_word(api):
    """Declarer required a club, so East picked up his seven and may play the eight."""
    log = "HK H2 C7 H5", NAMES_EAST, "H7  CQ C2 C8 CA"
    ruling = ruled(api, *log)
    assert (charges(ruling), penalty_cards(ruling)) == ([("revoke", "E")], {})


def test_a_reading_that_the_event_does_not_have_is_refused(api):
    body = {"dealer": "N", "events": [*MADE_GOOD, choice("reading_4_keep")]}
    assert api.refusal("/v1/bridge/deal", body)[0] == "/events/7/option"


def test_a_card_that_is_played_twice_is_still_refused(api):
    body = {"contract": "4S", "declarer": "S", "cards": "HK H2 H3 H4 DA HK"}
    assert api.refusal("/v1/bridge/deal", body)[0] == "/cards/5"


def test_a_lead_that_comes_again_before_a_claim_may_have_gone_back(api):
    ruling = ruled(api, "SA  HK H2 H3 H4  DK D2 D8 D5  S2 S3 S6 SA S@10", hands=None)
    assert (ruling["findings"], ruling["result"]) == ([], None)
    assert {"reading_1_by_s", "reading_1_plain"} <= set(ruling["next"]["options"])
    assert ruling["next"]["message"].startswith("The ace of spades was already played")


def test_a_deal_late_in_a_batch_is_read_as_it_would_be_alone(api):
    """Dummy asks, and declarer finds a heart: a revoke that is corrected (Law 62A)."""
    asked = {"type": "attention", "seat": "N", "offender": "S", "question": True}
    deal = {"board": 1, "contract": "4S", "declarer": "S", "cards": "HK H2 H3 S2"}
    deal["events"] = [asked, {"type": "card", "card": "S:H5"}]
    last = api.post("/v1/bridge/batch", {"deals": [deal] * 200})["rulings"][-1]
    assert [(each["code"], each["action"]) for each in last["findings"]] == [
        ("revoke", "corrected")
    ]


def test_a_search_that_is_cut_short_says_so(api):
    ruling = api.bridge(dealer="N", events=calls("7NT " + "1NT 1S 1H 1D 1C 7S " * 8))
    assert "search_cut_short" in codes(ruling["assumptions"])


def test_a_search_that_is_cut_short_blames_nobody_whom_another_reading_might_clear(api):
    ruling = api.bridge(dealer="N", events=calls("7NT " + "1NT 1S 1H 1D 1C 7S " * 8))
    assert (ruling["findings"], ruling["next"]["by"]) == ([], "director")
    assert "too much open" in ruling["next"]["message"]


def test_a_mistyped_card_in_a_bare_deal_is_charged_to_nobody(api):
    rng = random.Random(12)
    for _ in range(12):
        deal = bridge_deal(rng, None).request
        cards, (typo, meant) = deal["cards"][:], rng.sample(range(8, 44), 2)
        cards[typo] = cards[meant]
        answer = api.send("POST", "/v1/bridge/deal", json=deal | {"hands": None, "cards": cards})
        assert answer.status_code == 422 or answer.json["next"]["by"] == "director"


def current(api, *log):
    return api.post("/v1/bridge/sheet", {"events": list(log)})["current"]


def test_on_a_sheet_a_later_card_revises_the_reading(api):
    log = events(SOUTH_WINS + "W:HK SA S2 S3 S6 H4 HK")
    assert current(api, BOARD, *log[:6])["tricks"][1]["leader"] == "W"
    assert current(api, BOARD, *log)["tricks"][1]["leader"] == "S"


def test_on_a_sheet_a_choice_settles_the_reading_and_an_undo_reopens_it(api):
    log = {"type": "deal", "board": 1}, *MADE_GOOD
    refused = choice(current(api, *log)["next"]["options"][1])
    assert current(api, *log, refused)["contract"]["declarer"] == "E"
    assert current(api, *log, refused, {"type": "undo"})["next"]["by"] == "director"


def test_a_result_stands_as_given_while_the_reading_is_in_doubt(api):
    result = {"type": "result", "contract": "2H", "declarer": "E", "declarer_tricks": 8}
    state = api.post(
        "/v1/bridge/sheet", {"events": [{"type": "deal", "board": 1}, *MADE_GOOD, result]}
    )
    assert state["totals"]["EW"] == 110
