"""Laws 25 to 39. North deals, unless a test says otherwise."""

import pytest

from tests.support.auctions import auction_events
from tests.support.client import assumed, codes


@pytest.fixture
def table(api):
    def rule(story, dealer="N", lead=None, **deal):
        events = auction_events(story) + ([{"type": "card", "card": lead}] if lead else [])
        return api.bridge(dealer=dealer, vulnerable="none", events=events, **deal)

    return rule


def cites(ruling, *clauses):
    return set(clauses) <= set(ruling["findings"][0]["clauses"])


def asked(ruling):
    return ruling["next"]["by"], ruling["next"]["seat"], ruling["next"]["options"]


def only_call(ruling):
    (call,) = ruling["next"]["calls"]
    return ruling["next"]["seat"], call


def free_to_bid(ruling):
    assert "7NT" in ruling["next"]["calls"]
    return ruling["next"]["seat"]


def contract(ruling):
    assert ruling["phase"] != "auction"
    return ruling["contract"]["code"], ruling["contract"]["declarer"]


def may_forbid(ruling):
    return "".join(ruling["findings"][0].get("may_forbid", ()))


COMPARABLE = ["comparable", "not_comparable"]

# Published rulings.


def test_the_next_player_calls_over_an_inadmissible_double(table):
    ruling = table("1S P X 2H P !")
    assert cites(ruling, "19A1", "35A", "36A")
    assert (free_to_bid(ruling), ruling["contract"]["code"]) == ("S", "1S")
    assert free_to_bid(table("1S P X 2H ! 2S P")) == "N"
    assert may_forbid(table("1S P X 2H ! P 2H P P P")) == ""


def test_one_heart_over_one_spade_is_refused_and_made_two_hearts(table):
    ruling = table("1S 1H >refuse 2H P")
    assert ruling["findings"][0]["clauses"] == ["18D", "27B", "27B1(a)"]
    assert (free_to_bid(ruling), assumed(ruling)) == ("W", ["same_strain_shown"])


@pytest.mark.parametrize(
    ("bid", "suits"),
    [
        pytest.param("1NT", "SHDC", id="no trumps shows no suit"),
        pytest.param("2D", "SHC", id="another suit"),
        pytest.param("4H", "SDC", id="a jump in the same suit"),
    ],
)
def test_one_heart_over_one_spade_is_refused_and_made_something_else(table, bid, suits):
    story = f"1S 1H >refuse {bid}"
    assert asked(table(story)) == ("director", "E", COMPARABLE)
    assert only_call(table(f"{story} >not_comparable 4S")) == ("W", "pass")
    assert only_call(table(f"{story} >not_comparable 4S P P 5C 5S")) == ("W", "pass")
    ruling = table(f"{story} >not_comparable 4S P P P")
    assert cites(ruling, "27B2", "26B", "72C")
    assert (may_forbid(ruling), ruling["findings"][0]["must_pass"]) == (suits, {"W": "throughout"})


def test_a_strong_two_no_trumps_at_partners_turn_then_three_over_a_weak_two(table):
    story = "W:2NT >refuse 2S P 3NT >not_comparable"
    ruling = table(f"{story} 4C", dealer="E")
    assert cites(ruling, "29B", "31B", "31A2(b)")
    assert only_call(ruling) == ("E", "pass")
    assert free_to_bid(table(f"{story} 4C P P X P", dealer="E")) == "E"


@pytest.mark.parametrize(
    "response",
    [
        pytest.param("P", id="pass"),
        pytest.param("1NT", id="one no trump"),
        pytest.param("2C", id="single raise"),
        pytest.param("3C", id="jump raise"),
    ],
)
def test_a_pass_at_the_dealers_turn_then_a_limited_response(table, response):
    ruling = table(f"N:P >refuse 1C P {response} >comparable P", dealer="S")
    assert cites(ruling, "30B1", "30B1(b)(i)", "23A", "23C", "26A")
    assert response == "P" or free_to_bid(ruling) == "S"


def test_a_pass_at_the_dealers_turn_then_an_unlimited_response(table):
    ruling = table("N:P >refuse 1C P 1S >not_comparable P", dealer="S")
    assert cites(ruling, "30B1(b)(ii)")
    assert only_call(ruling) == ("S", "pass")


def test_whoever_passed_at_partners_turn_may_answer_a_forcing_opening(table):
    assert free_to_bid(table("S:P >refuse 2C P")) == "S"
    assert free_to_bid(table("S:P >refuse 2C P 2D >comparable P")) == "N"


