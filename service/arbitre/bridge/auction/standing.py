"""A call that stands, and passes that end the auction too soon (Laws 17D3 and 34)."""

from copy import deepcopy
from dataclasses import dataclass

from arbitre.bridge.auction.comparable import comparabilities_due, replace_withdrawn
from arbitre.bridge.auction.made_calls import CancelledPasses
from arbitre.bridge.auction.state import AuctionState, ProvisionalRuling
from arbitre.core.calls import PASS
from arbitre.core.seats import PARTNER, Seat


def let_stand(state: AuctionState, seat: Seat, call: str) -> None:
    """Enter a legal or accepted call, which also replaces any that the player had withdrawn."""
    bidding, duties = state.bidding, state.duties
    if call != PASS:
        for choice in comparabilities_due(state, PARTNER[seat]):
            state.note_settled(seat, choice.withdrawn)
            choice.lapse(state)
    duties.may_not_double.discard(seat)
    for withdrawn in duties.to_replace(seat):
        state.note_settled(seat, withdrawn)
        replace_withdrawn(state, withdrawn, call)
    bidding.stand(seat, call)
    if bidding.closed and (position := bidding.missed_turn()) is not None:
        _go_back(state, seat, position)


def _go_back(state: AuctionState, closer: Seat, position: int) -> None:
    """17D3: the passes are cancelled, and the player who missed his turn calls."""
    irregular = state.accepted_out_of_turn.get(position) or state.irregular_calls[-1]
    passes, duties = state.bidding.calls[position:-1], state.duties.positions()
    cancelled = CancelledPasses(position, passes, irregular, deepcopy(irregular), duties)
    state.last_made(closer).cancelled = cancelled
    state.strike_from(position, for_good=False)
    irregular.rule("17D3", "34", fate="cancelled", missed=state.bidding.turn)
    state.provisional = MissedTurn(irregular)


@dataclass
class MissedTurn(ProvisionalRuling):
    """The auction has gone back (17D3), unless the table never noticed and began to play."""

    def outlasts(self, state: AuctionState, seat: Seat, call: str) -> bool:
        return call == PASS

    def on_lead(self, state: AuctionState) -> None:
        if not state.bidding.closed:
            self.irregular.assume("missed_turn_unnoticed")
            state.bidding.closed = True
