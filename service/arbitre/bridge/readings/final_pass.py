"""An auction whose closing passes are left out, or come after the lead (Laws 22 and 24)."""

from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

from arbitre.bridge.auction.auction import BridgeAuction
from arbitre.bridge.board import Setup
from arbitre.bridge.contract import Contract
from arbitre.bridge.events import Claim
from arbitre.bridge.readings import calls
from arbitre.core.alternatives import (
    AS_LIKELY,
    IRREGULARITY,
    LESS_LIKELY,
    LIKELIER,
    Ahead,
    Alternative,
)
from arbitre.core.calls import PASS
from arbitre.core.cards import dealt_to
from arbitre.core.events import Attention, Call, Choice, Event, Play
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say, speech
from arbitre.core.readings.options import settled_by
from arbitre.core.seats import LEFT, SIDE, Seat

_CLOSING_PASSES = 3
# Everyone took the auction as over, so nobody is charged. It is still a flaw in the record,
# unless a stated contract ends a regular auction.
_LEFT_OUT = IRREGULARITY + LIKELIER
_LEAD_OPTIONS = ("require_", "forbid_", "free_lead", "play_")


def alternatives(
    auction: BridgeAuction, setup: Setup, event: Event, ahead: Ahead
) -> Iterator[Alternative]:
    if isinstance(event, Play):
        yield from _before_the_lead(auction, setup, event, ahead)
    elif isinstance(event, Claim) or _is_a_lead_option(event):
        for each, _ in _closings(auction, setup, ahead):
            yield each._replace(events=(*each.events, event))
    elif setup.declarer_tricks is not None and all(map(settled_by, ahead.soon)):
        # The record ends here, and gives declarer's tricks.
        with suppress(Impossible):
            for each, _ in _closings(_after(auction, event), setup, ahead):
                yield each._replace(events=(event, *each.events))


def _is_a_lead_option(event: Event) -> bool:
    return isinstance(event, Choice) and event.option.lower().startswith(_LEAD_OPTIONS)


def _before_the_lead(
    auction: BridgeAuction, setup: Setup, event: Play, ahead: Ahead
) -> Iterator[Alternative]:
    leader = _player(setup, event)
    otherwise = say("bridge.readings.led_in_auction", card=event.card)
    closings = _closings(auction, setup, ahead)
    if any(isinstance(coming, Call) for coming in ahead.soon):
        if not leader and (first := next(closings, None)):
            _, contract = first
            yield from _led_too_soon(event, {auction.turn, LEFT[contract.declarer]})
        return
    for each, contract in closings:
        if leader and SIDE[leader] == SIDE[contract.declarer]:
            continue
        weight = each.weight
        if leader and not (setup.contract_stated or _played_on(setup, contract, ahead)):
            weight += 2 * LESS_LIKELY  # Law 24 is then likelier, and this is only listed.
        yield each._replace(events=(*each.events, event), otherwise=otherwise, weight=weight)


def _played_on(setup: Setup, contract: Contract, ahead: Ahead) -> bool:
    goes_on = None, contract.declarer, contract.dummy
    return setup.declarer_tricks is not None or any(
        isinstance(each, Claim) or (isinstance(each, Play) and _player(setup, each) in goes_on)
        for each in ahead.soon
    )


def _closings(
    auction: BridgeAuction, setup: Setup, ahead: Ahead
) -> Iterator[tuple[Alternative, Contract]]:
    """Each way to end the auction with passes, and the contract that it gives.

    A ruling that is still due may have come before them, as it may before any call.
    """
    if auction.as_seen().closed:
        return
    first = Call(seat=auction.turn, call=PASS)
    yield from _closed(auction, setup, None)
    for ruling in calls.alternatives(auction, first, ahead):
        if len(ruling.events) > 1:
            with suppress(Impossible):
                yield from _closed(auction, setup, ruling)


def _closed(
    auction: BridgeAuction, setup: Setup, ruling: Alternative | None
) -> Iterator[tuple[Alternative, Contract]]:
    """Only a stated contract vouches for more than one pass."""
    choices = ruling.events[:-1] if ruling else ()
    trial, passes = _after(auction, *choices), []
    for _ in range(_CLOSING_PASSES if setup.contract_stated or setup.contract else 1):
        if not trial.as_seen().closed:
            passes.append(Call(seat=trial.turn, call=PASS))
            trial.call(passes[-1])
    trial = trial.as_seen()
    if not (passes and trial.closed and trial.contract):
        return
    seat, meaning = auction.turn, say("bridge.readings.passes_left_out")
    if len(passes) == 1:
        meaning = say("bridge.readings.pass_left_out", seat=passes[0].seat)
    otherwise = say("bridge.readings.still_bidding")
    weight = LIKELIER if setup.contract_stated and not auction.findings else _LEFT_OUT
    read = Alternative("passed", (*choices, *passes), seat, meaning, otherwise, weight)
    if ruling:
        read = read._replace(
            name=f"{ruling.name}_and_passed",
            meaning=speech(ruling.meaning, meaning),
            weight=ruling.weight + weight,
            brings=ruling.brings,
        )
    yield read, trial.contract


def _after(auction: BridgeAuction, *events: Event) -> BridgeAuction:
    trial = deepcopy(auction)
    for event in events:
        if isinstance(event, Call):
            trial.call(event)
        elif isinstance(event, Choice):
            trial.choose(event)
        elif isinstance(event, Attention):
            trial.attention(event)
    return trial


def _led_too_soon(event: Play, seats: set[Seat]) -> Iterator[Alternative]:
    """A bare card is the player's on turn, or his who thought that he was on lead."""
    otherwise = say("bridge.readings.led_in_auction", card=event.card)
    for seat in sorted(seats):
        meaning = say("bridge.readings.led_too_soon", seat=seat, card=event.card)
        read = replace(event, seat=seat)
        yield Alternative(f"by_{seat}", (read,), seat, meaning, otherwise, AS_LIKELY)


def _player(setup: Setup, event: Play) -> Seat | None:
    return event.seat or dealt_to(setup.hands, event.card)
