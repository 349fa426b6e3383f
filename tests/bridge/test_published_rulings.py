"""Situations that directors have ruled on in public, each on a deal written from its facts."""

import pytest

from tests.support.bridge_table import (
    ELEVEN_TRICKS,
    attention,
    cited,
    penalty_cards,
    revokes,
    ruled,
    to_choose,
    to_play,
)

TWO_TRICKS = "H8 HA H3 H4  SA S2 S3 S4 "
REPEAT = """SK SA S3 S4  HA H6 H3 H9  H2 HQ HK C2  HJ D3 H5 S5  S7 S2 SJ S6  CQ C3 C6 C4
    C5 CK CA C8  C9 HT CT C7"""


@pytest.mark.parametrize(
    ("contract", "log", "table", "transfers", "final", "clauses"),
    [
        pytest.param(
            "4S", TWO_TRICKS + "SK D2 S5 S6  DA D3 D4 D5  C2 S7 C3 C4", 9, [1], 10, "64A2",
            id="a defender discards on a trump and later ruffs with the one she kept",
        ),
        pytest.param(
            "4S", "D2 DA C2 D3  D4 DK D5 D6", 8, [1], 9, "64A2",
            id="winning later with the card held back costs no second trick",
        ),
        pytest.param(
            "4S", "H2 HK H3 C2  HA H4 H5 H6", 11, [1], 10, "63A1 64A2",
            id="declarer revokes under dummy's king and pleads that no harm was done",
        ),
        pytest.param(
            "6S", "HK H2 H3 S2  HA H4 H5 H6", 13, [2], 11, "64A1",
            id="declarer ruffs the lead holding the bare ace and takes every trick",
        ),
        pytest.param(
            "6HX", "DA D2 D3 C2  D4 D5 D6 DK", 12, [1], 11, "64A2",
            id="declarer discards on the ace and later wins with the suit, one trick since 2007",
        ),
        pytest.param(
            "2H", REPEAT, 10, [1, 0], 11, "64A2 64B2 64C2(a)",
            id="a defender discards on two trumps in a row",
        ),
        pytest.param(
            "4S", "C2 CA C3 D2  CK C4 S2 C5  C6 C7 CQ C8", 11, [1, 0], 10, "64A2 64B2 64C2(a)",
            id="declarer discards on dummy's club and then ruffs the next",
        ),
        pytest.param(
            "4S", "HK H2 S3 H5  D2 DA D3 D4  HA H3 H4 D5  HQ H6 H7 H8", 8, [2, 0], 10, "64A1 64B2",
            id="two revokes in one suit of which the first wins the trick",
        ),
        pytest.param(
            "4S", "HK H2 S3 H5  H3 HA H4 H6  DA D2 D3 C2  DK D4 D5 D6", 7, [2, 1], 10, "64A1 64A2",
            id="two revokes in two suits",
        ),
        pytest.param(
            "4S", "HK H2 S2 S3  H3 H4 H5 H6", 9, [0, 0], 9, "64B7 64C2(b)",
            id="a defender ruffs and declarer overruffs, both illegally",
        ),
        pytest.param(
            "4S", "DK S2 D2 D3  SA S3 S4 S5  D4 DA D5 D6", 10, [0], 10, "64B3 64C1",
            id="dummy ruffs while his only diamond is hidden",
        ),
        pytest.param(
            "4S", "HK H2 D5 H5  H4 HA H7 H6", 12, [1], 13, "64A2",
            id="partner wins the revoke trick and the side wins no more",
        ),
        pytest.param(
            "4S", "H2 HA H3 D2  C2 CA C3 C4  CK C5 C6 C7  CQ C8 C9 CT  HK S2 H5 H6  HT H7 H8 H9",
            10, [1, 0], 9, "64A2 64B2 64C2(a)",
            id="declarer discards on a heart, loses three tricks and ruffs another",
        ),
        pytest.param(
            "7S", "SA S2 S3 S4  H2 HA C2 H3  HK H4 H5 H6", 12, [0], 12, "64B1",
            id="the trump ace won before the revoke stays won",
        ),
    ],
)  # fmt: skip
def test_an_established_revoke(api, contract, log, table, transfers, final, clauses):
    ruling = ruled(api, log, contract=contract, hands=None, declarer_tricks=table)
    found = revokes(ruling)
    assert [(each["established"], each["transfer"]) for each in found] == [
        (True, transfer) for transfer in transfers
    ]
    assert ruling["result"]["declarer_tricks"] == final
    assert set(clauses.split()) <= cited(ruling)


