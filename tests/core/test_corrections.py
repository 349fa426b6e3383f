"""Strikes, amendments and the referee's decisions."""

import pytest

from tests.belote.tables import fault
from tests.core.sheets import COUNTED, GAME, LITIGE, MADE, award, refused, sheet, totals, typed
from tests.live.tables import UNDO, strike
from tests.support.client import codes


def test_a_penalty_after_the_last_deal_reopens_the_game(api):
    assert not sheet(api, typed("+1010", 0), award("NS", "−80"))["finished"]
    state = sheet(api, typed(100, 90), award("NS", -80), house_rules={"deals": 1})
    assert state["winner"] == "EW"


def test_a_referred_deal_is_marked_until_it_is_decided(api):
    late = COUNTED | {"late_faults": ["NS"]}
    decision = {"type": "adjust", "deal": 1, "score": {"NS": 0, "EW": 160}, "note": "It mattered"}
    for waiting in ([], [award("EW", 10)], [decision, UNDO], [decision, strike(3)]):
        state = sheet(api, late, MADE, *waiting)
        assert (state["deals"][0]["referred"], state["faults"][0]["review"]) == (True, True)
    state = sheet(api, late, MADE, decision)
    deal, (line,) = state["deals"][0], state["faults"]
    assert (totals(state), deal["adjusted"]) == ((100, 160), {"seq": 3, "note": "It mattered"})
    assert ("referred" in deal, line["review"], line["decided_by"]) == (False, False, 3)
    assert sum(each["points"] for each in deal["result"]["items"] if each["side"] == "EW") == 160


def test_an_award_decides_a_signal(api):
    events = MADE, fault("signalling", "E"), MADE
    assert sheet(api, *events)["faults"][0]["review"]
    assert not sheet(api, *events, award("EW", 0, decides=2))["faults"][0]["review"]


@pytest.mark.parametrize(("game", "deal"), [("coinche", MADE), ("bridge", GAME)])
def test_the_side_that_walks_out_does_not_win(api, game, deal):
    forfeit = {"type": "forfeit", "side": "NS", "note": "Left"}
    state = sheet(api, deal, forfeit, game=game)
    assert (state["winner"], state["finished"], state["forfeit"]["note"]) == ("EW", True, "Left")
    assert refused(api, deal, forfeit, deal, game=game) == "/events/2"
    assert len(sheet(api, deal, forfeit, strike(2), deal, game=game)["deals"]) == 2
    state = sheet(api, deal, {"type": "end", "seat": "S"}, game=game)
    assert (state["winner"], codes(state["warnings"])) == (None, ["ended_by_leader"])
    assert sheet(api, deal, {"type": "end", "seat": "E"}, game=game)["winner"] == "NS"


def test_a_deal_entered_twice_is_struck_although_it_ended_the_game(api):
    twice = typed(600, 0), typed(600, 0)
    assert sheet(api, *twice)["winner"] == "NS"
    state = sheet(api, *twice, strike(1), MADE)
    assert (totals(state), state["finished"], state["next_deal"]) == (
        (700, 0),
        False,
        {"dealer": "S"},
    )
    assert sheet(api, *twice, strike(1), UNDO)["winner"] == "NS"


def test_an_amendment_keeps_to_its_deal_when_the_numbers_move(api):
    amend = typed(5, 0) | {"type": "amend", "deal": 2}
    assert totals(sheet(api, typed(100, 0), typed(10, 0), typed(1000, 0), amend, strike(1))) == (
        1005,
        0,
    )


@pytest.mark.parametrize(
    "seq", [2, 4, 5, 6, 9], ids=["struck", "a call", "a strike", "itself", "none"]
)
def test_what_cannot_be_struck(api, seq):
    events = MADE, MADE, {"type": "deal"}, {"type": "call", "call": "80H"}, strike(2)
    assert refused(api, *events, strike(seq)) == "/events/5/seq"


def test_a_struck_misdeal_lets_the_deal_go_on(api):
    begun = {"type": "deal"}, {"type": "call", "call": "80H"}
    state = sheet(api, *begun, fault("misdeal", "N"), strike(3))
    assert (state["current"]["contract"]["code"], state["faults"], state["deals"]) == (
        "80H",
        [],
        [],
    )


@pytest.mark.parametrize(
    ("game", "setup", "result"),
    [
        ("coinche", {}, MADE | {"dealer": "W", "note": "Quick"}),
        ("coinche", {}, typed(90, 70)),
        ("belote", {}, LITIGE),
        ("bridge", {}, GAME | {"board": 7, "revoke": {"side": "EW", "tricks": 1}}),
        ("bridge", {}, typed(-50, 50, board=3)),
        ("bridge", {"scoring": "rubber"}, GAME | {"honours": {"NS": 100}}),
    ],
)
def test_an_entry_sent_back_changes_nothing(api, game, setup, result):
    (deal,) = sheet(api, result, game=game, **setup)["deals"]
    amend = {"type": "amend", "deal": 1, **deal["entry"]}
    assert sheet(api, result, amend, game=game, **setup)["deals"] == [deal | {"amended": True}]


def test_striking_a_litige_takes_its_held_points_away(api):
    events = LITIGE, LITIGE | {"declarer_points": 100}
    assert totals(sheet(api, *events, game="belote")) == (100 + 81, 81 + 62)
    assert totals(sheet(api, *events, strike(1), game="belote")) == (100, 62)


@pytest.mark.parametrize(
    "correction", [GAME | {"type": "amend", "deal": 1}, None], ids=["amend", "strike"]
)
def test_a_long_game_with_twenty_corrections_passes(api, correction):
    events = [GAME] * 220
    for seq in range(1, 21):
        events += [correction or strike(seq), GAME]
    assert len(sheet(api, *events, game="bridge")["deals"]) == (240 if correction else 220)


def test_endless_corrections_are_refused(api):
    attention = {"type": "attention"}
    events = [{"type": "deal"}, *[attention] * 438, *[attention, UNDO] * 80]
    answer = api.client.post("/v1/bridge/sheet", json={"events": events}).json
    assert "too many undo and amend" in answer["detail"]
