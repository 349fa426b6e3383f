"""Ruling on a record, whole or one event at a time, under its best reading."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from arbitre.core.events import Call, Event, Play
from arbitre.core.fold import Game, Impossible, RulesT, SetupT, Table, replay
from arbitre.core.phrases import say
from arbitre.core.readings.options import settled_by
from arbitre.core.readings.search import Allowance, Reading, Search, Taken
from arbitre.core.readings.verdict import ruling_from
from arbitre.core.results import ResultT
from arbitre.core.rulings import Ruling

_PLAIN_EVENTS = frozenset({Call, Play})


def read(
    game: Game[RulesT, SetupT, ResultT],
    rules: RulesT,
    setup: SetupT,
    events: Sequence[Event],
    allowance: Allowance | None = None,
) -> Ruling[ResultT]:
    """The ruling on a deal. It raises ``Impossible`` only if no reading fits."""
    if _PLAIN_EVENTS.issuperset(map(type, events)):
        try:
            ruling = replay(game, rules, setup, events)
        except Impossible:
            pass
        else:
            if ruling["legal"]:
                return ruling
    return read_with(partial(game.table, rules, setup), events, allowance)


def read_with(
    new_table: Callable[[], Table[ResultT]],
    events: Sequence[Event],
    allowance: Allowance | None = None,
) -> Ruling[ResultT]:
    search = Search(new_table, events, allowance or Allowance())
    search.run()
    if not search.readings:
        raise search.refusal()
    return ruling_from(search.readings, cut_short=search.cut_short)


class Reader(Generic[ResultT]):
    """A deal that comes one event at a time, where each may revise how the others are read."""

    def __init__(self, new_table: Callable[[], Table[ResultT]]) -> None:
        self._new_table = new_table
        self._events: list[Event] = []
        # Some reading that fits, which shows that the next event is possible without a search.
        self._fitting = new_table()
        self._taken: tuple[Taken, ...] = ()
        # Shared by all the searches that events force, so a long record cannot multiply it.
        self._allowance = Allowance()
        self._search: Search[ResultT] | None = None

    def step(self, event: Event) -> None:
        self._search = None
        if settled_by(event) or not self._takes(event):
            self._refit([*self._events, event])
        self._events.append(event)

    def _refit(self, events: Sequence[Event]) -> None:
        if self._allowance.work <= 0:
            raise Impossible(say("assumption.search_cut_short"))
        search = Search(self._new_table, events, self._allowance)
        search.run(until_one_fits=True)
        if not search.readings:
            raise search.refusal()
        _, self._taken, self._fitting, _ = search.readings[0]

    def _takes(self, event: Event) -> bool:
        try:
            self._fitting.step(event)
        except Impossible:
            return False
        return True

    def judge(self) -> Ruling[ResultT]:
        if self._search is None and (ruling := self._regular_ruling()):
            return ruling
        search = self._searched()
        return ruling_from(search.readings, cut_short=search.cut_short)

    @property
    def table(self) -> Table[ResultT]:
        """The table under the best reading."""
        return self._fitting if self._regular_ruling() else self._searched().readings[0].table

    def _regular_ruling(self) -> Ruling[ResultT] | None:
        if self._taken or not _PLAIN_EVENTS.issuperset(map(type, self._events)):
            return None
        ruling = self._fitting.judge()
        return ruling if ruling["legal"] else None

    def _searched(self) -> Search[ResultT]:
        if self._search is None:
            search = self._search = Search(self._new_table, self._events, Allowance())
            search.run()
            if not search.readings:  # It was cut short before it found the one that we hold.
                table = self._fitting
                search.readings.append(Reading(0, self._taken, table, table.judge()))
        return self._search
