"""Two players revoke on one trick. Each corrects (62A), and a defender's card is penalised (62B1).

South plays 4S, and West leads.
"""

from itertools import combinations

import pytest

from tests.support.bridge_table import HANDS, attention, cited, penalty_cards, revokes, ruled

# The cards before the trick, and its lead. Everybody holds the suit.
LEADS = {
    "W": ("", "W:DK"),
    "N": ("W:H8 N:HQ E:H3 S:H4", "N:D2"),
    "E": ("W:DK N:D2 E:DA S:D5", "E:H3"),
    "S": ("W:S2 N:S3 E:S6 S:SA", "S:D5"),
}
FOLLOWS = {
    "D": {"N": "D4", "E": "D9", "S": "D7", "W": "DT"},
    "H": {"N": "HQ", "S": "H5", "W": "HJ"},
}
DISCARDS = {"N": "C2", "E": "C7", "S": "C6", "W": "C9"}
PAIRS = [
    (leader, first, second)
    for leader in LEADS
    for first, second in combinations(("NESW" * 2).split(leader)[1], 2)
]


def named(seat):
    return attention(offender=seat)


def tellings(first, second, found):
    """``found`` has each player's card of the suit led."""
    one, other = found[first], found[second]
    return {
        "in order": [named(first), named(second), one, other],
        "last first": [named(second), named(first), one, other],
        "one at a time": [named(first), one, named(second), other],
        "named twice": [named(first), named(first), named(second), named(second), one, other],
        "the second owns up": [named(first), one, other],
    }


@pytest.mark.parametrize("hands", [HANDS, None], ids=["hands", "no hands"])
@pytest.mark.parametrize(("leader", "first", "second"), PAIRS)
def test_both_are_corrected_however_it_is_told(api, hands, leader, first, second):
    before, lead = LEADS[leader]
    followers = ("NESW" * 2).split(leader)[1]
    found = {seat: f"{seat}:{FOLLOWS[lead[2]][seat]}" for seat in followers}
    played = [
        f"{seat}:{DISCARDS[seat]}" if seat in (first, second) else found[seat]
        for seat in followers[: followers.index(second) + 1]
    ]
    for name, told in tellings(first, second, found).items():
        ruling = ruled(api, before, lead, *played, *told, hands=hands)
        charged = sorted((each["seat"], each.get("action")) for each in ruling["findings"])
        assert charged == sorted([(first, "corrected"), (second, "corrected")]), name
        defenders = {DISCARDS[seat]: "major" for seat in (first, second) if seat in "EW"}
        assert penalty_cards(ruling) == defenders, name


@pytest.mark.parametrize("hands", [HANDS, None], ids=["hands", "no hands"])
def test_the_second_is_corrected_though_his_side_has_led_to_the_next_trick(api, hands):
    """62C3."""
    log = "W:DK N:C2 E:C7 S:D5 W:DQ", named("N"), named("E")
    ruling = ruled(api, *log, hands=hands)
    assert [(each["seat"], each["action"]) for each in revokes(ruling)] == [
        ("N", "corrected"),
        ("E", "corrected"),
    ]
    assert "62C3" in cited(ruling)


def test_a_question_to_an_unknown_hand_makes_no_second_revoke(api):
    log = "W:DK N:C2 E:C7", named("N"), attention("W", offender="E", question=True), "N:D4"
    ruling = ruled(api, *log, hands=None)
    assert [each["seat"] for each in ruling["findings"]] == ["N"]


def test_a_player_who_cannot_follow_changes_his_discard_freely(api):
    """62C1. East has two spades."""
    spades = "W:S2 N:S3 E:S6 S:SA  S:SK W:S8 N:S4 E:S7  S:SQ W:S9 N:C2 E:C7"
    ruling = ruled(api, spades, named("N"), named("E"), "N:S5 E:H3")
    assert ([each["seat"] for each in ruling["findings"]], penalty_cards(ruling)) == (["N"], {})


def test_a_card_of_the_suit_after_an_overruff_may_mend_it_or_be_a_lead(api):
    log = "W:HK N:H2 E:S6 S:ST !W E:H3 S:H4 S@10"
    asked = ruled(api, log, hands=None)
    assert (asked["result"], asked["next"]["by"]) == (None, "director")
    for ruling in (ruled(api, log), ruled(api, log, "=reading_7_change", hands=None)):
        assert [each["action"] for each in revokes(ruling)] == ["corrected", "corrected"]
        assert ruling["result"]["score"]["NS"] == 420
