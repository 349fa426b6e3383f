"""Slips that a table tells in its own order. South plays 4S, and West leads."""

import pytest

from tests.support.auctions import auction_events
from tests.support.bridge_table import (
    HANDS,
    attention,
    cited,
    penalty_cards,
    revokes,
    ruled,
    to_choose,
)
from tests.support.client import assumed

# South ruffs the third heart, which he may.
RUFFED = "W:HK N:HA E:H3 S:H4  N:HQ E:H6 S:H5 W:H8  N:H2 E:H7 S:ST W:HT"
THE_REST = """S:SA W:S2 N:S3 E:S6  S:SK W:S8 N:S4 E:S7  S:SQ W:S9 N:S5 E:H9  S:SJ W:HJ N:C2 E:D8
    S:CA W:C9 N:C3 E:C7  S:CK W:CT N:C4 E:C8  S:C6 W:CQ N:C5 E:CJ  W:DK N:D2 E:D9 S:D5
    W:DQ N:D3 E:DJ S:D6  W:DT N:D4 E:DA S:D7"""
NAMES_SOUTH, NAMES_EAST = attention("W", offender="S"), attention("S", offender="E")
# West is winning the second trick, and dummy is last to play.
TO_DUMMY = "W:DK N:D2 E:DA S:D5  E:H3 S:H4 W:HJ"
MISNAMED, UNBIDDEN = "N+dummy_misnamed", "N+dummy_unbidden"


@pytest.fixture(params=[HANDS, None], ids=["hands", "no hands"])
def table(api, request):
    return lambda *log: ruled(api, *log, hands=request.param)


def charges(ruling):
    return [(each["code"], each["seat"]) for each in ruling["findings"]]


def last_trick(ruling):
    return " ".join(ruling["tricks"][-1]["cards"])


@pytest.mark.parametrize(
    ("log", "fault"),
    [
        pytest.param(["N:C2", NAMES_SOUTH], ("out_of_turn", "N"), id="55"),
        pytest.param(["S:SA W:S2 N:S5", NAMES_SOUTH, MISNAMED], ("misnamed_card", "S"), id="45C4"),
        pytest.param(["S:SA W:S2 N:S5", UNBIDDEN, NAMES_SOUTH], ("dummy_played", "N"), id="45D"),
        pytest.param([NAMES_SOUTH, "S+extra_card+D5"], ("extra_card", "S"), id="67"),
    ],
)
def test_to_name_declarer_for_another_fault_makes_no_revoke_of_his_ruff(table, log, fault):
    assert charges(table(RUFFED, *log)) == [fault]


@pytest.mark.parametrize("cards", [0, 4], ids=["at once", "a trick later"])
def test_a_revoke_that_the_whole_pack_disproves_moves_no_trick(table, cards):
    """61A."""
    rest = THE_REST.split()
    ruling = table(RUFFED, *rest[:cards], NAMES_SOUTH, *rest[cards:])
    assert (ruling["findings"], ruling["result"]["declarer_tricks"]) == ([], 9)


def test_to_name_a_claimer_long_after_his_ruff_is_put_to_the_director(api):
    ruling = ruled(api, RUFFED, "S:SA W:S2 N:S3 E:S6 S@9", NAMES_SOUTH, hands=None)
    assert (ruling["findings"], ruling["next"]["by"]) == ([], "director")


def test_to_name_a_revoker_again_is_no_second_revoke(api):
    log = "W:HK N:HA E:C7 S:H4  N:D2 E:S6", NAMES_EAST, "E:D8", NAMES_EAST
    assert charges(ruled(api, *log, hands=None)) == [("revoke", "E")]


@pytest.mark.parametrize(
    "log",
    [
        ["E:H9 E+second_card+H3", NAMES_EAST, "=play_H3"],
        ["E:H9 E+second_card+H3 E:H3"],
        ["E:H9 E+second_card+H3 =play_H3 E:H3"],
        ["E:H9 E:H3 E+second_card+H3 =play_H3"],
        ["E:D9 !S E+second_card+H3 =play_H3"],
    ],
)
def test_the_player_of_two_cards_picks_one(table, log):
    """58B2, and 50B for the small card that is left."""
    ruling = table("W:HK N:H2", *log)
    assert (charges(ruling), last_trick(ruling)) == ([("exposed_card", "E")], "HK H2 H3")
    assert list(penalty_cards(ruling).values()) == ["minor"]


@pytest.mark.parametrize(
    ("report", "fault"), [(MISNAMED, ("misnamed_card", "S")), (UNBIDDEN, ("dummy_played", "N"))]
)
@pytest.mark.parametrize(
    "log",
    ["N:HQ N:H2 {}+HQ", "N:HQ N:H2 !W {}", "N:D4 N:H2 {}", "N:D4 !W {} N:H2", "N:D4 !W N:H2 {}+D4"],
)
def test_dummys_card_is_replaced_whenever_the_director_hears_of_it(table, log, report, fault):
    """45C4(b) and 45D1."""
    ruling = table("W:HK", log.format(report))
    assert (charges(ruling), last_trick(ruling)) == ([fault], "HK H2")


