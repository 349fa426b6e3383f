"""True answers about a planted irregularity give the ruling that the full record gives."""

from random import Random

import pytest

from tests.simulator.bridge import deal
from tests.simulator.bridge.accounts import TELLERS, account
from tests.simulator.seats import partner
from tests.simulator.stories import faults_of

DEALS_A_KIND = 8
FAULTS = {each.__name__: each for each in faults_of("bridge")}
# Nobody disputes an agreed claim, and dummy's conduct alone changes no call, card or trick.
NO_DISPUTE = {"claim_agreed", "dummy_looks_at_a_hand", "dummy_points_out_a_revoke"}
# Each of these is several disputes in a row.
NO_DISPUTE |= {"claim_after_wrong_lead", "lead_taken_back"}
# The record also names who spoke, what established a revoke, and the heading of a Law.
ONLY_IN_A_RECORD = {"9A2", "17C", "18D", "19A1", "41A", "42B1", "44B", "44C", "54", "61A"}
ONLY_IN_A_RECORD |= {"61B1", "61B2", "61B3", "63A1", "63A2", "63A3", "63A4"}
ONLY_IN_A_RECORD |= {"25", "35A", "35B", "35C", "35D", "45D"}


def stories(kind):
    rng, told = Random(kind), []
    while len(told) < DEALS_A_KIND:
        told += filter(None, [deal.deal(rng, [FAULTS[kind]])])
    return told


def test_every_kind_of_fault_has_its_account():
    assert FAULTS.keys() - TELLERS.keys() == NO_DISPUTE


@pytest.mark.parametrize("kind", TELLERS)
def test_true_answers_give_the_ruling_of_the_full_record(api, kind):
    for story in stories(kind):
        fault = next(each for each in story.planted if each.kind == kind)
        record = api.client.post("/v1/bridge/deal", json=story.record()).json
        ruling = api.send("POST", "/v1/bridge/dispute", json=account(story, fault)).json
        assert ruling["status"] == "ruled", ruling
        outcome = ruling["outcome"]
        if "result" in ruling:
            assert ruling["result"]["score"] == record["result"]["score"]
        if "major" in fault.facts:
            kinds = {True: "major", False: "minor", None: None}
            assert outcome.get("penalty_card") == kinds[fault.facts["major"]]
        found = [
            f for f in record["findings"] if f["seat"] == fault.seat and f["code"] in fault.codes
        ]
        if fault.charged:
            assert_same(ruling, found[-1])


def assert_same(ruling, finding):
    outcome, seat = ruling["outcome"], finding["seat"]
    # A record knows which duty a revoke broke. That changes nothing, so nobody is asked.
    duty = {"50D2"} if finding["code"] == "revoke" else set()
    assert set(finding["clauses"]) - ONLY_IN_A_RECORD - duty <= set(ruling["clauses"])
    if finding["code"] == "revoke":
        assert outcome["transfer"] == finding["transfer"]
    if "must_pass" in finding:
        passes = {
            seat: outcome.get("offender_passes"),
            partner(seat): outcome.get("partner_passes"),
        }
        assert {k: v for k, v in passes.items() if v} == finding["must_pass"]
