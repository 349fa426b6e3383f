"""The Laws of the play, clause by clause. South plays 4S on the deal of ``bridge_table``."""

import pytest

from tests.support.bridge_table import (
    ELEVEN_TRICKS,
    HANDS,
    attention,
    cited,
    events,
    penalty_cards,
    revokes,
    ruled,
    to_choose,
    to_play,
)
from tests.support.client import codes

WEST = "S9 S8 S2 HK HJ HT H8 DK DQ DT CQ CT C9"
SOUTH_WINS = "C9 C2 C7 CA "


@pytest.mark.parametrize(
    ("log", "seat", "options", "clauses"),
    [
        pytest.param(
            "E:H3",
            "S",
            "accept become_dummy require_H forbid_H free_lead",
            "54 54A 54B 54D 50D2",
            id="opening lead out of turn",
        ),
        pytest.param(
            "DK D2 D8 D5  E:H3", "S", "accept refuse", "56 53A", id="a defender leads out of turn"
        ),
        pytest.param(
            "DK D2 D8 D5  E:H3 =refuse",
            "S",
            "require_H forbid_H free_lead",
            "50B 50D2",
            id="a refused lead is a penalty card",
        ),
        pytest.param(
            SOUTH_WINS + "N:HA", "E", "accept refuse", "55A 55B", id="dummy leads out of turn"
        ),
        pytest.param(
            "H8 HQ D8 H4 !S H3",
            "S",
            "keep change",
            "62C1 61B1",
            id="declarer after a corrected revoke",
        ),
        pytest.param(
            "H8 D2 H3 H4 !W HA",
            "E",
            "keep change",
            "62C1 61B3",
            id="a defender after a corrected revoke",
        ),
        pytest.param(
            "H8 D2 H3 H4 !W HA =change H9",
            "S",
            "keep change",
            "62C2",
            id="the offenders after an opponent's change",
        ),
        pytest.param(
            SOUTH_WINS + "H4 E:H3",
            "S",
            "highest lowest require_S require_D require_C forbid_S forbid_D forbid_C",
            "44B 57A",
            id="a defender plays before partner",
        ),
        pytest.param(
            "DK D2 W:DQ",
            "S",
            "highest lowest require_S require_H require_C forbid_S forbid_H forbid_C",
            "57A",
            id="a defender leads before partner has played",
        ),
        pytest.param(
            "E+exposed_card+H3 E+exposed_card+C7",
            "S",
            "require_H require_C forbid_H forbid_C forbid_HC free_lead",
            "24E 51B",
            id="penalty cards in two suits",
        ),
        pytest.param(
            "W+exposed_card+H8 W+exposed_card+C9",
            "S",
            "play_H8 play_C9",
            "51A",
            id="two penalty cards can be led",
        ),
        pytest.param(
            "W+exposed_card+HK DK",
            "S",
            "accept refuse",
            "52A 52B1(a) 52B2",
            id="another card for a major penalty card",
        ),
        pytest.param(
            "C9 C2 E+exposed_card+CJ C7",
            "S",
            "accept refuse",
            "52A",
            id="another card of the penalty card's suit",
        ),
        pytest.param(
            "W+exposed_card+S2 S8",
            "S",
            "accept refuse",
            "52A",
            id="a small card for a minor penalty card",
        ),
        pytest.param(
            "H8 HA D8 H4 S@10",
            "E",
            "agree object",
            "68D 63A4 69A",
            id="a claim over an open revoke",
        ),
    ],
)
def test_who_is_offered_what(api, log, seat, options, clauses):
    ruling = ruled(api, log)
    assert to_choose(ruling) == (seat, options)
    assert set(clauses.split()) <= cited(ruling)