def test_equity_after_a_repeat_counts_from_the_first_revoke_and_its_transfer(api):
    adjust = {"type": "adjust", "declarer_tricks": 13}
    result = ruled(api, REPEAT, adjust, contract="2H", hands=None, declarer_tricks=10)["result"]
    assert (result["table_tricks"], result["declarer_tricks"]) == (10, 13)
    assert result["score"]["NS"] == 260


def test_equity_of_two_down_replaces_the_transfer_and_is_not_added_to_it(api):
    log = "H8 HA D8 H4  S3 S6 SA S2"
    assert ruled(api, log, declarer_tricks=6)["result"]["declarer_tricks"] == 7
    ruling = ruled(api, log, {"type": "adjust", "declarer_tricks": 8}, declarer_tricks=6)
    assert (ruling["result"]["declarer_tricks"], ruling["result"]["transferred"]) == (8, 0)


def test_dummy_points_out_a_defenders_established_revoke_in_mid_play(api):
    ruling = ruled(api, "H8 HA D8 H4  S3 S6 SA S2 !N SK S@9")
    assert (revokes(ruling)[0]["transfer"], ruling["result"]["declarer_tricks"]) == (1, 10)
    assert {"43A1(b)", "43B1", "64A2"} <= cited(ruling)
    assert "43B3" not in cited(ruling)


def test_declarer_ruffs_leads_to_the_next_trick_and_then_finds_a_club(api):
    ruling = ruled(api, "C9 C2 C7 ST  SA !S")
    (revoke,) = revokes(ruling)
    assert (revoke["established"], revoke["transfer"], revoke["clauses"][0]) == (True, None, "63A1")
    assert (revoke["action"], revoke["transfer_range"]) == ("play_on", [1, 2])
    assert ruling["next"]["seat"] == "W"


def test_a_defender_overlooks_the_heart_that_declarer_demanded_and_wins_the_trick(api):
    ruling = ruled(
        api,
        "E:H9 =require_H  DK D4 D2 D3  D6 D5 DA DT  D9 DJ DQ D8",
        board=3,
        hands="N:Q743.A6.854.K532 J.987543.A92.JT9 AK852.KQT2.JT3.A T96.J.KQ76.Q8764",
        declarer_tricks=9,
    )
    (revoke,) = revokes(ruling)
    assert (revoke["seat"], revoke["suit"], revoke["transfer"]) == ("W", "H", 2)
    assert {"61A", "64A1"} <= set(revoke["clauses"])
    assert ruling["result"]["declarer_tricks"] == 11


def test_two_revokes_on_partners_trumps_of_which_the_second_is_spotted_at_once(api):
    log = "SA S2 D2 S3  SK S4 D3"
    ruling = ruled(api, log, attention("S", offender="E"), hands={"E": "765.AKQ.5432.AKQ"})
    first, second = revokes(ruling)
    assert (first["established"], first["transfer"]) == (True, 1)
    assert (second["established"], second["action"]) == (False, "corrected")
    assert {"64A2", "62A", "62B1"} <= cited(ruling)
    assert penalty_cards(ruling) == {"D3": "major"}


def test_a_defender_revokes_at_trick_3_and_declarer_at_trick_12(api):
    log = ELEVEN_TRICKS.replace("HQ H9 C4 HT", "HQ H9 HT D2") + "C2 S2 HJ C4  S:C3 H2 D3 S3"
    ruling = ruled(api, log, contract="4H", hands=None)
    early, late = revokes(ruling)
    assert (early["transfer"], late["transfer"], ruling["result"]["transferred"]) == (0, 0, 0)
    assert {"64B7", "64B6"} <= cited(ruling)
    assert [each["reading"] for each in early["referral"]["readings"]] == [
        "no_transfer",
        "transfer",
    ]


@pytest.mark.parametrize(
    ("table", "transfer"),
    [pytest.param(1, 1, id="and wins no more"), pytest.param(9, 2, id="and wins more")],
)
def test_dummy_without_rights_saves_declarer_who_wins_with_the_replacement(api, table, transfer):
    ruling = ruled(api, f"N+dummy_lost_rights C9 C2 C7 D5 !N CA S@{table}")
    (revoke,) = revokes(ruling)
    assert (revoke["established"], revoke["action"]) == (False, "corrected")
    assert (revoke["transfer"], ruling["result"]["declarer_tricks"]) == (transfer, table - transfer)
    assert {"43A2", "43B2(b)", "64A1"} <= cited(ruling)


