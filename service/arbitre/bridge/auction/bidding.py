"""The calls that stand, and what they allow next (Laws 18, 19 and 22)."""

from arbitre.bridge.contract import BID_RANK, BIDS, Contract
from arbitre.core.calls import DOUBLE, PASS, REDOUBLE
from arbitre.core.seats import LEFT, SIDE, Seat

DOUBLES = (DOUBLE, REDOUBLE)
# An inadmissible double that nobody noticed: it took a turn, and counts for nothing (36C).
VOID = ""


class Bidding:
    def __init__(self, dealer: Seat) -> None:
        self.dealer = dealer
        self.calls: list[tuple[Seat, str]] = []
        self._start()

    def _start(self) -> None:
        self.turn = self._bidder = self.dealer
        self.closed = False
        self.rank = -1  # The last bid's place in BIDS.
        self.doubling = ""
        self._passes = 0

    @property
    def contract(self) -> Contract | None:
        if self.rank >= 0:
            bid, side = BIDS[self.rank], SIDE[self._bidder]
            for seat, call in self.calls:
                if SIDE[seat] == side and call in BID_RANK and call[1] == bid[1]:
                    return Contract(int(bid[0]), bid[1:], self.doubling, seat)
        return None

    def allows(self, seat: Seat, call: str) -> bool:
        """Whether the call is sufficient and admissible from that seat, in turn or not."""
        if call not in DOUBLES:
            return BID_RANK.get(call, -1) > self.rank or call == PASS
        if self.rank < 0:
            return False
        if SIDE[seat] == SIDE[self._bidder]:
            return call == REDOUBLE and self.doubling == DOUBLE
        return call == DOUBLE and not self.doubling

    def legal_calls(self, seat: Seat) -> list[str]:
        doubles = [call for call in DOUBLES if self.allows(seat, call)]
        return [PASS, *doubles, *BIDS[self.rank + 1 :]]

    def stand(self, seat: Seat, call: str) -> None:
        """Enter a call, legal or not."""
        self.calls.append((seat, call))
        self.turn = LEFT[seat]
        if call == PASS:
            self._passes += 1
            self.closed = self._passes == (3 if self.rank >= 0 else 4)
            return
        self._passes = 0
        if call in BID_RANK:
            self.rank, self._bidder, self.doubling = BID_RANK[call], seat, ""
        elif call != VOID:
            self.doubling = call

    def strike_from(self, index: int) -> None:
        """Cancel that call and all the later ones."""
        last_bid = index - 1
        while last_bid > 0 and self.calls[last_bid][1] not in BID_RANK:
            last_bid -= 1
        # Nothing before the last bid bears on what may follow, so only the rest is gone over.
        start = max(last_bid, 0)
        kept = self.calls[start:index]
        del self.calls[start:]
        self._start()
        for seat, call in kept:
            self.stand(seat, call)

    def allows_instead(self, seat: Seat, call: str, count: int = 1) -> bool:
        """Whether it could have been made in place of the last ``count`` calls."""
        last, turn = self.calls[-count:], self.turn
        self.strike_from(len(self.calls) - count)
        allowed = self.allows(seat, call)
        for each in last:
            self.stand(*each)
        self.turn = turn
        return allowed

    def missed_turn(self) -> int | None:
        """The position of the closing pass that skipped a player, if one had no call (17D3)."""
        seats = [seat for seat, _ in self.calls[-4:]]
        if len(set(seats)) == len(seats):
            return None
        place = next(n for n in range(1, len(seats)) if seats[n] != LEFT[seats[n - 1]])
        return len(self.calls) - len(seats) + place
