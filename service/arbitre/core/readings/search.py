"""The search for the readings that fit a record.

A reading is folded to the end, since only later cards tell a good one from a bad one. Each
alternative met on the way is a fork. Forks are tried in order of what the reading already weighed
there, and dropped once that alone is too much.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import cycle
from typing import Generic, NamedTuple

from arbitre.core.alternatives import (
    CLOSE_SECOND,
    CONTRADICTED,
    IRREGULARITY,
    LESS_LIKELY,
    UNPROMPTED,
    Ahead,
    Alternative,
)
from arbitre.core.events import Call, Event, Play
from arbitre.core.fold import Impossible, Table, record
from arbitre.core.phrases import Phrase, quoted, say, speech
from arbitre.core.readings import hints, weights
from arbitre.core.readings.allowance import Allowance
from arbitre.core.readings.forks import (
    Draft,
    Entry,
    Fork,
    Forks,
    Taken,
    is_prompted,
    supposes_unseen,
)
from arbitre.core.readings.givens import Givens, cards_named
from arbitre.core.readings.options import settled_by
from arbitre.core.readings.repeats import Repeats
from arbitre.core.results import ResultT
from arbitre.core.rulings import Ruling
from arbitre.core.seats import SEATS

# Past this many irregularities, the rest of a record is read in the plain way.
_MAX_IRREGULARITIES = 8
# A reading that weighs more is no likelier than a mistake in the record.
_TYPING_ERROR = 5 * IRREGULARITY
# How many of the coming events a game sees. A table tells of a slip within that many.
_SOON = 6


class Reading(NamedTuple, Generic[ResultT]):
    """One that fits the whole record."""

    weight: int
    taken: tuple[Taken, ...]
    table: Table[ResultT]
    ruling: Ruling[ResultT]
    # Why it cannot stand. It is then only a side of a question, for the record may be at fault.
    objection: Phrase | None = None
    # The acts that the record singles out by naming their seat, and in which it finds a fault.
    explained: frozenset[int] = frozenset()

    @property
    def unseen(self) -> bool:
        """Whether it supposes an act out of turn of which the record gives no sign."""
        return supposes_unseen(self.taken)


class Search(Generic[ResultT]):
    def __init__(
        self,
        new_table: Callable[[], Table[ResultT]],
        events: Sequence[Event],
        allowance: Allowance,
        givens: Givens | None = None,
    ) -> None:
        self._givens = givens
        self._new_table = new_table
        self._events = events
        self._allowance = allowance
        self._repeats = Repeats(events)
        self._cards = len(cards_named(events))
        # Most unseen acts lead nowhere, so they are weighed after a trick, and every few tricks.
        cards = [index for index, each in enumerate(events) if isinstance(each, Play)]
        self._checkpoints = set(cards[len(SEATS) :: 4 * len(SEATS)])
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
        self._unseen: list[Fork] = []
        self._complaints = weights.complaints(events)
        self._singled_out = weights.singled_out(events)
        self._refusal: tuple[int, Impossible] | None = None
        self._stalled: Reading[ResultT] | None = None  # The plain one, if it does not fit.
        self.readings: list[Reading[ResultT]] = []  # The lightest first.
        self.cut_short = False
        self._passed_over: list[int] = []  # What each draft weighed when it stopped forking.
        # Those that the work did not reach, and of which the record gives some sign.
        self.untried: list[Fork] = []

    def run(self, *, until_one_fits: bool = False) -> None:
        reserve = self._allowance.work // 2
        self._try(Draft(self._entries, 0, ()))
        left = self._try_forks(until_one_fits=until_one_fits)
        self.untried = [each for each in left if is_prompted(each.taken)]
        if until_one_fits and self.readings:
            return
        # Unseen acts come last and have work of their own, so that neither kind starves the other.
        if hinted := self._hinted_forks():
            self._allowance.work = max(self._allowance.work, reserve)
            self._forks = Forks(self._events)
            for each in hinted:
                self._forks.add(each)
            if self._refusal and not self.readings:
                self._forks.blocked_at(self._refusal[0])
            self._try_forks(until_one_fits=until_one_fits)
        if self._passed_over and not self.cut_short:
            self.cut_short = not self.readings or min(self._passed_over) <= self.readings[0].weight
        if self._stalled and not until_one_fits:
            self._doubt_the_record(self._stalled)

    def _doubt_the_record(self, stalled: Reading[ResultT]) -> None:
        """The plain reading does not fit. It is still a side of a question if no other is sure."""
        if not self.readings:
            # Half a search is no ground for a refusal.
            if any(each.minimum <= stalled.weight for each in self.untried):
                self.readings.append(stalled)
        elif all(each.unseen for each in self.readings):
            self.readings.append(stalled)
        elif self.cut_short and self.readings[0].weight > _TYPING_ERROR:
            self.readings.insert(1, stalled._replace(weight=self.readings[0].weight))

    def _try_forks(self, *, until_one_fits: bool) -> list[Fork]:
        """Gives those that are left when the work runs out."""
        blocked = cycle((self._forks.lightest, self._forks.nearest_an_obstacle))
        while not (until_one_fits and self.readings):
            fork = self._forks.lightest() if self._one_fits() else next(blocked)()
            fork = fork or self._forks.lightest()
            if fork is None:
                break
            if not self._is_worth_trying(fork):
                continue
            if self._allowance.work <= 0:
                self.cut_short = True
                return [fork, *filter(self._is_worth_trying, self._forks.left())]
            self._try(fork.draft.taking(fork.place, fork.alternative))
        return []

    def _is_worth_trying(self, fork: Fork) -> bool:
        """A close second is listed. An unprompted reading is of interest only if it can win."""
        minimum, draft, _, alternative = fork
        if not self.readings:
            return True
        if draft.contradicted:
            return False
        if alternative.unseen or draft.unseen:
            return minimum <= self._limit(unseen=True)
        if alternative.weight >= UNPROMPTED:
            return minimum <= self.readings[0].weight
        return minimum <= self._limit(unseen=False)

    def _limit(self, *, unseen: bool) -> int:
        """The most that a reading can weigh and still bear on the ruling."""
        best = self.readings[0]
        if not unseen:
            return best.weight + CLOSE_SECOND
        return best.weight + (LESS_LIKELY if best.unseen else IRREGULARITY) - 1

    def _hinted_forks(self) -> list[Fork]:
        """The unseen acts for which the best reading so far leaves room."""
        givens = self._givens
        if self.readings:
            best, whole = self.readings[0].ruling, givens is not None and givens.whole_pack
            leads = hints.at_a_lead(best["findings"], whole_pack=whole)
            calls = hints.at_a_call(best["findings"], whole_pack=whole)
            if givens and givens.hints_at_a_call(best):
                calls = True
        elif self._stalled:
            leads = givens is not None and givens.whole_play
            calls = leads or hints.at_a_call(self._stalled.ruling["findings"], whole_pack=False)
        else:
            return []
        return [
            each
            for each in self._unseen
            if (calls if isinstance(each.alternative.events[-1], Call) else leads)
        ]

    def _one_fits(self) -> bool:
        """Whether some reading fits both the record and the stated contract."""
        return bool(self.readings) and not self.readings[0].objection

    def _objection(self, ruling: Ruling[ResultT]) -> Phrase | None:
        return self._givens.objection(ruling) if self._givens else None

    def refusal(self) -> Impossible:
        """Why no reading fits: what stopped the one that went furthest without inventing."""
        assert self._refusal
        (_, error), self._refusal = self._refusal, None  # Its traceback will hold this search.
        if self.cut_short:
            error.reason = speech(error.reason, say("assumption.search_cut_short"))
        return error

    def _try(self, draft: Draft) -> None:
        self._forks.start_draft()
        table, place, found = self._new_table(), draft.fixed, 0
        events = [each.event for each in draft.entries[:place]]
        for event in events:
            self._allowance.spend_on(event)
        unseen, forking = draft.unseen, True
        try:
            record(table, events, self._allowance.pause)
            while place < len(draft.entries):
                origin, event = draft.entries[place]
                self._allowance.spend_on(event)
                if idle := origin in self._complaints and self._is_idle(table, origin):
                    draft = draft._replace(idle=draft.idle + 1)
                if origin in self._settled:
                    draft = self._as_settled(table, draft, place)
                elif forking:
                    found, forking = self._fork(table, draft, place, found)
                if origin in self._checkpoints and (unseen or self._checks_contract(origin)):
                    draft, found = self._weighed(table, draft, found)
                    if draft.contradicted and (unseen or self.readings):
                        return
                if self.readings and draft.weight + found > self._limit(unseen=unseen):
                    return
                table.step(draft.entries[place].event)
                if idle and not self._is_idle(table, origin):  # The complaint showed a fault.
                    draft = draft._replace(idle=draft.idle - 1)
                place += 1
            ruling = self._judge(table)
        except _NotOffered as error:
            self._note_refusal(draft, draft.entries[place].origin, error)
        except Impossible as error:
            place = place if error.index is None else error.index
            error.index = draft.entries[place].origin if place < len(draft.entries) else None
            reach = len(self._events) if error.index is None else error.index
            self._note_refusal(draft, reach, error)
            if all(each.settled for each in draft.taken):
                with suppress(Impossible):
                    so_far = table.judge()
                    self._stalled = Reading(CONTRADICTED, draft.taken, table, so_far, error.reason)
        else:
            # A clean deal is presumed. In any other, an idle complaint counts like a fault.
            faults = weights.irregularities(ruling["findings"]) + table.uncharged()
            weight = draft.weight + IRREGULARITY * (faults and faults + draft.idle)
            if self._givens:
                unprompted = not (unseen or is_prompted(draft.taken))
                weight += self._givens.surcharge(ruling, unprompted=unprompted)
            objection = self._objection(ruling)
            explained = weights.faulted(self._singled_out, ruling["findings"])
            self.readings.append(Reading(weight, draft.taken, table, ruling, objection, explained))
            self.readings.sort(key=lambda each: (each.weight, len(each.taken)))

    def _fork(
        self, table: Table[ResultT], draft: Draft, place: int, found: int
    ) -> tuple[int, bool]:
        """Queue an event's alternatives. ``found`` is what the irregularities so far weigh.

        Gives that weight anew, and whether later events are worth forking at.
        """
        origin = draft.entries[place].origin
        offered = [e for e in self._offered(table, draft, place) if not draft.repeats(origin, e)]
        prompted = any(each.weight < UNPROMPTED for each in offered)
        if self._allowance.work > 0 and (prompted or origin in self._repeats.checkpoints):
            with suppress(Impossible):  # A total that does not fit yet is refused at the end.
                ruling = self._judge(table)
                found = IRREGULARITY * weights.irregularities(ruling["findings"])
                if self._repeats.rule_out(ruling["tricks"], origin):
                    return found, False
        for each in offered:
            minimum = draft.weight + found + each.weight + IRREGULARITY * each.brings
            fork = Fork(minimum, draft, place, each)
            if each.unseen:
                self._unseen.append(fork)
            else:
                self._forks.add(fork)
        if found > _MAX_IRREGULARITIES * IRREGULARITY:
            self._passed_over.append(draft.weight + found)
            return found, False
        return found, self._allowance.work > 0 or not prompted

    def _is_idle(self, table: Table[ResultT], origin: int) -> bool:
        with suppress(Impossible):
            return not weights.is_faulted(self._complaints[origin], self._judge(table)["findings"])
        return False

    def _checks_contract(self, origin: int) -> bool:
        return bool(self._givens and self._givens.stated) and origin == min(self._checkpoints)

    def _weighed(self, table: Table[ResultT], draft: Draft, found: int) -> tuple[Draft, int]:
        """The draft and what its irregularities weigh, at a point where the contract is final."""
        with suppress(Impossible):
            ruling = self._judge(table)
            found = IRREGULARITY * weights.irregularities(ruling["findings"])
            draft = draft._replace(contradicted=bool(self._objection(ruling)))
        return draft, found

    def _judge(self, table: Table[ResultT]) -> Ruling[ResultT]:
        ruling = table.judge()
        self._allowance.spend_on_ruling(len(ruling["findings"]))
        return ruling

    def _offered(self, table: Table[ResultT], draft: Draft, place: int) -> Sequence[Alternative]:
        origin, event = draft.entries[place]
        left, soon = len(self._events) - origin - 1, self._events[origin + 1 : origin + 1 + _SOON]
        ahead = Ahead(soon[0] if soon else None, left, self._repeats.cards, self._cards, soon)
        offered = table.alternatives(event, ahead)
        return [e for e in offered if not (e.moves and draft.has_moved(origin + e.moves))]

    def _as_settled(self, table: Table[ResultT], draft: Draft, place: int) -> Draft:
        """The draft with the director's reading of this event."""
        origin = draft.entries[place].origin
        names, choice = self._settled[origin]
        names = names[sum(each.origin == origin for each in draft.taken) :]
        if not names:
            return draft
        for each in self._offered(table, draft, place):
            if each.name.lower() == names[0]:
                return draft.taking(place, each, settled=True)
        raise _NotOffered(choice, names[0])

    def _note_refusal(self, draft: Draft, reach: int, error: Impossible) -> None:
        self._forks.blocked_at(reach)
        if not self._refusal or (reach > self._refusal[0] and draft.weight < IRREGULARITY):
            # Its traceback would make a cycle, and every draft would wait for the collector.
            self._refusal = reach, error.with_traceback(None)


class _NotOffered(Impossible):
    def __init__(self, choice: int, name: str) -> None:
        super().__init__(say("impossible.no_such_reading", text=quoted(name)), "option")
        self.index = choice
