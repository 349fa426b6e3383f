"""Calls that follow a stated contract: the auction that gave it, or calls after it (Law 39)."""

from arbitre.bridge.auction.auction import BridgeAuction
from arbitre.bridge.auction.bidding import DOUBLES
from arbitre.bridge.board import Setup, marked_dealer
from arbitre.bridge.contract import BID_RANK
from arbitre.bridge.play.inferred import AuctionTold
from arbitre.core.alternatives import Ahead, Alternative
from arbitre.core.calls import PASS, split_contract
from arbitre.core.events import Call, Event
from arbitre.core.phrases import say
from arbitre.core.stated_contract import check_stated_contract


def alternatives(
    auction: BridgeAuction, setup: Setup, event: Event, ahead: Ahead
) -> list[Alternative]:
    """One call is a word too many. A run that can open the auction is more likely that auction."""
    if not (auction.outcome_only and not auction.state and isinstance(event, Call)):
        return []
    run = [event, *(each for each in ahead.soon if isinstance(each, Call))]
    dealer = marked_dealer(setup.dealer, setup.board)
    if len(run) < 2 or event.call in DOUBLES or (dealer and event.seat not in (None, dealer)):
        return []
    if setup.contract != PASS and all(each.call == PASS for each in run):
        return []  # The closing passes, told beside the contract.
    meaning, otherwise = say("bridge.readings.auction_told"), say("bridge.readings.calls_after")
    seat = event.seat or auction.turn
    return [Alternative("auction", (AuctionTold(), event), seat, meaning, otherwise)]


def check(auction: BridgeAuction, setup: Setup) -> None:
    """Such an auction must end in the stated contract, and so cannot go past it."""
    if not setup.contract or auction.outcome_only:
        return
    found = auction.contract.report() if auction.contract else None
    if auction.closed or (found and _rank(found["code"]) > _rank(setup.contract)):
        check_stated_contract(found, setup.contract, setup.declarer, "deal_request")


def _rank(contract: str) -> int:
    return BID_RANK.get(split_contract(contract)[0], -1)