@pytest.mark.parametrize(
    ("log", "seat", "cards", "penalties", "clauses"),
    [
        pytest.param("E:H3 =accept", "S", "H5 H4", "", "54B", id="opening lead accepted"),
        pytest.param("E:H3 S:H4", "W", "HK HJ HT H8", "", "53A", id="opening lead played to"),
        pytest.param("E:H3 =free_lead", "W", WEST, "H3", "54D", id="refused, with a free lead"),
        pytest.param(
            "E:H3 =free_lead H8 H2", "E", "H3", "H3", "50D1", id="the penalty card is due"
        ),
        pytest.param(
            "E:H3 =free_lead C9 C2", "E", "CJ C8 C7", "H3", "50D1", id="following suit comes first"
        ),
        pytest.param("E:H3 S+dummy_seen", "S", "H5 H4", "", "54C", id="dummy seen after the lead"),
        pytest.param("S+dummy_seen E:H3", "S", "H5 H4", "", "54C", id="dummy seen before the lead"),
        pytest.param("E:H3 E+told_to_lead", "W", WEST, "", "47E1", id="told to lead"),
        pytest.param(
            "E:H3 =forbid_H DK D2 D8 D5",
            "W",
            "S9 S8 S2 DQ DT CQ CT C9",
            "",
            "50D2",
            id="a ban lasts while on lead",
        ),
        pytest.param(
            "E:H3 =require_H HK H2 H6 H4",
            "W",
            WEST.replace(" HK", ""),
            "",
            "54D",
            id="a required suit lasts one lead",
        ),
        pytest.param(
            SOUTH_WINS + "N:HA =refuse",
            "S",
            "SA SK SQ SJ ST H5 H4 D7 D6 D5 CK C6",
            "",
            "55B",
            id="declarer's lead refused",
        ),
        pytest.param(
            SOUTH_WINS + "W:HK S:SA", "W", "S9 S8 S2", "", "53B", id="the proper lead stands"
        ),
        pytest.param(
            SOUTH_WINS + "H4 E:H3 =highest", "W", "HK", "H3", "57A", id="highest card required"
        ),
        pytest.param(
            SOUTH_WINS + "H4 E:H3 =lowest", "W", "H8", "H3", "57A", id="lowest card required"
        ),
        pytest.param(
            SOUTH_WINS + "H4 E:H3 =require_D",
            "W",
            "HK HJ HT H8",
            "H3",
            "57A",
            id="following suit outranks a required suit",
        ),
        pytest.param(
            SOUTH_WINS + "H4 E:H3 W:H8 =highest",
            "W",
            "HK",
            "H8 H3",
            "57A",
            id="partner played before the option",
        ),
        pytest.param(
            SOUTH_WINS + "H4 E:H3 W:HK N:HA",
            "N",
            "S5 S4 S3 HQ H2 D4 D3 D2 C5 C4 C3",
            "",
            "60A1",
            id="declarer plays on",
        ),
        pytest.param(
            SOUTH_WINS + "H4 N:HA", "W", "HK HJ HT H8", "", "57C3", id="dummy plays early"
        ),
        pytest.param(
            SOUTH_WINS + "H4 N:HA E:H3",
            "W",
            "HK HJ HT H8",
            "",
            "57C1",
            id="after both of declarer's hands",
        ),
        pytest.param(
            "C9 C2 E+exposed_card+CJ D8 E:CJ",
            "S",
            "CA CK C6",
            "D8",
            "62A 62B1",
            id="a second card corrects the revoke",
        ),
        pytest.param(
            "C9 C2 E+exposed_card+CJ S6 CA !S",
            "E",
            "CJ",
            "CJ S6",
            "62A 62B1",
            id="a revoke with a penalty card on the table",
        ),
        pytest.param("H8 E:H3", "N", "HA HQ H2", "", "57D", id="early, but after partner"),
        pytest.param(
            "H8 E:D8 !S", "N", "HA HQ H2", "D8", "57D 62B1", id="an early revoke pointed out"
        ),
        pytest.param(
            "H8 E:D8 E:H3",
            "N",
            "HA HQ H2",
            "D8",
            "57D 62B1",
            id="an early revoke corrected at once",
        ),
        pytest.param(
            "H8 E+exposed_card+H9 E:H3",
            "N",
            "HA HQ H2",
            "H9 H3",
            "57D 50B",
            id="an early card in place of a penalty card",
        ),
        pytest.param("E:C7 W:CQ =accept", "S", "CA CK C6", "", "60C", id="the offenders play on"),
        pytest.param(
            "H8 HA E+exposed_card+H6", "E", "H6", "h6", "49 50C", id="a minor penalty card"
        ),
        pytest.param(
            "C9 C2 E+exposed_card+C7",
            "E",
            "CJ C7",
            "c7",
            "50C",
            id="an honour in place of a minor penalty card",
        ),
        pytest.param(
            "C9 C2 E+exposed_card+CJ", "E", "CJ", "CJ", "50B", id="a dropped honour is major"
        ),
        pytest.param(
            "C9 C2 S+exposed_card+SA", "E", "CJ C8 C7", "", "48A", id="declarer has no penalty card"
        ),
        pytest.param(
            SOUTH_WINS + "W+fifth_card+H8 H4",
            "W",
            "HK HJ HT H8",
            "h8",
            "45E1",
            id="a defender's fifth card",
        ),
        pytest.param(
            SOUTH_WINS + "S+fifth_card+H5 H4",
            "W",
            "HK HJ HT H8",
            "",
            "45E2",
            id="declarer's fifth card",
        ),
        pytest.param(
            "W+exposed_card+HK DK =refuse", "W", "HK", "HK DK", "52B2", id="the other card refused"
        ),
        pytest.param(
            "W+exposed_card+HK DK D2",
            "E",
            "DA DJ D9 D8",
            "HK",
            "52B1(b) 64B3",
            id="the other card played to",
        ),
        pytest.param(
            "W+exposed_card+H8 W+exposed_card+C9 =play_C9",
            "W",
            "C9",
            "H8 C9",
            "50D1",
            id="a designated penalty card",
        ),
        pytest.param(
            "E+exposed_card+DA W:DK =forbid_D",
            "W",
            "S9 S8 S2 HK HJ HT H8 CQ CT C9",
            "DK",
            "49",
            id="led before declarer's option",
        ),
        pytest.param(
            "E:H3 =require_H DK D2 D8 !S",
            "W",
            "HK HJ HT H8",
            "DK",
            "61A 62A",
            id="a required lead ignored",
        ),
        pytest.param(
            "E:H3 =require_H DK D2 D8 !S H8", "N", "HA HQ H2", "DK", "62B1", id="and then corrected"
        ),
        pytest.param("H8 HA H3 N:S3", "S", "H5 H4", "", "67A1", id="a lead to an unfinished trick"),
        pytest.param(
            "H8 HA H3 N:S3 S:H4", "E", "S7 S6", "", "67A1", id="the trick is then finished"
        ),
        pytest.param(
            "H8 HA H3 S+missed_trick S3 !E",
            "S",
            "H5 H4",
            "",
            "67A1",
            id="a missed trick seen in time",
        ),
        pytest.param(
            "H8 HA H3 N:S3 E:S6 !E", "S", "H5 H4", "", "67B1", id="a missed trick seen too late"
        ),
    ],
)
def test_what_must_be_played_next(api, log, seat, cards, penalties, clauses):
    """A minor penalty card is written in lower case."""
    ruling = ruled(api, log)
    assert to_play(ruling) == (seat, cards)
    kinds = {card.upper(): "major" if card.isupper() else "minor" for card in penalties.split()}
    assert penalty_cards(ruling) == kinds
    assert set(clauses.split()) <= cited(ruling)


