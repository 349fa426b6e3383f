"""The readings that are still to be tried, and the order in which to try them."""

from collections.abc import Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from arbitre.core.alternatives import UNPROMPTED, Alternative
from arbitre.core.cards import Card
from arbitre.core.events import Call, Choice, Event, Play
from arbitre.core.seats import SEATS


class Entry(NamedTuple):
    """An event as it is read, with the index of the recorded event that it comes from."""

    origin: int
    event: Event


class Taken(NamedTuple):
    origin: int
    alternative: Alternative
    settled: bool = False  # By the director, so it is no guess.

    @property
    def is_unseen_call(self) -> bool:
        """Whether it is a call out of turn of which the record gives no sign."""
        return self.alternative.unseen and isinstance(self.alternative.events[-1], Call)


def supposes_unseen(taken: Sequence[Taken]) -> bool:
    return any(each.alternative.unseen and not each.settled for each in taken)


def is_prompted(taken: Sequence[Taken]) -> bool:
    """Whether the record gives some sign of all that is supposed."""
    return all(each.settled or each.alternative.weight < UNPROMPTED for each in taken)


class Draft(NamedTuple):
    """A reading to try. Its entries before ``fixed`` have no more alternatives."""

    entries: list[Entry]
    fixed: int
    taken: tuple[Taken, ...]
    idle: int = 0  # How many complaints so far have no cause in this reading.
    contradicted: bool = False  # Whether its contract has turned out not to be the stated one.

    def taking(self, place: int, alternative: Alternative, *, settled: bool = False) -> "Draft":
        origin, events = self.entries[place].origin, alternative.events
        entries = self.entries[:]
        if alternative.moves:
            entries = [each for each in entries if each.origin != origin + alternative.moves]
        entries[place : place + 1] = [Entry(origin, each) for each in events]
        taken = (*self.taken, Taken(origin, alternative, settled))
        return self._replace(entries=entries, fixed=place + max(len(events) - 1, 1), taken=taken)

    def repeats(self, origin: int, alternative: Alternative) -> bool:
        """Whether it was just taken, and so changed nothing. Two players may make one choice."""
        if not self.taken or isinstance(alternative.events[0], Choice):
            return False
        last = self.taken[-1]
        return (last.origin, last.alternative.name) == (origin, alternative.name)

    def has_moved(self, origin: int) -> bool:
        """Whether that recorded event is already read at an earlier place."""
        return any(
            e.alternative.moves and e.origin + e.alternative.moves == origin for e in self.taken
        )

    @property
    def weight(self) -> int:
        return sum(each.alternative.weight for each in self.taken if not each.settled)

    @property
    def unseen(self) -> bool:
        return supposes_unseen(self.taken)


class Fork(NamedTuple):
    minimum: int  # What a reading that takes it weighs at least.
    draft: Draft
    place: int
    alternative: Alternative

    @property
    def taken(self) -> tuple[Taken, ...]:
        return (*self.draft.taken, Taken(self.draft.entries[self.place].origin, self.alternative))


# A heap of forks: what each is sorted by, then its number.
_Heap = list[tuple[tuple[int, ...], int]]


class Forks:
    """Each fork is given out once, in whichever of the two orders asks for it first."""

    def __init__(self, events: Sequence[Event]) -> None:
        self._events = events
        self._forks: list[Fork] = []
        self._given: set[int] = set()
        self._by_weight: _Heap = []
        self._by_obstacle: _Heap = []
        self._first_of_draft = 0
        self._first_shown: dict[Card, int] = {}
        for index, event in enumerate(events):
            if isinstance(event, Play):
                self._first_shown.setdefault(event.card, index)

    def start_draft(self) -> None:
        self._first_of_draft = len(self._forks)

    def add(self, fork: Fork) -> None:
        heappush(self._by_weight, ((fork.minimum, fork.place), len(self._forks)))
        self._forks.append(fork)

    def blocked_at(self, reach: int) -> None:
        """The latest draft could not take this event.

        The cause most likely lies just there or, for a card, where it was first shown.
        """
        event = self._events[reach] if reach < len(self._events) else None
        first = self._first_shown[event.card] if isinstance(event, Play) else reach
        for number in range(self._first_of_draft, len(self._forks)):
            minimum, draft, place, _ = self._forks[number]
            origin = draft.entries[place].origin
            distance = min(abs(origin - first), abs(origin - reach))
            order = -reach, distance > len(SEATS), len(draft.taken), distance, minimum
            heappush(self._by_obstacle, (order, number))

    def lightest(self) -> Fork | None:
        return self._pop(self._by_weight)

    def nearest_an_obstacle(self) -> Fork | None:
        """From the draft that went furthest."""
        return self._pop(self._by_obstacle)

    def left(self) -> list[Fork]:
        return [each for number, each in enumerate(self._forks) if number not in self._given]

    def _pop(self, heap: _Heap) -> Fork | None:
        while heap:
            _, number = heappop(heap)
            if number not in self._given:
                self._given.add(number)
                return self._forks[number]
        return None
