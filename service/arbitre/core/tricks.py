"""Tricks: who played what, whose turn it is, who won, and what that shows of the hands."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from arbitre.core.cards import SUITS, Card, Hands, Suit, holders_of
from arbitre.core.events import Event, Play
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.rulings import TrickReport
from arbitre.core.seats import LEFT, ROTATION, SEATS, Seat

# For each suit led, the strength of every card. A discard has none.
Ranking = Mapping[Suit, Mapping[Card, int]]

_IN_ORDER = {leader: list(seats) for leader, seats in ROTATION.items()}


def ranking(plain_order: str, trump: Suit | None = None, trump_order: str = "") -> Ranking:
    """Orders list the ranks from high to low."""

    def strength(led: Suit, suit: Suit, rank: str) -> int:
        if suit == trump:
            return 200 - trump_order.index(rank)
        return 100 - plain_order.index(rank) if suit == led else 0

    return {
        led: {suit + rank: strength(led, suit, rank) for suit in SUITS for rank in plain_order}
        for led in SUITS
    }


def best_card(cards: list[Card], order: Ranking) -> Card:
    """The card that is winning a trick, finished or not."""
    return max(cards, key=order[cards[0][0]].__getitem__)


@dataclass(slots=True)
class Trick:
    seats: list[Seat]
    cards: list[Card]
    winner: Seat | None = None

    def card_of(self, seat: Seat) -> Card:
        return self.cards[self.seats.index(seat)]

    def report(self) -> TrickReport:
        leader = self.seats[0]
        report: TrickReport = {"leader": leader, "cards": self.cards[:], "winner": self.winner}
        if self.seats != _IN_ORDER[leader] and self.seats != _IN_ORDER[leader][: len(self.seats)]:
            report["seats"] = self.seats[:]
        return report


def plays_of(trick: TrickReport) -> list[tuple[Seat, Card]]:
    """Who played each card of a trick, as ``Trick.report`` gave it."""
    return list(zip(trick.get("seats") or ROTATION[trick["leader"]], trick["cards"], strict=False))


class CardPlay:
    """The cards played so far. It knows the order of play, and no duty."""

    __slots__ = ("dealt", "holder", "open", "order", "pack", "played", "tricks", "turn", "wording")

    def __init__(
        self,
        pack: frozenset[Card],
        hands: Hands,
        leader: Seat,
        order: Ranking,
        wording: str = "impossible",
    ) -> None:
        self.wording = wording  # The catalogues' section for refusals: games name a trick apart.
        self.pack = pack
        self.order = order
        self.dealt = hands
        self.holder = holders_of(hands)
        self.played: dict[Card, Seat] = {}
        self.tricks: list[Trick] = []
        self.open: Trick | None = None
        self.turn = leader

    @property
    def finished(self) -> bool:
        return len(self.played) == len(self.pack)

    def known_player(self, event: Play) -> Seat | None:
        """Whose card it is, if the record names him or he is known to hold it."""
        return event.seat or self.holder.get(event.card)

    def player_of(self, card: Card, named: Seat | None) -> Seat:
        """Who is playing this card, provided that he can hold it."""
        if card in self.played:
            trick = next(n for n, each in enumerate(self.tricks, 1) if card in each.cards)
            raise Impossible(
                say(f"{self.wording}.card_played_twice", card=card, trick=trick), "card"
            )
        holder = self.holder.get(card)
        seat = named or holder or self.turn
        if holder is None:
            if seat in self.dealt:
                raise Impossible(say("impossible.card_not_held", card=card, seat=seat), "card")
        elif holder != seat:
            reason = say("impossible.card_held_by", card=card, seat=seat, holder=holder)
            raise Impossible(reason, "card")
        return seat

    def add(self, seat: Seat, card: Card) -> None:
        """Put a card to the open trick, or lead it. The seat need not be the one on turn."""
        trick = self.open
        if trick is None:
            trick = self.open = Trick([seat], [card])
            self.tricks.append(trick)
            self.turn = LEFT[seat]
        elif seat in trick.seats:
            reason = say(f"{self.wording}.two_cards_in_trick", seat=seat, trick=len(self.tricks))
            raise Impossible(reason, "card")
        else:
            seats, cards = trick.seats, trick.cards
            seats.append(seat)
            cards.append(card)
            if len(cards) == len(SEATS):
                trick.winner = self.turn = seats[cards.index(best_card(cards, self.order))]
                self.open = None
            else:
                while self.turn in seats:
                    self.turn = LEFT[self.turn]
        self.played[card] = seat

    def take_back(self, count: int = 1) -> list[tuple[Seat, Card]]:
        """Return the latest cards to their hands, and give them in the order they were played.

        The turn goes back to the player of the first of them, who is now known to hold it.
        """
        taken = []
        for _ in range(count):
            trick = self.tricks[-1]
            seat, card = trick.seats.pop(), trick.cards.pop()
            del self.played[card]
            self.holder[card] = self.turn = seat
            trick.winner = None
            self.open = trick if trick.cards else None
            if not trick.cards:
                self.tricks.pop()
            taken.append((seat, card))
        return taken[::-1]

    def add_plain_tricks(self, events: Sequence[Event]) -> int:
        """From the opening lead, add the whole tricks that come before any other kind of event.

        Nearly every deal is made of these. It adds none unless all are untimed, possible and
        played in turn. Gives the number of events taken.
        """
        order, turn = self.order, self.turn
        tricks: list[Trick] = []
        played: dict[Card, Seat] = {}
        for a, b, c, d in zip(*[iter(events)] * 4, strict=False):
            if not (type(a) is Play and type(b) is Play and type(c) is Play and type(d) is Play):
                break
            seats = _IN_ORDER[turn]
            if a.at or b.at or c.at or d.at:
                return 0
            if a.seat or b.seat or c.seat or d.seat:
                named = zip((a.seat, b.seat, c.seat, d.seat), seats, strict=True)
                if any(seat and seat != due for seat, due in named):
                    return 0
            w, x, y, z = cards = [a.card, b.card, c.card, d.card]
            played[w], played[x], played[y], played[z] = seats
            strength = order[w[0]]
            best = x if strength[x] > strength[w] else w
            best = y if strength[y] > strength[best] else best
            turn = played[z if strength[z] > strength[best] else best]
            tricks.append(Trick(seats[:], cards, turn))
        if len(played) != len(tricks) * len(SEATS) or not self._could_hold(played):
            return 0
        self.played.update(played)
        self.tricks += tricks
        self.turn = turn
        return len(played)

    def _could_hold(self, played: Mapping[Card, Seat]) -> bool:
        if played == self.holder or not self.holder:
            return True
        return all(
            self.holder.get(card, None if seat in self.dealt else seat) == seat
            for card, seat in played.items()
        )

    def unplayed(self) -> dict[Seat, set[Card]]:
        """What is left of each hand that is given or that can be worked out."""
        if self.finished:
            return {seat: set() for seat in SEATS}
        hands = {seat: set(hand).difference(self.played) for seat, hand in self.dealt.items()}
        players = list(self.played.values())
        for seat in SEATS:
            if seat not in hands:
                seen = self.seen(seat)
                if players.count(seat) + len(seen) == len(self.pack) // len(SEATS):
                    hands[seat] = seen
        unseen = [seat for seat in SEATS if seat not in hands]
        if len(unseen) == 1:
            hands[unseen[0]] = set(self.pack.difference(self.played, *hands.values()))
        return hands

    def left_to(self, seat: Seat) -> set[Card] | None:
        """One hand of ``unplayed``."""
        if seat in self.dealt:
            return set(self.dealt[seat]).difference(self.played)
        return self.unplayed().get(seat)

    def seen(self, seat: Seat) -> set[Card]:
        """The unplayed cards that were dealt to this seat, or that it has shown and taken back."""
        played = self.played
        return {card for card, by in self.holder.items() if by == seat and card not in played}

    def backwards(self) -> Iterator[tuple[int, Trick, Mapping[Seat, set[Card]]]]:
        """Each trick, last first, with its number and the cards known to be held before it.

        Going backwards lets later cards stand in for the hands that were not given.
        """
        hands = self.unplayed()
        held = {seat: hands[seat] if seat in hands else self.seen(seat) for seat in SEATS}
        number, played = len(self.tricks), self.played
        for trick in reversed(self.tricks):
            for card in trick.cards:
                held[played[card]].add(card)
            yield number, trick, held
            number -= 1