def test_a_call_at_the_next_players_turn_is_out_of_turn_only_before_the_dealers(table):
    assert cites(table("W:1H >refuse"), "31B")
    assert cites(table("W:P >refuse"), "30B1")
    ruling = table("1S N:2S")
    assert (codes(ruling["findings"]), cites(ruling, "25")) == (["change_of_call"], True)


# Law 27.


def test_the_next_player_is_offered_an_insufficient_bid(table):
    ruling = table("1S 1H")
    assert asked(ruling) == ("player", "S", ["accept", "refuse"])
    assert (ruling["findings"][0]["fate"], ruling["contract"]["code"]) == ("pending", "1S")
    assert table("1S 1H !")["next"] == ruling["next"]
    assert table("1S 1H >accept")["next"]["calls"][:3] == ["pass", "X", "1S"]


def test_calling_over_an_insufficient_bid_accepts_it(table):
    ruling = table("1S 1H P P P")
    assert (contract(ruling), assumed(ruling)) == (("1H", "E"), ["other_reading"])
    assert cites(ruling, "27A1")
    assert [each["fate"] for each in ruling["findings"]] == ["accepted"]


def test_a_comparable_double_replaces_an_insufficient_bid(table):
    ruling = table("1S 1H >refuse X >comparable P")
    assert cites(ruling, "27B1(b)", "27D")
    assert (ruling["contract"]["code"], free_to_bid(ruling)) == ("1SX", "W")


def test_any_other_double_is_cancelled_and_silences_partner(table):
    story = "1S 1H >refuse X >not_comparable"
    ruling = table(story)
    assert cites(ruling, "27B3")
    assert (free_to_bid(ruling), ruling["contract"]["code"]) == ("E", "1S")
    assert "X" not in ruling["next"]["calls"]
    assert table(f"{story} X")["next"] == ruling["next"]
    assert only_call(table(f"{story} 2H P")) == ("W", "pass")


def test_a_second_insufficient_bid_may_be_accepted_too(table):
    assert free_to_bid(table("2S 1H >refuse 2H >accept P")) == "W"
    ruling = table("2S 1H >refuse 2H >refuse 3H P")
    assert {"27B4", "27B3"} <= set(ruling["findings"][1]["clauses"])
    assert only_call(ruling) == ("W", "pass")


def test_a_correction_before_the_ruling_leaves_the_choice_open(table):
    assert asked(table("1S 1H E:3H >deliberate")) == ("player", "S", ["accept", "refuse"])
    assert table("1S 1H E:3H >deliberate >accept")["contract"]["code"] == "1H"
    ruling = table("1S 1H E:3H >deliberate >refuse")
    assert (cites(ruling, "27C"), asked(ruling)) == (True, ("director", "E", COMPARABLE))
    assert table("1S 1H E:3H >unintended")["legal"]
    assert contract(table("1S 1H E:2H P P P")) == ("2H", "E")


def test_the_director_can_be_told_that_the_same_strain_was_artificial(table):
    story = "2NT P 2C >refuse 3C !"
    assert asked(table(story)) == ("director", "S", ["same_strain", *COMPARABLE])
    assert only_call(table(f"{story} >not_comparable P")) == ("N", "pass")
    ruling = table(f"{story} >same_strain P")
    assert (free_to_bid(ruling), assumed(ruling)) == ("N", [])


def test_comparability_is_asked_for_until_partner_bids(table):
    assert asked(table("1S 1H >refuse 3H 3S")) == ("director", "E", COMPARABLE)
    assert only_call(table("1S 1H >refuse 3H 3S >not_comparable")) == ("W", "pass")
    ruling = table("1S 1H >refuse 3H 3S 4H")
    assert (free_to_bid(ruling), assumed(ruling)) == ("N", ["comparability_not_ruled"])


def test_comparability_is_asked_after_the_final_pass_only_of_a_defender(table):
    assert asked(table("1S 1H >refuse P P P")) == ("director", "E", COMPARABLE)
    assert table("1S 1H >refuse 3H P P P")["next"]["seat"] == "S"
    ruling = table("1S 1H >refuse P P P", lead="H2")
    assert (may_forbid(ruling), assumed(ruling)) == ("", ["comparability_not_ruled"])


# Laws 28 to 32, and 17D3.


