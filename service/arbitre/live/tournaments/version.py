"""A tournament as it stood after one line of its log."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from arbitre.core.events import Event
from arbitre.core.fold import Impossible
from arbitre.core.rulesets import Ruleset
from arbitre.live.access import Role, role_of
from arbitre.live.logs import StoredLog
from arbitre.live.sizes import LINE_BYTES
from arbitre.live.tournaments.public import public_event
from arbitre.pacing import paced
from arbitre.store import format as stored
from arbitre.store.protocol import Snapshot, Write
from arbitre.store.tournament_format import TournamentHeader
from arbitre.tournament.fold import History
from arbitre.tournament.records import Tournament
from arbitre.tournament.table_games import Seating, open_tables

_EVENT_BYTES = 3000
_TEAM_ROUND_BYTES = 1000
_POINTER_BYTES = 8


@dataclass(frozen=True, kw_only=True)
class StoredTournament(StoredLog):
    header: TournamentHeader
    rules: Ruleset
    opening: Tournament


class TournamentVersion:
    def __init__(self, origin: StoredTournament, history: History, line: bytes) -> None:
        self.origin = origin
        self.history = history
        self.line = line
        self.seq = history.seq

    @cached_property
    def open_tables(self) -> Sequence[Seating]:
        return tuple(open_tables(self.history.tournament))

    @property
    def size(self) -> int:
        """Undos go back to earlier tournaments, so each event keeps its own list of tables."""
        history, teams = self.history, len(self.history.tournament.teams)
        for_each_team = _TEAM_ROUND_BYTES * (1 + history.draws) + _POINTER_BYTES * self.seq
        return LINE_BYTES + _EVENT_BYTES * self.seq + teams * for_each_team

    def role_of(self, token: str) -> Role:
        header = self.origin.header
        return role_of(token, [header.token], header.spectator_token)

    def caught_up(self, news: Snapshot) -> "TournamentVersion | None":
        """None if what is known here has been lost, and must be read again."""
        if news.known_line != self.line:
            return None
        return self._replayed(self.history, news.lines) if news.lines else self

    def rewound(self, seq: int) -> "TournamentVersion":
        if seq == self.seq:
            return self
        return self._replayed(History(self.origin.opening), self.origin.lines(1, seq))

    def plus(self, events: Sequence[Event]) -> tuple["TournamentVersion", Write]:
        """Each draw is stored with its pairings."""
        history, settled = self.history.plus(paced(events))
        lines = stored.event_lines(settled, self.seq, self.origin.ttl_seconds)
        return TournamentVersion(self.origin, history, lines[-1]), Write(self.seq, self.line, lines)

    def shown(
        self, role: Role, lines: Sequence[bytes], after: int
    ) -> Sequence[Mapping[str, object]]:
        events = [stored.event_fields(line) for line in lines]
        return events if role == "scorer" else [public_event(event) for event in events]

    def _replayed(self, history: History, lines: Sequence[bytes]) -> "TournamentVersion":
        events = (stored.read_event(self.origin.kinds, line) for line in paced(lines))
        try:
            return TournamentVersion(self.origin, history.plus(events)[0], lines[-1])
        except Impossible as refusal:
            # It was accepted when it was written, so by a release that allows more.
            raise stored.TooNew from refusal
