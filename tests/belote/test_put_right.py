"""A table that puts a slip right in its own way. Only the player who erred is charged."""

import re

import pytest

from tests.belote.shorthand import cards, charged, log
from tests.belote.tables import HANDS, pair, with_and_without_hands
from tests.support.client import codes

LOOSE = {"caught_at_once": "before_next_trick"}
HEARTS = {"dealer": "W", "contract": "80H", "declarer": "N"}
# Each slip, and the place in the regular deal from which the play goes on.
MENDED_AFTER_THE_NEXT_CARD = [
    pytest.param("N:HJ E:D7 S:HQ ! E:H8 S:HQ", 3, "E revoke", id="both go back"),
    pytest.param("N:HJ E:D7 S:HQ ! E:H8", 3, "E revoke", id="his card alone"),
    pytest.param("N:HJ E:D7 S:HQ W:H7 ! E:H8", 4, "E revoke", id="after the fourth"),
    pytest.param("N:HJ E:D7 S:HQ W:H7 ! E:H8 S:HQ W:H7", 4, "E revoke", id="three go back"),
    pytest.param("N:HJ E:H8 S:DT W:H7 ! S:HQ W:H7", 4, "S revoke", id="the third player"),
    pytest.param("N:HJ E:D7 S:HQ #renonce/E E:H8 S:HQ", 3, "E revoke", id="reported"),
    pytest.param("N:HJ E:D7 S:HQ ! E:H8 #renonce/E S:HQ", 3, "E revoke", id="reported after"),
    pytest.param(f"{cards(0, 13)} E:C8 S:S8 ! E:S9 S:S8", 15, "E revoke", id="a later trick"),
    pytest.param(f"{cards(0, 4)} W:DJ N:DA ! N:H9", 5, "W out_of_turn", id="a wrong lead"),
]


@with_and_without_hands
@pytest.mark.parametrize(("slip", "resumed", "fault"), MENDED_AFTER_THE_NEXT_CARD)
@pytest.mark.parametrize(("rules", "late"), [({}, " late"), (LOOSE, "")], ids=["IV.3", "IV.2"])
def test_a_renonce_mended_after_the_next_card(api, hands, slip, resumed, fault, rules, late):
    events = log(f"{slip} {cards(resumed)}")
    ruling = api.coinche(**HEARTS, hands=hands, house_rules=rules, events=events)
    assert [each.replace("renonce", "revoke") for each in charged(ruling)] == [fault + late]
    assert pair(ruling["result"]["score"]) == (0 if late and fault[0] == "S" else 80, 0)


@with_and_without_hands
def test_bare_cards_show_whose_renonce_was_mended(api, hands):
    text = re.sub(r".:", "", f"HJ D7 HQ ! {cards(1)}")
    assert charged(api.coinche(**HEARTS, hands=hands, events=log(text))) == ["E revoke late"]


@with_and_without_hands
@pytest.mark.parametrize(("slip", "resumed", "fault"), MENDED_AFTER_THE_NEXT_CARD[:5])
def test_a_live_game_names_nobody_else_on_the_way(api, hands, slip, resumed, fault):
    events = log(f"{slip} {cards(resumed, 8)}")
    for stop in range(slip.split().index("!") + 2, len(events) + 1):
        deal = {"type": "deal", **HEARTS, "hands": hands}
        state = api.post("/v1/coinche/sheet", {"events": [deal, *events[:stop]]})
        assert charged(state["current"]) == [f"{fault} late"]


@with_and_without_hands
@pytest.mark.parametrize(
    "text",
    [
        f"{cards(0, 6)} ! {cards(5)}",
        f"{cards(0, 7)} ! {cards(5)}",
        f"{cards(0, 4)} ! {cards(3)}",
        f"{cards(0, 13)} ! {cards(12)}",
        f"{cards(0, 15)} ! {cards(13, 14)} {cards(15)}",
    ],
    ids=["a discard", "and the next card", "the fourth card", "a lead", "the next card stays"],
)
def test_a_legal_card_laid_again_after_a_false_alarm_is_no_fault(api, hands, text):
    ruling = api.coinche(**HEARTS, hands=hands, events=log(text))
    assert (charged(ruling), pair(ruling["result"]["score"])) == ([], (80, 0))


