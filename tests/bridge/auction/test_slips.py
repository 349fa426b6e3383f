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
    assert (ruling["findings"], assumed(ruling)[0]) == ([], "slip_mended")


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


def shown(card, seat="E"):
    return {"type": "fault", "fault": "exposed_card", "seat": seat, "card": card}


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
    assert table("P P P P", shown("DA"))["findings"] == []


# A slip that was first ruled on as something else.


def free_to_bid(ruling):
    assert "7NT" in ruling["next"]["calls"]
    return ruling["next"]["seat"]


@pytest.mark.parametrize(
    "story",
    [
        pytest.param("1S XX ! >unintended 2H", id="a redouble that was pointed out"),
        pytest.param("1S XX ! E:2H >unintended", id="and then replaced"),
        pytest.param("1S XX >cancel >unintended 2H", id="the director thinks again"),
        pytest.param("1S XX P ! >unintended 2H >keep", id="the next player had passed"),
        pytest.param("1S 8H ! >unintended 2H", id="a bid above seven"),
        pytest.param("1S 8H P E:2H >unintended >keep", id="one that the next player passed"),
        pytest.param("1S 1H >refuse >unintended 2H", id="an insufficient bid that was refused"),
        pytest.param("1S 1H >accept >unintended 2H", id="or accepted"),
        pytest.param("1S 2D E:2H >deliberate >refuse >unintended", id="a change that was refused"),
        pytest.param("1S 3H XX E:2H >unintended", id="the next player redoubled it"),
        pytest.param("1S 3H 3C >refuse 4D >not_comparable E:2H >unintended", id="or underbid it"),
    ],
)
def test_a_slip_is_mended_whatever_was_ruled_on_it(table, story):
    ruling = table(story, *auction_events("" if story.endswith("keep") else "S:P"))
    assert (ruling["findings"], ruling["contract"]["code"], free_to_bid(ruling)) == ([], "2H", "W")


@pytest.mark.parametrize("story", ["1S XX !", "1S 8H"])
def test_a_call_cancelled_with_no_word_from_the_director_is_only_taken_as_meant(table, story):
    assert assumed(table(story)) == ["not_a_slip"]


@pytest.mark.parametrize(
    "story", ["N:1S E:XX S:P W:P !", "N:1S E:8H S:P W:P", "N:1S E:P S:2S N:3S"]
)
def test_no_slip_is_mended_once_partner_has_called(api, story):
    body = {"dealer": "N", "events": auction_events(f"{story} >unintended")}
    assert "when partner calls" in api.refusal("/v1/bridge/auction", body)[1]


def test_a_slip_that_was_a_regular_call_needs_the_call_that_was_meant_first(api):
    body = {"dealer": "N", "events": auction_events("N:1S >unintended")}
    assert "first send the call that was meant" in api.refusal("/v1/bridge/auction", body)[1]


@pytest.mark.parametrize(
    "then",
    [
        pytest.param("2D >not_comparable E:2H >unintended P", id="not comparable"),
        pytest.param("2D >not_comparable P E:2H >unintended >keep", id="and passed"),
        pytest.param("2D >not_comparable >unintended 2H P", id="the ruling comes first"),
        pytest.param("X >not_comparable >unintended 2H P", id="a double"),
        pytest.param("1D >refuse >unintended 2H P", id="insufficient again"),
    ],
)
def test_a_replacement_that_was_a_slip_does_not_silence_partner(table, then):
    ruling = table(f"1S 1H >refuse {then}")
    assert [each["clauses"] for each in ruling["findings"]] == [["18D", "27B", "27B1(a)"]]
    assert free_to_bid(ruling) == "W"


@pytest.mark.parametrize("slip", ["2H", "2D >comparable"])
def test_nor_does_it_excuse_the_call_that_was_meant(table, slip):
    ruling = table(f"1S 1H >refuse {slip} E:3C >unintended")
    assert asked(ruling) == ("director", "E", ["comparable", "not_comparable"])


def test_the_earlier_fault_keeps_its_cost(table):
    ruling = table("1S P X >cancel 2S S:3S >unintended P")
    assert (ruling["next"]["seat"], ruling["next"]["calls"]) == ("N", ["pass"])


@pytest.mark.parametrize(
    ("story", "code", "seat"),
    [
        pytest.param("1S 2H P E:1H", "insufficient_bid", "E", id="after the next call"),
        pytest.param("1S P P P W:1H", "insufficient_bid", "W", id="after the final pass"),
        pytest.param("1S 2H E:XX", "inadmissible_redouble", "E", id="a redouble"),
        pytest.param("1S 2H P E:8H", "inadmissible_bid", "E", id="above seven"),
        pytest.param("S:1H S:1S", "out_of_turn", "S", id="both out of turn"),
    ],
)
def test_the_call_that_was_meant_is_subject_to_its_own_law(table, story, code, seat):
    (found,) = table(f"{story} >unintended")["findings"]
    assert (found["code"], found["seat"], found["call"]) == (code, seat, story.split(":")[-1])


@pytest.mark.parametrize("story", ["1S P P P", "P P P P"])
def test_an_honour_shown_after_the_final_pass_forces_a_pass_if_the_auction_reopens(table, story):
    ruling = table(story, shown("SA"), *auction_events("W:2C >unintended 2S P P"))
    assert [each["clauses"] for each in ruling["findings"]] == [["24B"]]
    assert (ruling["next"]["seat"], ruling["next"]["calls"]) == ("W", ["pass"])