def test_a_defender_may_change_after_a_card_that_was_replaced_before_the_report(table):
    """47D."""
    assert to_choose(table(f"W:HK N:HQ E:H3 N:H2 {MISNAMED}+HQ")) == ("E", "keep change")


def test_another_report_leaves_a_misnamed_card_to_be_replaced(table):
    assert last_trick(table(f"W:HK N:HQ {MISNAMED} E+exposed_card+DJ N:H2")) == "HK H2"


def test_a_revoke_may_be_put_right_at_the_second_try(api):
    """62A and 62B2."""
    asks = attention("N", offender="S", question=True)
    ruling = ruled(api, "W:HK N:H2 E:H3 S:ST", asks, "S:C6", asks, "S:H5", hands=None)
    assert {each["action"] for each in ruling["findings"]} == {"corrected"}
    assert last_trick(ruling) == "HK H2 H3 H5"


@pytest.mark.parametrize(
    "log", ["E:DJ W:HK {} N:H2", "E:DJ W:HK N:H2 {}", "E:DJ W:DT {} W:HK N:H2"]
)
def test_the_partner_of_a_misled_leader_is_not_at_fault(table, log):
    """47E1."""
    ruling = table(log.format("E+told_to_lead"))
    assert (charges(ruling), last_trick(ruling)) == ([("out_of_turn", "E")], "HK H2")
    assert ("47E1" in cited(ruling), penalty_cards(ruling)) == (True, {})


def test_the_declaring_side_may_say_much_later_that_it_was_told_to_lead(table):
    (found,) = table("S:SA", RUFFED, "S+told_to_lead")["findings"]
    assert {"54E", "47E1"} <= set(found["clauses"])


def test_a_seat_that_is_let_off_keeps_no_penalty_card(table):
    """50."""
    assert penalty_cards(table("E+exposed_card+CJ E:DJ E+no_penalty_card =free_lead")) == {}


def test_a_revoke_card_that_is_let_off_is_one_fault(table):
    ruling = table("W:HK N:H2 E:S6", NAMES_EAST, "E:H3 E+no_penalty_card+S6")
    assert (charges(ruling), penalty_cards(ruling)) == ([("revoke", "E")], {})
    assert "50" in cited(ruling)


def auction(api, story, *then):
    return api.bridge(board=1, events=[*auction_events(story), *then])


def test_a_slip_to_an_inadmissible_double_blames_no_partner(api):
    """25A1 and 25A6."""
    story = "N:1S E:pass S:X W:pass S:2S N:pass E:pass"
    ruling = auction(api, story)
    assert (ruling["findings"], ruling["next"]["by"]) == ([], "director")
    ruling = auction(api, story + " >reading_6_unintended")
    assert (ruling["findings"], ruling["contract"]["code"]) == ([], "2S")


def test_an_insufficient_bid_may_be_accepted_after_its_correction(api):
    """27C and 27A1."""
    ruling = auction(api, "N:1S E:1D E:2D S:1H")
    assert (charges(ruling), ruling["next"]["seat"]) == ([("insufficient_bid", "E")], "W")
    assert "reading_taken" in assumed(ruling)


def test_a_change_may_be_told_after_the_new_call(api):
    """25A6."""
    ruling = auction(api, "N:1H E:pass N:1S >unintended E:2C >change")
    assert (ruling["findings"], ruling["next"]["seat"]) == ([], "S")


def test_a_card_shown_after_the_last_pass_condemns_no_earlier_bid(api):
    """24B binds a later turn, and under 36C there is none."""
    cards = [{"type": "card", "card": each} for each in ("S:S3", "E:D2")]
    ruling = auction(api, "N:1S E:pass S:X W:pass N:4S E:pass S:pass W:pass", *cards)
    assert charges(ruling) == [("inadmissible_double", "S"), ("exposed_card", "S")]
    assert {"36C", "54E"} <= cited(ruling)


@pytest.mark.parametrize(("first", "lead"), [("C7", "C7"), ("C7", "H3"), ("D8", "D8")])
def test_the_winner_keeps_his_card_and_leads_after_dummys_is_changed(table, first, lead):
    """45D1, 47D."""
    ruling = table(f"W:DT N:D2 E:DA S:D5 E:{first} N+dummy_unbidden+D2 !S N:D3 E:{lead}")
    assert (charges(ruling), last_trick(ruling)) == ([("dummy_played", "N")], lead)


@pytest.mark.parametrize(
    ("log", "card"),
    [
        (["W:HK N:H2 E:S6 S:H4 W:HJ", {**NAMES_EAST, "trick": 1}, "W+told_to_lead"], "E:H3"),
        (["W:HK N:HA E:H3 S:D5 N:S3", {**NAMES_SOUTH, "trick": 1}, UNBIDDEN, "!W"], "S:H4"),
    ],
    ids=["47E1", "45D"],
)
def test_a_revoke_is_corrected_once_the_card_that_established_it_goes_back(table, log, card):
    """62A."""
    (found,) = revokes(table(*log, card))
    assert (found["action"], found["transfer"]) == ("corrected", 0)


