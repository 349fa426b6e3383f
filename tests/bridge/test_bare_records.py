"""Records that name no seat, not even for an act out of turn."""

import pytest

from tests.support.client import assumed, codes

CONTRACT = {"board": 1, "contract": "4S", "declarer": "S"}
RUFF_THEN_HEART = "HK H2 S3 H5  DA D2 D3 D4  H7"
# West is on lead against no-trumps, and wins every trick: each player has one suit.
RANKS = "AKQJT98765432"
ONE_SUIT_EACH = [suit + rank for rank in RANKS for suit in "SHDC"]


def charges(ruling):
    return [(each["code"], each["seat"]) for each in ruling["findings"]]


def log(text):
    def event(word):
        if word == "!":
            return {"type": "attention"}
        if word.islower() and word != "pass":
            return {"type": "choice", "option": word}
        return {"type": "call", "call": word}

    return [event(word) for word in text.split()]


def test_a_revoke_that_rests_on_the_order_of_play_says_so(api):
    ruling = api.bridge(**CONTRACT, cards=RUFF_THEN_HEART, declarer_tricks=8)
    assert (charges(ruling), ruling["result"]["score"]["NS"]) == ([("revoke", "E")], 420)
    (doubt,) = [each for each in ruling["assumptions"] if each["code"] == "cards_in_turn"]
    assert "East may have done nothing wrong" in doubt["message"]


def test_seats_remove_the_doubt(api):
    cards = "W:HK N:H2 E:S3 S:H5  E:DA S:D2 W:D3 N:D4  E:H7"
    ruling = api.bridge(**CONTRACT, cards=cards, declarer_tricks=8)
    assert charges(ruling) == [("revoke", "E")]
    assert "cards_in_turn" not in codes(ruling["assumptions"])


@pytest.mark.parametrize(
    ("calls", "listed"), [("1S 1H", ["calls_in_turn"]), ("N:1S E:1H", [])], ids=["bare", "named"]
)
def test_an_insufficient_bid_is_surely_easts_only_if_he_is_named(api, calls, listed):
    assert codes(api.bridge(board=1, calls=calls)["assumptions"]) == listed


def test_a_card_shown_twice_in_a_whole_deal_went_back_to_the_player_who_plays_it_later(api):
    cards = [*ONE_SUIT_EACH[:4], "D2", *ONE_SUIT_EACH[4:]]
    ruling = api.bridge(board=1, contract="1NT", declarer="S", cards=cards)
    assert (charges(ruling), ruling["result"]["table_tricks"]) == ([("out_of_turn", "E")], 0)


def test_a_card_that_only_a_report_names_counts_toward_a_whole_deal(api):
    """East's lead went back, and North later plays the second of two cards shown (58B2)."""
    cards = [{"type": "card", "card": card} for card in ONE_SUIT_EACH]
    shown = {"type": "fault", "fault": "second_card", "seat": "N", "card": "H9"}
    picked = [cards[25], shown, {"type": "choice", "option": "play_H9"}]
    events = [*cards[:4], cards[50], *cards[4:21], *picked, *cards[22:]]
    ruling = api.bridge(board=1, contract="1NT", declarer="S", events=events)
    assert charges(ruling) == [("out_of_turn", "E"), ("exposed_card", "N")]


def test_a_card_typed_in_place_of_another_is_still_refused(api):
    cards = [*ONE_SUIT_EACH[:4], "S2", *ONE_SUIT_EACH[5:]]
    body = {"board": 1, "contract": "1NT", "declarer": "S", "cards": cards}
    assert api.refusal("/v1/bridge/deal", body)[0] == "/cards/48"


def test_a_choice_shows_a_call_out_of_turn_and_the_director_says_whose(api):
    ruling = api.bridge(board=1, events=log("1H accept pass pass pass"))
    assert ruling["findings"] == []
    assert set(ruling["next"]["options"]) == {f"reading_1_by_{seat}" for seat in "esw"}


def test_a_stated_declarer_says_whose_it_was(api):
    events = log("1H accept pass pass pass")
    ruling = api.bridge(board=1, contract="1H", declarer="S", events=events)
    assert charges(ruling) == [("out_of_turn", "S")]


def test_a_stated_contract_is_borne_out_by_calls_sent_as_events(api):
    ruling = api.bridge(board=1, contract="1H", declarer="N", events=log("1H pass pass pass"))
    assert (ruling["legal"], ruling["next"]["seat"]) == (True, "E")


def test_a_second_call_at_partners_turn_may_have_mended_a_slip(api):
    events = log("N:1H E:pass N:1S E:pass S:pass W:pass")
    ruling = api.bridge(board=1, events=events)
    assert "other_reading" in assumed(ruling)
    ruling = api.bridge(board=1, events=events + log("reading_4_unintended"))
    assert (ruling["findings"], ruling["contract"]["code"]) == ([], "1S")