def test_declarer_may_become_dummy(api):
    ruling = ruled(api, "E:H3 =become_dummy")
    assert (ruling["contract"]["declarer"], to_play(ruling)) == ("N", ("S", "H5 H4"))
    assert revokes(ruled(api, "E:H3 =become_dummy D5 H8 HA  S3 S6 S@10"))[0]["transfer"] == 0


def test_a_correction_gives_the_trick_and_the_lead_to_another_player(api):
    ruling = ruled(api, "H8 HA S6 H4 !S H3 =keep")
    assert (ruling["tricks"][0]["winner"], ruling["next"]["seat"]) == ("N", "N")
    assert ruling["tricks"][0]["cards"] == ["H8", "HA", "H3", "H4"]


def test_the_offenders_partner_may_change_only_after_an_opponent_has_and_at_a_cost(api):
    log = SOUTH_WINS + "H4 DT HQ H9 !S HK "
    assert ruled(api, log, "=keep")["tricks"][1]["cards"] == ["H4", "HK", "HQ", "H9"]
    changed = ruled(api, log, "=change HA =change H3")
    assert changed["tricks"][1]["cards"] == ["H4", "HK", "HA", "H3"]
    assert penalty_cards(changed) == {"H9": "major", "DT": "major"}
    assert [each["card"] for each in changed["findings"]] == ["DT"]


def test_a_changed_card_is_due_at_the_next_chance_and_not_on_the_trick_that_it_left(api):
    log = SOUTH_WINS + "H4 DT HQ H9 !S HK =change HA =change "
    assert to_play(ruled(api, log)) == ("E", "H9 H7 H6 H3")
    assert to_play(ruled(api, log, "H3  H2")) == ("E", "H9")


