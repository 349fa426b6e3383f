"""Declarer's options over a lead, in records that have no choice. West plays 4H; North leads."""

import pytest

from tests.support.auctions import auction_events
from tests.support.bridge_table import attention, events, penalty_cards
from tests.support.client import assumed

HANDS = {
    "N": "K73.32.QJT9.J543",
    "E": "A62.QJT4.543.K76",
    "S": "QJT9.65.K876.T98",
    "W": "854.AK987.A2.AQ2",
}
# North wins the first trick, and South's queen of spades becomes a major penalty card (50B).
QUEEN_DROPPED = "DQ D4 D8 D2 S+exposed_card+SQ "
WRONG_LEAD, DROPPED = ("out_of_turn", "S"), ("exposed_card", "S")


@pytest.fixture(params=[HANDS, None], ids=["hands", "no hands"])
def hands(request):
    return request.param


@pytest.fixture
def table(api, hands):
    def rule(*log):
        return api.bridge(board=1, contract="4H", declarer="W", hands=hands, events=events(*log))

    return rule


def charges(ruling):
    return [(each["code"], each["seat"]) for each in ruling["findings"]]


def last_trick(ruling):
    trick = ruling["tricks"][-1]
    return f"{trick['leader']}: {' '.join(trick['cards'])}"


def answers(table, *log):
    """The ruling or, if it asks how to read the record, the ruling after each answer."""
    ruling = table(*log)
    options = [each for each in ruling["next"].get("options", []) if each.startswith("reading_")]
    return [table(*log, f"={each}") for each in options] or [ruling]


@pytest.mark.parametrize(
    ("log", "trick", "withdrawn"),
    [
        pytest.param("N:S3 !W N:DQ D3 D6 DA", "N: DQ D3 D6 DA", "S3", id="forbidden"),
        pytest.param("N:DQ !W N:S3 S2 S9 S4", "N: S3 S2 S9 S4", "DQ", id="required"),
        pytest.param("N:S3 S2 !W N:DQ D3 D6 DA", "N: DQ D3 D6 DA", "S3", id="dummy had played"),
    ],
)
def test_a_lead_that_defies_the_option_is_a_revoke_and_is_corrected(table, log, trick, withdrawn):
    """61A and 62B1. South's queen was picked up (50D2)."""
    ruling = table("S:SQ !W", log)
    assert charges(ruling) == [WRONG_LEAD, ("revoke", "N")]
    assert (last_trick(ruling), penalty_cards(ruling)) == (trick, {withdrawn: "major"})
    assert "lead_retracted" in assumed(ruling)


def test_a_bare_card_that_the_table_stops_at_may_be_the_defiant_lead(table):
    rulings = answers(table, "S:SQ !W S3 !W N:DQ")
    assert [WRONG_LEAD, ("revoke", "N")] in map(charges, rulings)


@pytest.mark.parametrize("log", ["S3 !W DJ", "S3 !W N:DJ", "S3 N:DJ"])
def test_a_lead_before_the_option_becomes_a_penalty_card(table, log):
    """50D2 and 49. That North had defied the option instead is listed."""
    ruling = table(QUEEN_DROPPED, log, "D3 D6 DA")
    assert charges(ruling) == [DROPPED, ("exposed_card", "N")]
    assert (last_trick(ruling), penalty_cards(ruling)) == ("N: DJ D3 D6 DA", {"S3": "major"})
    assert assumed(ruling) == ["reading_taken", "other_reading"]


def test_a_lead_that_nobody_replaces_is_not_taken_as_defiant(table):
    assert charges(table(QUEEN_DROPPED, "S3 !W S2 S9 S4")) == [DROPPED]


@pytest.mark.parametrize("before", [QUEEN_DROPPED, "S:SQ"])
def test_a_lead_that_must_be_led_again_need_not_be_listed_twice(table, before):
    """It came too soon, and as a penalty card it is the spade that North must lead (50D1)."""
    ruling = table(before, "N:S3 !W =require_S SA S9 S4")
    assert [seat for _, seat in charges(ruling)] == ["S", "N"]
    assert (last_trick(ruling), penalty_cards(ruling)) == ("N: S3 SA S9 S4", {})


def test_the_rightful_lead_stands_though_the_director_comes_after_it(table):
    ruling = table("S:SQ S3 !W SA S9 S4  S2 SQ S5 S7")
    assert (charges(ruling), ruling["tricks"][0]["leader"]) == ([WRONG_LEAD], "N")


def test_partners_card_does_not_take_declarers_choice_away(table):
    """60C."""
    assert "become_dummy" in table("S:SQ N:S3 !W")["next"]["options"]


def test_a_bare_card_before_a_refusal_is_not_declarers(table):
    """Had West played it, he would have accepted the lead (53A)."""
    ruling = table("S:SQ S3 !W =forbid_S DQ D3 D6 DA")
    assert charges(ruling) == [WRONG_LEAD, ("out_of_turn", "N")]


def test_a_ban_after_a_withdrawn_call_was_defied(api, hands):
    """South's pass is not comparable to his 1S, so declarer may forbid a suit (27B2, 26B)."""
    calls = auction_events("1H P 2H 1S >refuse S:P 4H P P P")
    ruling = api.bridge(dealer="W", hands=hands, events=calls + events("S3 !W N:DQ D3 D6 DA"))
    assert charges(ruling) == [("insufficient_bid", "S"), ("revoke", "N")]
    assert (last_trick(ruling), penalty_cards(ruling)) == ("N: DQ D3 D6 DA", {"S3": "major"})


@pytest.mark.parametrize(
    "log",
    [
        "S:SQ W@10 DQ D3 D6 DA",
        "S:SQ !W W@10 DQ D3 D6 DA",
        "S:SQ W@10 =forbid_S DQ D3 D6 DA",
        "DQ D3 D6 DA S:SQ W@10 !N",
    ],
)
def test_a_wrong_lead_can_still_be_refused_when_play_goes_on_after_a_claim(table, log):
    """A claim accepts nothing (53A), and is void once play goes on (68D2)."""
    ruling = table(log, "S4 S3 SA SQ")
    assert (charges(ruling), ruling["claim"]["status"]) == ([WRONG_LEAD], "played_on")
    assert last_trick(ruling) == "W: S4 S3 SA SQ"


@pytest.mark.parametrize("log", ["S:SQ !W =forbid_S DQ D3", "S:SQ S4 S3 SA D3", "S:SQ !W DQ D3"])
def test_a_player_who_led_out_of_turn_is_later_named_for_a_revoke(table, log):
    """62A and 62B1."""
    rulings = answers(table, log, "C8", attention("W", offender="S"))
    assert {"C8": "major"} in map(penalty_cards, rulings)
    assert [WRONG_LEAD, ("revoke", "S")] in map(charges, rulings)