@pytest.mark.parametrize(("story", "then"), [("1S", "N:2S >unintended"), ("X", ">unintended 2S")])
def test_a_card_shown_after_a_slip_binds_the_next_turn_and_not_the_call_meant(table, story, then):
    ruling = table(story, shown("SA", "S"), *auction_events(f"{then} P 3S P"))
    assert codes(ruling["findings"]) == ["exposed_card"]
    assert (ruling["next"]["seat"], ruling["next"]["calls"]) == ("N", ["pass"])


@pytest.mark.parametrize(
    ("story", "contract", "seat"),
    [
        pytest.param("1S S:P >accept P P N:2S", "2S", "E", id="the closing pass"),
        pytest.param("1S S:P >accept P 8C N:2C", "2C", "E", id="a pass that was imposed"),
        pytest.param("1S P W:P >accept P N:2S", "2S", "E", id="partner had missed his turn"),
        pytest.param("1S S:P >accept P P W:2C", "2C", "N", id="the pass before the closing one"),
    ],
)
def test_a_slip_that_sent_the_auction_back_is_undone_with_it(table, story, contract, seat):
    ruling = table(f"{story} >unintended")
    (found,) = ruling["findings"]
    assert (found["call"], found["fate"], found["clauses"]) == ("pass", "accepted", ["17C", "29A"])
    assert (ruling["contract"]["code"], ruling["next"]["seat"]) == (contract, seat)


BARRED = "N:1S E:1H >refuse E:1D >refuse E:X >unintended"


def test_the_director_says_whether_a_barred_double_was_the_slip_or_the_call_meant(table):
    assert asked(table(BARRED)) == ("director", "E", ["first_call", "second_call"])


@pytest.mark.parametrize(
    ("then", "calls", "partner_may_bid"),
    [
        (">first_call >comparable P", ["1H"], True),
        (">second_call 2H P", ["1H", "1D"], False),
        ("E:2H P", ["1H", "1D"], False),
    ],
)
def test_only_the_call_that_was_the_slip_is_forgiven(table, then, calls, partner_may_bid):
    ruling = table(f"{BARRED} {then}")
    assert [each["call"] for each in ruling["findings"]] == calls
    assert (ruling["next"]["seat"], "7NT" in ruling["next"]["calls"]) == ("W", partner_may_bid)


@pytest.mark.parametrize(
    "then", ["E:1H >unintended", ">unintended 1H", "P E:1H >unintended", ">accept E:1H >unintended"]
)
def test_a_slip_in_place_of_the_call_to_be_repeated_costs_nothing(table, then):
    ruling = table(f"E:1H >refuse P 1S {then}")
    (found,) = ruling["findings"]
    assert (found["clauses"][-1], ruling["contract"]["code"]) == ("31A1", "1H")
    assert (ruling["next"]["seat"], assumed(ruling)) == ("S", [])


def test_no_slip_is_suspected_once_partner_has_called_out_of_turn(table):
    assert asked(table("N:1S S:2S >refuse N:1H")) == ("player", "E", ["accept", "refuse"])


@pytest.mark.parametrize("slip", ["2H", "1H", "P", "2H S:P"])
def test_a_slip_in_repeating_an_insufficient_bid_leaves_that_bid_to_be_ruled_on(table, slip):
    before = "2C 2D P 2NT E:2C >refuse N:P"
    ruling = table(f"{before} E:{slip} E:2C >unintended")
    assert ruling["findings"] == table(f"{before} E:2C")["findings"]
    assert asked(ruling) == ("player", "S", ["accept", "refuse"])


ABOVE_SEVEN = "N:8C E:X E:1D >unintended"


def test_the_director_says_whether_a_bid_above_seven_or_its_double_was_the_slip(table):
    assert asked(table(ABOVE_SEVEN)) == ("director", "N", ["first_call", "second_call"])


@pytest.mark.parametrize("then", [">first_call 1C >keep", "N:1C >keep"])
def test_a_bid_above_seven_that_was_the_slip_silences_nobody(table, then):
    ruling = table(f"{ABOVE_SEVEN} {then}")
    assert (ruling["findings"], ruling["contract"]["code"], free_to_bid(ruling)) == ([], "1D", "S")


@pytest.mark.parametrize("then", [">second_call P", "S:P"])
def test_a_double_that_was_the_slip_does_not_lift_the_lead_restriction(table, then):
    (found,) = table(f"{ABOVE_SEVEN} {then} P P")["findings"]
    assert (found["seat"], found["clauses"]) == ("N", ["35C", "38B", "38C", "26B"])


def test_a_mended_slip_keeps_the_order_of_the_directors_questions(table):
    before = "W:3D W:2C >refuse 1NT 2D 3C"
    assert table(f"{before} XX >cancel W:3D >unintended")["next"] == table(f"{before} 3D")["next"]


def test_a_second_slip_leaves_the_next_player_his_choice(table):
    ruling = table("1S P X P >unintended 1H S:2S >unintended")
    assert (ruling["findings"], asked(ruling)) == ([], ("player", "W", ["keep", "change"]))
