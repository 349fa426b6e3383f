"""What a write to a tournament does to its tables' games before it is committed.

The games are locked first and the new ones made next. The draw and the totals that it copies then
go into the log in one step. A crash before that step leaves the old round, with all its results.
"""

from collections.abc import Callable, Sequence

from arbitre.core.events import Event
from arbitre.core.fold import Impossible
from arbitre.core.sheet.events import End
from arbitre.live.tournaments.tables import TableGame, Tables
from arbitre.live.tournaments.version import TournamentVersion
from arbitre.pacing import paced
from arbitre.store.protocol import Write
from arbitre.tournament.events import Draw, Redraw, TableResult
from arbitre.tournament.fold import History
from arbitre.tournament.table_games import Seating, open_tables, results_that_count


def prepare(
    tables: Tables,
    events: Sequence[Event],
    token: str,
    check_room: Callable[[int], None],
    version: TournamentVersion,
) -> tuple[TournamentVersion, Write] | None:
    """None if a table wrote in the meantime, and the write must be prepared again."""
    games = _GamesRead(tables, version)
    later, write = version.plus(_with_copies(version.history, events, games))
    check_room(later.seq)
    before, after = set(version.open_tables), set(later.open_tables)
    games.read(sorted(before - after))
    closing = (game for seating, game in games.found.items() if game and seating not in after)
    if not tables.lock(closing, version.seq):
        return None
    tables.create(later, sorted(after - before), token)
    return later, write


class _GamesRead:
    """Each game is read once, so the version that is locked is the one whose totals were copied."""

    def __init__(self, tables: Tables, version: TournamentVersion) -> None:
        self._tables = tables
        self._origin = version.origin
        self.found: dict[Seating, TableGame | None] = {}

    def read(self, seatings: Sequence[Seating]) -> None:
        new = [seating for seating in seatings if seating not in self.found]
        self.found.update(dict.fromkeys(new))
        self.found.update(self._tables.read(self._origin, new, {}))

    def results(self, history: History) -> list[TableResult]:
        self.read(list(open_tables(history.tournament)))
        finished = {seating: game.result for seating, game in self.found.items() if game}
        return results_that_count(history.tournament, finished)


def _with_copies(history: History, events: Sequence[Event], games: _GamesRead) -> list[Event]:
    """The events, with the totals of finished games before each draw and before the end."""
    settled: list[Event] = []
    for index, event in enumerate(paced(events)):
        try:
            copies = games.results(history) if isinstance(event, Draw | End) else []
            if isinstance(event, Redraw):
                # It closes no round, but it may no more lose a game's result than a typed one.
                history.plus([*copies, event])
                copies = []
            history, added = history.plus([*copies, event])
        except Impossible as impossible:
            impossible.index = index
            raise
        settled += added
    return settled
