"""The concours stops a deal for a fault (articles 9 and 10). The federation's text sets nothing."""

import pytest

from tests.belote.classic.tables import CONCOURS, begun, sheet, standing, took
from tests.belote.tables import WHOLE, acts, fault
from tests.support.client import codes

# East discards on the first trick while holding a heart, and plays that heart to the second.
RENONCE = WHOLE.replace("HJ H8 HQ H7  H9 D7", "HJ D7 HQ H7  H9 H8")
STOPPED = {
    "caught at once": begun("HJ D7 !"),
    "caught a trick later": begun("HJ D7 HQ H7 H9 H8 !"),
    "caught later, with no hands": begun("HJ D7 HQ H7 H9 H8 !", hands={}),
    "shown only by the whole record": begun(RENONCE),
    "reported and proved": [*begun("HJ D7"), fault("renonce", "E")],
    "pointed out, then reported": [*begun("HJ D7 !"), fault("renonce", "E")],
    "reported and not proved": [*begun("HJ D7", hands={}), fault("renonce", "E")],
    "reported, with no card on record": [*begun(), fault("renonce", "E")],
    "a lead out of turn": begun("E:ST !"),
    "played on regardless": begun("HJ D7 ! HQ H7"),
    "a misdeal found after the take": [*begun(), fault("misdeal")],
    "a result with no points": [took("N", late_faults=["EW"])],
    "a result with a capot": [took("N", declarer_tricks=8, belote="NS", late_faults=["EW"])],
    "a result after the renonce": [*begun("HJ D7"), took("N", 116)],
}


@pytest.mark.parametrize("events", STOPPED.values(), ids=STOPPED)
def test_a_fault_stops_the_deal_and_gives_the_opponents_162_once(api, events):
    state = sheet(api, *events, rules=CONCOURS)
    assert (standing(state), state["current"], len(state["deals"])) == ((162, 0, 0), None, 1)
    assert [(each["side"], each["sanction"]) for each in state["faults"]] == [("EW", "deal_lost")]


def test_play_goes_on_until_the_table_sees_the_renonce(api):
    state = sheet(api, *begun("HJ D7 HQ"), rules=CONCOURS)
    assert (codes(state["current"]["findings"]), state["faults"]) == (["revoke"], [])


def test_an_objection_to_legal_play_stops_nothing(api):
    state = sheet(api, *begun("HJ H8 !"), rules=CONCOURS)
    assert (state["current"]["legal"], state["current"]["next"]["seat"]) == (True, "S")


def test_a_misdeal_before_the_take_is_free(api):
    state = sheet(api, begun()[0], *acts("call", "pass"), fault("misdeal"), rules=CONCOURS)
    assert (standing(state), state["next_deal"]["dealer"]) == ((0, 0, 0), "W")


def test_faults_by_both_sides_give_nobody_anything(api):
    state = sheet(api, took("N", 81), took("N", late_faults=["NS", "EW"]), rules=CONCOURS)
    assert standing(state) == (0, 81, 81)


def test_under_the_federations_text_a_late_renonce_goes_to_the_organiser(api):
    state = sheet(api, *begun(RENONCE))
    assert standing(state) == (136, 46, 0)
    assert [(each["sanction"], each["review"]) for each in state["faults"]] == [("referred", True)]


def test_an_amendment_puts_a_stopped_deal_right(api):
    events = [*begun("HJ H8"), fault("renonce", "E"), took("N", 100)]
    amend = took("N", 90) | {"type": "amend", "deal": 1}
    assert standing(sheet(api, *events, amend, rules=CONCOURS)) == (190, 72 + 62, 0)
