"""Records that leave out a ruling, stop before it or spell it out twice. South plays 4S."""

import pytest

from tests.support.auctions import auction_events
from tests.support.bridge_table import (
    HANDS,
    attention,
    cited,
    events,
    penalty_cards,
    revokes,
    ruled,
)
from tests.support.client import assumed

SOUTH_WINS = "W:C9 N:C2 E:C7 S:CA "
EAST_REVOKES = "W:C9 N:C2 E:D8 S:CA "
NORTH_WINS = "W:H8 N:HA E:H3 S:H4 "
EAST_LEADS = ("out_of_turn", "E")


@pytest.fixture(params=[HANDS, None], ids=["hands", "no hands"])
def table(api, request):
    return lambda *log, **deal: ruled(api, *log, hands=request.param, **deal)


def charges(ruling):
    return [(each["code"], each["seat"]) for each in ruling["findings"]]


@pytest.mark.parametrize(
    ("calls", "tricks", "scores"),
    [
        ("1H pass 2H pass pass pass N:4H 6H pass pass pass", 12, {980, -980}),
        ("pass pass pass pass S:1S 4S pass pass pass", 10, {420, -420}),
    ],
)
def test_the_call_after_a_late_slip_may_be_either_sides(api, calls, tricks, scores):
    """25A6: the next player may have kept his pass."""
    deal = {"board": 1, "calls": calls, "declarer_tricks": tricks}
    asked = api.bridge(**deal)
    assert (asked["result"], asked["findings"]) == (None, [])
    rulings = [api.bridge(**deal, events=events(f"={e}")) for e in asked["next"]["options"]]
    assert {each["result"]["score"]["NS"] for each in rulings} == scores


def test_the_passes_can_show_that_the_next_player_kept_his(api):
    calls = "1H pass 2H pass pass pass N:4H pass pass"
    assert api.bridge(board=1, calls=calls, declarer_tricks=10)["result"]["score"]["NS"] == 420


@pytest.mark.parametrize("calls", ["1H 1S", "1H"])
def test_a_player_who_stops_the_table_to_call_again_may_be_mending_a_slip(api, calls):
    """25A."""
    again = [attention("N"), {"type": "call", "call": "N:1NT"}]
    ruling = api.bridge(board=1, calls=calls, events=again)
    assert [seat for _, seat in charges(ruling)] == ["N"]
    assert ruling["next"]["options"] == ["unintended", "deliberate"]


@pytest.mark.parametrize(
    ("log", "offender", "turn"),
    [
        ("E:DJ W:HK", "E", "N"),
        ("E:DJ W:DK", "E", "N"),
        (SOUTH_WINS + "N:D2 S:SA", "N", "W"),
        (NORTH_WINS + "S:CA N:D2", "S", "E"),
    ],
)
def test_the_rightful_leader_is_not_blamed_for_leading(table, log, offender, turn):
    """54D and 55B."""
    ruling = table(log)
    assert (charges(ruling), ruling["next"]["seat"]) == ([("out_of_turn", offender)], turn)
    assert "lead_retracted" in assumed(ruling)


def test_nor_is_he_when_the_table_stops_at_a_card_of_another_suit(table):
    assert charges(table("E:DJ W:HK !S")) == [EAST_LEADS]


@pytest.mark.parametrize(
    ("log", "turn"),
    [
        ("E:DJ E+no_penalty_card+DJ", "W"),
        ("E:DJ !S E+no_penalty_card =free_lead", "W"),
        ("E:DJ E+no_penalty_card =accept", "S"),
        ("E:DJ W:HK N:H2 E+no_penalty_card+DJ", "E"),
        (SOUTH_WINS + "E:DJ !S E+no_penalty_card+DJ S:SA", "W"),
        (NORTH_WINS + "E:DJ !S E+no_penalty_card+DJ N:C2", "E"),
        (NORTH_WINS + "E:DJ E+no_penalty_card+DJ =refuse", "N"),
    ],
)
def test_a_wrong_lead_is_let_off_whenever_the_choice_comes(table, log, turn):
    """50."""
    ruling = table(log)
    assert (charges(ruling), penalty_cards(ruling)) == ([EAST_LEADS], {})
    assert ruling["next"]["seat"] == turn


def test_declarer_keeps_his_options_over_an_early_card_that_is_let_off(table):
    """50 and 57A."""
    ruling = table(SOUTH_WINS, "S:SA E:S6 E+no_penalty_card+S6")
    assert (penalty_cards(ruling), ruling["tricks"][-1]["cards"]) == ({}, ["SA"])
    assert "highest" in ruling["next"]["options"]


@pytest.mark.parametrize(
    "log", ["E+exposed_card+DJ =forbid_D E+no_penalty_card", "E:DJ E+no_penalty_card =forbid_D"]
)
def test_a_ban_falls_with_the_penalty_card_that_gave_it(api, log):
    assert [seat for _, seat in charges(ruled(api, log, "W:DK"))] == ["E"]


def test_a_revoke_card_is_let_off_though_no_attention_was_recorded(table):
    """50 and 62B1."""
    ruling = table("W:C9 N:C2 E:D8 E+no_penalty_card+D8 E:C7")
    assert (revokes(ruling)[0]["action"], penalty_cards(ruling)) == ("corrected", {})


def test_a_card_shown_before_the_first_call_can_be_ruled_no_penalty_card(api):
    """16D."""
    ruling = api.bridge(board=1, events=events("E+exposed_card+DJ E+no_penalty_card+DJ"))
    assert cited(ruling) == {"16D"}