def test_the_player_who_corrects_a_revoke_is_told_to_follow_suit(api):
    assert ruled(api, "H8 HA S6 !S")["next"]["message"].startswith("East plays another card")


def test_both_sides_revoke_at_trick_12_and_both_play_to_the_last(api):
    # North leads a heart; East and South discard, then each shows a heart.
    log = ELEVEN_TRICKS.replace("HQ H9 C4 HT", "HQ H9 C4 D2")
    ruling = ruled(api, log, "H2 S2 S3 C2  C3 HJ HT D3 !S", contract="4H", hands=None)
    twelfth = [each for each in revokes(ruling) if each["trick"] == 12]
    assert [each["seat"] for each in twelfth] == ["E", "S"]
    assert all({"62D1", "64B6"} <= set(each["clauses"]) for each in twelfth)
    assert cited(ruling).isdisjoint({"62C3", "64B8"})


def test_the_opponents_lead_to_the_next_trick_is_kept_or_comes_back(api):
    assert to_choose(ruled(api, "C9 C2 H3 CA  SA !S C7 =keep")) == ("S", "keep change")
    overtaken = ruled(api, "C9 C2 C7 D5  DK !W CA")
    assert (len(overtaken["tricks"]), overtaken["next"]["seat"]) == (1, "S")
    assert penalty_cards(overtaken) == {}


def test_playing_on_after_a_correction_keeps_the_cards(api):
    ruling = ruled(api, "H8 HA D8 H4 !S H3 S3")
    assert [trick["cards"] for trick in ruling["tricks"]] == [["H8", "HA", "H3", "H4"], ["S3"]]
    assert "cards_kept" in codes(ruling["assumptions"])
    assert ruled(api, "H8 HA D8 H4 !S H3 H5")["tricks"][0]["cards"][3] == "H5"


def test_both_sides_revoke_on_one_trick_and_only_one_plays_to_the_next(api):
    log = "H8 H2 S6 ST  SA !W"
    ruling = ruled(api, log)
    assert [(each["action"], each["transfer"]) for each in revokes(ruling)] == [
        ("corrected", 0)
    ] * 2
    assert all({"62C3", "64B8"} <= set(each["clauses"]) for each in revokes(ruling))
    ended = ruled(api, log, "H9 H4")
    assert (ended["next"]["seat"], penalty_cards(ended)) == ("E", {"S6": "major"})


@pytest.mark.parametrize(
    ("act", "clause"),
    [
        pytest.param("W+named_card", "63A2", id="naming a card"),
        pytest.param("W@10", "63A3", id="a claim"),
        pytest.param("S@10 =agree !S =established", "63A4", id="agreeing to a claim"),
        pytest.param("W:DK =refuse", "63A1", id="a lead that is withdrawn"),
    ],
)
def test_what_establishes_a_revoke(api, act, clause):
    (revoke,) = revokes(ruled(api, "H8 HA D8 H4", act, "!S"))
    assert (revoke["established"], revoke["clauses"][0], revoke["noticed"]) == (True, clause, True)


def test_a_revoke_is_noticed_only_once_someone_points_it_out(api):
    ruling = ruled(api, "H8 HA D8")
    (revoke,) = revokes(ruling)
    assert (revoke["noticed"], revoke["action"], ruling["next"]["seat"]) == (False, "correct", "S")
    assert "noticed_in_time" in codes(ruling["assumptions"])


@pytest.mark.parametrize(
    ("when", "clause"),
    [
        pytest.param("after_next_call", "64B4", id="after the next call"),
        pytest.param("after_round", "64B5", id="after the round"),
    ],
)
@pytest.mark.parametrize("rest", ["S3 S6 S@9", "S@9"], ids=["played on", "claimed at once"])
def test_late_notice_moves_no_trick(api, when, clause, rest):
    ruling = ruled(api, "H8 HA D8 H4", rest, attention("S", noticed=when))
    assert (ruling["result"]["declarer_tricks"], revokes(ruling)[0]["established"]) == (9, True)
    assert {clause, "64C1"} <= cited(ruling)


@pytest.mark.parametrize(
    "after",
    [
        pytest.param([], id="never pointed out"),
        pytest.param([attention("S", hands_returned=True)], id="the hands are back"),
    ],
)
def test_trick_12_stands_unless_it_is_pointed_out_with_a_hand_still_out(api, after):
    ruling = ruled(
        api, ELEVEN_TRICKS, "S2 HJ C2 H2  S3 C3 D2 D3", *after, contract="4H", hands=None
    )
    assert (ruling["phase"], ruling["result"]["declarer_tricks"]) == ("complete", 11)
    assert {"64B6", "62D1"} <= cited(ruling)