def test_declarer_accepts_another_card_when_a_penalty_card_was_due(api):
    ruling = ruled(api, "E+exposed_card+H9 E+exposed_card+C7 =free_lead H8 HA H3 =accept H4 S@10")
    assert (revokes(ruling)[0]["transfer"], ruling["result"]["declarer_tricks"]) == (0, 10)
    assert {"61A", "52B1(a)", "64B3"} <= cited(ruling)


def test_east_ruffs_trick_12_and_the_replay_changes_nothing(api):
    log = ELEVEN_TRICKS + "S2 HJ C2 H2  S3 !S"
    ruling = ruled(api, log, "S3 =keep D2 D3 HJ C3", contract="4H", hands=None)
    (revoke,) = revokes(ruling)
    assert (revoke["established"], revoke["action"], revoke["transfer"]) == (True, "corrected", 0)
    assert {"64B6", "62D1", "62D2"} <= set(revoke["clauses"])
    assert [trick["winner"] for trick in ruling["tricks"][11:]] == ["W", "E"]
    assert ruling["result"]["declarer_tricks"] == 11


@pytest.mark.parametrize(
    ("speaker", "clause"),
    [
        pytest.param("N", "42B3", id="dummy speaks once the score is entered"),
        pytest.param("S", "9A2", id="declarer speaks once the cards are put away"),
    ],
)
def test_it_is_in_time_until_a_non_offender_calls_on_the_next_deal(api, speaker, clause):
    ruling = ruled(api, "H8 HA D8 H4  S3 S6 SA S2 S@9", attention(speaker, hands_returned=True))
    (revoke,) = ruling["findings"]
    assert (revoke["transfer"], ruling["result"]["declarer_tricks"]) == (1, 10)
    assert clause in revoke["clauses"]


def test_declarer_has_a_card_too_many_having_put_none_to_trick_10(api):
    log = ELEVEN_TRICKS.replace("CA C7 C8 C9  CK CT CJ CQ", "CA C7 W:C9  N:CK E:CT S:CJ W:CQ")
    ruling = ruled(api, log, "!W S:C8", contract="4H", hands=None, declarer_tricks=11)
    (revoke,) = ruling["findings"]
    assert (revoke["seat"], revoke["trick"], revoke["transfer"]) == ("S", 10, 1)
    assert {"67B1", "64A2"} <= set(revoke["clauses"])
    assert (ruling["tricks"][9]["winner"], len(ruling["tricks"][9]["cards"])) == ("N", 4)


def test_a_defender_revokes_declarer_claims_and_partner_points_it_out(api):
    log = """H5 HA H4 H3  SA S2 S4 S3  SQ S8 S7 S6  S5 ST SK H2  C8 CK C7 C3  H8 H9 H6 HK
        CT CA CQ C4  HT D3 D8 HQ  CJ C2 D7 C5  H7 D6 DJ C9  E@11 !N"""
    hands = "N:T82.64.QT8.96543 K74.KQ73.542.JT8 63.JT852.K96.AK2 AQJ95.A9.AJ73.Q7"
    ruling = ruled(api, log, hands=hands, declarer="E", board=10)
    (revoke,) = revokes(ruling)
    assert (revoke["established"], revoke["action"], revoke["transfer"]) == (False, "corrected", 0)
    assert to_play(ruling) == ("S", "HJ")


def test_the_card_is_corrected_and_then_the_director_rules_on_the_disputed_claim(api):
    log = "H8 HA D8 H4 S@11 =object H3 =keep"
    asked = ruled(api, log)
    assert (asked["next"]["by"], asked["claim"]["status"]) == ("director", "contested")
    result = ruled(api, log, "=tricks_10")["result"]
    assert (result["declarer_tricks"], result["transferred"]) == (10, 0)


def test_one_defenders_acceptance_of_a_claim_no_longer_establishes_the_revoke(api):
    ruling = ruled(api, "H8 HA D8 H4 S@11 !E")
    assert (revokes(ruling)[0]["established"], ruling["result"]) == (False, None)


def test_declarer_ruffs_dummy_asks_and_declarer_finds_a_card_of_the_suit(api):
    ruling = ruled(api, "C9 C2 C7 ST !N")
    (revoke,) = ruling["findings"]
    assert (revoke["established"], revoke["transfer"]) == (False, 0)
    assert {"62B2", "42B1"} <= set(revoke["clauses"])
    assert (to_play(ruling), penalty_cards(ruling)) == (("S", "CA CK C6"), {})


