"""Published rulings, told through the questions. Each revoke of a case is one account."""

import pytest

from tests.bridge.disputes.accounts import URL, fields

CAUGHT = "situation=revoke noticed=in_time played_on=no"
LATE = "situation=revoke noticed=in_time played_on=yes twelfth_trick=no"
DEFENDER, DECLARER = f"{LATE} offender=defender", f"{LATE} offender=declarer"
LOST_THEN_WON = "won_by=opponent won_later=yes"
RUFFED_THEN_WON = "won_by=offender won_later=yes"
NO_RIGHTS = f"{CAUGHT} offender=declarer dummy_lost_rights=yes twelfth_trick=no won_by=offender"
ONE_HEART = "situation=insufficient_bid lho_called=no unintended=no bid_choice=refuse"
AT_PARTNERS_TURN = (
    "situation=call_out_of_turn whose_turn=partner called_since=nobody call_choice=refuse"
)


def told(facts, clauses, outcome=""):
    return facts, clauses, outcome


CORRECTED = told(f"{CAUGHT} offender=defender", "62A 62B1", "established=no penalty_card=major")
REPEATED = "64B2 64C2(a)", "transfer=0"

CASES = {
    "trump kept to trick 13": [told(f"{DEFENDER} {LOST_THEN_WON}", "64A2", "transfer=1")],
    "won later with the card held back": [
        told(f"{DEFENDER} {LOST_THEN_WON}", "64A2", "transfer=1")
    ],
    "dummy's win is not declarer's": [told(f"{DECLARER} won_by=partner", "64A2", "transfer=1")],
    "dummy speaks in mid-play": [told(f"{DEFENDER} {LOST_THEN_WON}", "64A2", "transfer=1")],
    "own lead establishes it": [
        told(f"{DECLARER} won_by=offender won_later=unknown", "63A", "established=yes")
    ],
    "thirteen tricks in 6S": [
        told(f"{DECLARER} {RUFFED_THEN_WON} declarer_tricks=13", "64A1", "declarer_tricks=11")
    ],
    "lead restriction defied": [
        told(f"{DEFENDER} {RUFFED_THEN_WON} declarer_tricks=9", "64A1", "declarer_tricks=11")
    ],
    "6H doubled, under the 2017 Laws": [told(f"{DECLARER} {LOST_THEN_WON}", "64A2", "transfer=1")],
    "two discards on trumps": [
        told(f"{DEFENDER} {LOST_THEN_WON} declarer_tricks=10", "64A2", "declarer_tricks=11"),
        told(f"{DEFENDER} repeat=yes", *REPEATED),
    ],
    "discard, then ruff": [
        told(f"{DECLARER} won_by=partner", "64A2", "transfer=1"),
        told(f"{DECLARER} repeat=yes", *REPEATED),
    ],
    "twice in one suit": [
        told(f"{DEFENDER} {RUFFED_THEN_WON}", "64A1", "transfer=2"),
        told(f"{DEFENDER} repeat=yes", *REPEATED),
    ],
    "in two suits": [
        told(f"{DEFENDER} {RUFFED_THEN_WON}", "64A1", "transfer=2"),
        told(f"{DEFENDER} {LOST_THEN_WON}", "64A2", "transfer=1"),
    ],
    "the second is caught": [told(f"{DEFENDER} won_by=partner", "64A2", "transfer=1"), CORRECTED],
    "trick 3 and trick 12": [told(f"{DEFENDER} both_sides=yes", "64B7", "transfer=0")],
    "ruff and overruff": [told(f"{DEFENDER} both_sides=yes", "64B7 64C2(b)", "transfer=0")],
    "dummy without rights, one trick": [
        told(f"{NO_RIGHTS} won_later=no", "43B2(b) 64A1", "transfer=1 card=goes_back")
    ],
    "dummy without rights, two tricks": [
        told(f"{NO_RIGHTS} won_later=yes", "43B2(b) 64A1", "transfer=2 established=no")
    ],
    "dummy's hidden card": [told(f"{LATE} offender=dummy", "64B3 64C1", "transfer=0")],
    "other card accepted": [
        told(
            f"{CAUGHT} offender=defender penalty_card=yes declarer_played_since=no "
            "other_card_choice=accept",
            "52B1(a) 64B3",
            "transfer=0",
        )
    ],
    "ruff at trick 12": [
        told(
            "situation=revoke offender=defender noticed=in_time played_on=yes trick=12 "
            "hands_returned=no",
            "64B6 62D1",
            "transfer=0 card=goes_back",
        )
    ],
    "score entered, no call yet": [
        told(f"{DEFENDER} {LOST_THEN_WON} declarer_tricks=9", "64A2", "declarer_tricks=10")
    ],
    "no card to trick 10": [
        told(
            "situation=defective_trick defect=no_card both_played_on=yes offender=declarer "
            "noticed=in_time side_won=yes",
            "67B1 64A2",
            "transfer=1",
        )
    ],
    "pointed out after declarer's claim": [CORRECTED],
    "claim disputed": [CORRECTED],
    "claim accepted by one defender, under the 2017 Laws": [CORRECTED],
    "dummy asks": [told(f"{CAUGHT} offender=declarer", "62B2", "transfer=0 card=goes_back")],
    "partner asks": [CORRECTED],
    "partner wins the corrected trick": [
        told(
            f"{CAUGHT} offender=defender partner_on_lead=yes lead_option=forbid",
            "62B1 50D2",
            "penalty_card=picked_up",
        )
    ],
    "partner wins trick 10": [told(f"{DEFENDER} won_by=partner", "64A2", "transfer=1")],
    "long suit blocked": [told(f"{DEFENDER} {LOST_THEN_WON}", "64A2 64C1", "transfer=1")],
    "discard, ruff and claim": [
        told(f"{DECLARER} won_by=partner", "64A2", "transfer=1"),
        told(f"{DECLARER} repeat=yes", *REPEATED),
    ],
    "trump ace against 7S": [
        told(
            f"{DEFENDER} won_by=opponent won_later=no declarer_tricks=12",
            "64B1",
            "declarer_tricks=12",
        )
    ],
    "call over an inadmissible double": [
        told(
            "situation=inadmissible_double inadmissible=double lho_called=yes lead_faced=no",
            "36A",
            "lead_restriction=no",
        )
    ],
    "1S 1H": [
        told(f"{ONE_HEART} replacement=cheapest same_strain_shown=yes", "27B1(a)"),
        told(
            f"{ONE_HEART} replacement=other_bid comparable=not_comparable",
            "27B2 26B",
            "partner_passes=throughout",
        ),
    ],
    "2NT at partner's turn": [
        told(
            f"{AT_PARTNERS_TURN} call=bid comparable=not_comparable",
            "31B 31A2(b)",
            "partner_passes=once",
        )
    ],
    "pass at partner's turn": [
        told(f"{AT_PARTNERS_TURN} call=pass comparable=subset", "30B1", "lead_restriction=no"),
        told(
            f"{AT_PARTNERS_TURN} call=pass comparable=not_comparable", "30B1", "partner_passes=once"
        ),
    ],
    "negative 2D": [told(f"{AT_PARTNERS_TURN} call=pass comparable=subset", "30B1(b)(i) 23A")],
    "at the left-hand opponent's turn": [
        told(
            "situation=call_out_of_turn whose_turn=lho called_before=no call=bid "
            "called_since=nobody call_choice=refuse comparable=similar",
            "31B",
        ),
        told(
            "situation=call_out_of_turn whose_turn=lho called_before=yes unintended=no "
            "change_choice=unknown",
            "25",
        ),
    ],
    "East follows to declarer's lead": [
        told(
            "situation=lead_out_of_turn trick=6 offender=declarer since_lead=next_hand_played",
            "55A 53A",
            "card=stands",
        )
    ],
    "dummy's opening lead": [
        told("situation=lead_out_of_turn trick=1 offender=dummy", "54E 24D", "card=goes_back")
    ],
    "club queen dropped in the auction": [
        told(
            "situation=exposed_card shown_during=auction partner_could_see=yes shown=honour", "50B"
        ),
        told(
            "situation=penalty_card moment=partner_to_lead shown=honour lead_option=forbid",
            "50D2 50E",
            "penalty_card=picked_up",
        ),
    ],
}


@pytest.mark.parametrize("case", CASES)
def test_the_questions_give_the_published_ruling(api, case):
    for facts, clauses, outcome in CASES[case]:
        ruling = api.post(URL, fields(facts))
        assert ruling["status"] == "ruled", ruling["question"]
        assert set(clauses.split()) <= set(ruling["clauses"])
        assert fields(outcome).items() <= ruling["outcome"].items()