def test_a_lead_out_of_turn_to_trick_13_is_not_accepted(api):
    log = ELEVEN_TRICKS + "S2 S3 C2 D2  S:C3 E:HJ W:H2 N:D3"
    ruling = ruled(api, log, contract="3NT", hands=None)
    assert (ruling["tricks"][12]["leader"], ruling["tricks"][12]["winner"]) == ("E", "E")
    followed = ruled(
        api, log.replace("E:HJ W:H2 N:D3", "W:H2 N:D3 E:HJ"), contract="3NT", hands=None
    )
    assert [each["seat"] for each in followed["findings"] if each["trick"] == 13] == ["S"]


def test_dummy_may_not_question_a_defender(api):
    ruling = ruled(api, "H8 HA D8", attention("N", offender="E", question=True))
    assert {"61B2", "43B1", "62B1"} <= cited(ruling)


def test_dummy_without_rights_gains_nothing_by_pointing_out_a_defenders_revoke(api):
    ruling = ruled(api, "N+dummy_lost_rights H8 HA D8 !N H4 S3 S6 !S S@9")
    assert (ruling["result"]["declarer_tricks"], penalty_cards(ruling)) == (9, {})
    assert "43B3" in revokes(ruling)[0]["clauses"]


def test_without_hands_the_tables_word_or_the_right_card_proves_the_revoke(api):
    log = "H8 HA D8 H4"
    assert "nothing_proved" in codes(ruled(api, log, "!S", hands=None)["assumptions"])
    assert ruled(api, log, attention("S", offender="E", question=True), hands=None)["legal"]
    for word in ([attention("S", offender="E"), "H3"], ["!S E:H3"]):
        ruling = ruled(api, log, *word, "=keep", hands=None)
        assert ruling["tricks"][0]["cards"] == ["H8", "HA", "H3", "H4"]
        assert penalty_cards(ruling) == {"D8": "major"}


def test_a_later_card_proves_that_a_restriction_was_defied(api):
    (revoke,) = revokes(ruled(api, "E:H3 =require_H DK D2 D8 D5  H8", hands=None))
    assert (revoke["card"], revoke["duty"], revoke["established"]) == ("DK", "restriction", True)


def test_a_claim_in_the_middle_of_the_revoke_trick(api):
    ruling = ruled(api, SOUTH_WINS, "SA S2 S3 S6  H4 H8 HA H3  D2 D8 ST S@10")
    assert revokes(ruling)[0]["transfer"] == 2
    assert "open_trick_won" in codes(ruling["assumptions"])


@pytest.mark.parametrize(
    ("after", "status", "phase", "clause"),
    [
        pytest.param([], "agreed", "complete", "68D1", id="nobody objects"),
        pytest.param(["SA"], "played_on", "play", "68D2", id="a card follows"),
        pytest.param(
            [attention("E", about="claim")], "cancelled", "play", "68B2", id="partner objects"
        ),
        pytest.param(
            [attention("S", about="claim")], "contested", "play", "70A", id="declarer objects"
        ),
        pytest.param(
            [attention("S", about="claim"), "=play_on"],
            "played_on",
            "play",
            "68D2",
            id="all agree to play on",
        ),
        pytest.param(
            [attention("S", about="claim"), "=tricks_11"],
            "adjudicated",
            "complete",
            "70A",
            id="the director rules",
        ),
    ],
)
def test_what_becomes_of_a_defenders_claim(api, after, status, phase, clause):
    ruling = ruled(api, SOUTH_WINS, "W@9", *after)
    assert (ruling["claim"]["status"], ruling["phase"]) == (status, phase)
    assert clause in ruling["claim"]["clauses"]


def test_a_concession_that_partner_objects_to_establishes_nothing(api):
    ruling = ruled(api, "H8 HA D8 H4 W@13", attention("E", about="claim"))
    assert revokes(ruling)[0]["established"] is False