def test_calling_over_a_call_out_of_turn_accepts_it(table):
    assert asked(table("S:1H")) == ("player", "W", ["accept", "refuse"])
    ruling = table("S:1H P P P")
    assert (contract(ruling), cites(ruling, "17C", "29A")) == (("1H", "S"), True)
    assert assumed(ruling) == ["caller_not_named", "other_reading"]


def test_the_opponent_whose_turn_it_was_calls_first(table):
    ruling = table("E:1S N:1C")
    assert (cites(ruling, "28B"), ruling["contract"]["code"]) == (True, "1C")
    assert free_to_bid(table("E:1S N:1C P P")) == "W"


def test_the_dealer_calls_after_the_fourth_hand_has_opened(table):
    assert cites(table("W:1H N:1C"), "28B")
    ruling = table("W:1H N:X")
    assert (ruling["contract"]["code"], assumed(ruling)) == (
        "1HX",
        ["dealer_accepted", "other_reading"],
    )


def test_partner_calling_in_turn_does_not_wipe_out_a_call_out_of_turn(table):
    ruling = table("S:1H N:1C P 1H")
    assert asked(ruling) == ("director", "S", COMPARABLE)
    assert assumed(ruling) == ["taken_as_refused"]


def test_nobody_need_wait_for_a_forced_pass(table):
    ruling = table("1S 1H >refuse 2D >not_comparable 2S N:4S")
    assert (len(ruling["findings"]), free_to_bid(ruling)) == (1, "E")


def test_a_pass_at_the_right_hand_opponents_turn_is_repeated(table):
    ruling = table("E:P >refuse 1S")
    assert (cites(ruling, "30A"), only_call(ruling)) == (True, ("E", "pass"))
    assert free_to_bid(table("E:P >refuse 1S P 2S P P")) == "E"
    assert may_forbid(table("E:P >refuse 1S P P P")) == ""


def test_an_artificial_pass_is_treated_as_a_bid(table):
    assert only_call(table("E:P >refuse ! >natural 1S")) == ("E", "pass")
    ruling = table("E:P >refuse ! >artificial 1S")
    assert (cites(ruling, "30C"), free_to_bid(ruling)) == (True, "E")


@pytest.mark.parametrize(
    ("story", "call", "clauses"),
    [
        pytest.param("1S P W:2H", "2H", ("31A", "31A1"), id="a bid"),
        pytest.param("1S P W:X", "X", ("32A", "32A1"), id="a double"),
    ],
)
def test_when_the_right_hand_opponent_passes_the_call_is_repeated(table, story, call, clauses):
    assert only_call(table(f"{story} >refuse P")) == ("W", call)
    ruling = table(f"{story} >refuse P {call} P")
    assert (cites(ruling, *clauses), free_to_bid(ruling)) == (True, "E")


@pytest.mark.parametrize(
    ("story", "comparable", "otherwise"),
    [
        pytest.param(
            "1S P W:2H >refuse 2S 3H",
            ["31A2(a)"],
            ["31A2(b)"],
            id="bid at the right-hand opponent's turn",
        ),
        pytest.param(
            "1S P W:X >refuse 2S X",
            ["32A2(a)"],
            ["32A2(b)"],
            id="double at the right-hand opponent's turn",
        ),
        pytest.param(
            "1S W:X >refuse P 2S X",
            ["32B", "32A2(a)"],
            ["32B", "32A2(b)"],
            id="double at partner's turn",
        ),
    ],
)
def test_otherwise_partner_passes_once_unless_it_is_comparable(table, story, comparable, otherwise):
    ruling = table(f"{story} >comparable P")
    assert (cites(ruling, *comparable), free_to_bid(ruling)) == (True, "E")
    ruling = table(f"{story} >not_comparable P")
    assert (cites(ruling, *otherwise), only_call(ruling)) == (True, ("E", "pass"))


def test_an_insufficient_bid_out_of_turn_is_first_a_bid_out_of_turn(table):
    ruling = table("1S S:1H >refuse")
    assert (codes(ruling["findings"]), cites(ruling, "27A2", "31A")) == (["out_of_turn"], True)
    assert asked(table("1S S:1H >refuse P 1H")) == ("player", "W", ["accept", "refuse"])


def test_a_call_that_is_not_repeated_is_a_change_of_call(table):
    ruling = table("E:1H >refuse P 2H >refuse")
    assert (ruling["contract"]["code"], assumed(ruling)) == ("1H", ["repeat_changed"])


