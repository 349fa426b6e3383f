"""The search for the readings that fit a record.

A reading is folded to the end, since only later cards tell a good one from a bad one. Each
alternative met on the way is a fork. Forks are tried in order of what the reading already weighed
there, and dropped once that alone is too much.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import cycle
from typing import Generic, NamedTuple

from arbitre.core.alternatives import IRREGULARITY, UNPROMPTED, Ahead, Alternative
from arbitre.core.events import Event, Play
from arbitre.core.fold import Impossible, Table, record
from arbitre.core.phrases import quoted, say, speech
from arbitre.core.readings.allowance import Allowance
from arbitre.core.readings.forks import Draft, Entry, Fork, Forks, Taken
from arbitre.core.readings.options import settled_by
from arbitre.core.results import ResultT
from arbitre.core.rulings import Ruling

# Past this many irregularities, the rest of a record is read in the plain way.
_MAX_IRREGULARITIES = 8


class Reading(NamedTuple, Generic[ResultT]):
    """One that fits the whole record."""

    weight: int
    taken: tuple[Taken, ...]
    table: Table[ResultT]
    ruling: Ruling[ResultT]


# What a reading weighs on top of its irregularities, given what else the request says of the deal.
Surcharge = Callable[[Ruling[ResultT]], int]


def irregularities(ruling: Ruling[ResultT]) -> int:
    """A player who fails again in the same suit has mislaid one card, so that counts once."""
    return len(
        {
            (each["seat"], each.get("suit")) if each.get("duty") == "follow_suit" else place
            for place, each in enumerate(ruling["findings"])
        }
    )


def _accuses_the_table(ruling: Ruling[ResultT]) -> bool:
    """So many unmended failures to follow suit suggest that cards went to the wrong hands."""
    failures = {
        (each["seat"], each.get("suit"))
        for each in ruling["findings"]
        if each.get("duty") and each.get("action") != "corrected"
    }
    return IRREGULARITY * len(failures) > IRREGULARITY + UNPROMPTED


class Search(Generic[ResultT]):
    def __init__(
        self,
        new_table: Callable[[], Table[ResultT]],
        events: Sequence[Event],
        allowance: Allowance,
        surcharge: Surcharge[ResultT] | None = None,
    ) -> None:
        self._surcharge = surcharge
        self._new_table = new_table
        self._events = events
        self._allowance = allowance
        shown = Counter(each.card for each in events if isinstance(each, Play))
        self._repeated = {card for card, times in shown.items() if times > 1}
        self._cards = len(shown)
        self._entries: list[Entry] = []
        # By event: the alternatives that the director named, and the index of his choice.
        self._settled: dict[int, tuple[tuple[str, ...], int]] = {}
        for index, event in enumerate(events):
            settled = settled_by(event)
            if settled and settled.event < index:
                self._settled[settled.event] = settled.names, index
            else:
                self._entries.append(Entry(index, event))
        self._forks = Forks(events)
        self._refusal: tuple[int, Impossible] | None = None
        self.readings: list[Reading[ResultT]] = []  # The lightest first.
        self.cut_short = False

    def run(self, *, until_one_fits: bool = False) -> None:
        self._try(Draft(self._entries, 0, ()))
        blocked = cycle((self._forks.lightest, self._forks.nearest_an_obstacle))
        while not (until_one_fits and self.readings):
            fork = self._forks.lightest() if self.readings else next(blocked)()
            if fork is None:
                return
            minimum, draft, place, alternative = fork
            if not self._is_worth_trying(minimum, alternative):
                continue
            if self._allowance.work <= 0:
                self.cut_short = True
                return
            self._try(draft.taking(place, alternative))

    def _is_worth_trying(self, minimum: int, alternative: Alternative) -> bool:
        """A close second is listed. An unprompted reading is of interest only if it can win."""
        if not self.readings:
            return alternative.last_resort
        if not alternative.last_resort and not _accuses_the_table(self.readings[0].ruling):
            return False
        margin = 0 if alternative.weight >= UNPROMPTED else IRREGULARITY
        return minimum <= self.readings[0].weight + margin

    def refusal(self) -> Impossible:
        """Why no reading fits: what stopped the one that went furthest without inventing."""
        assert self._refusal
        _, error = self._refusal
        if self.cut_short:
            error.reason = speech(error.reason, say("assumption.search_cut_short"))
        return error

    def _try(self, draft: Draft) -> None:
        self._forks.start_draft()
        table, place, found = self._new_table(), draft.fixed, 0
        events = [each.event for each in draft.entries[:place]]
        for event in events:
            self._allowance.spend_on(event)
        try:
            record(table, events, self._allowance.pause)
            while place < len(draft.entries):
                origin, event = draft.entries[place]
                self._allowance.spend_on(event)
                if origin in self._settled:
                    draft = self._as_settled(table, draft, place)
                elif self._allowance.work > 0 and found <= _MAX_IRREGULARITIES * IRREGULARITY:
                    found = self._fork(table, draft, place, found)
                else:
                    self.cut_short = self.cut_short or bool(self._offered(table, origin, event))
                if self.readings and draft.weight + found > self.readings[0].weight + IRREGULARITY:
                    return
                table.step(draft.entries[place].event)
                place += 1
            ruling = self._judge(table)
        except _NotOffered as error:
            self._note_refusal(draft, draft.entries[place].origin, error)
        except Impossible as error:
            place = place if error.index is None else error.index
            error.index = draft.entries[place].origin if place < len(draft.entries) else None
            reach = len(self._events) if error.index is None else error.index
            self._note_refusal(draft, reach, error)
        else:
            weight = draft.weight + IRREGULARITY * irregularities(ruling)
            weight += self._surcharge(ruling) if self._surcharge else 0
            self.readings.append(Reading(weight, draft.taken, table, ruling))
            self.readings.sort(key=lambda each: (each.weight, len(each.taken)))

    def _fork(self, table: Table[ResultT], draft: Draft, place: int, found: int) -> int:
        """Queue an event's alternatives. ``found`` is what the irregularities so far weigh."""
        offered = self._offered(table, *draft.entries[place])
        if any(each.weight < UNPROMPTED for each in offered):
            with suppress(Impossible):  # A total that does not fit yet is refused at the end.
                found = IRREGULARITY * irregularities(self._judge(table))
        for each in offered:
            minimum = draft.weight + found + each.weight + IRREGULARITY * each.brings
            self._forks.add(Fork(minimum, draft, place, each))
        return found

    def _judge(self, table: Table[ResultT]) -> Ruling[ResultT]:
        ruling = table.judge()
        self._allowance.spend_on_ruling(len(ruling["findings"]))
        return ruling

    def _offered(self, table: Table[ResultT], origin: int, event: Event) -> Sequence[Alternative]:
        left = len(self._events) - origin - 1
        following = self._events[origin + 1] if left else None
        return table.alternatives(event, Ahead(following, left, self._repeated, self._cards))

    def _as_settled(self, table: Table[ResultT], draft: Draft, place: int) -> Draft:
        """The draft with the director's reading of this event."""
        origin, event = draft.entries[place]
        names, choice = self._settled[origin]
        names = names[sum(each.origin == origin for each in draft.taken) :]
        if not names:
            return draft
        for each in self._offered(table, origin, event):
            if each.name.lower() == names[0]:
                return draft.taking(place, each, settled=True)
        raise _NotOffered(choice, names[0])

    def _note_refusal(self, draft: Draft, reach: int, error: Impossible) -> None:
        self._forks.blocked_at(reach)
        if not self._refusal or (reach > self._refusal[0] and draft.weight < IRREGULARITY):
            self._refusal = reach, error


class _NotOffered(Impossible):
    def __init__(self, choice: int, name: str) -> None:
        super().__init__(say("impossible.no_such_reading", text=quoted(name)), "option")
        self.index = choice
