"""Rulings that the record shows only by what follows them. North deals."""

import pytest

from tests.support.auctions import auction_events
from tests.support.client import assumed, codes


@pytest.fixture(params=["auction", "deal", "sheet"])
def table(api, request):
    def rule(story):
        events = auction_events(story)
        if request.param == "sheet":
            body = {"events": [{"type": "deal", "board": 1}, *events]}
            return api.post("/v1/bridge/sheet", body)["current"]
        return api.post(f"/v1/bridge/{request.param}", {"dealer": "N", "events": events})

    return rule


def option(ruling, ending):
    (found,) = (each for each in ruling["next"]["options"] if each.endswith(ending))
    return f">{found}"


def charged(ruling):
    return [(each["code"], each["seat"]) for each in ruling["findings"]]


SILENCED = "N:1S E:1H >refuse E:2D >not_comparable S:2S"
EAST = [("insufficient_bid", "E")]


@pytest.mark.parametrize(
    ("story", "partner", "others"),
    [
        ("N:1S E:X S:X ! S:XX W:2D N:2S E:P", "N", []),  # 36B
        ("1S X X ! XX 2D 2S P", "N", []),
        ("N:1S E:X S:X ! S:XX W:2D N:P E:2H S:P W:P N:2S E:P", "N", []),
        ("N:1S E:8H E:2H S:2S W:3H N:P", "W", []),  # 38C
        ("N:1S E:8H ! E:2H S:2S W:3H N:P", "W", []),
        ("N:1S E:8H S:2S E:2H S:2S W:3H N:P", "W", []),
        ("N:1S E:8H S:2S ! E:2H S:2S W:3H N:P", "W", []),
        ("1S 8H ! 2H 2S 3H P", "W", []),
        (f"{SILENCED} W:3D ! W:P N:3S E:4D S:P", "E", EAST),  # 37B
        (f"{SILENCED} W:3D ! N:3S E:4D S:P", "E", EAST),
        ("N:1S E:1H >refuse E:1D >refuse E:2H S:2S W:3H N:P", "W", EAST),  # 27B4
        ("N:1S E:1H >refuse E:XX ! E:2H S:2S W:3H N:P", "W", EAST),  # 27B3
    ],
)
def test_a_partner_who_bids_on_may_have_been_freed_by_a_slip(table, story, partner, others):
    """25A1: a slip is replaced at no cost, but only the director can say that it was one."""
    ruling = table(story)
    assert (charged(ruling), ruling["next"]["by"]) == (others, "director")
    assert charged(table(f"{story} {option(ruling, 'unintended')}")) == others
    assert ("forced_pass_ignored", partner) in charged(table(f"{story} {option(ruling, 'plain')}"))


@pytest.mark.parametrize("story", ["N:1S E:X S:X ! S:XX W:2D N:2S P P P", "1S X X XX 2D 2S P P P"])
def test_the_score_waits_for_the_ruling_on_the_slip(api, story):
    ruling = api.bridge(board=1, events=auction_events(story), declarer_tricks=8)
    assert (ruling["findings"], ruling["result"]) == ([], None)
    events = auction_events(f"{story} {option(ruling, 'unintended')}")
    ruling = api.bridge(board=1, events=events, declarer_tricks=8)
    assert (ruling["findings"], ruling["result"]["score"]["NS"]) == ([], 110)


def test_no_slip_is_presumed_while_partner_passes(table):
    ruling = table("1S X X ! XX 2D")
    assert (codes(ruling["findings"]), ruling["next"]["calls"]) == (
        ["inadmissible_double"],
        ["pass"],
    )


@pytest.mark.parametrize("stop", [">cancel", "! >cancel"])
def test_a_director_who_cancels_the_call_has_found_no_slip(table, stop):
    ruling = table(f"N:1S E:X S:X {stop} S:XX W:2D N:2S E:P")
    assert charged(ruling) == [("inadmissible_double", "S"), ("forced_pass_ignored", "N")]


@pytest.mark.parametrize(
    ("story", "turn"),
    [
        ("1H P N:1S >keep", "S"),
        ("1H P N:1S ! >keep", "S"),
        ("1H P N:1S >change", "E"),
        ("1H P N:1S E:2D >change", "S"),
        ("1H P P P S:2H >keep", "N"),
        ("1S X X 2D S:XX >keep", "N"),
    ],
)
def test_a_choice_over_a_slip_proves_the_ruling(table, story, turn):
    """25A6."""
    ruling = table(story)
    assert (ruling["findings"], ruling["next"]["seat"]) == ([], turn)
    assert "reading_taken" in assumed(ruling)


@pytest.mark.parametrize(
    "story",
    [
        "1H N:1S >keep",  # East has not called.
        "1H 1S N:2H >keep",  # 1S is no longer sufficient.
        "1H P N:1S >deliberate >keep",
    ],
)
def test_a_call_is_kept_only_if_it_can_stand_over_a_mended_slip(api, story):
    body = {"dealer": "N", "events": auction_events(story)}
    assert api.refusal("/v1/bridge/auction", body)[0].endswith("/option")


@pytest.mark.parametrize(
    "story", [">refuse 3H {} P", ">refuse 3H P {}", "! 3H {} P", "S:3H {} P", ">refuse 3H ! {} P"]
)
@pytest.mark.parametrize(
    ("choice", "clause"),
    [("same_strain", "27B1(a)"), ("comparable", "27B1(b)"), ("not_comparable", "27B2")],
)
def test_the_director_rules_on_a_bid_in_the_same_strain_unasked(table, story, choice, clause):
    ruling = table("2NT P 2H " + story.format(f">{choice}"))
    (found,) = ruling["findings"]
    assert {"27B1(a)", "27B1(b)", "27B2"} & set(found["clauses"]) == {clause}
    assert (ruling["next"]["seat"], ruling["next"]["calls"] == ["pass"]) == ("N", clause == "27B2")
    assert "same_strain_shown" not in assumed(ruling)


@pytest.mark.parametrize(("choice", "passes"), [("natural", {"E": "once"}), ("artificial", None)])
def test_so_he_does_on_a_pass_out_of_turn(table, choice, passes):
    """30A and 30C."""
    ruling = table(f"E:P >refuse >{choice}")
    assert ruling["findings"][0].get("must_pass") == passes
    assert "natural_pass" not in assumed(ruling)