@pytest.mark.parametrize(
    ("story", "missed"),
    [
        pytest.param("1S S:P P P", "E", id="the first pass skips East"),
        pytest.param("1C P 2C N:P P P", "W", id="the first pass after a raise skips West"),
        pytest.param("P S:P P P", "E", id="nobody has bid"),
        pytest.param("1S P P N:P >accept", "W", id="the last pass skips West"),
    ],
)
def test_three_passes_do_not_end_the_auction_for_a_player_who_missed_a_turn(table, story, missed):
    ruling = table(story)
    assert (cites(ruling, "17D3", "34"), free_to_bid(ruling)) == (True, missed)


def test_four_players_have_passed_although_the_first_was_out_of_turn(table):
    assert table("S:P P P P")["phase"] == "complete"


def test_a_missed_turn_that_nobody_noticed_leaves_the_contract_as_played(table):
    ruling = table("1S S:P P P", lead="H2")
    assert contract(ruling) == ("1S", "N")
    assert "missed_turn_unnoticed" in assumed(ruling)


# Laws 25 and 26.


def test_a_slip_is_put_right_at_no_cost(table):
    ruling = table("1S N:1H")
    assert asked(ruling) == ("director", "N", ["unintended", "deliberate"])
    assert ruling["next"]["offers"][0]["clauses"] == ["25A1"]
    assert ruling["next"]["offers"][1]["clauses"] == ["25B"]
    ruling = table("1S N:1H >unintended")
    assert (ruling["legal"], ruling["contract"]["code"], free_to_bid(ruling)) == (True, "1H", "E")


@pytest.mark.parametrize(
    ("option", "clause", "suits"),
    [
        pytest.param("accept", "25B1", "SDC", id="accepted"),
        pytest.param("refuse", "25B2", "HDC", id="refused"),
    ],
)
def test_a_change_of_mind_is_for_the_next_player_to_accept(table, option, clause, suits):
    ruling = table(f"1S N:1H >deliberate >{option} 2C P P P >not_comparable")
    assert (cites(ruling, clause, "26B"), may_forbid(ruling)) == (True, suits)


def test_a_double_in_place_of_a_bid_is_judged_against_the_call_before(table):
    assert contract(table("1S P 2S S:3S X P P P")) == ("3SX", "N")
    assert contract(table("1S 2H E:X P P P")) == ("1SX", "N")


def test_the_director_says_which_suits_an_artificial_call_showed(table):
    story = "1S 1H >refuse 2S >not_comparable 4S P P P"
    ruling = table(story)
    assert (may_forbid(ruling), assumed(ruling)) == ("HDC", ["suits_as_named"])
    ruling = table(f"{story} ! >showed_hc")
    assert (may_forbid(ruling), assumed(ruling)) == ("SD", [])


def test_declarer_is_offered_the_ban_before_the_offenders_partner_leads(table):
    ruling = table("1S 1H >refuse 2D >not_comparable 3C P P P")
    assert (contract(ruling), ruling["next"]["seat"]) == (("3C", "S"), "S")
    bans = [each for each in ruling["next"]["offers"] if each["option"].startswith("forbid")]
    assert [each["clauses"] for each in bans] == [["26B"]] * 3


# Laws 35 to 39.


@pytest.mark.parametrize(
    "ruled",
    [
        pytest.param("! 2S", id="attention is drawn"),
        pytest.param(">cancel 2S", id="the director cancels it"),
        pytest.param("S:2S", id="the offender calls again"),
    ],
)
def test_an_inadmissible_double_caught_at_once_silences_partner(table, ruled):
    due = table("1S P X")["next"]
    assert (due["options"], "calls" in due) == (["cancel", "unintended"], False)
    ruling = table(f"1S P X {ruled} P")
    assert (cites(ruling, "36B"), only_call(ruling)) == (True, ("N", "pass"))


def test_an_inadmissible_double_out_of_turn_goes_back_to_the_right_player(table):
    ruling = table("1S S:XX !")
    assert (cites(ruling, "19B1", "36B"), free_to_bid(ruling)) == (True, "E")


def test_an_inadmissible_double_is_undone_until_the_lead_and_then_ignored(table):
    story = "1S P X W:2H 2S P P P"
    ruling = table(story)
    assert (cites(ruling, "36A"), free_to_bid(table(f"{story} >cancel"))) == (True, "S")
    assert "noticed_before_lead" in assumed(ruling)
    for ruling in (table(story, lead="H2"), table(story, declarer_tricks=8)):
        assert (cites(ruling, "36C"), contract(ruling)) == (True, ("2S", "N"))
    assert contract(table("1S P X XX P P P", lead="H2")) == ("1S", "N")


