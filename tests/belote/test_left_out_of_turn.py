"""A card out of turn that stays on the table is one renonce, and nobody else's (IV.2)."""

import pytest

from tests.belote.shorthand import charged, log
from tests.belote.tables import WHOLE, pair

HEARTS = {"dealer": "W", "contract": "80H", "declarer": "N"}
# North makes his 80. He leads to the first six tricks.
DEAL = (
    "HJ H7 HK H8  H9 D8 HT HQ  SA SJ S8 S7  ST SQ S9 D9 "
    "SK C8 DQ CJ  C7 C9 CA CQ  CT CK D7 DT  DK DJ HA DA"
)


def early(place, card, stop):
    """The deal, all bare, but that this card comes at this place and stays."""
    cards = DEAL.split()
    cards.remove(card[-2:])
    return log(" ".join([*cards[:place], card, stop, *cards[place:]]))


@pytest.mark.parametrize(
    ("place", "card", "stop", "seat"),
    [
        (4, "E:D8", "!", "E"),
        (4, "E:D8", "#renonce/E", "E"),
        (4, "D8", "#renonce/E", "E"),
        (16, "E:C8", "!", "E"),
        (20, "E:C9", "!", "E"),
        (28, "W:DJ", "!", "W"),
        (5, "HT", "#renonce/S", "S"),
    ],
)
def test_the_others_play_in_their_own_order(api, place, card, stop, seat):
    ruling = api.coinche(**HEARTS, events=early(place, card, stop))
    assert (charged(ruling), pair(ruling["result"]["score"])) == ([f"{seat} out_of_turn"], (80, 0))


def test_a_bare_lead_that_draws_a_complaint_accuses_no_other(api):
    ruling = api.coinche(**HEARTS, events=early(4, "D8", "!"))
    assert charged(ruling) == ["E out_of_turn"] or ruling["next"]["by"] == "director"


def test_a_complaint_at_a_bare_lead_is_not_passed_over_in_silence(api):
    ruling = api.coinche(**HEARTS, events=early(0, "H7", "!"))
    assert "other_reading" in [each["code"] for each in ruling["assumptions"]]


def test_an_illegal_card_that_stays_is_not_put_down_to_a_player_out_of_turn(api):
    cards = WHOLE.replace("HJ H8", "HJ D7 !").replace("H9 D7", "H9 H8")
    assert charged(api.coinche(**HEARTS, events=log(cards))) in ([], ["E revoke late"])


def test_it_adds_to_no_duty_of_those_it_skipped(api):
    """South may discard on his partner's ace (III.10), though West has ruffed too soon."""
    events = log("N:SA W:H7 ! E:S9 S:D7 W:C7 N:C8 E:C9 S:CA S:HJ")
    assert charged(api.coinche(**HEARTS, events=events)) == ["W out_of_turn"]


def test_what_later_cards_show_of_it_is_no_second_fault(api):
    events = log("N:SA W:D7 ! E:S9 S:S8 N:SK E:ST S:SJ W:S7")
    assert charged(api.coinche(**HEARTS, events=events)) == ["W out_of_turn"]
