"""The defenders' penalty cards (Laws 50 and 51)."""

from dataclasses import dataclass, field

from arbitre.bridge.decisions.penalty_cards import is_major
from arbitre.bridge.play_state.duties import is_honour
from arbitre.core.cards import Card, in_order
from arbitre.core.rulings import PenaltyCardReport
from arbitre.core.seats import SEATS, Seat
from arbitre.core.tricks import CardPlay


@dataclass(slots=True)
class PenaltyCards:
    play: CardPlay
    # Every penalty card. One stays listed once played, since it may be taken back.
    is_major: dict[Card, bool] = field(default_factory=dict)
    # By trick, the cards changed in a correction. They are not due on the trick that they left.
    changed: set[tuple[int, Card]] = field(default_factory=set)
    # By seat and trick, those that declarer told the defender to play (51A).
    designated: dict[tuple[Seat, int], tuple[Card, ...]] = field(default_factory=dict)
    # The small cards shown by accident, which are major only while their holder has another.
    minor_alone: set[Card] = field(default_factory=set)
    # For those that were newly shown and not played, how many cards had been played by then.
    shown_after: dict[Card, int] = field(default_factory=dict)
    # Every card that was shown and not left in a trick, penalty card or not, with its holder.
    shown: dict[Card, Seat] = field(default_factory=dict)
    # Those shown before the opening lead, each with True once the director has let it off.
    before_lead: dict[Card, bool] = field(default_factory=dict)
    led_in_auction: set[Card] = field(default_factory=set)

    def __contains__(self, card: Card | None) -> bool:
        return card in self.is_major

    def add(self, seat: Seat, card: Card, *, deliberate: bool) -> None:
        if deliberate:
            self.minor_alone.discard(card)
        elif not (is_honour(card) or card in self):
            self.minor_alone.add(card)
        self.is_major.setdefault(card, False)
        cards = self.of(seat)
        if is_major(honour=is_honour(card), deliberate=deliberate, several=len(cards) > 1):
            self.is_major.update(dict.fromkeys([card, *cards], True))

    def pick_up(self, card: Card) -> None:
        self.is_major.pop(card, None)

    def release(self, card: Card) -> None:
        """It never was a penalty card, so it no longer makes its holder's other one major."""
        self.pick_up(card)
        others = self.of(self.play.holder[card])
        if len(others) == 1 and others[0] in self.minor_alone:
            self.is_major[others[0]] = False

    def of(self, seat: Seat) -> list[Card]:
        """Those that lie on the table before this seat."""
        holder, played = self.play.holder, self.play.played
        return in_order(c for c in self.is_major if holder[c] == seat and c not in played)

    def major_of(self, seat: Seat) -> list[Card]:
        return [card for card in self.of(seat) if self.is_major[card]]

    def binding(self, seat: Seat, number: int) -> tuple[tuple[Card, ...], Card | None]:
        """The major cards, or else the minor one, that bind this seat on this trick."""
        cards = [card for card in self.of(seat) if (number, card) not in self.changed]
        major = [card for card in cards if self.is_major[card]]
        chosen = [card for card in self.designated.get((seat, number), ()) if card in major]
        return tuple(chosen or major), cards[0] if cards and not major else None

    def report(self) -> list[PenaltyCardReport]:
        return [
            {"seat": seat, "card": card, "kind": "major" if self.is_major[card] else "minor"}
            for seat in SEATS
            for card in self.of(seat)
        ]
