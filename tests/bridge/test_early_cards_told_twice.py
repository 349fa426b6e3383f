"""Cards that come before their turn, and a sheet's result after them. South plays 4S."""

import pytest

from tests.support.bridge_table import HANDS, attention, cited, events, ruled
from tests.support.client import assumed

# Declarer has eight tricks. West is on lead with a diamond, and South has the last trump.
TWELVE_TRICKS = """HK HA H3 H4  S3 S6 SA S2  SK S8 S4 S7  SQ S9 S5 H6  CA C9 C2 C7  CK CT C3 C8
    H5 H8 HQ H7  H2 H9 SJ HT  C6 CQ C4 CJ  DK D2 D8 D5  DT D3 DJ D6  D9 D7 DQ D4"""
LAST = {"W": "HJ", "N": "C5", "E": "DA", "S": "ST"}


@pytest.fixture(params=[HANDS, None], ids=["hands", "no hands"])
def table(api, request):
    return lambda *log: ruled(api, *log, hands=request.param)


def charges(ruling):
    return [(each["code"], each["seat"]) for each in ruling["findings"]]


def sheet(api, *log, **result):
    deal = {"type": "deal", "board": 1, "contract": "4S", "declarer": "S"}
    ending = {"type": "result", "contract": "4S", "declarer": "S", **result}
    (line,) = api.post("/v1/bridge/sheet", {"events": [deal, *events(*log), ending]})["deals"]
    return line


@pytest.mark.parametrize("seat", "NES")
@pytest.mark.parametrize("named", [True, False])
def test_a_wrong_lead_to_the_last_trick_goes_back_and_is_played_in_turn(table, seat, named):
    """53A."""
    in_turn = [f"{by}:{card}" if named else card for by, card in LAST.items()]
    ruling = table(TWELVE_TRICKS, f"{seat}:{LAST[seat]}", *in_turn)
    assert (charges(ruling), ruling["result"]["declarer_tricks"]) == ([("out_of_turn", seat)], 9)


def test_bare_cards_after_a_wrong_lead_to_the_last_trick_may_have_followed_it(api):
    log = TWELVE_TRICKS, "N:C5 DA ST HJ"
    ruling = ruled(api, *log, hands=None)
    while ruling["next"]:
        log = *log, "=" + next(each for each in ruling["next"]["options"] if "next" in each)
        ruling = ruled(api, *log, hands=None)
    assert (charges(ruling), ruling["result"]["declarer_tricks"]) == ([("out_of_turn", "N")], 9)


@pytest.mark.parametrize("log", ["W:HK E:H3 H2 H3 H4", "W:HK N:H2 S:H4 H3 H4"], ids=["57D", "57C3"])
def test_an_early_card_that_stays_played_may_be_sent_again_in_its_turn(table, log):
    ruling = table(log)
    assert (len(ruling["findings"]), sorted(ruling["tricks"][0]["cards"])) == (
        1,
        ["H2", "H3", "H4", "HK"],
    )


def test_a_lead_is_not_said_to_stand_while_the_director_is_asked_whether_it_does(api):
    ruling = ruled(api, "E:H3 !S HK", hands=None)
    assert (ruling["next"]["by"], cited(ruling)) == ("director", {"54"})
    assert "stands" not in ruling["findings"][0]["message"]


def test_a_result_says_that_an_accusation_was_never_decided(api):
    line = sheet(api, "HK H2 H3 ST S@11", attention("W", offender="S"), declarer_tricks=11)
    assert "reading_open" in assumed(line)


@pytest.mark.parametrize("log", ["E:H3 H4 HT HQ", "E:H3", "E:H3 !S"])
def test_a_result_by_dummy_after_a_wrong_opening_lead_shows_declarers_choice(api, log):
    """54A."""
    line = sheet(api, log, declarer="N", declarer_tricks=10)
    assert (line["contract"]["declarer"], line["score"]["NS"]) == ("N", 420)
    assert "54A" in line["findings"][0]["clauses"]


def test_a_result_may_name_the_bidder_who_became_dummy(api):
    """54A."""
    line = sheet(api, "E:H3 =become_dummy", declarer_tricks=10)
    assert (line["contract"]["declarer"], line["score"]["NS"]) == ("N", 420)


def test_a_bare_card_at_the_turn_of_a_penalty_card_is_not_given_away_unasked(api):
    """It may be East's own, under Law 52."""
    assert ruled(api, "E:H3 =free_lead HK H2 H6", hands=None)["next"]["by"] == "director"
