"""A misdeal voids no deal that the other side can no longer lose (IV.3)."""

import pytest

from tests.belote.shorthand import log
from tests.belote.tables import pair
from tests.support.client import codes

# Hearts are trumps. North-South have 75 after seven tricks, and the last, led by South, holds 24.
LATE = (
    "SK S9 ST S8 CT CA CK CJ HA H9 HT HJ SQ HK SA D8 CQ SJ C9 C8 D7 DQ DT D9 DK H8 H7 DJ "
    "HQ C7 S7 DA"
)
# North wins every trick, with hearts as trumps.
SWEEP = (
    "HJ H7 S7 D7 H9 H8 S8 D8 HA SA ST DA HT S9 SJ D9 HK SQ SK DJ HQ C7 C8 DQ CA C9 CJ DK "
    "CT CQ CK DT"
)
DEAL = {"dealer": "W", "contract": "80H", "declarer": "N"}


def reported(api, play, count, after="", **setup):
    played = " ".join(play.split()[:count])
    return api.coinche(**DEAL | setup, events=log(f"{played} #misdeal {after}"))


def hands_of(api, play):
    hands = {seat: [] for seat in "NESW"}
    for trick in api.coinche(**DEAL, cards=play)["tricks"]:
        for place, card in enumerate(trick["cards"], "NESW".index(trick["leader"])):
            hands["NESW"[place % 4]].append(card)
    return hands


@pytest.mark.parametrize("count", [29, 30, 31])
def test_the_last_trump_is_led_to_the_last_trick(api, count):
    ruling = reported(api, LATE, count)
    assert pair(ruling["result"]["score"]) == (80, 0)
    assert "won_before_misdeal" in codes(ruling["assumptions"])


@pytest.mark.parametrize("count", [27, 28])
def test_the_hands_show_who_has_it(api, count):
    assert pair(reported(api, LATE, count, hands=hands_of(api, LATE))["result"]["score"]) == (80, 0)


def test_without_them_the_table_is_told_how_to_have_the_deal_scored(api):
    ruling = reported(api, LATE, 28)
    assert ruling["result"]["void"]
    assert "remaining cards" in ruling["findings"][0]["message"]
    assert pair(reported(api, LATE, 28, "HQ C7 S7 DA")["result"]["score"]) == (80, 0)


def test_a_contract_that_the_last_trick_cannot_make_is_not_won(api):
    assert reported(api, LATE, 31, contract="100H")["result"]["void"]


@pytest.mark.parametrize(("count", "score"), [(12, (0, 0)), (13, (80, 0))])
def test_a_master_trump_wins_the_open_trick(api, count, score):
    """20, 14 and 43 make 77, and the ten of trumps brings that past 80."""
    assert pair(reported(api, SWEEP, count)["result"]["score"]) == score


@pytest.mark.parametrize(("count", "score"), [(27, (0, 0)), (29, (250, 0))])
def test_a_capot_needs_its_last_trick(api, count, score):
    assert pair(reported(api, SWEEP, count, contract="capot H")["result"]["score"]) == score


def test_classic_belote_counts_the_last_trick_too(api):
    """The takers' 99 are more than half."""
    played = " ".join(LATE.split()[:29])
    body = DEAL | {"contract": "H", "house_rules": {"late_fault": "offenders_score_nothing"}}
    ruling = api.post("/v1/belote/deal", body | {"events": log(f"{played} #misdeal")})
    assert (ruling["result"]["made"], ruling["result"]["score"]["EW"]) == (True, 0)