@pytest.mark.parametrize(
    ("log", "clause", "free"),
    [
        pytest.param("E+exposed_card+H3", "24A", True, id="a small card"),
        pytest.param("E+exposed_card+DA", "24B", False, id="an honour"),
        pytest.param("E:H3", "24B", False, id="a card led"),
        pytest.param("E+exposed_card+H3 E+exposed_card+H6", "24C", False, id="two cards"),
    ],
)
def test_a_card_during_the_auction(api, log, clause, free):
    ruling = ruled(api, log, calls=["1S"], dealer="S")
    assert ruling["findings"][-1]["clauses"] == [clause]
    assert (ruling["next"]["seat"], ruling["next"]["calls"] != ["pass"]) == ("W", free)


def test_declarer_may_ban_a_suit_after_a_withdrawn_call(api):
    calls = [{"type": "call", "call": call} for call in ("pass", "4S", "pass", "pass", "pass")]
    log = ["=refuse", calls[0], "=not_comparable", *calls[1:]]
    deal = {"calls": ["pass", "pass", "1S", "pass", "2S", "2H"], "dealer": "N"}
    assert to_choose(ruled(api, *log, **deal)) == (
        "S",
        "forbid_S forbid_H forbid_D forbid_C free_lead",
    )
    ruling = ruled(api, *log, "=forbid_H", **deal)
    assert ("H" in to_play(ruling)[1], ruling["next"]["clauses"]) == (False, ["26B"])
    assert revokes(ruled(api, *log, "=forbid_H HK H2 H3 H4 DK", **deal))[0]["transfer_range"] == [
        1,
        2,
    ]


@pytest.mark.parametrize(
    ("log", "pointer", "words"),
    [
        pytest.param(["=accept"], "/events/0/option", "No choice", id="no choice is due"),
        pytest.param(["E:H3 =refuse"], "/events/1/option", "become_dummy", id="not an option"),
        pytest.param(
            ["E:H3", {"type": "choice", "option": "accept", "seat": "W"}],
            "/events/1/seat",
            "South",
            id="not his choice",
        ),
        pytest.param(["E+exposed_card"], "/events/0/card", "needs", id="no card named"),
        pytest.param(
            ["E+exposed_card+SA"], "/events/0/card", "dealt to South", id="another player's card"
        ),
        pytest.param(
            ["H8 S+missed_trick"],
            "/events/1/fault",
            "three other cards",
            id="a missed trick too soon",
        ),
        pytest.param(
            ["H8 N+dummy_unbidden"], "/events/1/fault", "has not played", id="dummy has not played"
        ),
        pytest.param(["H8 W+told_to_lead"], "/events/1/fault", "No lead", id="no lead out of turn"),
        pytest.param([attention("E", about="claim")], "/events/0/about", "no claim", id="no claim"),
    ],
)
def test_what_cannot_have_happened(api, log, pointer, words):
    deal = {"contract": "4S", "declarer": "S", "hands": HANDS, "events": events(*log)}
    at, detail = api.refusal("/v1/bridge/deal", deal)
    assert (at, words in detail) == (pointer, True)


def test_a_whole_play_after_an_unfinished_auction_is_refused(api):
    deal = {"calls": ["1S", "pass"], "dealer": "S", "hands": HANDS, "cards": ["H8", "HA", "H3"]}
    assert "auction is not over" in api.refusal("/v1/bridge/deal", deal)[1]


def test_a_card_that_was_put_back_may_be_sent_again(api):
    ruling = ruled(api, SOUTH_WINS, "H4 DT HQ H9 !S  HK HQ H9")
    assert (ruling["tricks"][1]["cards"], ruling["next"]["seat"]) == (["H4", "HK", "HQ", "H9"], "W")


def test_a_corrected_revoke_is_not_said_to_be_unproved(api):
    ruling = ruled(api, "H8 HA D8 !E E:H3", hands=None)
    assert codes(ruling["assumptions"]) == ["reading_taken", "cards_in_turn"]


def test_a_pending_choice_takes_only_the_first_bare_attention(api):
    log = "H8 HA D8 H4  S:SA"
    assert revokes(ruled(api, log, "!W"))[0]["noticed"] is False
    assert revokes(ruled(api, log, "!W !W"))[0]["action"] == "corrected"
    late = ruled(api, log, attention("S", noticed="after_round"), declarer_tricks=9)
    assert (late["result"]["declarer_tricks"], "64B5" in cited(late)) == (9, True)


def test_a_refused_opening_lead_is_said_to_be_picked_up(api):
    assert "picked the card up" in ruled(api, "E:H3 =forbid_H")["findings"][0]["message"]
    assert "picked" not in ruled(api, "E:H3 =free_lead")["findings"][0]["message"]


