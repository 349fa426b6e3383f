"""An auction whose closing passes are left out, or come after the lead (Laws 22 and 24)."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

from arbitre.bridge.auction.auction import BridgeAuction
from arbitre.bridge.board import Setup
from arbitre.bridge.events import Claim
from arbitre.core.alternatives import AS_LIKELY, IRREGULARITY, LIKELIER, Ahead, Alternative
from arbitre.core.calls import PASS
from arbitre.core.cards import dealt_to
from arbitre.core.events import Call, Event, Play
from arbitre.core.phrases import say
from arbitre.core.seats import LEFT, ROTATION, SIDE, Seat

_CLOSING_PASSES = 3
# Everyone took the auction as over, so nobody is charged. It is still a flaw in the record.
_LEFT_OUT = IRREGULARITY + LIKELIER


def before_the_lead(
    auction: BridgeAuction, setup: Setup, event: Play, ahead: Ahead
) -> Iterator[Alternative]:
    contract, passes = auction.contract, _left_out(auction, setup)
    if not (contract and passes):
        return
    leader = _player(setup, event)
    if any(isinstance(each, Call) for each in ahead.soon):
        if not leader:
            yield from _led_too_soon(event, {auction.turn, LEFT[contract.declarer]})
        return
    if leader and SIDE[leader] == SIDE[contract.declarer]:
        return
    goes_on = None, contract.declarer, contract.dummy
    played_on = setup.declarer_tricks is not None or any(
        isinstance(each, Claim) or (isinstance(each, Play) and _player(setup, each) in goes_on)
        for each in ahead.soon
    )
    if not (played_on or setup.contract_stated or leader is None):
        return
    seat, otherwise = auction.turn, say("bridge.readings.led_in_auction", card=event.card)
    meaning = say("bridge.readings.passes_left_out")
    if len(passes) == 1:
        meaning = say("bridge.readings.pass_left_out", seat=seat)
    events = *(replace(each, at=event.at) for each in passes), event
    yield Alternative("passed", events, seat, meaning, otherwise, _LEFT_OUT)


def before_a_claim(auction: BridgeAuction, setup: Setup, event: Claim) -> Iterator[Alternative]:
    if passes := _left_out(auction, setup):
        yield _closed_by((*passes, event), auction.turn)


def after_the_last_call(
    auction: BridgeAuction, setup: Setup, event: Event, ahead: Ahead
) -> Iterator[Alternative]:
    """The record gives declarer's tricks, and no card."""
    if setup.declarer_tricks is None or ahead.events or not isinstance(event, Call):
        return
    after = deepcopy(auction)
    after.call(event)
    if passes := _left_out(after, setup):
        yield _closed_by((event, *passes), after.turn)


def _left_out(auction: BridgeAuction, setup: Setup) -> list[Call]:
    """The passes that would close the auction. Only a stated contract vouches for several."""
    if auction.closed or not auction.contract or auction.as_seen().closed:
        return []
    calls = [call for _, call in reversed(auction.standing)]
    missing = _CLOSING_PASSES - next(n for n, call in enumerate(calls) if call != PASS)
    if missing > 1 and not setup.contract_stated:
        return []
    return [Call(seat=seat, call=PASS) for seat in ROTATION[auction.turn][:missing]]


def _closed_by(events: tuple[Event, ...], seat: Seat) -> Alternative:
    meaning = say("bridge.readings.passes_left_out")
    otherwise = say("bridge.readings.still_bidding")
    return Alternative("passed", events, seat, meaning, otherwise, _LEFT_OUT)


def _led_too_soon(event: Play, seats: set[Seat]) -> Iterator[Alternative]:
    """A bare card is the player's on turn, or his who thought that he was on lead."""
    otherwise = say("bridge.readings.led_in_auction", card=event.card)
    for seat in sorted(seats):
        meaning = say("bridge.readings.led_too_soon", seat=seat, card=event.card)
        read = replace(event, seat=seat)
        yield Alternative(f"by_{seat}", (read,), seat, meaning, otherwise, AS_LIKELY)


def _player(setup: Setup, event: Play) -> Seat | None:
    return event.seat or dealt_to(setup.hands, event.card)
