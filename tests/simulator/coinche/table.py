"""A regular auction and regular play."""

from datetime import UTC, datetime, timedelta

from tests.simulator.seats import SUITS, after, partner, rotation, side

TRUMP_POINTS = dict(zip("78QKTA9J", (0, 0, 3, 4, 10, 11, 14, 20), strict=True))
PLAIN_POINTS = dict(zip("789JQKTA", (0, 0, 0, 2, 3, 4, 10, 11), strict=True))
START = datetime(2026, 1, 1, 20, tzinfo=UTC)


class Table:
    def __init__(self, rng, story, dealer):
        self.rng, self.story, self.dealer = rng, story, dealer
        self.hands = {seat: list(hand) for seat, hand in story.hands.items()}
        self.speaker = self.leader = after(dealer)
        self.level, self.trump, self.taker, self.doubling = 70, None, None, ""
        self.passes, self.closed, self.void = 0, False, False
        self.trick, self.tricks, self.winners = {}, [], []
        self.late_sides = set()  # They score nothing (IV.3).
        self.time = START

    def wait(self, seconds):
        """Let some time pass, and give the time that it then is."""
        self.time += timedelta(seconds=seconds)
        return self.time.isoformat()

    def some_bid(self):
        return f"{self.level + self.rng.choice([10, 10, 20])}{self.rng.choice(SUITS)}"

    def some_call(self):
        if self.doubling:
            return self.rng.choice(["pass", "pass", "XX"])
        if self.taker and side(self.taker) != side(self.speaker) and self.rng.random() < 0.1:
            return "X"
        bids = self.level < 110 and self.rng.random() < (0.25 if self.taker else 0.6)
        return self.some_bid() if bids else "pass"

    def say(self, seat, call, **fields):
        self.story.tell("call", seat=seat, call=call, **fields)

    def call(self, call=None, seat=None, **fields):
        """A legal call. Four passes close (I.4), and only the takers answer a coinche (I.7)."""
        call, seat = call or self.some_call(), seat or self.speaker
        self.say(seat, call, essential=seat != self.speaker, **fields)
        self.speaker = partner(seat) if self.doubling else after(seat)
        self.passes = self.passes + 1 if call == "pass" else 0
        if call in ("X", "XX"):
            self.doubling = call
        elif call != "pass":
            self.level, self.trump, self.taker = int(call[:-1]), call[-1], seat
        self.closed = call == "XX" or self.passes == (2 if self.doubling else 4)

    @property
    def number(self):
        return len(self.tricks) + 1

    @property
    def turn(self):
        return next(seat for seat in rotation(self.leader) if seat not in self.trick)

    def points(self, card):
        return (TRUMP_POINTS if card[0] == self.trump else PLAIN_POINTS)[card[1]]

    def strength(self, card):
        order = list(TRUMP_POINTS if card[0] == self.trump else PLAIN_POINTS)
        return card[0] == self.trump, card[0] == self.trick[self.leader][0], order.index(card[1])

    def master(self):
        return max(self.trick, key=lambda seat: self.strength(self.trick[seat]))

    def legal(self, seat):
        """Follow suit, rise in trumps, and ruff unless partner is winning (III.7 to III.10)."""
        hand = self.hands[seat]
        if not self.trick:
            return hand
        led, best = self.trick[self.leader][0], self.strength(self.trick[self.master()])
        trumps = [card for card in hand if card[0] == self.trump]
        rising = [card for card in trumps if self.strength(card) > best] or trumps
        if following := [card for card in hand if card[0] == led]:
            return rising if led == self.trump else following
        if self.master() == partner(seat):
            return [card for card in hand if card not in trumps] + rising
        return rising or hand

    def show(self, seat, card, **fields):
        self.story.tell("card", seat=seat, card=card, **fields)

    def put(self, seat, card):
        self.hands[seat].remove(card)
        self.trick[seat] = card

    def follow(self, card=None, **fields):
        """The player on turn plays this card, or else a legal one."""
        seat = self.turn
        card = card or self.rng.choice(self.legal(seat))
        self.show(seat, card, **fields)
        self.put(seat, card)
        return card

    def finish_trick(self):
        while len(self.trick) < 4:
            self.follow()
        self.tricks.append(self.trick)
        self.winners.append(self.master())
        self.trick, self.leader = {}, self.winners[-1]