@pytest.mark.parametrize(
    ("log", "listed"),
    [
        pytest.param("H8 HA D8 H4", True, id="an open revoke"),
        pytest.param("H8 HA D8 H4 S3 S6", False, id="an established revoke"),
        pytest.param("H8 HA H3 H4", False, id="no revoke"),
    ],
)
def test_a_claim_with_no_seat_is_an_assumption_when_a_revoke_turns_on_it(api, log, listed):
    ruling = ruled(api, log, {"type": "claim", "declarer_tricks": 9})
    assert ("declarer_claimed" in codes(ruling["assumptions"])) == listed


def test_a_total_beside_a_claim_agrees_to_it_or_is_refused(api):
    ruling = ruled(api, "H8 HA D8 H4 S@9", declarer_tricks=9)
    assert (ruling["claim"]["status"], ruling["result"]["declarer_tricks"]) == ("agreed", 10)
    deal = {"contract": "4S", "declarer": "S", "declarer_tricks": 10, "events": events("S@9")}
    assert api.refusal("/v1/bridge/deal", deal)[0] == "/declarer_tricks"


def test_a_total_that_waits_for_a_correction_says_so(api):
    ruling = ruled(api, "H8 HA D8 H4 !S", declarer_tricks=9)
    assert (ruling["result"], codes(ruling["assumptions"])) == (None, ["total_waits"])


def test_agreeing_to_a_claim_establishes_a_revoke_only_once_that_is_final(api):
    log = "H8 HA S6 H4 S@9 =agree "
    ended = ruled(api, log)
    assert ended["result"]["declarer_tricks"] == 11
    assert "agreement_final" in codes(ended["assumptions"])
    asked = ruled(api, log, "!S")
    assert (revokes(asked)[0]["established"], asked["result"]) == (None, None)
    assert (asked["next"]["by"], asked["next"]["options"]) == (
        "director",
        ["correct", "established"],
    )
    assert ruled(api, log, "!S =established")["result"]["declarer_tricks"] == 11
    corrected = ruled(api, log, "!S =correct")
    assert (revokes(corrected)[0]["action"], corrected["claim"]["status"]) == (
        "corrected",
        "contested",
    )


@pytest.mark.parametrize(
    ("noticed", "established"),
    [
        pytest.param(None, False, id="at once"),
        pytest.param("after_round", True, id="after the round"),
    ],
)
def test_an_objection_before_the_round_ends_takes_an_agreement_back(api, noticed, established):
    ruling = ruled(api, "H8 HA S6 H4 S@9 =agree", attention("E", about="claim", noticed=noticed))
    assert revokes(ruling)[0]["established"] is established
    assert "agreement_final" not in codes(ruling["assumptions"])


def test_a_ruff_does_not_repeat_an_accepted_card_of_the_suit_and_the_director_is_told(api):
    log = "E:H9 =free_lead H8 HA H3 H4  HQ H9 H5 HT  H2 S6 D5 HJ  DA S@9"
    ruff = revokes(ruled(api, log))[1]
    assert (ruff["card"], ruff["transfer"], ruff["referral"]["point"]) == ("S6", 2, "unlike_repeat")


def test_a_new_penalty_card_gives_declarer_his_options_again(api):
    ruling = ruled(api, "E:H3 =free_lead E+exposed_card+CJ")
    assert to_choose(ruling) == ("S", "require_H require_C forbid_H forbid_C forbid_HC free_lead")


def test_a_suit_that_is_forbidden_cannot_also_be_required(api):
    ruling = ruled(api, "E:H3 =forbid_H DK D2 D8 D5 E+exposed_card+H9 E+exposed_card+CJ")
    assert to_choose(ruling) == ("S", "require_C forbid_H forbid_C forbid_HC free_lead")


@pytest.mark.parametrize(
    ("before", "wrong", "trick"),
    [
        pytest.param(SOUTH_WINS, "N:HA !E", "SA S2 S3 S6", id="dummy, then declarer"),
        pytest.param(SOUTH_WINS, "N:H2", "H4 H8 HQ H3", id="in the same suit"),
        pytest.param("", "E:H3", "DK D2 D8 D5", id="the wrong defender, then the right one"),
        pytest.param("", "E:H3", "HK HA H3 H4", id="and the card comes back to the trick"),
        pytest.param("", "E:D8", "DK D2 D9 D5", id="or another of its suit does"),
    ],
)
def test_the_table_plays_to_the_right_hands_lead_after_the_wrong_ones(api, before, wrong, trick):
    ruling = ruled(api, before, wrong, trick)
    assert (ruling["tricks"][-1]["cards"], penalty_cards(ruling)) == (trick.split(), {})
    assert codes(ruling["findings"]) == ["out_of_turn"]
    assert codes(ruling["assumptions"])[0] == "lead_retracted"


