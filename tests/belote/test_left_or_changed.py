"""A card that the table leaves, changes or replays (III.8, IV.2, IV.3)."""

import pytest

from tests.belote.shorthand import cards, charged, log
from tests.belote.tables import HANDS, pair, with_and_without_hands

HEARTS = {"dealer": "W", "contract": "80H", "declarer": "N"}
NEXT_LEAD = "N:HJ E:D7 S:HQ W:H7 N:H9"
# What happened, the place in the regular deal from which the play goes on, and the one finding.
TABLES = [
    ("N:HJ S:HQ ! E:H8", 3, "S out_of_turn"),
    ("N:HJ S:HQ #renonce/S E:H8", 3, "S out_of_turn"),
    ("N:HJ S:HQ ! #renonce/S W:H7 E:H8", 4, "S out_of_turn"),
    ("S:HQ ! N:HJ E:H8", 3, "S out_of_turn"),
    (f"{cards(0, 3)} N:H9 ! W:H7", 5, "N out_of_turn"),
    ("N:HJ E:H8 S:HK ! S:HQ", 3, "S changed_card"),
    ("N:HJ E:H8 S:HK S:HQ", 3, "S changed_card"),
    ("N:HJ E:H8 S:HK #renonce/S S:HQ", 3, "S changed_card"),
    ("N:HJ E:H8 S:HK W:H7 ! S:HQ", 4, "S changed_card"),
    ("N:SA ! N:HJ", 1, "N changed_card"),
    (f"{cards(0, 7)} W:CJ W:C9", 8, "W changed_card"),
    ("N:HJ E:H8 S:HK W:H7 N:H9 ! S:HQ", 5, "S changed_card"),
    (f"{cards(0, 4)} W:C9 {cards(4, 7)}", 8, "W out_of_turn late"),
    (f"{NEXT_LEAD} ! N:HJ", 1, "E revoke late"),
    (f"{NEXT_LEAD} ! E:H8", 2, "E revoke late"),
    (f"{NEXT_LEAD} ! E:H8", 4, "E revoke late"),
    (f"{NEXT_LEAD} ! E:H8", 5, "E revoke late"),
    (f"{NEXT_LEAD} E:H8 ! E:H8", 2, "E revoke late"),
    (f"{NEXT_LEAD} E:H8 #renonce/E", 6, "E revoke late"),
]


@with_and_without_hands
@pytest.mark.parametrize(("slip", "resumed", "fault"), TABLES)
def test_one_fault_is_charged_and_the_deal_is_scored(api, hands, slip, resumed, fault):
    ruling = api.coinche(**HEARTS, hands=hands, events=log(f"{slip} {cards(resumed)}"))
    assert (charged(ruling), pair(ruling["result"]["score"])) == ([fault], (80, 0))


@with_and_without_hands
@pytest.mark.parametrize(("stop", "late"), [("#renonce/E", False), ("!", True)])
def test_an_illegal_card_that_stays_is_late_unless_the_table_knows_of_it(api, hands, stop, late):
    events = log(f"N:HJ E:D7 {stop} S:HQ W:H7 N:H9 E:H8 {cards(6)}")
    (found,) = api.coinche(**HEARTS, hands=hands, events=events)["findings"]
    assert (found["seat"], found["late"]) == ("E", late)


@pytest.mark.parametrize(
    "text", ["N:HJ S:HQ ! E:H8 W:H7", "N:HJ S:HQ #renonce/S E:H8 W:H7", "N:HJ E:H8 S:HK S:HQ"]
)
def test_a_sheet_tolerates_the_first(api, text):
    events = [{"type": "deal", **HEARTS}, *log(f"{text} =80H/N/116")]
    state = api.post("/v1/coinche/sheet", {"events": events})
    assert [(each["seat"], each["sanction"]) for each in state["faults"]] == [("S", "tolerated")]
    assert pair(state["totals"]) == (80, 0)


@pytest.mark.parametrize(("slip", "resumed", "fault"), TABLES[::5])
def test_classic_belote_reads_them_alike(api, slip, resumed, fault):
    events = log(f"N:H {slip} {cards(resumed)}")
    ruling = api.post("/v1/belote/deal", {"dealer": "W", "hands": HANDS, "events": events})
    assert charged(ruling) == [fault]
