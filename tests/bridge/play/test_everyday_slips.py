"""Dummy's card, two cards at once, an extra card, a card let off, and what stops at a claim."""

import pytest

from tests.support.bridge_table import (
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

UNBIDDEN, MISNAMED = "N+dummy_unbidden", "S+dummy_misnamed"


def tricks(ruling):
    return [" ".join(each["cards"]) for each in ruling["tricks"]]


def refused(api, *log):
    body = {"contract": "4S", "declarer": "S", "events": events(*log)}
    response = api.send("POST", "/v1/bridge/deal", json=body)
    assert response.status_code == 422
    return response.json["errors"][0]["detail"]


# Dummy's card.


@pytest.mark.parametrize(
    ("story", "clause"),
    [
        pytest.param(f"H8 H2 H9 {UNBIDDEN} !S N:HQ", "45D1", id="declarer protests"),
        pytest.param(f"H8 H2 H9 {UNBIDDEN} !S HQ", "45D1", id="the new card is bare"),
        pytest.param(f"H8 H2 {UNBIDDEN} H9 N:HQ", "45D1", id="dummy just swaps it"),
        pytest.param(f"H8 H2 H9 {MISNAMED} HQ", "45C4(b)", id="a slip of the tongue"),
    ],
)
@pytest.mark.parametrize("hands", [{}, {"hands": None}], ids=["hands", "no hands"])
def test_dummys_card_is_replaced_and_the_next_defender_may_change(api, story, clause, hands):
    ruling = ruled(api, story, **hands)
    assert (tricks(ruling), to_choose(ruling)) == (["H8 HQ"], ("E", "keep change"))
    assert {clause, "47D"} <= cited(ruling)
    ruling = ruled(api, story, "=change H3 H4", **hands)
    assert (tricks(ruling), penalty_cards(ruling)) == (["H8 HQ H3 H4"], {})
    assert len(ruling["findings"]) == 1


@pytest.mark.parametrize(
    ("then", "trick"),
    [
        pytest.param("=keep", "H8 HQ H9 H4", id="declarer's card stays when East's does"),
        pytest.param("=change H3 =change H5", "H8 HQ H3 H5", id="he may change when East does"),
        pytest.param("E:H3 S:H5", "H8 HQ H3 H5", id="the cards alone say so"),
        pytest.param("H9 H4", "H8 HQ H9 H4", id="the kept cards are listed again"),
    ],
)
def test_declarer_changes_only_after_his_right_hand_opponent(api, then, trick):
    ruling = ruled(api, f"H8 H2 H9 H4 {UNBIDDEN} !S HQ", then)
    assert (tricks(ruling), ruling["next"]["seat"]) == ([trick], "N")


def test_a_lead_to_the_next_trick_goes_back_when_the_trick_changes_hands(api):
    ruling = ruled(api, f"H8 H2 H9 H4 DA {UNBIDDEN} !S HQ =keep")
    assert (tricks(ruling), penalty_cards(ruling)) == (["H8 HQ H9 H4"], {})


def test_when_dummy_leads_another_suit_those_who_can_must_follow(api):
    ruling = ruled(api, f"H8 HA H3 H4 C2 C7 {UNBIDDEN} !S D2")
    assert to_play(ruling) == ("E", "DA DJ D9 D8")


def test_play_that_goes_on_keeps_dummys_card(api):
    ruling = ruled(api, f"H8 H2 H9 {UNBIDDEN} !S S:H4")
    assert (tricks(ruling), codes(ruling["assumptions"])) == (["H8 H2 H9 H4"], ["cards_kept"])


@pytest.mark.parametrize(
    ("story", "clause"),
    [
        pytest.param(f"H8 H2 H9 H4 DA D5 {UNBIDDEN} !S", "45D2", id="both sides have played on"),
        pytest.param(f"H8 H2 H9 H4 {MISNAMED}", "45C4(a)", id="declarer has played from hand"),
    ],
)
def test_too_late_to_change_dummys_card(api, story, clause):
    ruling = ruled(api, story)
    assert (tricks(ruling)[0], clause in cited(ruling)) == ("H8 H2 H9 H4", True)


# Two cards at once.


def test_two_small_cards_sent_as_cards_leave_a_minor_penalty_card(api):
    ruling = ruled(api, "H6 H3 E:H9 E:H2 S:HA S:S3 W:S4 N:SA E:S7", hands=None)
    assert (tricks(ruling), penalty_cards(ruling)) == (
        ["H6 H3 H9 HA", "S3 S4 SA S7"],
        {"H2": "minor"},
    )
    assert "58B2" in cited(ruling)
    # He may have picked the other card.
    assert codes(ruling["assumptions"]) == ["two_at_once", "other_reading"]


def test_another_suit_from_the_player_who_is_winning_is_a_lead(api):
    ruling = ruled(api, "H8 H2 H9 E:DA H4")
    assert (tricks(ruling), penalty_cards(ruling)) == (["H8 H2 H9 H4", "DA"], {})


def test_the_player_picks_and_an_opponent_who_followed_may_change(api):
    story = "H8 H2 H9 H4 E+second_card+H3"
    assert to_choose(ruled(api, story)) == ("E", "play_H9 play_H3")
    assert penalty_cards(ruled(api, story, "=play_H9")) == {"H3": "minor"}
    ruling = ruled(api, story, "=play_H3")
    assert (penalty_cards(ruling), to_choose(ruling)) == ({"H9": "minor"}, ("S", "keep change"))
    assert ("58B3" in cited(ruling), ruling["findings"][0]["card"]) == (True, "H9")
    assert ruled(api, story, "=play_H3 =keep")["tricks"][0]["winner"] == "W"


def test_an_honour_is_major_and_declarer_has_no_penalty_card(api):
    assert penalty_cards(ruled(api, "H8 W+second_card+HK H2")) == {"HK": "major"}
    ruling = ruled(api, "H8 H2 H9 H4 S+second_card+H5 =play_H5")
    assert (tricks(ruling), penalty_cards(ruling)) == (["H8 H2 H9 H5"], {})


def test_the_second_card_needs_a_first(api):
    assert "played no card yet" in refused(api, "H8 E+second_card+H3")


# An extra card found late.


def test_an_extra_card_goes_back_and_can_be_played(api):
    ruling = ruled(api, "H8 H2 H9 H4 DA D5 DT D2 E+extra_card+C7 E:C7", hands=None)
    assert (codes(ruling["findings"]), penalty_cards(ruling)) == (["extra_card"], {})
    assert ("67B2" in cited(ruling), tricks(ruling)[2]) == (True, "C7")


def test_it_counts_as_held_all_along(api):
    ruling = ruled(api, "DK D2 D3 D4 HK H2 S3 H5 CA C2 C3 C4 E+extra_card+H7", hands=None)
    (revoke,) = revokes(ruling)
    assert (revoke["trick"], revoke["established"], revoke["noticed"]) == (2, True, True)


# No penalty card.


@pytest.mark.parametrize(
    "story",
    [
        pytest.param("E+exposed_card+DA E+no_penalty_card", id="before the lead"),
        pytest.param("H8 E+exposed_card+DA E+no_penalty_card+DA", id="dropped"),
        pytest.param("H8 H2 C7 !S H3 E+no_penalty_card", id="a corrected revoke"),
        pytest.param("H8 H2 E+exposed_card+H3 H9 E+no_penalty_card", id="already passed over"),
    ],
)
def test_the_director_lets_a_card_off(api, story):
    ruling = ruled(api, story)
    assert (penalty_cards(ruling), "50" in cited(ruling)) == ({}, True)
    assert "options" not in ruling["next"]
    assert all(each["duty"] == "follow_suit" for each in revokes(ruling))


def test_the_small_card_that_is_left_is_minor_again(api):
    story = "H8 E+exposed_card+C7 E+exposed_card+DA E+no_penalty_card+DA"
    assert penalty_cards(ruled(api, story)) == {"C7": "minor"}


def test_only_a_penalty_card_can_be_let_off(api):
    assert "No such penalty card" in refused(api, "H8 E+no_penalty_card+DA")


# Claims.


@pytest.mark.parametrize(
    "then",
    [
        pytest.param(attention("W", about="claim"), id="partner stops the concession"),
        pytest.param("!W", id="with a plain attention"),
        pytest.param("!S =play_on", id="all agree to play on"),
    ],
)
def test_a_card_shown_with_a_concession_is_no_penalty_card(api, then):
    ruling = ruled(api, "H8 HA H3 H4 E@13 E+exposed_card+DA", then)
    assert (penalty_cards(ruling), ruling["findings"], ruling["next"]["seat"]) == ({}, [], "N")


def test_nor_is_one_listed_just_before_it_unlike_one_dropped_earlier(api):
    story = "H8 E+exposed_card+CJ HA H3 H4 E+exposed_card+DA E@13"
    ruling = ruled(api, story, attention("W", about="claim"))
    assert penalty_cards(ruling) == {"CJ": "major"}
    assert codes(ruling["assumptions"]) == ["shown_with_concession"]


@pytest.mark.parametrize("who", ["!E", "!N", "!"])
def test_calling_the_director_after_a_claim_contests_it(api, who):
    ruling = ruled(api, "H8 HA H3 H4 S@10", who)
    assert (ruling["claim"]["status"], ruling["result"]) == ("contested", None)
    assert codes(ruling["assumptions"]) == ["claim_doubted"]


def test_a_claim_accepts_no_lead_out_of_turn(api):
    story = "H8 HA H3 H4 E:DA S@10"
    ruling = ruled(api, story)
    assert [each["clauses"] for each in ruling["findings"]] == [["56"]]
    assert (ruling["result"]["score"]["NS"], ruling["assumptions"]) == (420, [])
    assert to_choose(ruled(api, story, "!E =play_on")) == ("S", "accept refuse")


def test_a_claim_does_not_give_up_the_options_over_a_card_played_early(api):
    assert "60A1" not in cited(ruled(api, "H8 HA H3 H4 D2 W:DK S@10"))


# Two irregularities at once.

WON = "H8 HA H3 H4"  # Dummy is on lead.
TOLD = "S+told_to_lead"


@pytest.mark.parametrize(
    ("story", "left", "seat"),
    [
        pytest.param(f"{WON} E:DA S:D5", [WON], "N", id="declarer has played to it"),
        pytest.param("E:H3 S+dummy_seen", [], "W", id="dummy was seen"),
        pytest.param(f"{WON} E:DA =refuse", [WON], "N", id="it was refused"),
        pytest.param("H8 E:H9", ["H8"], "N", id="a play, and not a lead"),
    ],
)
def test_a_card_played_on_an_opponents_word_cannot_be_accepted(api, story, left, seat):
    ruling = ruled(api, story, TOLD)
    assert (tricks(ruling), ruling["next"]["seat"], penalty_cards(ruling)) == (left, seat, {})
    assert "47E1" in cited(ruling)


def test_such_a_lead_establishes_no_revoke_even_once_refused(api):
    ruling = ruled(api, "H8 HA E:C7 H4 E:DA =refuse", TOLD, "!S")
    assert [each["action"] for each in revokes(ruling)] == ["corrected"]


@pytest.mark.parametrize(
    "story",
    [
        pytest.param(f"{WON} C2 C7 CA C9 CK CT N:D2 {UNBIDDEN} C8 S:SA", id="it did not follow"),
        pytest.param(
            f"H8 HA E:C8 H4 C2 C7 CA C9 CK CT C3 {UNBIDDEN}", id="an old revoke is hidden"
        ),
    ],
)
def test_an_unbidden_card_goes_back_until_both_sides_have_played_on(api, story):
    ruling = ruled(api, story, "!W")
    assert (tricks(ruling)[2:], ruling["next"]["seat"]) == (["CK CT"], "N")


def test_two_cards_found_after_both_sides_played_on_leave_no_penalty_card(api):
    ruling = ruled(api, "H8 H2 H9 H4 E:DA S:D5 W+second_card+HT")
    assert (penalty_cards(ruling), "67B2" in cited(ruling)) == ({}, True)


@pytest.mark.parametrize(("picked", "other"), [("H3", "H6"), ("H6", "H3")])
def test_a_player_picks_among_three_cards(api, picked, other):
    ruling = ruled(api, f"H8 H2 H9 E+second_card+H3 E+second_card+H6 =play_{picked}")
    assert (tricks(ruling), revokes(ruling)) == ([f"H8 H2 {picked}"], [])
    assert penalty_cards(ruling) == {"H9": "major", other: "major"}


@pytest.mark.parametrize(
    ("story", "last"),
    [
        pytest.param(f"{WON} E:DA =refuse D2 DA", "D2 DA", id="since played in turn"),
        pytest.param(f"{WON} E:DA D5 DT D2 C7 CA", "C7 CA", id="both sides have played on"),
    ],
)
def test_an_opponents_word_that_is_reported_late_undoes_nothing(api, story, last):
    assert tricks(ruled(api, story, TOLD))[-1] == last


def test_a_card_dropped_with_a_wrong_opening_lead_adds_to_declarers_options(api):
    ruling = ruled(api, "E:H3 E+exposed_card+CJ =forbid_HC")
    assert (penalty_cards(ruling), to_play(ruling)) == ({}, ("W", "S9 S8 S2 DK DQ DT"))


def test_the_next_player_follows_to_a_changed_lead_though_no_hand_is_known(api):
    ruling = ruled(api, f"{WON} D2 {UNBIDDEN} DA !S C2 C7 CA C9", hands=None)
    assert tricks(ruling) == [WON, "C2 C7 CA C9"]


# Two cards at once, with another fault.


@pytest.mark.parametrize("both", ["E:DA E+second_card+D9", "E:DA E:D9"])
def test_a_player_who_leads_two_cards_out_of_turn_picks_before_declarer_chooses(api, both):
    assert to_choose(ruled(api, WON, both)) == ("E", "play_DA play_D9")
    ruling = ruled(api, WON, both, "=play_D9")
    assert (tricks(ruling), to_choose(ruling)) == ([WON, "D9"], ("S", "accept refuse"))
    assert [each["card"] for each in ruling["findings"] if each["code"] == "out_of_turn"] == ["D9"]
    assert penalty_cards(ruled(api, WON, both, "=play_DA =accept")) == {"D9": "minor"}
    assert penalty_cards(ruled(api, WON, both, "=refuse")) == {"DA": "major", "D9": "major"}


@pytest.mark.parametrize(
    ("story", "option"),
    [
        pytest.param("E:H3 E+second_card+C7 !S =play_C7", "forbid_HC", id="an opening lead"),
        pytest.param(f"{WON} D2 W:DK W+second_card+DT =play_DT", "highest", id="before partner"),
        pytest.param(
            f"{WON} E+exposed_card+DA D2 DA E+second_card+D8 =play_D8",
            "refuse",
            id="not the one due",
        ),
    ],
)
def test_the_card_picked_is_judged_as_if_it_had_come_alone(api, story, option):
    ruling = ruled(api, story)
    assert (ruling["next"]["seat"], option in ruling["next"]["options"]) == ("S", True)
    assert ruling["tricks"][-1]["cards"][-1] == story[-2:]


def test_he_may_pick_the_penalty_card_that_was_due(api):
    ruling = ruled(api, f"{WON} E+exposed_card+DA D2 D8 E+second_card+DA =play_DA")
    assert (revokes(ruling), penalty_cards(ruling)) == ([], {"D8": "minor"})


def test_two_cards_from_declarer_before_the_opening_lead_both_go_back(api):
    ruling = ruled(api, "S:SA S+second_card+CA")
    assert (tricks(ruling), ruling["next"]["seat"], "24D" in cited(ruling)) == ([], "W", True)


@pytest.mark.parametrize(("then", "clause"), [("", "67A2"), ("DA", "67A2"), ("DA D5", "67B2")])
def test_an_extra_card_is_found_late_only_once_both_sides_have_played_on(api, then, clause):
    (found,) = ruled(api, f"H8 H2 H9 H4 {then}", extra_card(1))["findings"]
    assert found["clauses"][0] == clause


# Dummy's card, with another fault.

SOUTH_LEADS = f"{WON} C2 C7 CA C9 SA"


@pytest.mark.parametrize(
    ("story", "clause"),
    [
        pytest.param(f"{SOUTH_LEADS} N:S3 E:S6", "57C1", id="declarer named it"),
        pytest.param(f"{SOUTH_LEADS} N:S3 {UNBIDDEN} E:S6", "57C2", id="dummy jumped"),
        pytest.param(f"{SOUTH_LEADS} N:S3 E:S6 {UNBIDDEN}", "57C2", id="that is told afterwards"),
        pytest.param(f"{WON} D2 {UNBIDDEN} W:DK", "57C2", id="dummy led unbidden"),
        pytest.param(f"{WON} D2 W:DK {UNBIDDEN}", "57C2", id="and that is told afterwards"),
    ],
)
def test_a_defender_who_plays_before_partner_is_excused_by_dummys_card(api, story, clause):
    ruling = ruled(api, story)
    assert cited(ruling) & {"57A", "57C1", "57C2"} == {clause}
    assert ("57C3" in cited(ruling)) == (clause == "57C1")


@pytest.mark.parametrize(
    ("story", "last", "seat"),
    [
        pytest.param(f"{SOUTH_LEADS} N:S3 {UNBIDDEN} !W W:S2", "SA S2", "N", id="played early"),
        pytest.param(f"H8 H2 H9 H4 N:D2 {UNBIDDEN} !W", "H8 H2 H9 H4", "E", id="led"),
        pytest.param(f"H8 H2 H9 H4 N:D2 E:DA {UNBIDDEN} !S", "H8 H2 H9 H4", "E", id="played to"),
    ],
)
def test_an_unbidden_card_out_of_turn_goes_back_and_the_right_player_plays(api, story, last, seat):
    ruling = ruled(api, story)
    assert (tricks(ruling)[-1], to_play(ruling)[0], penalty_cards(ruling)) == (last, seat, {})


def test_a_misnamed_card_played_early_is_replaced_and_the_turn_stays(api):
    ruling = ruled(api, f"{SOUTH_LEADS} N:S3 {MISNAMED} S4")
    assert (tricks(ruling)[-1], ruling["next"]["seat"]) == ("SA S4", "W")


@pytest.mark.parametrize("then", [f"{MISNAMED} C2 =highest", f"=highest {MISNAMED} C2"])
def test_a_misnamed_lead_does_not_excuse_a_card_played_before_partners(api, then):
    ruling = ruled(api, f"{WON} D2 W:DK {then}")
    assert (penalty_cards(ruling), to_play(ruling)) == ({"DK": "major"}, ("E", "CJ"))


def test_a_changed_card_may_not_take_the_place_of_a_penalty_card(api):
    ruling = ruled(api, f"{WON} E+exposed_card+DA D2 DA {MISNAMED} D3 =change D8")
    assert to_choose(ruling) == ("S", "accept refuse")


@pytest.mark.parametrize("since", ["", "DA"])
def test_dummys_card_replaces_an_unbidden_one_after_the_trick_too(api, since):
    ruling = ruled(api, f"H8 H2 H9 H4 {since} {UNBIDDEN} N:HQ =keep")
    assert (codes(ruling["findings"]), tricks(ruling)) == (["dummy_played"], ["H8 HQ H9 H4"])


@pytest.mark.parametrize("then", [f"{MISNAMED} C2", f"=highest {MISNAMED} C2"])
def test_a_penalty_that_outlasts_a_changed_lead_is_listed_as_assumed(api, then):
    assert "early_card_not_excused" in codes(ruled(api, f"{WON} D2 W:DK {then}")["assumptions"])


def test_a_lead_before_partners_card_is_free_once_declarer_has_played_from_both_hands(api):
    ruling = ruled(api, f"{WON} D2 DA D5 E:CJ")
    assert ("57C1" in cited(ruling), penalty_cards(ruling)) == (True, {})


@pytest.mark.parametrize("then", ["=forbid_H", "=require_H", "=free_lead", "S:H4"])
def test_a_lead_on_an_opponents_word_is_neither_accepted_nor_penalised(api, then):
    ruling = ruled(api, f"E:H3 {then} E+told_to_lead")
    assert (cited(ruling), penalty_cards(ruling)) == ({"54", "47E1"}, {})
    assert (ruling["next"]["seat"], len(ruling["next"]["cards"])) == ("W", 13)


def extra_card(trick):
    return {"type": "fault", "fault": "extra_card", "seat": "E", "card": "C7", "trick": trick}


@pytest.mark.parametrize(
    ("trick", "clauses"), [(1, {"67B2"}), (2, {"67A2", "58B1"}), (None, {"67A2", "67B2"})]
)
def test_its_trick_says_whether_an_extra_card_was_found_in_time(api, trick, clauses):
    assert cited(ruled(api, f"{WON} D2 DA", extra_card(trick))) == clauses


def test_an_extra_card_lies_in_a_trick_that_its_player_played_to(api):
    assert "East has not played to trick 2" in refused(api, f"{WON} D2", extra_card(2))


def test_an_unbidden_card_goes_back_if_attention_came_before_the_report(api):
    ruling = ruled(api, f"H8 H2 H9 !S {UNBIDDEN} HA", hands=None)
    assert (tricks(ruling), to_choose(ruling)) == (["H8 HA"], ("E", "keep change"))


@pytest.mark.parametrize(
    ("seat", "clauses"), [("E", {"69B"}), ("S", {"71"}), (None, {"69B", "71"})]
)
def test_a_claim_doubted_after_the_next_call_is_no_longer_under_law_70(api, seat, clauses):
    story = f"{WON} S@10", attention(seat, about="claim", noticed="after_next_call")
    ruling = ruled(api, *story)
    assert (cited(ruling), "play_on" in ruling["next"]["options"]) == (clauses, False)
    ruling = ruled(api, *story, "=tricks_9")
    assert (cited(ruling), ruling["result"]["score"]["NS"]) == (clauses, -50)


def test_a_dispute_cites_the_same_clauses_for_a_lead_after_both_of_declarers_cards(api):
    facts = {"offender": "defender", "partner_played": False, "both_hands_played": True}
    body = {"situation": "premature_play", "played_to": "next_trick", **facts}
    assert set(api.post("/v1/bridge/dispute", body)["clauses"]) == {"57C1", "67A1"}


@pytest.mark.parametrize("hands", [HANDS, None])
def test_an_opponents_word_may_be_reported_before_the_lead_that_it_prompted(api, hands):
    told = {"type": "fault", "fault": "told_to_lead"}
    ruling = ruled(api, "H8 HA H3 H4", told, "E:DA", hands=hands)
    (found,) = ruling["findings"]
    assert (found["card"], found["clauses"][-1], penalty_cards(ruling)) == ("DA", "47E1", {})
    assert (ruling["tricks"][0]["winner"], ruling["next"]["seat"]) == ("N", "N")


@pytest.mark.parametrize(
    "story",
    [
        pytest.param("H8 H2 N+dummy_unbidden !S H9 H4", id="at once"),
        pytest.param("H8 H2 H9 !S N+dummy_unbidden H4", id="after the next card"),
    ],
)
def test_declarer_may_keep_an_unbidden_card_though_no_hand_or_seat_shows_it(api, story):
    ruling = ruled(api, story, "DA D5 DT D2 H3 H5 HK HA", hands=None)
    assert ruling["tricks"][0]["cards"] == ["H8", "H2", "H9", "H4"]
    assert codes(ruling["findings"]) == ["dummy_played"]


@pytest.mark.parametrize("hands", [HANDS, None])
@pytest.mark.parametrize(
    ("log", "lead", "withdrawn"),
    [
        pytest.param(["=forbid_H H8 !S DK"], "DK", "H8", id="a forbidden suit"),
        pytest.param(["=forbid_H H8 W:DK"], "DK", "H8", id="he mends it himself"),
        pytest.param(["=require_H DK !S W:H8"], "H8", "DK", id="he finds the suit required"),
        pytest.param(["=require_H DK !S H8"], "H8", "DK", id="and no seat says so"),
        pytest.param(["=require_H DK", attention("S", offender="W"), "H8"], "H8", "DK", id="named"),
    ],
)
def test_a_lead_that_defies_declarers_choice_is_corrected(api, log, lead, withdrawn, hands):
    ruling = ruled(api, "E:H3", *log, hands=hands)
    assert [(r["seat"], r["action"]) for r in revokes(ruling)] == [("W", "corrected")]
    assert (ruling["tricks"][0]["cards"], penalty_cards(ruling)) == ([lead], {withdrawn: "major"})


def test_attention_alone_does_not_show_that_the_leader_held_the_suit_required(api):
    assert revokes(ruled(api, "E:H3 =require_H DK !S", hands=None)) == []


def test_a_forbidden_lead_from_an_unknown_hand_is_only_taken_as_a_revoke(api):
    ruling = ruled(api, "E:H3 =forbid_H H8 !S", hands=None)
    assert "could_have_obeyed" in codes(ruling["assumptions"])


@pytest.mark.parametrize("hands", [HANDS, None])
def test_a_defender_named_for_not_playing_his_highest_card_corrects_it(api, hands):
    log = "H8 HA H3 H4 D2 W:DK =highest D8", attention("S", offender="E"), "DA"
    ruling = ruled(api, *log, hands=hands)
    assert ruling["tricks"][1]["cards"] == ["D2", "DA"]
    assert penalty_cards(ruling) == {"DK": "major", "D8": "major"}


@pytest.mark.parametrize("hands", [HANDS, None])
def test_a_card_that_is_played_again_shows_that_the_other_was_picked(api, hands):
    ruling = ruled(api, "H8 HA H3 H4 S+second_card+H5 H2 H6 H4", hands=hands)
    assert [each["cards"][-1] for each in ruling["tricks"]] == ["H5", "H4"]


@pytest.mark.parametrize("again", ["", "DQ"])
def test_a_lead_made_before_declarer_left_it_free_may_be_listed_again(api, again):
    ruling = ruled(api, "DK D2 D8 D5 E+exposed_card+HT DQ !S =free_lead", again, "D3", hands=None)
    assert ruling["tricks"][1]["cards"] == ["DQ", "D3"]


def test_dummys_next_lead_does_not_replace_an_unbidden_card_that_won(api):
    ruling = ruled(api, "H8 HA H3 H4 N+dummy_unbidden !S D2 DA D5 DT")
    assert (tricks(ruling), revokes(ruling)) == (["H8 HA H3 H4", "D2 DA D5 DT"], [])