def test_a_table_may_play_on_without_that_correction(api):
    """63A1."""
    log = "W:HK N:H2 E:S6 S:H4 W:HJ", {**NAMES_EAST, "trick": 1}, "W+told_to_lead"
    (found,) = revokes(ruled(api, *log, "E:DA S:D5 W:DT N:D2  E:D8 S:D6 W:DQ N:D3"))
    assert (found["card"], found["established"]) == ("S6", True)


def test_a_card_shown_with_a_concession_is_reported_after_the_objection(table):
    """68B2, unless the table then treats it as a penalty card."""
    log = "W:DK N:D2 E:D8 S:D5 W@12 !E"
    assert table(log, "W+exposed_card+HK W:C9")["findings"] == []
    assert charges(table(log, "E+exposed_card+DA =forbid_D")) == [("exposed_card", "E")]


@pytest.mark.parametrize("calls", ["pass pass 4S pass pass", "pass pass 1S pass 4S pass pass"])
@pytest.mark.parametrize("log", ["HK H2 H3 H4", "W:HK N:H2", "W:HK S@10"])
def test_play_goes_on_without_the_final_pass(api, calls, log):
    """22A."""
    ruling = ruled(api, log, calls=calls, hands=None)
    assert (ruling["findings"], ruling["contract"]["declarer"]) == ([], "S")
    assert "reading_taken" in assumed(ruling)


def test_a_lead_before_the_final_pass_that_nobody_plays_to(api):
    assert "24B" in cited(ruled(api, "W:HK", calls="pass pass 4S pass pass"))


@pytest.mark.parametrize(
    ("log", "trick", "leader"),
    [
        pytest.param("S:SA E:S6 =lowest W:S2 N:S3 S:SK", "SA S2 S3 S6", "S", id="57A"),
        pytest.param("S:D5 E:DA =lowest W:DT N:D2 E:C7", "D5 DT D2 DA", "E", id="57A, and it wins"),
        pytest.param("E:S6 =refuse S:SA W:S2 N:S3 S:SK", "SA S2 S3 S6", "S", id="56"),
    ],
)
def test_a_penalty_card_due_on_the_trick_that_it_came_to_may_be_listed_once(
    table, log, trick, leader
):
    """50D1."""
    ruling = table(RUFFED, log)
    assert charges(ruling) == [("out_of_turn", "E")]
    *_, finished, begun = ruling["tricks"]
    assert (" ".join(finished["cards"]), begun["leader"]) == (trick, leader)
    assert "reading_taken" in assumed(ruling)


def test_a_discard_made_before_partner_may_be_listed_once(table):
    """57A, 50D1. East has two spades."""
    spades = "S:SA W:S2 N:S3 E:S6  S:SK W:S8 N:S4 E:S7"
    ruling = table(RUFFED, spades, "S:SQ E:H9 =lowest W:S9 N:S5 S:SJ")
    assert (charges(ruling), penalty_cards(ruling)) == ([("out_of_turn", "E")], {})


@pytest.mark.parametrize(
    ("log", "option"),
    [
        pytest.param([TO_DUMMY, "N:H2 W:DQ N+dummy_misnamed+H2 N:HA"], "change", id="45C4(b)"),
        pytest.param([TO_DUMMY, "N:C2 W:DQ", attention(offender="N"), "N:HA"], "change", id="62C1"),
        pytest.param(
            ["W:DK N:C2 E:D8 S:D5", attention(offender="N"), "N:D2 =keep"], "keep", id="62C2"
        ),
        pytest.param(["W:HK N:HA E:H3 S:H4 W@13 !E"], "play_on", id="68B2"),
    ],
)
def test_a_choice_that_repeats_the_ruling_changes_nothing(table, log, option):
    with_choice, without = table(*log, f"={option}"), table(*log)
    assert all(with_choice[part] == without[part] for part in ("findings", "tricks", "next"))


def test_to_name_the_holder_after_his_bare_card_says_that_it_was_not_his_penalty_card(api):
    """52B."""
    ruling = ruled(api, "E:CJ =free_lead C9 C2 C7", NAMES_EAST, hands=None)
    assert to_choose(ruling) == ("S", "accept refuse")


def test_dummys_unbidden_card_stands_once_he_has_followed_to_the_next_trick(table):
    """45D2, 63A1 and 64B3."""
    ruling = table("W:HK N:C2 E:H3 S:H4  W:HJ N:H2 N+dummy_unbidden+C2 !S")
    assert [(r["seat"], r["established"], r["transfer"]) for r in revokes(ruling)] == [
        ("N", True, 0)
    ]
    assert (last_trick(ruling), ruling["next"]["seat"]) == ("HJ H2", "E")
