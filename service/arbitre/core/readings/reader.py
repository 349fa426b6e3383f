"""Ruling on a record, whole or one event at a time, under its best reading."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from typing import Generic, Self

from arbitre.core.alternatives import CONTRADICTED
from arbitre.core.events import Call, Event, Play
from arbitre.core.fold import Game, Impossible, RulesT, SetupT, Table, record
from arbitre.core.phrases import say
from arbitre.core.readings.allowance import Allowance
from arbitre.core.readings.forks import Taken
from arbitre.core.readings.givens import ContractCheck, Givens
from arbitre.core.readings.options import settled_by
from arbitre.core.readings.search import Reading, Search
from arbitre.core.readings.turns import taken_in_turn
from arbitre.core.readings.verdict import open_rivals, ruling_from
from arbitre.core.results import ResultT
from arbitre.core.rulings import Ruling

Judge = Callable[[Table[ResultT]], Ruling[ResultT]]

_PLAIN_EVENTS = frozenset({Call, Play})


def read(
    game: Game[RulesT, SetupT, ResultT],
    rules: RulesT,
    setup: SetupT,
    events: Sequence[Event],
    *,
    allowance: Allowance | None = None,
    givens: Givens | None = None,
    judge: Judge[ResultT] | None = None,
) -> Ruling[ResultT]:
    """The ruling on a deal. It raises ``Impossible`` only if no reading fits.

    ``judge`` gives a fuller ruling on an irregular deal, and sees only the best reading's table.
    """
    allowance = allowance or Allowance()
    if _PLAIN_EVENTS.issuperset(map(type, events)):
        try:
            table = game.table(rules, setup)
            record(table, events, allowance.pause)
            ruling = table.judge()
            if givens:
                givens.check_contract(ruling)
        except Impossible:
            pass
        else:
            if _is_regular(ruling):
                return ruling
            if table.has_one_reading():
                return judge(table) if judge else ruling
    allowance.add_record(len(events))
    search = Search(partial(game.table, rules, setup), events, allowance, givens)
    search.run()
    if not search.readings:
        raise search.refusal()
    if givens and not open_rivals(search.readings[:1], search.untried):
        givens.check_contract(search.readings[0].ruling)
    if judge:
        best = search.readings[0]
        search.readings[0] = best._replace(ruling=judge(best.table))
    return _ruling_after(search, events)


def _is_regular(ruling: Ruling[ResultT]) -> bool:
    """A mended slip leaves no finding, yet the calls after it may be read in two ways."""
    if not (ruling["legal"] and ruling["assumptions"]):
        return bool(ruling["legal"])
    return all(each["code"] != "slip_mended" for each in ruling["assumptions"])


def _ruling_after(search: Search[ResultT], events: Sequence[Event]) -> Ruling[ResultT]:
    ruling = ruling_from(search.readings, search.untried, cut_short=search.cut_short)
    doubts = taken_in_turn(ruling["findings"], events, search.readings[0].table.hands)
    ruling["assumptions"] = ruling["assumptions"] + doubts
    return ruling


def _passes(check: ContractCheck, reading: Reading[ResultT]) -> bool:
    try:
        check(reading.ruling)
    except Impossible:
        return False
    return True


class Reader(Generic[ResultT]):
    """A deal that comes one event at a time, where each may revise how the others are read."""

    def __init__(self, new_table: Callable[[], Table[ResultT]], allowance: Allowance) -> None:
        self._allowance = allowance
        self._new_table = new_table
        self._events: list[Event] = []
        # Some reading that fits, which shows that the next event is possible without a search.
        self._fitting = new_table()
        self._taken: tuple[Taken, ...] = ()
        # For all the searches that events force. It is the deal's own, so that a log which was
        # accepted once is accepted in any request.
        self._refitting = Allowance(pause=allowance.pause)
        self._search: Search[ResultT] | None = None
        self._regular_at = -1  # How many events there were when it last needed no search.

    def step(self, event: Event) -> None:
        self._search = None
        if settled_by(event) or not self._takes(event):
            self._refit([*self._events, event])
        self._events.append(event)

    def _refit(self, events: Sequence[Event]) -> None:
        if self._refitting.work <= 0:
            raise Impossible(say("assumption.search_cut_short"))
        search = Search(self._new_table, events, self._refitting)
        search.run(until_one_fits=True)
        if not search.readings:
            raise search.refusal()
        self._taken, self._fitting = search.readings[0].taken, search.readings[0].table

    def _takes(self, event: Event) -> bool:
        try:
            self._fitting.step(event)
        except Impossible:
            return False
        return True

    def judge(self) -> Ruling[ResultT]:
        if self._search is None and (ruling := self._regular_ruling()):
            return ruling
        return _ruling_after(self._searched(), self._events)

    @property
    def table(self) -> Table[ResultT]:
        """The table under the best reading."""
        return self._fitting if self._needs_no_search() else self._searched().readings[0].table

    @property
    def in_doubt(self) -> bool:
        """Whether the director has yet to say which reading is right."""
        if self._needs_no_search():
            return False
        search = self._searched()
        return bool(open_rivals(search.readings, search.untried))

    def revised(self, givens: Givens, can_lead_to: ContractCheck) -> Self | None:
        """A copy that keeps only the readings which bear out a result. It takes no more events.

        None if the result changes nothing, or fits no reading. A likeliest reading is kept if it
        ``can_lead_to`` the result. Any other must already have the contract of the ``givens``.
        """
        if self._needs_no_search():
            return None
        search = copy(self._searched())
        likeliest = [search.readings[0], *open_rivals(search.readings, ())]
        fits = [_passes(can_lead_to, each) for each in likeliest]
        if all(fits):
            return None
        if any(fits):
            search.readings = [each for each in search.readings if _passes(can_lead_to, each)]
        else:
            search = self._searched_with(givens)
        if not search.readings or search.readings[0].objection:
            return None
        revised = copy(self)
        revised._search = search
        return revised

    def _searched_with(self, givens: Givens) -> Search[ResultT]:
        self._allowance.add_record(len(self._events))
        search = Search(self._new_table, self._events, self._allowance, givens)
        search.run()
        search.readings = [
            each
            for each in search.readings
            if not (givens.objection(each.ruling) or any(one.is_unseen_call for one in each.taken))
        ]
        return search

    def _needs_no_search(self) -> bool:
        return self._regular_at == len(self._events) or bool(self._regular_ruling())

    def _regular_ruling(self) -> Ruling[ResultT] | None:
        if self._taken or not _PLAIN_EVENTS.issuperset(map(type, self._events)):
            return None
        ruling = self._fitting.judge()
        if not (_is_regular(ruling) or self._fitting.has_one_reading()):
            return None
        self._regular_at = len(self._events)
        return ruling

    def _searched(self) -> Search[ResultT]:
        if self._search is None:
            self._allowance.add_record(len(self._events))
            search = self._search = Search(self._new_table, self._events, self._allowance)
            search.run()
            if all(each.objection for each in search.readings):
                # It was cut short before it found the one that we hold.
                table = self._fitting
                search.readings = [Reading(CONTRADICTED, self._taken, table, table.judge())]
        return self._search
