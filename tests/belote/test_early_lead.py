"""A lead takes nobody's call away (I.4, I.6, I.7). North deals, so East leads."""

import pytest

from tests.belote.shorthand import charged, log
from tests.belote.tables import CONTREE, FFB, PRESETS, event


def told(api, text):
    """Each word is a call or a card, with its seat, and with its second after an @."""
    events = []
    for word in text.split():
        act, _, second = word.partition("@")
        seat, what = act.split(":")
        kind = "card" if what[0] in "SHDC" else "call"
        timed = {"at": f"2026-01-01T20:00:{second:0>2}Z"} if second else {}
        events.append(event(kind, seat, **{kind: what}, **timed))
    return api.coinche(dealer="N", events=events)


LEAD = [("auction_not_closed", "E")]


@pytest.mark.parametrize(
    ("text", "contract", "findings"),
    [
        pytest.param("E:P S:80H E:X@5 E:SA@7 S:XX@10", "80HXX", LEAD, id="surcoinche in time"),
        pytest.param("E:P S:80H E:X E:SA N:XX", "80HXX", LEAD, id="untimed surcoinche"),
        pytest.param("E:P S:80H E:X@5 E:SA S:S7 N:XX@15", "80HXX", LEAD, id="the tenth second"),
        pytest.param(
            "E:P S:80H E:X@5 E:SA@7 S:XX@16",
            "80HX",
            [("call_after_auction", "S")],
            id="the eleventh second",
        ),
        pytest.param(
            "E:P S:80H E:X@5 E:SA@16 S:XX",
            "80HX",
            [("call_after_auction", "S")],
            id="the lead waited",
        ),
        pytest.param("E:P S:80H E:X E:SA S:P N:P", "80HX", [], id="the takers only pass"),
        pytest.param("E:P S:80H E:X E:SA S:P N:XX", "80HXX", LEAD, id="the second taker"),
        pytest.param("E:80H S:P E:SA N:X", "80HX", LEAD, id="coinche"),
        pytest.param("E:80H S:P E:SA N:X W:XX", "80HXX", LEAD, id="both"),
        pytest.param("E:P S:80H E:SA S:S7 W:X", "80HX", LEAD, id="the taker follows in haste"),
        pytest.param("E:80H S:P E:SA S:S7 N:X", "80HX", LEAD, id="partner follows in haste"),
        pytest.param("E:80H S:P E:SA S:S7 W:S8 N:X", "80HX", LEAD, id="the fourth player"),
        pytest.param("E:P S:80H W:X E:SA S:S7 N:XX", "80HXX", LEAD, id="the other taker"),
        pytest.param(
            "E:80H S:P E:SA N:90S", "80H", [*LEAD, ("out_of_turn", "N")], id="a bid out of turn"
        ),
        pytest.param(
            "E:80H S:P E:SA S:S7 S:X",
            "80H",
            [*LEAD, ("call_after_auction", "S")],
            id="he has played on",
        ),
        pytest.param("E:80H S:P E:SA W:P N:P E:P S:S7", "80H", LEAD, id="the passes catch up"),
        pytest.param("E:80H E:SA S:90D S:S7", "90D", LEAD, id="a higher bid"),
        pytest.param(
            "E:80H S:P W:P N:P E:P E:SA N:X",
            "80H",
            [("call_after_auction", "N")],
            id="four passes had closed it",
        ),
    ],
)
def test_a_call_in_time_stands_and_the_lead_is_the_fault(api, text, contract, findings):
    ruling = told(api, text)
    assert ruling["contract"]["code"] == contract
    assert [(each["code"], each["seat"]) for each in ruling["findings"]] == findings
    assert ruling["tricks"][0]["cards"][0] == "SA"


def test_the_takers_may_answer_a_coinche_made_over_the_lead(api):
    ruling = told(api, "E:80H S:P E:SA N:X")
    assert (ruling["next"]["seat"], ruling["next"]["calls"]) == ("E", ["pass", "XX"])