@with_and_without_hands
@pytest.mark.parametrize(
    ("text", "faults"),
    [
        ("N:HJ E:D7 ! E:H8 #renonce/E", 1),
        ("N:HJ E:D7 E:H8 #renonce/E", 1),
        ("N:HJ E:D7 ! E:H8 S:HQ W:H7 N:H9 #renonce/E", 1),
        ("N:SA E:D7 ! E:S9 #renonce/E S:S8", 1),
        ("N:HJ S:HQ ! E:H8 #renonce/S", 1),
        ("N:HJ E:D7 ! E:H8 #renonce/E #renonce/E", 2),
        ("N:HJ E:D7 ! E:C7 #renonce/E E:H8", 2),
        ("N:HJ E:D7 ! E:H8 S:HQ W:H7 N:SA E:S9 #renonce/E", 2),
    ],
)
def test_a_renonce_that_is_caught_and_then_reported_counts_once(api, hands, text, faults):
    deal = {"type": "deal", **HEARTS, "hands": hands}
    state = api.post("/v1/coinche/sheet", {"events": [deal, *log(text)]})
    assert [each["sanction"] for each in state["faults"]] == ["tolerated", "penalty"][:faults]


@with_and_without_hands
@pytest.mark.parametrize(
    ("text", "winner"),
    [
        pytest.param(f"{cards(0, 28)} S:DT E:C8 W:CK N:SQ", "W", id="the rightful leader leads"),
        pytest.param(f"{cards(0, 28)} S:DT W:CK N:SQ E:C8", "S", id="the table follows"),
        pytest.param("N:HJ S:HQ W:H7 E:H8", "N", id="the next player follows him"),
        pytest.param("S:DT N:SA E:S9 W:S7", "N", id="his card waits for its turn"),
        pytest.param("S:S8 N:SA E:S9 W:S7", "N", id="in the right order"),
    ],
)
def test_a_card_out_of_turn_puts_nobody_else_out_of_turn(api, hands, text, winner):
    ruling = api.coinche(**HEARTS, hands=hands, events=log(text))
    assert (charged(ruling), ruling["tricks"][-1]["winner"]) == (["S out_of_turn late"], winner)


@with_and_without_hands
@pytest.mark.parametrize(
    "text",
    [
        "N:HJ E:D7 S:HQ #renonce/E W:H7 N:H9 E:H8",
        "N:HJ E:D7 S:HQ W:H7 ! N:HJ E:H8 S:HQ W:H7",
    ],
    ids=["reported before the cards prove it", "the whole trick is played again"],
)
def test_a_late_renonce_is_one_fault_with_or_without_the_hands(api, hands, text):
    (found,) = api.coinche(**HEARTS, hands=hands, events=log(text))["findings"]
    assert (found["seat"], found["card"], found["late"], found["noticed"]) == (
        "E",
        "D7",
        True,
        True,
    )


LEAD = "N auction_not_closed"


@with_and_without_hands
@pytest.mark.parametrize(
    ("text", "contract", "faults"),
    [
        ("80H X E:D7 ! HJ", "80HX", ["E out_of_turn"]),
        ("80H X E:D7 ! N:XX HJ", "80HXX", ["E auction_not_closed", "E out_of_turn"]),
        ("80H X E:D7 N:XX N:HJ", "80HXX", ["E auction_not_closed", "E out_of_turn"]),
        ("N:80H E:X N:HJ S:XX #renonce/N N:HJ", "80HXX", [LEAD, "N renonce"]),
        ("N:80H E:X N:HJ S:XX #table_talk/E N:HJ", "80HXX", [LEAD, "E table_talk"]),
        ("N:80H E:X@0 N:HJ@1 E:H8@2 S:XX@4 ! N:HJ E:H8", "80HXX", [LEAD]),
        ("N:80H E:X@0 N:HJ@1 E:H8@2 S:XX@4 ! N:HJ S:HQ", "80HXX", [LEAD]),
        (f"N:80H E:X {cards(0, 6)} ! E:D7", "80HX", []),
        ("N:80H E:P N:SA E:S9 W:X ! N:HJ E:H8", "80HX", [LEAD]),
    ],
)
def test_an_early_lead_that_is_picked_up(api, hands, text, contract, faults):
    ruling = api.coinche(dealer="W", hands=hands, events=log(text))
    assert (ruling["contract"]["code"], sorted(charged(ruling))) == (contract, sorted(faults))


