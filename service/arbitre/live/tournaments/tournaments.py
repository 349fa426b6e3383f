"""Create, read, append to and delete a tournament, from any worker of any replica."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from threading import Lock

from arbitre.core.events import Event
from arbitre.core.rulesets import Ruleset
from arbitre.live.access import Credentials, Retry, digest
from arbitre.live.cache import Cache
from arbitre.live.games import Games
from arbitre.live.logs import FIRST_EVENTS, Logs
from arbitre.live.refusals import NoSuchGame
from arbitre.live.sizes import LINE_BYTES
from arbitre.live.tournaments.room import Room
from arbitre.live.tournaments.tables import Tables
from arbitre.live.tournaments.version import StoredTournament, TournamentVersion
from arbitre.live.tournaments.writing import prepare
from arbitre.pacing import paced
from arbitre.schemas.games import GAMES
from arbitre.schemas.tournaments.setup import table_rules
from arbitre.store import format as stored
from arbitre.store.tournament_format import TournamentHeader, read_header
from arbitre.tournament.events import TOURNAMENT_EVENTS, Draw
from arbitre.tournament.fold import History
from arbitre.tournament.records import Round, Tournament
from arbitre.tournament.setup import Setup
from arbitre.tournament.steps import tables_of
from arbitre.tournament.table_games import seatings


@dataclass
class _LastLook:
    # The room as this worker last saw it, which saves work the next time.
    room: Room | None = None
    # The one that its streams share, and when they began to read it.
    shared: Room | None = None
    began: float = float("-inf")
    lock: Lock = field(default_factory=Lock)


class Tournaments(Logs[TournamentVersion]):
    def __init__(self, games: Games, cache_bytes: int) -> None:
        super().__init__(games.store, games.max_events, games.ttl_seconds, cache_bytes // 4)
        self._tables = Tables(games)
        self._looks = Cache[_LastLook](cache_bytes - cache_bytes // 4)

    def create(
        self, rules: Ruleset, setup: Setup, events: Sequence[Event], made: Credentials
    ) -> TournamentVersion:
        """The tournament just after these events, even if an earlier attempt created it."""
        header = TournamentHeader(
            game=rules.game,
            rules=rules.as_json(),
            tournament=setup,
            token=digest(made.token),
            spectator_token=digest(made.spectator_token),
        )
        version = self._start(made.id, stored.header_line(header, self.ttl_seconds), events)
        return self.append(version, events, 0, FIRST_EVENTS, made.token)[0] if events else version

    def append(
        self,
        version: TournamentVersion,
        events: Sequence[Event],
        after: int | None,
        retry: Retry | None,
        token: str,
    ) -> tuple[TournamentVersion, bool]:
        """The version after the events, and whether an earlier request had already made it."""
        change = partial(prepare, self._tables, events, token, self._check_room)
        # A draw locks games, so it is never tried on an old version, or again for a retry.
        version, replayed = self._up_to_date(version, after, retry)
        return (version, True) if replayed else self._write(version, change, after, retry)

    def room(self, version: TournamentVersion, organiser_token: str | None = None) -> Room:
        """For the organiser, it also mends what an undo, a crash or an expiry has left."""
        origin, look = version.origin, self._look(version.origin.id)
        games = self._tables.read(origin, version.open_tables, look.room.games if look.room else {})
        if organiser_token:
            missing = [seating for seating in version.open_tables if seating not in games]
            self._tables.create(version, missing, organiser_token)
            if self._tables.unlock(games.values(), version.seq) or missing:
                games = self._tables.read(origin, version.open_tables, games)
        room = look.room = Room(version, games, look.room)
        self._looks.put(origin.id, look, room.size)
        return room

    def room_since(self, id: str, moment: float) -> Room:
        """The room as it was at or after this ``time.monotonic()``. Streams share one look."""
        look = self._look(id)
        with look.lock:
            if look.shared is None or look.began < moment:
                began = time.monotonic()
                look.shared, look.began = self.room(self.latest(id)), began
            return look.shared

    def delete_with_games(self, version: TournamentVersion) -> None:
        """The games go first, so that a crash leaves a tournament that can be deleted again."""
        origin = version.origin
        for line in paced(origin.lines(1, version.seq)):
            event = stored.read_event(origin.kinds, line)
            if isinstance(event, Draw) and event.round and event.pairings:
                round = Round(event.round, event.pairings, tables_of(event.pairings))
                self._tables.delete(origin, seatings(round))
        self.delete(origin.id)

    def _look(self, id: str) -> _LastLook:
        if not (look := self._looks.get(id)):
            self._looks.put(id, look := _LastLook(), LINE_BYTES)
        return look

    def _opening(self, id: str, line: bytes) -> TournamentVersion:
        if not (header := read_header(line)):
            raise NoSuchGame
        if header.game not in GAMES:
            raise stored.TooNew
        rules = stored.read_rules(GAMES[header.game].game, header.rules)
        opening = Tournament.opening(header.tournament, table_rules(rules))
        origin = StoredTournament(
            id=id,
            kinds=TOURNAMENT_EVENTS,
            store=self.store,
            created=stored.write_time(line),
            ttl_seconds=self.ttl_seconds,
            header=header,
            rules=rules,
            opening=opening,
        )
        return TournamentVersion(origin, History(opening), line)