def test_a_bid_over_the_lead_changes_the_trumps(api):
    ruling = told(api, "E:80H E:SA S:90D W:P N:P E:P S:P S:D7 W:H7 N:S7")
    assert ruling["tricks"][0]["winner"] == "S"


def test_a_coinche_with_no_seat_after_an_early_lead_is_the_defences(api):
    after = [{"type": "card", "card": "SA"}, {"type": "call", "call": "X"}]
    ruling = api.coinche(dealer="N", calls="80H P", events=after)
    found = [(each["code"], each["seat"]) for each in ruling["findings"]]
    assert (ruling["contract"]["code"], found) == ("80HX", LEAD)


def test_a_call_given_up_by_playing_on_is_said_to_be_a_reading(api):
    ruling = told(api, "E:80H S:P E:SA S:S7 S:X")
    assert "call_given_up" in [each["code"] for each in ruling["assumptions"]]
    assert "closed" not in ruling["findings"][1]["message"]


@pytest.mark.parametrize("rules", PRESETS)
@pytest.mark.parametrize("seats", [True, False], ids=["seats", "bare"])
@pytest.mark.parametrize(
    ("text", "contract"),
    [
        pytest.param("E:P S:P W:100H N:P E:C7 S:X", "100HX", id="coinche"),
        pytest.param("E:P S:100C W:X N:P E:C7 S:XX", "100CXX", id="surcoinche"),
        pytest.param("E:P S:P W:100H N:P E:C7 S:X W:XX", "100HXX", id="both"),
        pytest.param("E:P S:100C E:C7 W:X N:P S:XX", "100CXX", id="the leader's turn comes later"),
        pytest.param("E:100C E:C7 S:C8 W:C9 N:X", "100CX", id="two more play on their turns"),
        pytest.param("E:P S:P W:100H N:P E:C7 S:110S", "110S", id="a higher bid"),
    ],
)
def test_a_card_in_place_of_a_pass_puts_nobody_out_of_turn(api, rules, seats, text, contract):
    """FFB 4.1 wants a coinche made in turn, and each of these is."""
    words = [word if seats else word[2:] for word in text.split()]
    ruling = api.coinche(rules=rules, dealer="N", events=log(" ".join(words)))
    assert (ruling["contract"]["code"], charged(ruling)) == (contract, ["E auction_not_closed"])


@pytest.mark.parametrize("rules", [FFB, CONTREE])
@pytest.mark.parametrize(
    "text",
    [
        pytest.param("E:P S:P W:100H E:C7 S:X", id="North has neither spoken nor played"),
        pytest.param("E:100H S:P W:P E:C7 S:X", id="he has had his turn"),
    ],
)
def test_an_early_lead_excuses_no_coinche_out_of_turn(api, rules, text):
    ruling = api.coinche(rules=rules, dealer="N", events=log(text))
    assert ruling["contract"]["code"] == "100H"
    assert charged(ruling) == ["E auction_not_closed", "S out_of_turn"]


def test_the_lead_counts_among_the_three_passes(api):
    events = log("E:P S:P W:100H N:P E:C7 S:P")
    ruling = api.coinche(rules=FFB, dealer="N", events=events)
    assert (ruling["phase"], charged(ruling)) == ("play", ["E auction_not_closed"])


@pytest.mark.parametrize(("before", "call"), [("80H SA S7", "X"), ("P 80H P P X SA S7", "XX")])
def test_a_bare_call_is_never_moved_to_a_player_whom_it_would_fault(api, before, call):
    """East is on turn. From West it would be out of turn (FFB 4.1)."""
    bare, named = (
        api.coinche(rules=FFB, dealer="W", events=log(f"{before} {seat}{call}"))
        for seat in ("", "E:")
    )
    assert charged(bare) == charged(named) == ["N auction_not_closed", "E call_after_auction"]