def test_a_penalty_card_that_may_have_been_picked_up_is_in_doubt(table):
    """50D2: declarer may have forbidden diamonds."""
    ruling = table("E+exposed_card+DJ W:HK N:H2")
    assert (penalty_cards(ruling), assumed(ruling)) == ({"DJ": "major"}, ["other_reading"])


@pytest.mark.parametrize("log", ["E@12 !W", "W@12 !E"])
def test_partner_stops_a_concession_though_the_hands_show_a_revoke(api, log):
    """68B2: nothing was conceded, so nothing establishes the revoke."""
    ruling = ruled(api, EAST_REVOKES, log)
    assert (ruling["claim"]["status"], revokes(ruling)[0]["established"]) == ("cancelled", False)
    assert "other_reading" in assumed(ruling)


@pytest.mark.parametrize("total", [None, 10])
@pytest.mark.parametrize(("seat", "clause"), [("W", "69B"), ("S", "71")])
def test_a_late_attention_after_a_claim_is_an_objection(table, seat, clause, total):
    late = attention(seat, noticed="after_next_call")
    claim = table(SOUTH_WINS, "S@10", late, declarer_tricks=total)["claim"]
    assert (claim["status"], claim["clauses"]) == ("contested", [clause])


def test_to_name_a_claimer_who_cannot_have_revoked_is_to_object(table):
    """68D2."""
    assert table(SOUTH_WINS, "S@10", attention("W", offender="S"))["claim"]["status"] == "contested"


def test_to_name_a_claimer_who_ruffed_may_be_no_more_than_an_objection(api):
    ruling = ruled(api, "W:C9 N:C2 E:C7 S:ST S@10", attention("W", offender="S"), hands=None)
    assert (ruling["findings"], ruling["result"], ruling["next"]["by"]) == ([], None, "director")


@pytest.mark.parametrize(
    "log", ["S:SA S+told_to_lead", "S+told_to_lead S:SA", "N:S3 W:HK N+told_to_lead+S3"]
)
def test_the_declaring_side_was_told_to_make_the_opening_lead(table, log):
    (found,) = table(log)["findings"]
    assert {"54E", "47E1"} <= set(found["clauses"])


@pytest.mark.parametrize(
    ("calls", "turn"),
    [
        ("1H 1S N:1NT >unintended >change", "E"),
        ("P P 1S P X ! >cancel", "N"),
        ("1S 8H >cancel", "S"),
    ],
)
def test_a_choice_may_repeat_what_the_auction_has_already_done(api, calls, turn):
    assert api.bridge(board=1, events=auction_events(calls))["next"]["seat"] == turn


def test_a_card_that_must_be_changed_may_be_said_to_change(api):
    """45C4(b) and 47D."""
    ruling = ruled(api, NORTH_WINS, "N:D2 E:D8 S+dummy_misnamed N:C2 =change E:C7")
    assert (ruling["tricks"][-1]["cards"], penalty_cards(ruling)) == (["C2", "C7"], {})


def test_to_correct_a_revoke_accepts_no_lead(table):
    """53A needs a card played to the lead. Dummy's goes back under 62C1."""
    ruling = table(EAST_REVOKES, "N:S3", attention("S", offender="E"), "E:C7")
    assert ruling["findings"][0]["clauses"] == ["55A", "62C1"]


@pytest.mark.parametrize(
    ("log", "doubted"),
    [
        ("HK H3 H2 H4", True),
        ("DJ", True),
        ("HK E:H3 H2 H4", False),
        ("HK H3 !S", False),
        ("DJ D5 DQ D2", False),
    ],
)
def test_a_card_that_only_the_hands_put_out_of_turn_may_be_mistyped(api, log, doubted):
    assert ("card_as_typed" in assumed(ruled(api, log))) == doubted


def test_the_director_can_always_say_that_a_call_was_no_slip(api):
    """25A2."""
    later = [attention("N"), *({"type": "call", "call": each} for each in ("N:1D", "pass"))]
    options = api.bridge(board=1, calls="1C pass", events=later)["next"]["options"]
    assert "reading_5_plain" in options


def test_an_insufficient_bid_is_never_excused_unasked(api):
    """Only the director finds a slip (25A), however many faults that would spare."""
    log = [*auction_events("1S 1H 2H"), {"type": "attention"}, *auction_events("E:pass 2H")]
    ruling = api.bridge(dealer="N", events=log)
    assert not ruling["legal"]
    assert ruling["next"]["by"] == "director"


@pytest.mark.parametrize("seats", [("", "", "", ""), ("N:", "E:", "E:", "S:")])
def test_the_director_is_called_once_the_next_player_has_called_over_a_corrected_bid(api, seats):
    """27B2."""
    one, low, made_good, over = map("".join, zip(seats, ("1S", "1H", "2H", "2S"), strict=True))
    log = [
        *auction_events(f"{one} {low}"),
        *events("=refuse"),
        *auction_events(f"{made_good} {over}"),
        *events("! =not_comparable"),
    ]
    ruling = api.bridge(dealer="N", events=log)
    assert [(each["code"], each["seat"]) for each in ruling["findings"]] == [
        ("insufficient_bid", "E")
    ]
    assert (ruling["next"]["seat"], ruling["next"]["calls"]) == ("W", ["pass"])


@pytest.mark.parametrize("option", ["comparable", "not_comparable"])
def test_a_ruling_on_a_replacement_that_ends_the_auction_for_its_side_is_taken(api, option):
    """31A2(b). South declares, so no lead can be restricted."""
    log = [*auction_events("1NT X S:2C"), *events("=refuse"), *auction_events("pass pass pass")]
    ruling = api.bridge(dealer="S", events=[*log, *events(f"={option}")])
    assert (ruling["contract"]["code"], ruling["next"]["seat"]) == ("1NTX", "W")