def test_a_defender_ruffs_partner_asks_and_he_finds_a_card_of_the_suit(api):
    ruling = ruled(api, "H8 H2 S6 !W")
    assert {"61B3", "62B1"} <= set(revokes(ruling)[0]["clauses"])
    assert penalty_cards(ruling) == {"S6": "major"}


def test_a_defender_corrects_her_discard_at_once_and_partner_wins_the_trick(api):
    log = "DK D2 H3 D8 D5"
    assert to_choose(ruled(api, log)) == ("S", "require_H forbid_H free_lead")
    for option, cards in (("require_H", "HK HJ HT H8"), ("forbid_H", "S9 S8 S2 DQ DT CQ CT C9")):
        ruling = ruled(api, log, f"={option}")
        assert (to_play(ruling), penalty_cards(ruling)) == (("W", cards), {})
        assert {"62B1", "50D2"} <= cited(ruling)


@pytest.mark.parametrize(
    ("log", "clauses"),
    [
        pytest.param(
            "C9 C2 H3 CA  SA !E W:S2", {"62A", "63A1"}, id="partner plays after the avowal"
        ),
        pytest.param(
            "DK D2 D8 H4  DQ D3 N+dummy_unbidden D9 !S", {"45D", "63A1"}, id="dummy plays unbidden"
        ),
    ],
)
def test_where_directors_disagree_the_director_is_given_both_readings(api, log, clauses):
    ruling = ruled(api, log)
    (revoke,) = revokes(ruling)
    assert (revoke["established"], revoke["transfer"], revoke["action"]) == (None, None, "director")
    assert (ruling["next"]["by"], ruling["next"]["options"]) == (
        "director",
        ["correct", "established"],
    )
    assert clauses <= cited(ruling)
    assert revokes(ruled(api, log, "=correct"))[0]["action"] == "corrected"
    assert revokes(ruled(api, log, "=established"))[0]["established"] is True


def test_declarer_leads_out_of_turn_and_the_next_defender_follows(api):
    ruling = ruled(api, "DK D2 DA D5  S:SA S2 !E")
    assert {"55A", "53A"} <= cited(ruling)
    assert (ruling["tricks"][1]["cards"], ruling["next"]["seat"]) == (["SA", "S2"], "N")


def test_the_player_who_is_to_be_dummy_makes_the_opening_lead(api):
    ruling = ruled(api, "N:HA")
    assert {"54E", "24D"} <= cited(ruling)
    assert (ruling["tricks"], ruling["next"]["seat"], len(ruling["next"]["cards"])) == ([], "W", 13)


def test_a_club_is_led_out_of_turn_and_the_rightful_leader_plays_another(api):
    log = "E:C7 W:CQ"
    accepted = ruled(api, log, "=accept C6")
    assert (accepted["tricks"][0]["cards"], accepted["next"]["seat"]) == (["C7", "CQ", "C6"], "N")
    demanded = ruled(api, log, "=require_C")
    assert (to_play(demanded), penalty_cards(demanded)) == (("W", "CQ"), {"CQ": "major"})
    banned = ruled(api, log, "=forbid_C")
    assert penalty_cards(banned) == {"CQ": "major"}
    assert to_play(banned) == ("W", "S9 S8 S2 HK HJ HT H8 DK DQ DT")


def test_the_leader_and_his_partner_both_have_a_penalty_card_in_one_suit(api):
    log = "W+exposed_card+HJ E:H7"
    banned = ruled(api, log, "=forbid_H")
    assert (penalty_cards(banned), "H" in to_play(banned)[1]) == ({"HJ": "major"}, False)
    demanded = ruled(api, log, "=require_H")
    assert (penalty_cards(demanded), to_play(demanded)) == ({"HJ": "major"}, ("W", "HJ"))
    assert to_play(ruled(api, log, "=free_lead")) == ("W", "HJ")
    assert to_play(ruled(api, log, "=free_lead HJ H2")) == ("E", "H7")


def test_a_future_defender_drops_an_honour_in_the_auction_and_declarer_bans_the_suit(api):
    calls = [{"type": "call", "call": call} for call in ("pass", "pass", "pass")]
    log = ["E+exposed_card+CJ", *calls]
    asked = ruled(api, *log, calls=["4S"], dealer="S")
    assert penalty_cards(asked) == {"CJ": "major"}
    ruling = ruled(api, *log, "=forbid_C", calls=["4S"], dealer="S")
    assert (penalty_cards(ruling), "C" in to_play(ruling)[1]) == ({}, False)
    assert {"24B", "50D2"} <= cited(ruling)
