"""Whether a play that seems irregular would be regular, had the file not lost some of it.

A lost trick changes who leads and what each player still holds, in PBN's rows as in LIN's list.
The search also works without the hands, from the suits that each seat has failed to follow.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from arbitre.bridge.contract import RANKINGS, Contract
from arbitre.bridge_files.record import UNKNOWN, BoardRecord
from arbitre.core.cards import PACK_52, SUITS, Card
from arbitre.core.fold import Pause
from arbitre.core.seats import LEFT, ROTATION, SEATS, Seat

_WIDTH = len(SEATS)
# How much a reading supposes, for each of these, and the most that it may suppose.
_LOST_CARD, _LOST_TRICK, _MOST = 2, 3, 6
_FEW_ABSENT = 3 * _WIDTH
_MAX_STEPS = 3000
_MAX_STEPS_WITHOUT_HANDS = 300  # Then little rules a loss out, however long the search.


class Loss(NamedTuple):
    # The earliest place for a lost trick that explains everything by itself, if one does.
    trick_at: int | None = None


class _Trick(NamedTuple):
    turn: Seat
    size: int = 0
    suit: str = ""
    best: Card = ""
    winner: Seat = "N"


class _Reading(NamedTuple):
    place: int
    trick: _Trick
    faults_left: int
    # Each as a seat and a suit: the lost cards of known hands, and the voids of the others.
    lost: tuple[str, ...] = ()
    voids: frozenset[str] = frozenset()


def loss_in(record: BoardRecord, contract: Contract, findings: int, pause: Pause) -> Loss | None:
    """None if the record has that many irregularities whatever it may have lost."""
    # A record of one trick is that of the opening trick.
    if not _WIDTH < len(record.cards) <= len(PACK_52) - (_WIDTH if record.first_column else 1):
        return None
    play = _Play(record, contract, pause)
    # One real irregularity does not make the others real.
    return play.search(faults=0) or (play.search(faults=1) if findings > 1 else None)


class _Play:
    def __init__(self, record: BoardRecord, contract: Contract, pause: Pause) -> None:
        self._record = record
        self._pause = pause
        self._leader = LEFT[contract.declarer]
        self._ranking = RANKINGS[contract.strain]
        self._holder = {card: seat for seat, hand in record.hands.items() for card in hand}
        cards, absent = record.cards, PACK_52.difference(record.cards)
        self._spare = {
            seat + suit: sorted(
                (card for card in absent if card[0] == suit and self._may_hold(seat, card)),
                key=self._ranking[suit].__getitem__,
            )
            for seat in SEATS
            for suit in SUITS
        }
        # Where each seat last plays each suit.
        self._last = {self._holder.get(card, "") + card[0]: at for at, card in enumerate(cards)}
        # Play that stops just before the end, with no claim, may have lost all that it lacks.
        unclaimed = record.claim is None and not record.play_end and len(absent) <= _FEW_ABSENT
        self._most = max(_MOST, len(absent) * _LOST_CARD) if unclaimed else _MOST

    def search(self, faults: int) -> Loss | None:
        """Readings are taken by cost, then by their first gap, and then the furthest first."""
        end = len(self._record.cards)
        start = _Reading(0, _Trick(self._leader), faults)
        queue, seen = [(0, end, 0, start)], {start: 0}
        for _ in range(_MAX_STEPS if self._record.hands else _MAX_STEPS_WITHOUT_HANDS):
            self._pause()
            if not queue:
                return None
            cost, first, _, reading = heappop(queue)
            if reading.place >= end:
                alone = cost == _LOST_TRICK and not faults
                # With a hand unknown, the ruling may infer a revoke that the voids do not show.
                inferred = len(self._record.hands) < _WIDTH
                return Loss(first if alone else None) if cost or inferred else None
            for more, each in self._steps(reading, self._most - cost):
                if cost + more < seen.get(each, self._most + 1):
                    seen[each] = cost + more
                    gap = min(first, reading.place) if more else first
                    heappush(queue, (cost + more, gap, -each.place, each))
        return Loss()  # A loss could not be ruled out.

    def _steps(self, reading: _Reading, room: int) -> Iterator[tuple[int, _Reading]]:
        in_rows = self._record.first_column
        for each in self._next_row(reading) if in_rows else self._next_card(reading):
            yield 0, each
        if room >= _LOST_CARD and not in_rows:
            yield from ((_LOST_CARD, each) for each in self._lose_card(reading))
        if room >= _LOST_TRICK and not reading.trick.size:
            readings = {reading}
            for _ in SEATS:
                readings = {after for each in readings for after in self._lose_card(each)}
            yield from ((_LOST_TRICK, each) for each in readings)

    def _next_card(self, reading: _Reading) -> Iterator[_Reading]:
        card = self._record.cards[reading.place]
        if not self._may_hold(reading.trick.turn, card):
            if reading.trick.size or not reading.faults_left or card not in self._holder:
                return
            reading = reading._replace(trick=_Trick(self._holder[card]), faults_left=0)
        if after := self._play(reading, card):
            yield after._replace(place=reading.place + 1)

    def _next_row(self, reading: _Reading) -> Iterator[_Reading]:
        """What the file marks as a lead out of turn or a revoke needs no explaining."""
        record, start = self._record, reading.place
        assert record.first_column
        row: dict[Seat, tuple[Card, str]] = {}
        for at, column in enumerate(ROTATION[record.first_column], start):
            if at < len(record.cards) and (card := record.cards[at]) != UNKNOWN:
                seat, marks = self._holder.get(card, column), record.marks.get(at, "")
                row[seat] = card, marks
                if "L" in marks:
                    reading = reading._replace(trick=_Trick(seat))
        if row and reading.trick.turn not in row:
            return
        for seat in ROTATION[reading.trick.turn]:
            if seat not in row:
                yield reading._replace(place=len(record.cards))  # No more is ruled on.
                return
            card, marks = row[seat]
            after = self._play(reading, card, excused="R" in marks)
            if not after:
                return
            reading = after
        yield reading._replace(place=start + _WIDTH)

    def _lose_card(self, reading: _Reading) -> Iterator[_Reading]:
        """The highest and the lowest of a suit are enough to win the trick or to lose it."""
        seat, led = reading.trick.turn, reading.trick.suit
        for suit in led if led and self._holds(reading, seat + led) else SUITS:
            holding, spare = seat + suit, self._spare[seat + suit]
            if len(spare) <= reading.lost.count(holding) or holding in reading.voids:
                continue
            for card in {spare[0], spare[-1]}:
                if after := self._play(reading, card):
                    lost = (*after.lost, holding) if seat in self._record.hands else after.lost
                    yield after._replace(lost=tuple(sorted(lost)))

    def _play(self, reading: _Reading, card: Card, *, excused: bool = False) -> _Reading | None:
        """None for a revoke too many."""
        place, (seat, size, suit, best, winner), faults_left, lost, voids = reading
        suit = suit or card[0]
        if seat + card[0] in voids:
            faults_left, voids = faults_left - 1, voids - {seat + card[0]}
        if card[0] != suit and not excused:
            if seat in self._record.hands:
                faults_left -= self._holds(reading, seat + suit)
            else:
                voids |= {seat + suit}
        if faults_left < 0:
            return None
        if not size or self._ranking[suit][card] > self._ranking[suit][best]:
            best, winner = card, seat
        over = size + 1 == _WIDTH
        trick = _Trick(winner) if over else _Trick(LEFT[seat], size + 1, suit, best, winner)
        return _Reading(place, trick, faults_left, lost, voids)

    def _holds(self, reading: _Reading, holding: str) -> bool:
        """Whether that seat is known to have a card left in that suit."""
        if holding[0] not in self._record.hands:
            return False
        to_come = self._last.get(holding, -1) >= reading.place
        return to_come or len(self._spare[holding]) > reading.lost.count(holding)

    def _may_hold(self, seat: Seat, card: Card) -> bool:
        holder = self._holder.get(card)
        return holder == seat if holder else seat not in self._record.hands
