"""A lead that comes in place of the final pass, at a table that then plays on (Laws 22 and 24)."""

from collections.abc import Iterator

from arbitre.bridge.auction.auction import BridgeAuction
from arbitre.bridge.board import Setup
from arbitre.bridge.events import Claim
from arbitre.core.alternatives import IRREGULARITY, LIKELIER, Ahead, Alternative
from arbitre.core.calls import PASS
from arbitre.core.cards import dealt_to
from arbitre.core.events import Call, Play
from arbitre.core.phrases import say
from arbitre.core.seats import SIDE, Seat


def alternatives(
    auction: BridgeAuction, setup: Setup, event: Play, ahead: Ahead
) -> Iterator[Alternative]:
    """Everyone took the auction as over, so the pass is supposed and nobody is charged."""
    contract = auction.contract
    if auction.closed or not contract or [call for _, call in auction.standing[-2:]] != [PASS] * 2:
        return
    if any(isinstance(each, Call) for each in ahead.soon):
        return
    leader = _player(setup, event)
    if leader and SIDE[leader] == SIDE[contract.declarer]:
        return
    goes_on = None, contract.declarer, contract.dummy
    played_on = setup.declarer_tricks is not None or any(
        isinstance(each, Claim) or (isinstance(each, Play) and _player(setup, each) in goes_on)
        for each in ahead.soon
    )
    if played_on:
        seat = auction.turn
        meaning = say("bridge.readings.pass_left_out", seat=seat)
        otherwise = say("bridge.readings.led_in_auction", card=event.card)
        events = Call(seat=seat, call=PASS, at=event.at), event
        yield Alternative("passed", events, seat, meaning, otherwise, IRREGULARITY + LIKELIER)


def _player(setup: Setup, event: Play) -> Seat | None:
    return event.seat or dealt_to(setup.hands, event.card)
