"""The search for the readings that fit a record.

Each reading is folded to the end, since only later cards tell a good one from a bad one. Its
children each take one more alternative, further on. Those of the lightest reading are tried first.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from typing import Generic, NamedTuple

from arbitre.core.alternatives import IRREGULARITY, Alternative
from arbitre.core.events import Call, Event, Play
from arbitre.core.fold import Impossible, Table, record
from arbitre.core.phrases import quoted, say, speech
from arbitre.core.readings.options import settled_by
from arbitre.core.results import ResultT
from arbitre.core.rulings import Ruling

# The work that one search may do. A call or a card counts 1.
MAX_WORK = 6000
_OTHER_EVENT_WORK = 6
_JUDGING_WORK = 15
# A reading that is heavier than the best by more than this is not worth mending.
_HOPELESS = 2 * IRREGULARITY


class Entry(NamedTuple):
    """An event as it is read, with the index of the recorded event that it comes from."""

    origin: int
    event: Event


class Taken(NamedTuple):
    origin: int
    alternative: Alternative
    settled: bool = False  # By the director, so it is no guess.


class Reading(NamedTuple, Generic[ResultT]):
    """One that fits the whole record."""

    weight: int
    taken: tuple[Taken, ...]
    table: Table[ResultT]
    ruling: Ruling[ResultT]


class _Draft(NamedTuple):
    """A reading to try. Its entries before ``fixed`` have no more alternatives."""

    entries: list[Entry]
    fixed: int
    taken: tuple[Taken, ...]

    def taking(self, place: int, alternative: Alternative, *, settled: bool = False) -> "_Draft":
        origin, events = self.entries[place].origin, alternative.events
        entries = self.entries[:]
        entries[place : place + 1] = [Entry(origin, each) for each in events]
        taken = (*self.taken, Taken(origin, alternative, settled))
        return _Draft(entries, place + max(len(events) - 1, 1), taken)

    @property
    def weight(self) -> int:
        return sum(each.alternative.weight for each in self.taken if not each.settled)


class _Fork(NamedTuple):
    draft: _Draft
    place: int
    alternative: Alternative


@dataclass(slots=True)
class Allowance:
    """The work that is left. Several searches may share it."""

    work: int = MAX_WORK


def irregularities(ruling: Ruling[ResultT]) -> int:
    """A player who fails again in the same suit has mislaid one card, so that counts once."""
    findings = enumerate(ruling["findings"])
    return len({(each["seat"], each.get("suit") or place) for place, each in findings})


class Search(Generic[ResultT]):
    def __init__(
        self, new_table: Callable[[], Table[ResultT]], events: Sequence[Event], allowance: Allowance
    ) -> None:
        self._new_table = new_table
        self._events = events
        self._allowance = allowance
        self._entries: list[Entry] = []
        # By event: the alternatives that the director named, and the index of his choice.
        self._settled: dict[int, tuple[tuple[str, ...], int]] = {}
        for index, event in enumerate(events):
            settled = settled_by(event)
            if settled and settled.event < index:
                self._settled[settled.event] = settled.names, index
            else:
                self._entries.append(Entry(index, event))
        self._queue: list[tuple[int, int, int, _Fork]] = []
        self._order = count()
        self._refusal: tuple[int, Impossible] | None = None
        self.readings: list[Reading[ResultT]] = []  # The lightest first.
        self.cut_short = False

    def run(self, *, until_one_fits: bool = False) -> None:
        self._try(_Draft(self._entries, 0, ()))
        while self._queue and not (until_one_fits and self.readings):
            estimate, _, _, (draft, place, alternative) = heappop(self._queue)
            if self.readings:
                best = self.readings[0].weight
                # Any alternative is about an irregularity, so it weighs at least that much more.
                if estimate > best + _HOPELESS or draft.weight + alternative.weight > best:
                    continue
            if self._allowance.work <= 0:
                self.cut_short = True
                return
            self._try(draft.taking(place, alternative))

    def refusal(self) -> Impossible:
        """Why no reading fits: what stopped the one that went furthest without inventing."""
        assert self._refusal
        _, error = self._refusal
        if self.cut_short:
            error.reason = speech(error.reason, say("assumption.search_cut_short"))
        return error

    def _try(self, draft: _Draft) -> None:
        table = self._new_table()
        forks: list[_Fork] = []
        place = draft.fixed
        try:
            self._fold(table, draft.entries[:place])
            while place < len(draft.entries):
                draft = self._step(table, draft, place, forks)
                place += 1
            ruling = table.judge()
        except Impossible as error:
            weight = self._weight_before(draft, place) if forks else 0
            self._note_refusal(draft, place, error)
        else:
            weight = draft.weight + IRREGULARITY * irregularities(ruling)
            self.readings.append(Reading(weight, draft.taken, table, ruling))
            self.readings.sort(key=lambda each: (each.weight, len(each.taken)))
        for fork in forks:
            estimate = weight + fork.alternative.weight
            heappush(self._queue, (estimate, fork.place, next(self._order), fork))

    def _fold(self, table: Table[ResultT], entries: Sequence[Entry]) -> None:
        events = [each.event for each in entries]
        self._allowance.work -= _JUDGING_WORK + sum(map(_work, events))
        record(table, events)

    def _step(self, table: Table[ResultT], draft: _Draft, place: int, forks: list[_Fork]) -> _Draft:
        """Enter one event. Gives the draft as the director's reading of that event leaves it."""
        origin, event = draft.entries[place]
        self._allowance.work -= _work(event)
        if place >= draft.fixed and origin not in self._settled:
            forks += (_Fork(draft, place, each) for each in self._offered(table, origin, event))
        elif place >= draft.fixed:
            draft = self._as_settled(table, draft, place)
        table.step(draft.entries[place].event)
        return draft

    def _offered(self, table: Table[ResultT], origin: int, event: Event) -> Sequence[Alternative]:
        following = self._events[origin + 1] if origin + 1 < len(self._events) else None
        return table.alternatives(event, following)

    def _as_settled(self, table: Table[ResultT], draft: _Draft, place: int) -> _Draft:
        origin, event = draft.entries[place]
        names, choice = self._settled[origin]
        names = names[sum(each.origin == origin for each in draft.taken) :]
        if not names:
            return draft
        for each in self._offered(table, origin, event):
            if each.name.lower() == names[0]:
                return draft.taking(place, each, settled=True)
        raise _NotOffered(choice, names[0])

    def _weight_before(self, draft: _Draft, place: int) -> int:
        """What a reading weighs where it stops fitting, with one irregularity to explain that."""
        table = self._new_table()
        try:
            self._fold(table, draft.entries[:place])
            found = irregularities(table.judge())
        except Impossible:
            found = 1
        return draft.weight + IRREGULARITY * (found + 1)

    def _note_refusal(self, draft: _Draft, place: int, error: Impossible) -> None:
        ended = place >= len(draft.entries)
        reach = len(self._events) if ended else draft.entries[place].origin
        if not isinstance(error, _NotOffered):
            error.index = None if ended else reach
        if not self._refusal or (reach > self._refusal[0] and draft.weight < IRREGULARITY):
            self._refusal = reach, error


class _NotOffered(Impossible):
    def __init__(self, choice: int, name: str) -> None:
        super().__init__(say("impossible.no_such_reading", text=quoted(name)), "option")
        self.index = choice


def _work(event: Event) -> int:
    return 1 if isinstance(event, Call | Play) else _OTHER_EVENT_WORK
