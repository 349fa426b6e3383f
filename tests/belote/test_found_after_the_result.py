"""A misdeal or a renonce that comes to light once its deal is on the sheet."""

import pytest

from tests.belote.tables import event, pair
from tests.live.tables import UNDO, strike
from tests.support.client import codes

MADE = event("result", contract="100", declarer="NS", made=True)
MISDEAL = event("fault", fault="misdeal", seat="N", found="after_play")
RENONCE = event("fault", fault="renonce", seat="W", found="late")
AMENDED = {**MADE, "type": "amend", "deal": 1, "contract": "120"}


def sheet(api, *events, **setup):
    return api.post("/v1/coinche/sheet", {"first_dealer": "N", "events": events, **setup})


@pytest.mark.parametrize(
    ("events", "totals", "tolerated"),
    [
        pytest.param([MADE, MISDEAL], (0, 0), 0, id="the side scores nothing"),
        pytest.param([MADE, {**MISDEAL, "seat": None}], (0, 0), 0, id="it is the dealer's"),
        pytest.param(
            [event("fault", fault="misdeal"), MADE, MISDEAL], (0, 80), 0, id="a second costs 80"
        ),
        pytest.param([MADE, MISDEAL, MADE, strike(2)], (200, 0), 1, id="struck later"),
        pytest.param([MADE, MISDEAL, MADE, strike(1)], (100, 0), 1, id="it goes with its deal"),
        pytest.param([MADE, MISDEAL, UNDO], (100, 0), 1, id="undone"),
        pytest.param([MADE, MADE, strike(2), MISDEAL], (0, 0), 0, id="past a struck deal"),
        pytest.param([MADE, AMENDED, MISDEAL], (0, 0), 0, id="after an amendment"),
        pytest.param([MADE, MISDEAL, AMENDED], (120, 0), 0, id="an amendment lifts it"),
        pytest.param([MADE, RENONCE], (100, 0), 1, id="the other side's renonce"),
    ],
)
def test_it_bears_on_the_last_deal(api, events, totals, tolerated):
    state = sheet(api, *events)
    assert (pair(state["totals"]), state["tolerances"]["N"]["misdeal"]) == (totals, tolerated)


def test_it_reopens_a_game_that_the_deal_had_won(api):
    state = sheet(api, MADE, MISDEAL, house_rules={"target": 100})
    assert (state["finished"], state["next_deal"]) == (False, {"dealer": "E"})


def test_it_may_come_after_the_players_have_stopped(api):
    state = sheet(api, MADE, event("end"), MISDEAL)
    assert (pair(state["totals"]), state["winner"]) == ((0, 0), None)


def test_the_referee_decides_it_by_its_own_seq(api):
    assert sheet(api, MADE, MISDEAL)["deals"][0]["referred"]
    state = sheet(api, MADE, MISDEAL, event("award", side="EW", points=160, decides=2))
    assert "referred" not in state["deals"][0]
    assert state["faults"][0]["decided_by"] == 3


@pytest.mark.parametrize("rule", ["deal_lost", "deal_stopped"])
def test_neither_side_is_awarded_a_deal_that_both_have_lost(api, rule):
    state = sheet(api, MADE | {"late_faults": ["NS"]}, RENONCE, house_rules={"late_fault": rule})
    assert pair(state["totals"]) == (0, 0)


def test_a_side_alone_uses_no_tolerance_and_the_sheet_says_so(api):
    state = sheet(api, MADE | {"late_faults": ["NS"]})
    assert state["tolerances"]["N"]["misdeal"] == 1
    assert "late_fault_unnamed" in codes(state["faults"][0]["assumptions"])


def test_a_dispute_over_a_typed_score_opens_no_new_deal(api):
    typed = event("score", score={"NS": 100, "EW": 0})
    facts = {"situation": "renonce", "mistake": "out_of_turn", "seat": "W", "already_scored": True}
    ruling = api.post("/v1/coinche/dispute", {"deals": sheet(api, typed)["deals"], **facts})
    assert ruling["events"] == [RENONCE]
    assert "correct them by hand" in ruling["message"]


@pytest.mark.parametrize("fault", [{**MISDEAL, "found": "late"}, RENONCE])
def test_a_late_fault_on_an_empty_sheet_is_refused_with_what_to_send(api, fault):
    pointer, detail = api.refusal("/v1/coinche/sheet", {"events": [fault]})
    assert pointer == "/events/0/found"
    assert "Send that deal's result first" in detail
