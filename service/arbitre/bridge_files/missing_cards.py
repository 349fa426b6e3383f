"""A card that is missing from a list in playing order, such as LIN's.

Nothing marks its place, and the cards after it seem to be played out of turn or to revoke.
So the list is read in each way, and the reading that supposes the least wins.
"""

from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from arbitre.bridge.contract import RANKINGS, Contract
from arbitre.core.cards import PACK_52, SUITS, Card
from arbitre.core.fold import Pause
from arbitre.core.seats import LEFT, ROTATION, SEATS, Seat

# How much a reading supposes, for each of these.
_ENDS_INSIDE_TRICK = 1
_MISSING_CARD = _REVOKE = _LEAD_OUT_OF_TURN = 2
_PLAY_OUT_OF_TURN = 3
_SECOND_CARD = 4

_MAX_STEPS = 1000  # Three cards missing take a few hundred.
_WIDTH = len(SEATS)


class Gap(NamedTuple):
    place: int  # In the list.
    seat: Seat
    card: Card  # One that would do. Others may.


class Gaps(NamedTuple):
    found: tuple[Gap, ...]
    # Whether the list as it stands, with its irregularities, is about as likely.
    in_doubt: bool


class _Reading(NamedTuple):
    """The list as far as ``place``. Readings sort by cost, and then by their earliest gap."""

    cost: int
    gaps: tuple[Gap, ...]
    place: int
    leader: Seat
    trick: tuple[Card, ...]


def gaps_in(
    cards: list[Card], hands: Mapping[Seat, list[Card]], contract: Contract, pause: Pause
) -> Gaps | None:
    """None if no card seems to be missing. It takes all the hands, to show who played what."""
    if len(hands) < _WIDTH or not 0 < len(cards) == len(set(cards)) < len(PACK_52):
        return None
    play, start = _Play(cards, hands, contract), _Reading(0, (), 0, LEFT[contract.declarer], ())
    written = start
    while written.place < len(cards):
        written = play.as_written(written)
    if written.cost < _MISSING_CARD:
        return None
    readings = [start]
    for _ in range(_MAX_STEPS):
        pause()
        reading = heappop(readings)
        if reading.place == len(cards):
            if reading.gaps:
                return Gaps(reading.gaps, in_doubt=reading.cost >= written.cost)
        else:
            for each in (play.as_written(reading), *play.with_a_gap(reading)):
                if each.cost <= written.cost + _ENDS_INSIDE_TRICK:
                    heappush(readings, each)
        if not readings:
            break
    return None


class _Play:
    """The steps from one reading to the next."""

    def __init__(
        self, cards: list[Card], hands: Mapping[Seat, list[Card]], contract: Contract
    ) -> None:
        self._cards = cards
        self._hands = hands
        self._holder = {card: seat for seat, hand in hands.items() for card in hand}
        self._place = {card: place for place, card in enumerate(cards)}
        self._ranking = RANKINGS[contract.strain]

    def as_written(self, reading: _Reading) -> _Reading:
        cost, gaps, place, leader, trick = reading
        card = self._cards[place]
        seat = self._holder[card]
        if seat != self._turn(reading):
            if not trick:
                cost, leader = cost + _LEAD_OUT_OF_TURN, seat
            elif any(self._holder[each] == seat for each in trick):
                cost, leader, trick = cost + _SECOND_CARD, seat, ()
            else:
                cost += _PLAY_OUT_OF_TURN
        if trick and card[0] != trick[0][0] and self._held(reading, seat, trick[0][0]):
            cost += _REVOKE
        leader, trick = self._after(leader, (*trick, card))
        if trick and place + 1 == len(self._cards):
            cost += _ENDS_INSIDE_TRICK
        return _Reading(cost, gaps, place + 1, leader, trick)

    def with_a_gap(self, reading: _Reading) -> Iterator[_Reading]:
        """The seat whose turn it is plays a legal card that the list never gives."""
        cost, gaps, place, leader, trick = reading
        seat = self._turn(reading)
        # He can also play the next card only by winning this trick as its last player.
        if seat == self._holder[self._cards[place]] and len(trick) < _WIDTH - 1:
            return
        for suit in trick[0][0] if trick and self._held(reading, seat, trick[0][0]) else SUITS:
            spare = [card for card in self._held(reading, seat, suit) if card not in self._place]
            # The highest and the lowest are enough to win the trick or to lose it.
            for card in {*spare[:1], *spare[-1:]}:
                more = (*gaps, Gap(place, seat, card))
                after = self._after(leader, (*trick, card))
                yield _Reading(cost + _MISSING_CARD, more, place, *after)

    def _turn(self, reading: _Reading) -> Seat:
        played = [self._holder[card] for card in reading.trick]
        return next(seat for seat in ROTATION[reading.leader] if seat not in played)

    def _held(self, reading: _Reading, seat: Seat, suit: str) -> list[Card]:
        return [
            card
            for card in self._hands[seat]
            if card[0] == suit
            and self._place.get(card, reading.place) >= reading.place
            and all(card != gap.card for gap in reading.gaps)
        ]

    def _after(self, leader: Seat, trick: tuple[Card, ...]) -> tuple[Seat, tuple[Card, ...]]:
        """The leader and the cards of the trick now in progress."""
        if len(trick) < _WIDTH:
            return leader, trick
        return self._holder[max(trick, key=self._ranking[trick[0][0]].__getitem__)], ()
