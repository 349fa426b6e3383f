"""Create, read, append to and delete a game, from any worker of any replica."""

# Otherwise the inner function's annotations are worked out at every request.
from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from arbitre.core.events import Event
from arbitre.core.fold import Game
from arbitre.core.names import Names
from arbitre.core.rulesets import Ruleset
from arbitre.core.sheet.events import SHEET_EVENTS
from arbitre.core.sheet.ledger import Ledger
from arbitre.core.sheet.scorer import GameScorer
from arbitre.core.sheet.setup import GameSetup
from arbitre.core.sheet.sheet import Sheet
from arbitre.live.access import Credentials, Retry, digest
from arbitre.live.cache import Cache
from arbitre.live.lock import LOCK_EVENTS, Lock, Unlock
from arbitre.live.logs import FIRST_EVENTS, Logs
from arbitre.live.referee import check_decisions_stand, check_gives_no_decision
from arbitre.live.refusals import GameFull, Locked, NoSuchGame, Stale
from arbitre.live.slim import SlimVersion, slimmed
from arbitre.live.version import GameVersion, StoredGame
from arbitre.pacing import paced, pause
from arbitre.store import format as stored
from arbitre.store.protocol import Store, Write

# A tournament holds all its tables' games at once. This is some 200 deals and faults.
MAX_TABLE_GAME_BYTES = 3_000_000

Kind = tuple[Game[Any, Any, Any], Callable[[Any], GameScorer[Any]]]


class Games(Logs[GameVersion]):
    def __init__(
        self,
        store: Store,
        kinds: Iterable[Kind],
        max_events: int,
        ttl_seconds: int,
        cache_bytes: int,
    ) -> None:
        """The games used last are kept whole, and many more are kept slim."""
        super().__init__(store, max_events, ttl_seconds, cache_bytes // 8)
        self._older = Cache[GameVersion](cache_bytes - cache_bytes // 8)
        self._kinds = {kind[0].name: kind for kind in kinds}
        self._events = {
            name: {**SHEET_EVENTS, **played.events, **LOCK_EVENTS}
            for name, (played, _) in self._kinds.items()
        }

    def create(
        self,
        rules: Ruleset,
        setup: GameSetup,
        events: Sequence[Event],
        made: Credentials,
        table: stored.TournamentTable | None = None,
    ) -> GameVersion:
        """The game just after these events, even if an earlier attempt created it."""
        header = stored.GameHeader(
            game=rules.game,
            rules=rules.as_json(),
            players=setup.names.players,
            teams=setup.names.teams,
            first_dealer=setup.first_dealer,
            strict=setup.strict,
            token=digest(made.token),
            spectator_token=digest(made.spectator_token),
            table=table,
        )
        version = self._start(made.id, stored.header_line(header, self.ttl_seconds), events)
        return self.append(version, events, 0, FIRST_EVENTS)[0] if events else version

    def append(
        self,
        version: GameVersion,
        events: Sequence[Event],
        after: int | None,
        retry: Retry | None,
        *,
        by_table: bool = False,
    ) -> tuple[GameVersion, bool]:
        """The version after the events, and whether an earlier request had already made it.

        ``by_table`` says that the writer is a tournament's table, and not its referee.
        """

        def change(version: GameVersion) -> tuple[GameVersion, Write]:
            if version.origin.header.table and version.lock:
                raise Locked
            self._check_room(version.seq + len(events))
            if by_table:
                check_gives_no_decision(events)
            later, write = version.plus(events)
            if version.origin.header.table and later.size > max(MAX_TABLE_GAME_BYTES, version.size):
                raise GameFull(version.seq)
            if by_table:
                check_decisions_stand(events, version, later)
            return later, write

        try:
            return self._write(version, change, after, retry)
        except Stale:
            # The lock has moved the game on, and is the better reason.
            if self.last_seen(version.origin.id).lock:
                raise Locked from None
            raise

    def mark(self, version: GameVersion, line: Lock | Unlock) -> bool:
        """False if the game has moved on from this version. Even a full game takes this line."""
        return self._commit(*version.plus([line]), None)

    def _known(self, id: str) -> GameVersion | None:
        return self._kept.get(id) or self._older.get(id)

    def _keep(self, version: GameVersion) -> None:
        id, size = version.origin.id, version.size
        if isinstance(version, SlimVersion):
            self._kept.remove(id)
            self._older.put(id, version, size)
        else:
            self._older.remove(id)
            for evicted in paced(self._kept.put(id, version, size)):
                slim = slimmed(evicted, self._load_whole)
                self._older.put(slim.origin.id, slim, slim.size)

    def _forget(self, id: str) -> None:
        self._kept.remove(id)
        self._older.remove(id)

    def _load_whole(self, id: str) -> GameVersion:
        return self._read(id, self._kept.get(id))[0]

    def _opening(self, id: str, line: bytes) -> GameVersion:
        if not (header := stored.read_header(line)):
            raise NoSuchGame
        played, scorer = self._kinds[header.game]
        names = Names(header.players, header.teams)
        setup = GameSetup(names=names, first_dealer=header.first_dealer, strict=header.strict)
        ledger = Ledger.opening(scorer(stored.read_rules(played, header.rules)), setup, pause)
        origin = StoredGame(
            id=id,
            kinds=self._events[header.game],
            store=self.store,
            created=stored.write_time(line),
            ttl_seconds=self.ttl_seconds,
            # The ledger has the rules, which games share. Each copy would take 25 kB.
            header=replace(header, rules={**header.rules, "options": {}}),
        )
        return GameVersion(origin, Sheet(ledger), line)