@pytest.mark.parametrize(
    ("game", "text", "contract", "seat"),
    [
        ("coinche", "E:80S S:P W:P N:P E:P N:HJ", "80S", "E"),
        ("coinche", "N:80H S:90H W:P N:P E:P S:P N:HJ", "90H", "S"),
        ("coinche", "N:80H S:90H W:P", "90H", "S"),
        ("coinche", "N:80H S:90H ! W:P N:P E:P S:P N:HJ", "90H", "S"),
        ("coinche", "N:80H S:90H #bid_slip/S W:P N:P", "90H", "S"),
        ("coinche", "W:80S N:P E:P S:P W:P N:HJ", "80S", "W"),
        ("coinche", "E:P S:80H W:P N:P E:P S:P N:HJ", "80H", "E"),
        ("coinche", "E:80S P P P P HJ", "80S", "E"),
        ("coinche", "N:80H S:P E:P W:P N:P N:HJ", "80H", "S"),
        ("coinche", "N:80H E:P S:P N:P W:P N:HJ", "80H", "N"),
        ("coinche", "N:80H S:90H E:P S:P W:P N:P N:HJ", "80H", "S"),
        ("belote", "E:H N:HJ", "H", "E"),
        ("belote", "N:pass S:pass W:H N:HJ", "H", "S"),
        ("belote", "E:pass N:pass S:H N:HJ", "H", "E"),
    ],
)
def test_a_call_out_of_turn_is_one_slip_however_the_table_goes_on(api, game, text, contract, seat):
    ruling = api.post(f"/v1/{game}/deal", {"dealer": "W", "events": log(text)})
    assert (ruling["contract"]["code"], charged(ruling)) == (contract, [f"{seat} out_of_turn"])


@pytest.mark.parametrize(
    ("text", "listed"),
    [
        ("N:80H S:90H W:P N:P E:P S:P N:HJ", "reading_taken"),
        ("N:80H E:P N:HJ E:H8 W:X S:HQ", "contract_as_entered"),
    ],
)
def test_a_result_says_which_contract_a_disorderly_auction_gave(api, text, listed):
    events = log(f"deal {text} =80H/N/116")
    state = api.post("/v1/coinche/sheet", {"first_dealer": "W", "events": events})
    assert pair(state["totals"]) == (80, 0)
    assert listed in codes(state["deals"][0]["assumptions"])


def test_a_wrong_lead_that_is_led_over_after_a_second_card_went_back(api):
    ruling = api.coinche(**HEARTS, events=log("S:DT S:DK ! N:HJ E:H8 W:H7"))
    assert {each["seat"] for each in ruling["findings"]} == {"S"}


def test_classic_belote_reads_a_mended_renonce_alike(api):
    events = log(f"N:H N:HJ E:D7 S:HQ ! {cards(1)}")
    ruling = api.post("/v1/belote/deal", {"dealer": "W", "hands": HANDS, "events": events})
    assert charged(ruling) == ["E revoke late"]


@with_and_without_hands
@pytest.mark.parametrize("seats", [True, False])
@pytest.mark.parametrize("gap", [1, 4, 10, 19, 26])
def test_a_record_one_card_short_accuses_nobody_without_saying_so(api, hands, seats, gap):
    text = f"{cards(0, gap)} {cards(gap + 1)}"
    events = log(text if seats else re.sub(r".:", "", text))
    ruling = api.coinche(**HEARTS, hands=hands, events=events)
    assert not ruling["findings"] or "no_card_left_out" in codes(ruling["assumptions"])