SILENCED = "1S 1H >refuse 2D >not_comparable 2S"


def test_a_bid_by_a_silenced_player_stands_once_called_over(table):
    ruling = table(f"{SILENCED} 3D 3S P P")
    assert ruling["findings"][1]["code"] == "forced_pass_ignored"
    assert {"35B", "37A"} <= set(ruling["findings"][1]["clauses"])
    assert only_call(ruling) == ("W", "pass")


@pytest.mark.parametrize(
    "ruled",
    [
        pytest.param("!", id="attention is drawn"),
        pytest.param(">cancel", id="the director cancels it"),
        pytest.param("W:P", id="the offender passes instead"),
        pytest.param("! W:P", id="attention and then the pass"),
    ],
)
def test_caught_at_once_it_silences_both_partners(table, ruled):
    ruling = table(f"{SILENCED} 3D {ruled} 3C")
    assert "37B" in ruling["findings"][1]["clauses"]
    assert (len(ruling["findings"]), only_call(ruling)) == (2, ("E", "pass"))


def test_a_bid_of_eight_becomes_a_pass_and_silences_both_partners(table):
    assert only_call(table("7S 8C 7NT")) == ("W", "pass")
    ruling = table("7S 8C P P")
    assert cites(ruling, "35C", "38B", "38C", "26B")
    assert contract(ruling) == ("7S", "N")


def test_a_bid_of_eight_that_was_called_over_leaves_the_lead_free(table):
    assert free_to_bid(table("7S 8C 7NT P !")) == "S"
    assert cites(table("7S 8C 7NT P !"), "38D")
    ruling = table("7S 8C X ! P P")
    assert (cites(ruling, "38D"), may_forbid(ruling), contract(ruling)) == (True, "", ("7S", "N"))
    assert len(ruling["findings"]) == 1


@pytest.mark.parametrize(
    ("late", "clause", "suits"),
    [
        pytest.param("W:2H >deliberate", "39C", "SHDC", id="a defender bids"),
        pytest.param(
            "W:2H ! N:P >deliberate", "39C", "SHDC", id="called over only after attention"
        ),
        pytest.param("W:2H N:P >deliberate", "39B", "", id="called over at once"),
        pytest.param("E:P", "39B", "", id="a defender passes"),
        pytest.param("N:2S", "39B", "", id="declarer bids"),
    ],
)
def test_a_call_after_the_final_pass(table, late, clause, suits):
    ruling = table(f"1S P P P {late}")
    assert cites(ruling, "35D", "39A", clause)
    assert (contract(ruling), may_forbid(ruling)) == (("1S", "N"), suits)


# Choices that no table could have seen.


@pytest.mark.parametrize(
    ("calls", "choice", "pointer"),
    [
        pytest.param(["1S"], {"option": "accept"}, "/events/0/option", id="no choice is due"),
        pytest.param(["1S", "1H"], {"option": "comparable"}, "/events/0/option", id="not on offer"),
        pytest.param(
            ["1S", "1H"],
            {"option": "accept", "seat": "N"},
            "/events/0/seat",
            id="another player's choice",
        ),
    ],
)
def test_a_choice_must_be_on_offer_and_the_players_own(api, calls, choice, pointer):
    body = {"dealer": "N", "calls": calls, "events": [{"type": "choice", **choice}]}
    assert api.refusal("/v1/bridge/auction", body)[0] == pointer


def test_nobody_is_told_to_repeat_a_call_once_the_auction_is_over(table):
    story = "1S pass pass N:2S >refuse"
    assert "repeat" in table(story)["findings"][0]["message"]
    assert "repeat" not in table(f"{story} pass")["findings"][0]["message"]


def test_a_redouble_long_after_a_bid_above_seven_cancels_none_of_the_calls_between(table):
    ruling = table("1S 2H N:8C S:P W:3D N:P E:XX")
    assert codes(ruling["findings"]) == ["inadmissible_bid", "inadmissible_redouble"]
    assert (ruling["contract"]["code"], cites(ruling, "38D")) == ("3D", False)


def test_a_repeated_bid_that_is_insufficient_may_be_accepted_under_law_27(api):
    ruling = api.bridge(dealer="N", events=auction_events("1S P W:1H >refuse P 1H"))
    assert ruling["findings"][0]["clauses"][-3:] == ["31A1", "18D", "27A1"]
