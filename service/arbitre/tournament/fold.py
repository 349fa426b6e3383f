"""The fold over a tournament's events."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from arbitre.core.events import Event
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.sheet.events import End, Undo
from arbitre.tournament.events import Draw, TableResult
from arbitre.tournament.records import Tournament
from arbitre.tournament.setup import MAX_DRAWS
from arbitre.tournament.steps import step


class _Earlier(NamedTuple):
    """A stack of the tournaments that undos go back to."""

    tournament: Tournament
    below: "_Earlier | None"


class History(NamedTuple):
    """A tournament after ``seq`` events."""

    tournament: Tournament
    seq: int = 0
    draws: int = 0
    earlier: _Earlier | None = None
    # The top of the stack at the first of the results that have just been copied from live games.
    before_copies: _Earlier | None = None

    def plus(self, events: Iterable[Event]) -> tuple["History", list[Event]]:
        """The history after these events, and the events with each draw's pairings filled in.

        A log of those folds to the same rounds under any release, since it leaves nothing to draw.
        """
        history = self
        settled: list[Event] = []
        for index, event in enumerate(events):
            try:
                history = history._after(event)
            except Impossible as impossible:
                impossible.index = index
                raise
            if isinstance(event, Draw):
                round = history.tournament.rounds[-1]
                settled.append(replace(event, round=round.number, pairings=round.pairings))
            else:
                settled.append(event)
        return history, settled

    def _after(self, event: Event) -> "History":
        seq, draws = self.seq + 1, self.draws + isinstance(event, Draw)
        if draws > MAX_DRAWS:
            raise Impossible(say("tournament.too_many_draws", most=MAX_DRAWS))
        if not isinstance(event, Undo):
            earlier, before_copies = _Earlier(self.tournament, self.earlier), None
            if isinstance(event, TableResult) and event.source == "game":
                before_copies = self.before_copies or earlier
            elif isinstance(event, Draw | End):
                # The copies were made for this event, so they are undone with it.
                earlier = self.before_copies or earlier
            return History(step(self.tournament, event), seq, draws, earlier, before_copies)
        if self.earlier is None:
            raise Impossible(say("sheet.nothing_to_undo"))
        return History(self.earlier.tournament, seq, draws, self.earlier.below)
