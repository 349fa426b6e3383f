"""Calls that follow a stated contract: the auction that gave it, or calls after it (Law 39)."""

from arbitre.bridge.auction.auction import BridgeAuction
from arbitre.bridge.board import Setup
from arbitre.bridge.play.inferred import AuctionTold
from arbitre.core.alternatives import Ahead, Alternative
from arbitre.core.events import Call, Event
from arbitre.core.phrases import say
from arbitre.core.stated_contract import check_stated_contract


def alternatives(auction: BridgeAuction, event: Event, ahead: Ahead) -> list[Alternative]:
    """One call is a word too many. A run of them is more likely the auction."""
    first = auction.outcome_only and not auction.state
    if not (first and isinstance(event, Call) and isinstance(ahead.following, Call)):
        return []
    meaning, otherwise = say("bridge.readings.auction_told"), say("bridge.readings.calls_after")
    seat = event.seat or auction.turn
    return [Alternative("auction", (AuctionTold(), event), seat, meaning, otherwise)]


def check(auction: BridgeAuction, setup: Setup) -> None:
    """Such an auction must end in the stated contract."""
    if auction.closed and not auction.outcome_only:
        found = auction.contract.report() if auction.contract else None
        check_stated_contract(found, setup.contract, setup.declarer, "deal_request")
