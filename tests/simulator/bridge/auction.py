"""A regular auction, by players who obey their forced passes."""

from tests.simulator.seats import SUITS, after, side

BIDS = [f"{level}{strain}" for level in range(1, 8) for strain in ("C", "D", "H", "S", "NT")]


class Auction:
    def __init__(self, rng, story, dealer):
        self.rng, self.story, self.turn = rng, story, dealer
        self.calls = []  # Those that stand, each with its seat.
        self.must_pass = {}  # By seat, "once" or "throughout".
        self.withdrew = []  # Players whose withdrawn call may restrict partner's lead (26B).
        self.to_compare = []  # The same, where the director has yet to compare the calls.
        self.shown = []  # Cards face up, each with its seat (24).

    @property
    def bids(self):
        return [(seat, call) for seat, call in self.calls if call[0].isdigit()]

    @property
    def doubling(self):
        last = [call for _, call in self.calls if call != "pass"][-1:]
        return last[0] if last in (["X"], ["XX"]) else ""

    @property
    def over(self):
        return len(self.calls) > 3 and all(call == "pass" for _, call in self.calls[-3:])

    @property
    def declarer(self):
        last, bid = self.bids[-1]
        return next(s for s, call in self.bids if side(s) == side(last) and call[1:] == bid[1:])

    def higher_bids(self):
        return BIDS[BIDS.index(self.bids[-1][1]) + 1 :] if self.bids else BIDS

    def some_bid(self, but=None):
        return self.rng.choice([bid for bid in self.higher_bids()[:5] if bid != but])

    def some_call(self, seat):
        if seat in self.must_pass:
            return "pass"
        if len(self.higher_bids()) > 15 and self.rng.random() < (0.4 if self.bids else 0.6):
            return self.some_bid()
        if self.bids and self.rng.random() < 0.08:
            ours = side(self.bids[-1][0]) == side(seat)
            return {(False, ""): "X", (True, "X"): "XX"}.get((ours, self.doubling), "pass")
        return "pass"

    def say(self, seat, call, *, essential=False):
        self.story.tell("call", seat=seat, call=call, essential=essential)

    def stand(self, seat, call):
        self.calls.append((seat, call))
        self.turn = after(seat)
        if self.must_pass.get(seat) == "once":
            del self.must_pass[seat]

    def call(self, call=None):
        """The player on turn makes a legal call."""
        call = call or self.some_call(self.turn)
        self.say(self.turn, call)
        self.stand(self.turn, call)
        return call

    def suits_not_named(self, seat):
        named = {call[1:] for by, call in self.bids if by == seat}
        return [suit for suit in SUITS if suit not in named]