def test_a_lead_that_was_accepted_is_never_taken_as_retracted(api):
    ruling = ruled(api, "E:H3 =accept W:DK N:D2")
    assert ruling["tricks"][0]["cards"] == ["H3", "DK", "D2"]


@pytest.mark.parametrize("hands", [HANDS, None], ids=["hands", "no hands"])
def test_a_defender_with_a_penalty_card_fails_to_follow_another_suit(api, hands):
    log = "DK D2 E+exposed_card+CJ D8 D5  DQ D3 S6 D6 "
    word = attention("S", offender="E", trick=2)
    (early,) = revokes(ruled(api, log, word, hands=hands))
    assert (early["duty"], early["action"]) == ("follow_suit", "corrected")
    late = ruled(api, log, "CJ", word, hands=hands, declarer_tricks=9)
    assert late["result"]["declarer_tricks"] == 11
    assert ("could_have_followed" in codes(late["assumptions"])) == (hands is None)


def test_a_minor_penalty_card_exempts_a_revoke_only_if_no_honour_is_hidden(api):
    log = "DK D2 DA D5 W+exposed_card+H8  H3 H4 S2 H2  DQ"
    assert revokes(ruled(api, log, declarer_tricks=9))[0]["transfer"] == 2
    unseen = ruled(api, log, declarer_tricks=9, hands=None)
    assert "no_honour_held" in codes(unseen["assumptions"])


@pytest.mark.parametrize(
    "when",
    [
        pytest.param({"noticed": "after_round"}, id="after the round"),
        pytest.param({"hands_returned": True}, id="the hands are back"),
    ],
)
def test_only_an_objection_at_once_cancels_partners_concession(api, when):
    ruling = ruled(api, "DK D2 S6 D5 E@9", attention("W", about="claim", **when))
    assert (ruling["claim"]["status"], revokes(ruling)[0]["established"]) == ("contested", True)


@pytest.mark.parametrize(
    "after",
    [
        ["W@12 !S", attention("E", about="claim")],
        ["S@9", attention("S", hands_returned=True)],
    ],
    ids=["the concession is cancelled", "the hands are back"],
)
def test_a_revoke_that_a_claim_leaves_unestablished_is_corrected(api, after):
    ruling = ruled(api, "DK D2 S6 D5", *after)
    assert (revokes(ruling)[0]["action"], to_play(ruling)) == ("corrected", ("E", "DA DJ D9 D8"))


@pytest.mark.parametrize(
    "discard", [pytest.param("C7", id="in two suits"), pytest.param("D8", id="in one suit")]
)
def test_discards_on_a_lead_from_the_wrong_hand_do_not_retract_it(api, discard):
    hands = {
        "N": ".AQ2.65432.65432",
        "E": ".9763.AJ987.KJ87",
        "S": "AKQJT76543.54..A",
        "W": "982.KJT8.KQT.QT9",
    }
    ruling = ruled(api, f"HK HA H6 H4  SA D2 {discard} S2", hands=hands)
    assert (ruling["tricks"][1]["winner"], revokes(ruling)) == ("S", [])


def test_declarer_cannot_require_a_second_suit(api):
    ruling = ruled(api, "E+exposed_card+DA =require_D E+exposed_card+CJ")
    assert to_choose(ruling) == ("S", "forbid_C free_lead")


def test_the_end_of_the_round_settles_an_agreement_that_the_director_was_asked_about(api):
    ruling = ruled(api, "H8 HA S6 H4 S@9 =agree !S", attention("S", noticed="after_round"))
    assert (ruling["next"], ruling["result"]["declarer_tricks"]) == (None, 11)


def test_an_attention_that_no_card_explains_stays_listed_as_play_goes_on(api):
    ruling = ruled(api, "HK H2 S3 !S H7", hands=None)
    assert codes(ruling["assumptions"]) == ["nothing_proved", "other_reading"]
