"""A slip mended late (25A), and a card shown before the first call (16D). North deals."""

import pytest

from arbitre.bridge.decisions.slips import mend_call
from tests.support.auctions import auction_events
from tests.support.client import assumed, codes

TRANSFER = "1NT P 2H P 4H P N:4S"


@pytest.fixture
def table(api):
    def rule(story, *after, before=()):
        events = [*before, *auction_events(story), *after]
        return api.bridge(dealer="N", vulnerable="none", events=events)

    return rule


def asked(ruling):
    return ruling["next"]["by"], ruling["next"]["seat"], ruling["next"]["options"]


@pytest.mark.parametrize(
    ("story", "seat"),
    [
        pytest.param(TRANSFER, "N", id="after the next player's pass"),
        pytest.param("1S P N:1H", "N", id="for a lower bid"),
        pytest.param("1S P P P W:X", "W", id="the final pass"),
        pytest.param("1S P P P S:2S", "S", id="the pass before the final one"),
        pytest.param("P P P P W:1C", "W", id="the fourth pass"),
    ],
)
def test_the_director_is_asked_while_partner_has_not_called(table, story, seat):
    assert asked(table(story)) == ("director", seat, ["unintended", "deliberate"])


@pytest.mark.parametrize(
    "story",
    [
        pytest.param("1S P 2S N:3S", id="partner has called"),
        pytest.param("1S 2H N:X", id="it answers the next player's bid"),
        pytest.param("P 1H N:P", id="the same call again"),
        pytest.param("1S P P P E:2H", id="partner made the final pass"),
    ],
)
def test_no_slip_is_suspected(table, story):
    assert "unintended" not in table(story)["next"].get("options", ())


@pytest.mark.parametrize(
    ("story", "contract"),
    [
        pytest.param(f"{TRANSFER} >unintended >keep P P", "4S", id="the pass is kept"),
        pytest.param(f"{TRANSFER} >unintended S:P P", "4S", id="partner just calls"),
        pytest.param(f"{TRANSFER} >unintended >change X P P P", "4SX", id="the pass is changed"),
        pytest.param(f"{TRANSFER} >unintended E:X P P P", "4SX", id="he just calls again"),
        pytest.param("1C 1H N:1S >unintended 2H P P P", "2H", id="his bid is now too low"),
        pytest.param("1S P P P W:X >unintended P P P", "1SX", id="the auction reopens"),
        pytest.param("1S P P 2H P P N:X >unintended >keep P P", "2HX", id="a double for a pass"),
        pytest.param("1S P P 2H 2S W:P >unintended", "1S", id="the call meant ends the auction"),
    ],
)
def test_a_mended_slip_costs_nothing(table, story, contract):
    ruling = table(story)
    assert (ruling["phase"], ruling["contract"]["code"]) == ("play", contract)
    assert ruling["findings"] == []


@pytest.mark.parametrize(
    ("story", "contract"), [("W:X P P P", "1SX"), ("S:2S P P P", "2S"), ("S:2S N:P E:P", "2S")]
)
def test_an_auction_that_goes_on_after_the_final_pass_was_reopened(table, story, contract):
    ruling = table(f"1S P P P {story}")
    assert (ruling["phase"], ruling["contract"]["code"]) == ("play", contract)
    assert (ruling["findings"], assumed(ruling)) == ([], ["slip_mended"])


def test_the_next_player_may_take_back_his_call(table):
    ruling = table(f"{TRANSFER} >unintended")
    assert asked(ruling) == ("player", "E", ["keep", "change"])
    assert ruling["next"]["offers"][1]["clauses"] == ["25A6"]


def test_a_call_that_was_meant_stands(table):
    assert table(TRANSFER)["next"]["offers"][1]["clauses"][0] == "25A2"
    assert asked(table(f"{TRANSFER} >deliberate")) == ("player", "E", ["accept", "refuse"])
    ruling = table(f"{TRANSFER} >refuse")
    assert ruling["contract"]["code"] == "4H"
    assert "31B" in ruling["findings"][0]["clauses"]
    assert assumed(ruling) == ["not_a_slip"]


def test_the_opening_lead_ends_the_time_for_it(table):
    late = {"type": "call", "call": "X", "seat": "W"}
    ruling = table("1S P P P", {"type": "card", "card": "H2"}, late)
    assert (ruling["contract"]["code"], ruling["next"]["seat"]) == ("1S", "S")
    over = mend_call(lho_called=False, partner_called=False, auction_period_over=True)
    answered = mend_call(lho_called=True, partner_called=True, auction_period_over=False)
    assert [over[:2], answered[:2]] == [(False, ("25A5",)), (False, ("25A4",))]


def shown(card):
    return {"type": "fault", "fault": "exposed_card", "seat": "E", "card": card}


def test_a_card_shown_before_the_first_call_goes_back(table):
    ruling = table("1NT P 2C 2D 3NT P P P", before=[shown("SJ"), shown("SA")])
    assert [each["clauses"] for each in ruling["findings"]] == [["16D"], ["16D"]]
    assert not ruling.get("penalty_cards")
    assert len(ruling["next"].get("options", ())) == 0


def test_it_does_not_count_as_the_first_of_several_shown_in_the_auction(table):
    ruling = table("1NT", shown("S2"), before=[shown("SJ")])
    assert ruling["findings"][1]["clauses"] == ["24A"]


@pytest.mark.parametrize(
    "story",
    [
        pytest.param("1S P X >unintended 2S", id="a double, ruled on first"),
        pytest.param("1S P X S:2S >unintended", id="a double, replaced first"),
        pytest.param("1S P X P S:2S >unintended", id="a double that the next player passed"),
        pytest.param("1S P 1H P S:2S >unintended >change", id="an insufficient bid passed"),
    ],
)
def test_a_slip_costs_nothing_even_if_the_call_was_not_legal(table, story):
    ruling = table(story)
    assert (ruling["findings"], ruling["contract"]["code"]) == ([], "2S")
    assert ruling["next"]["seat"] == "W"


def test_a_slip_by_a_player_who_had_to_pass_does_not_silence_partner(table):
    ruling = table("1S 1H >refuse P >not_comparable 2S X W:P >unintended")
    assert (codes(ruling["findings"]), ruling["next"]["seat"]) == (["insufficient_bid"], "N")


def test_a_forced_pass_cannot_be_mended_into_a_bid(table):
    ruling = table("1S S:2S >refuse 2H 3C >not_comparable P P 3H N:3S >unintended")
    assert "forced_pass_ignored" in codes(ruling["findings"])


def test_a_card_shown_after_a_pass_out_is_no_irregularity(table):
    shown = {"type": "fault", "fault": "exposed_card", "seat": "E", "card": "DA"}
    assert table("P P P P", shown)["findings"] == []
