"""Each situation's rulings, with the values that the Laws give."""

import pytest

from tests.bridge.disputes.accounts import URL, fields


def law(name, situation, facts, clauses, outcome=""):
    return pytest.param({"situation": situation, **fields(facts)}, clauses, outcome, id=name)


REVOKE = "offender=defender noticed=in_time played_on=yes"
OPENING = "led_to=first_trick offender=defender"
LATER = "led_to=later_trick since_lead=nothing"
EARLY = "offender=defender partner_played=no"
DROPPED = "shown_during=play offender=defender partner_could_see=yes"
DOUBTED = "objection=doubted claim_choice=director claimer=declarer tricks_moved=1"
REFUSED = "lho_called=no unintended=no bid_choice=refuse"
TURN = "called_since=nobody call_choice=refuse"
HESITATION = "information_given=yes partner_acted=yes suggested=yes"

CASES = [
    law(
        "ruff and a later trick",
        "revoke",
        f"{REVOKE} trick=4 won_by=offender won_later=yes",
        "64A1 64C1",
        "transfer=2",
    ),
    law(
        "noticed on the next board",
        "revoke",
        "offender=defender noticed=after_next_call",
        "64B4",
        "transfer=0",
    ),
    law(
        "trick 12 is replayed",
        "revoke",
        f"{REVOKE} twelfth_trick=yes hands_returned=no",
        "62D1 62D2 64B6",
        "transfer=0 card=goes_back",
    ),
    law(
        "penalty card due",
        "revoke",
        "offender=defender noticed=in_time played_on=no penalty_card=yes "
        "declarer_played_since=no other_card_choice=refuse",
        "52A 52B2",
        "penalty_card=major",
    ),
    law(
        "opening lead, suit forbidden",
        "lead_out_of_turn",
        f"{OPENING} since_opening_lead=nothing opening_choice=forbid",
        "54D 50D2 50E",
        "restriction=forbid penalty_card=picked_up",
    ),
    law(
        "options read out",
        "lead_out_of_turn",
        f"{OPENING} since_opening_lead=nothing opening_choice=unknown",
        "54",
    ),
    law(
        "dummy seen",
        "lead_out_of_turn",
        f"{OPENING} since_opening_lead=dummy_seen",
        "54C",
        "card=stands",
    ),
    law(
        "trick 7, partner leads",
        "lead_out_of_turn",
        "trick=7 offender=defender since_lead=nothing lead_choice=refuse partner_on_lead=yes "
        "lead_option=free_lead",
        "56 50D1 50D2",
        "penalty_card=major",
    ),
    law(
        "declarer from the wrong hand",
        "lead_out_of_turn",
        f"{LATER} offender=dummy lead_choice=refuse",
        "55A 55B",
        "card=goes_back",
    ),
    law(
        "wrong defender follows",
        "lead_out_of_turn",
        "led_to=later_trick offender=declarer since_lead=wrong_defender_played card_option=lowest",
        "53C 57A",
        "restriction=lowest",
    ),
    law("last trick", "lead_out_of_turn", "trick=13", "53A", "card=goes_back"),
    law(
        "both hands had played",
        "premature_play",
        f"{EARLY} both_hands_played=yes played_to=this_trick",
        "57C1",
        "card=stands",
    ),
    law(
        "dummy jumped",
        "premature_play",
        f"{EARLY} both_hands_played=no dummy_jumped=yes",
        "57C2",
        "card=stands",
    ),
    law(
        "small card dropped",
        "exposed_card",
        f"{DROPPED} shown=small",
        "49 50C",
        "penalty_card=minor",
    ),
    law(
        "second small card",
        "exposed_card",
        f"{DROPPED} shown=small other_penalty_card=yes partner_on_lead=no",
        "50B 51A 51B",
        "penalty_card=major",
    ),
    law(
        "unseen in the auction",
        "exposed_card",
        "shown_during=auction partner_could_see=no",
        "24",
        "card=goes_back",
    ),
    law(
        "minor card, partner leads",
        "penalty_card",
        "moment=partner_to_lead shown=small",
        "50C",
        "penalty_card=minor",
    ),
    law(
        "declarer played over it",
        "penalty_card",
        "moment=other_card_played declarer_played_since=yes",
        "52B1(b)",
        "card=stands",
    ),
    law(
        "declarer has yet to choose",
        "penalty_card",
        "moment=other_card_played declarer_played_since=no other_card_choice=unknown",
        "52B",
    ),
    law(
        "change of mind in dummy",
        "dummy_card",
        "mishap=misnamed declarer_played_since=no slip_of_tongue=no",
        "45C4(a)",
        "card=stands",
    ),
    law(
        "tidying dummy", "dummy_card", "mishap=touched touched_to_play=no", "45C3", "card=goes_back"
    ),
    law(
        "suit alone",
        "dummy_card",
        "mishap=named_in_part other_card_meant=no declarer_said=suit_only",
        "46B",
    ),
    law(
        "one face showing",
        "defective_trick",
        "defect=two_cards both_played_on=no both_faces_seen=no",
        "58B1",
    ),
    law(
        "card supplied in time",
        "defective_trick",
        "defect=no_card both_played_on=no",
        "67A1",
        "transfer=0",
    ),
    law(
        "forgotten trump",
        "claim",
        f"{DOUBTED} doubt=trump trump_forgotten=yes trump_could_win=yes declarer_tricks=10",
        "70B 70C",
        "declarer_tricks=9",
    ),
    law(
        "harmless trump",
        "claim",
        f"{DOUBTED} doubt=trump trump_forgotten=yes trump_could_win=no",
        "70C",
        "claim=stands",
    ),
    law(
        "marked finesse",
        "claim",
        f"{DOUBTED} doubt=finesse card_marked=yes",
        "70E1",
        "claim=stands",
    ),
    law(
        "a worse normal line",
        "claim",
        f"{DOUBTED} doubt=new_line worse_line=yes",
        "70D1",
        "transfer=1",
    ),
    law(
        "partner must find it",
        "claim",
        "objection=doubted claim_choice=director doubt=partners_play partner_could_err=yes "
        "tricks_moved=1 declarer_tricks=8",
        "70D2",
        "declarer_tricks=9",
    ),
    law(
        "only a possible trick",
        "claim",
        "objection=agreement_withdrawn in_correction_period=yes already_won=no likely_won=no",
        "69B",
        "claim=stands",
    ),
    law(
        "sure trick conceded",
        "claim",
        "objection=concession_withdrawn in_correction_period=yes already_won=no "
        "could_be_lost=no claimer=declarer tricks_moved=1 declarer_tricks=9",
        "71",
        "declarer_tricks=10",
    ),
    law(
        "double in its place",
        "insufficient_bid",
        f"{REFUSED} replacement=double comparable=not_comparable",
        "27B3 26B",
        "partner_passes=throughout",
    ),
    law(
        "suit banned",
        "insufficient_bid",
        f"{REFUSED} replacement=pass comparable=not_comparable first_lead_due=yes lead_ban=forbid",
        "27B2 26B",
        "restriction=forbid",
    ),
    law(
        "insufficient again",
        "insufficient_bid",
        f"{REFUSED} replacement=insufficient second_bid_choice=refuse",
        "27B4",
        "partner_passes=throughout",
    ),
    law(
        "opponent bound to pass",
        "call_out_of_turn",
        "whose_turn=rho call=bid rho_had_to_pass=yes",
        "28A",
        "call=stands",
    ),
    law(
        "artificial pass",
        "call_out_of_turn",
        f"{TURN} whose_turn=rho call=pass artificial_pass=yes rho_passes=yes",
        "30C 31A1",
        "call=repeated",
    ),
    law(
        "double repeated",
        "call_out_of_turn",
        f"{TURN} whose_turn=rho call=double rho_passes=yes",
        "32A1",
        "call=repeated",
    ),
    law(
        "slip after partner's call",
        "changed_call",
        "before_change=partner_called unintended=yes",
        "25A4",
        "call=stands",
    ),
    law(
        "change refused",
        "changed_call",
        "before_change=nothing unintended=no change_choice=refuse comparable=not_comparable",
        "25B2 16C 26B",
        "lead_restriction=yes",
    ),
    law(
        "double found after the lead",
        "inadmissible_double",
        "inadmissible=double lho_called=yes lead_faced=yes",
        "36C",
    ),
    law(
        "eight called over",
        "inadmissible_double",
        "inadmissible=above_seven lho_called=yes",
        "38D",
        "partner_passes=throughout lead_restriction=no",
    ),
    law(
        "fourteen cards, no call",
        "wrong_hand",
        "hand_fault=long_and_short found=before_call card_seen=no",
        "13A",
        "adjust_score=no",
    ),
    law(
        "fourteen cards, unplayable",
        "wrong_hand",
        "hand_fault=long_and_short found=after_call playable=no",
        "13B",
        "adjust_score=yes",
    ),
    law(
        "fourteen cards, after play",
        "wrong_hand",
        "hand_fault=long_and_short found=after_play",
        "13D",
        "adjust_score=yes",
    ),
    law(
        "a stray card",
        "wrong_hand",
        "hand_fault=surplus_card surplus_played=no",
        "13C",
        "adjust_score=no",
    ),
    law("twelve cards", "wrong_hand", "hand_fault=missing_card lead_faced=no", "14A 14C"),
    law(
        "twelve cards, in play",
        "wrong_hand",
        "hand_fault=missing_card lead_faced=yes among_played=yes",
        "14B 67B2",
    ),
    law(
        "partner called on",
        "wrong_hand",
        "hand_fault=other_boards_cards called_on_them=partner_too",
        "15A",
        "adjust_score=yes",
    ),
    law(
        "a new board",
        "wrong_hand",
        "hand_fault=wrong_board played_before=no",
        "15B",
        "adjust_score=no",
    ),
    law(
        "no alternative",
        "unauthorized_information",
        f"{HESITATION} logical_alternative=no",
        "16B1",
        "adjust_score=no",
    ),
    law(
        "information used",
        "unauthorized_information",
        f"{HESITATION} logical_alternative=yes play_over=yes gained=yes",
        "16B3 12C1(c)",
        "adjust_score=yes",
    ),
    law("misheard", "misinformation", "explanation=misunderstood", "21A", "adjust_score=no"),
    law("misbid", "misinformation", "explanation=right damaged=yes", "75C 75A", "adjust_score=no"),
    law(
        "no system card",
        "misinformation",
        "explanation=no_evidence corrected_during=after_play damaged=yes",
        "21B1(b) 21B3 75B",
        "adjust_score=yes",
    ),
    law(
        "last call changed",
        "misinformation",
        "explanation=wrong corrected_during=auction influenced=yes misled_choice=change",
        "20F 21B1(a) 21B2",
        "call=replaced",
    ),
    law(
        "last card changed",
        "misinformation",
        "explanation=wrong corrected_during=play last_card_misled=yes",
        "47E2",
    ),
    law(
        "a failure to follow cannot be accepted",
        "revoke",
        "offender=defender noticed=in_time played_on=no penalty_card=yes failed_to_follow=yes",
        "44C 62A 62B1",
        "card=goes_back",
    ),
    law(
        "nor in place of a penalty card",
        "penalty_card",
        "moment=other_card_played failed_to_follow=yes declarer_played_since=yes",
        "44C 62A",
        "card=goes_back",
    ),
    law(
        "a second penalty card stays when one suit is forbidden",
        "lead_out_of_turn",
        f"{LATER} offender=defender lead_choice=refuse other_penalty_card=yes "
        "partner_on_lead=yes lead_option=forbid",
        "51B",
        "penalty_card=major",
    ),
    law(
        "the same at the opening lead",
        "lead_out_of_turn",
        f"{OPENING} since_opening_lead=nothing opening_choice=forbid other_penalty_card=yes",
        "51B",
        "penalty_card=major",
    ),
    law(
        "opening lead still face down",
        "lead_out_of_turn",
        f"{OPENING} since_opening_lead=face_down",
        "41A",
        "card=goes_back",
    ),
    law(
        "dummy leads unbidden",
        "lead_out_of_turn",
        f"{LATER} offender=dummy dummy_jumped=yes both_played_on=no",
        "45D1",
        "card=goes_back",
    ),
    law(
        "dummy plays early, unbidden",
        "premature_play",
        "offender=dummy dummy_jumped=yes both_played_on=no",
        "45D1",
        "card=goes_back",
    ),
    law("told to play", "premature_play", f"{EARLY} told_to_lead=yes", "47E1", "card=goes_back"),
    law(
        "finesse and drop both work",
        "claim",
        f"{DOUBTED} doubt=finesse card_marked=no wrong_guess_costs=no",
        "70E1",
        "claim=stands",
    ),
    law(
        "insufficient, and in turn by 28A",
        "insufficient_bid",
        f"in_turn=no whose_turn=rho rho_had_to_pass=yes {REFUSED} replacement=pass "
        "comparable=not_comparable",
        "28A 27B2",
        "partner_passes=throughout",
    ),
    law(
        "insufficient, and a change of call",
        "insufficient_bid",
        "in_turn=no whose_turn=lho called_before=yes unintended=no change_choice=refuse "
        "comparable=not_comparable",
        "25B2",
        "call=stands",
    ),
    law(
        "a double before the dealer has called",
        "call_out_of_turn",
        "whose_turn=lho called_before=no call=double lho_called=no comparable=not_comparable",
        "36B",
        "partner_passes=throughout",
    ),
    law(
        "28A makes no double admissible",
        "call_out_of_turn",
        "whose_turn=rho rho_had_to_pass=yes call=double double_allowed=no lho_called=no "
        "comparable=not_comparable",
        "36B",
        "call=cancelled",
    ),
    law(
        "the double card pulled by mistake",
        "inadmissible_double",
        "inadmissible=double unintended=yes lho_called=no",
        "25A1",
        "call=replaced",
    ),
    law(
        "the same, after partner has called",
        "inadmissible_double",
        "inadmissible=double unintended=yes lho_called=yes partner_called=yes lead_faced=no",
        "36A",
        "call=cancelled",
    ),
    law(
        "the wrong defender plays after both hands",
        "lead_out_of_turn",
        "trick=5 offender=declarer since_lead=wrong_defender_played both_hands_played=yes",
        "53C 57C1",
        "card=stands",
    ),
]


@pytest.mark.parametrize(("facts", "clauses", "outcome"), CASES)
def test_the_ruling_follows_the_law(api, facts, clauses, outcome):
    ruling = api.post(URL, facts)
    assert ruling["status"] == "ruled", ruling["question"]
    assert set(clauses.split()) <= set(ruling["clauses"])
    assert fields(outcome).items() <= ruling["outcome"].items()


def test_a_score_that_may_yet_be_adjusted_is_not_said_to_stand(api):
    facts = fields("situation=wrong_hand hand_fault=long_and_short found=after_call playable=yes")
    assert "adjust_score" not in api.post(URL, facts)["outcome"]
