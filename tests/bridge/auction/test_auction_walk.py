"""Random auctions in which anybody may say anything, and every choice on offer gets taken."""

import random
from copy import deepcopy

import pytest

from arbitre.bridge.auction.auction import BridgeAuction
from arbitre.core.events import Attention, Call, Choice
from arbitre.messages import LANGUAGES, render_json

SEATS = "NESW"
BIDS = [f"{level}{strain}" for level in range(1, 8) for strain in ("C", "D", "H", "S", "NT")]


def said(auction):
    due = auction.next() if auction.pending or not auction.closed else None
    return [due, auction.findings, auction.assumptions, auction.lead_restrictions]


def stray(rng):
    if rng.random() < 0.2:
        return Attention()
    call = rng.choice(["pass"] * 6 + ["X", "X", "XX", "8C", *BIDS[:12]])
    return Call(seat=rng.choice([None, None, *SEATS]), call=call)


def step(auction, event):
    {"call": auction.call, "choice": auction.choose, "attention": auction.attention}[event.type](
        event
    )


def walk(rng):
    """Yields the auction after each event, until it is over."""
    auction, strays = BridgeAuction("N"), rng.randint(1, 8)
    for _ in range(200):
        over = auction.closed and not auction.pending
        if strays and (over or rng.random() < 0.3):
            strays, event = strays - 1, stray(rng)
        elif over:
            return
        elif "options" in (due := auction.next()):
            event = Choice(option=rng.choice(due["options"]))
        else:
            calls = due["calls"]
            event = Call(call=calls[0] if rng.random() < 0.5 else rng.choice(calls[:7]))
        step(auction, event)
        yield auction, event
    pytest.fail("the auction never ended")


def final_contract(standing):
    """Worked out again from the calls that stand."""
    bids = [place for place, (_, call) in enumerate(standing) if call in BIDS]
    if not bids:
        return None
    bidder, bid = standing[bids[-1]]
    doubles = [call for _, call in standing[bids[-1] :] if call in ("X", "XX")]
    assert doubles in ([], ["X"], ["X", "XX"])
    side = "NS" if bidder in "NS" else "EW"
    declarer = next(seat for seat, call in standing if seat in side and call[1:] == bid[1:])
    return bid + "".join(doubles[-1:]), declarer


def test_every_walk_ends_in_a_contract_and_can_be_told_in_both_languages():
    rng = random.Random(27)
    for _ in range(600):
        for auction, _ in walk(rng):
            for language in LANGUAGES:
                render_json(said(auction), language)
        contract = auction.contract
        assert (contract and (contract.code, contract.declarer)) == final_contract(auction.standing)
        assert [call for _, call in auction.standing[-3:]] == ["pass"] * 3
        for offender in auction.lead_restrictions:
            assert offender not in (contract.declarer, contract.dummy)


def test_next_lists_exactly_the_legal_calls():
    rng = random.Random(31)
    for _ in range(150):
        for auction, _ in walk(rng):
            if auction.closed or "calls" not in (due := auction.next()):
                continue
            for call in ["X", "XX", "pass", *due["calls"][1:4], *rng.sample(BIDS[:15], 2)]:
                trial = deepcopy(auction)
                trial.call(Call(seat=rng.choice([due["seat"], None]), call=call))
                if call in due["calls"]:
                    assert len(trial.findings) == len(auction.findings)
                else:
                    assert trial.findings != auction.findings
                    assert (due["seat"], call) not in trial.standing[len(auction.standing) :]


def test_looking_at_an_auction_does_not_change_it():
    rng = random.Random(36)
    for _ in range(100):
        unread = BridgeAuction("N")
        for auction, event in walk(rng):
            step(unread, event)
            said(auction.settled())
        assert said(unread) == said(auction)


def test_a_copy_goes_its_own_way_whatever_is_pending():
    rng = random.Random(25)
    for _ in range(100):
        twin = BridgeAuction("N")
        for auction, event in walk(rng):
            original, before = twin, deepcopy(said(twin))
            twin = deepcopy(original)
            step(twin, event)
            assert said(twin) == said(auction)
            assert said(original) == before


def test_a_mended_slip_leaves_the_auction_as_if_it_had_not_been_made():
    """25A1, after one irregularity at most, whatever the slip looked like and was ruled to be."""
    rng = random.Random(251)
    for _ in range(60):
        for auction, _ in walk(rng):
            if auction.closed or auction.pending or len(auction.findings) > 1:
                continue
            seat = auction.next()["seat"]
            meant = rng.choice(auction.next()["calls"][:5])
            slip = rng.choice([c for c in ("pass", "X", "XX", "8C", *BIDS[:8]) if c != meant])
            direct, mended = deepcopy(auction), deepcopy(auction)
            direct.call(Call(seat=seat, call=meant))
            mended.call(Call(seat=seat, call=slip))
            offered = mended.next()["options"] if mended.pending else []
            rulings = [each for each in offered if each in ("cancel", "refuse")]
            if rulings and rng.random() < 0.7:
                mended.choose(Choice(option=rulings[0]))
            mended.call(Call(seat=seat, call=meant))
            mended.choose(Choice(option="unintended"))
            if mended.pending and "first_call" in mended.next()["options"]:
                his_own = mended.next()["seat"] == seat
                mended.choose(Choice(option="first_call" if his_own else "second_call"))
            assert (mended.standing, mended.findings) == (direct.standing, direct.findings)
            assert said(mended)[0] == said(direct)[0]


def test_a_record_that_just_carries_on_is_always_scored(api):
    """Calls in rotation, some of them illegal, with no attention and no choice."""
    rng = random.Random(37)
    for _ in range(150):
        calls = [rng.choice(BIDS[:10])]
        while calls[-3:] != ["pass"] * 3:
            calls.append(rng.choice(["pass"] * 9 + ["X", "X", "XX", *BIDS[:10]]))
        named = [f"{'NESW'[place % 4]}:{call}" for place, call in enumerate(calls)]
        ruling = api.bridge(dealer="N", calls=named, declarer_tricks=7)
        last_bid = [call for call in calls if call in BIDS][-1]
        assert (ruling["phase"], ruling["contract"]["code"].rstrip("X")) == ("complete", last_bid)
