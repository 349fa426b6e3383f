"""Create, read, append to and delete a game, from any worker of any replica."""

import random
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from arbitre.core.events import Event
from arbitre.core.fold import Game, Impossible
from arbitre.core.names import Names
from arbitre.core.rulesets import Ruleset
from arbitre.core.sheet.events import SHEET_EVENTS
from arbitre.core.sheet.ledger import Ledger
from arbitre.core.sheet.scorer import GameScorer
from arbitre.core.sheet.setup import GameSetup
from arbitre.core.sheet.sheet import Sheet
from arbitre.live.access import Credentials, Retry, Role, digest
from arbitre.live.refusals import Crowded, GameFull, KeyReused, NoSuchGame, Stale
from arbitre.live.spectator import screened_event
from arbitre.live.version import GameVersion, StoredGame
from arbitre.store import format as stored
from arbitre.store.locks import brief_lock
from arbitre.store.protocol import AppendResult, Store

MAX_GAMES_KEPT = 512
_MAX_ATTEMPTS = 100
# No header can carry this key.
_FIRST_EVENTS = Retry("\ncreation", "creation")

Kind = tuple[Game[Any, Any, Any], Callable[[Any], GameScorer[Any]]]


class Games:
    """The versions kept here only save work: the store checks each one before it is relied on."""

    def __init__(
        self, store: Store, kinds: Iterable[Kind], most_events: int, ttl_seconds: int
    ) -> None:
        self.store = store
        self._kinds = {kind[0].name: kind for kind in kinds}
        self._most_events = most_events
        self._ttl_seconds = ttl_seconds
        self._kept: OrderedDict[str, GameVersion] = OrderedDict()
        self._lock = brief_lock()

    def create(
        self, rules: Ruleset, setup: GameSetup, events: Sequence[Event], made: Credentials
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
        )
        line = stored.header_line(header, self._ttl_seconds)
        if len(events) > self._most_events:
            raise GameFull(self._most_events)
        if events:
            self._opening(made.id, line).plus(events)  # A refusal must leave no game behind.
        version = self._opening(made.id, self.store.create(made.id, line))
        return self.append(version, events, 0, _FIRST_EVENTS)[0] if events else version

    def latest(self, game: str) -> GameVersion:
        return self._read(game, self._kept.get(game))[0]

    def last_seen(self, game: str) -> GameVersion:
        """A version that may be out of date, which is enough to check a token or try a write."""
        return self._kept.get(game) or self.latest(game)

    def append(
        self, version: GameVersion, events: Sequence[Event], after: int | None, retry: Retry | None
    ) -> tuple[GameVersion, bool]:
        """The version after the events, and whether an earlier request had already made it.

        The usual write takes one trip to the store. A refusal is given only once the store has
        confirmed that it rests on the latest version, and that the key is new.
        """
        game, key = version.origin.id, digest(retry.key)[:32] if retry else ""
        for attempt in range(_MAX_ATTEMPTS):
            refusal: Exception | None = None
            try:
                if later := self._commit(version, events, after, key, retry):
                    return later, False
            except (Impossible, GameFull, Stale) as error:
                refusal = error
            if attempt > 1:
                time.sleep(random.uniform(0, min(0.001 * 2**attempt, 0.05)))
            tried, (version, receipt) = version, self._read(game, version, key)
            if retry and receipt:
                request, seq = stored.read_receipt(receipt)
                if request != retry.request:
                    raise KeyReused
                return version.rewound(seq), True
            if after not in (None, version.seq):
                raise Stale(version.seq)
            if refusal and version is tried:
                raise refusal
        raise Crowded

    def delete(self, game: str) -> None:
        self.store.delete(game)
        self._forget(game)

    def _commit(
        self,
        version: GameVersion,
        events: Sequence[Event],
        after: int | None,
        key: str,
        retry: Retry | None,
    ) -> GameVersion | None:
        if after not in (None, version.seq):
            raise Stale(version.seq)
        if version.seq + len(events) > self._most_events:
            raise GameFull(self._most_events)
        later, write = version.plus(events)
        if retry:
            write = write._replace(key=key, receipt=stored.receipt(retry.request, later.seq))
        if self.store.append(version.origin.id, write) is not AppendResult.APPENDED:
            return None
        self._keep(later)
        return later

    def _read(
        self, game: str, known: GameVersion | None, key: str = ""
    ) -> tuple[GameVersion, bytes | None]:
        news = self.store.read(game, known.seq if known else 0, key)
        if news is None:
            self._forget(game)
            raise NoSuchGame
        version = (known or self._opening(game, news.known_line or b"")).caught_up(news)
        if version is None:
            return self._read(game, None, key)
        self._keep(version)
        return version, news.receipt

    def _opening(self, game: str, line: bytes) -> GameVersion:
        header = stored.read_header(line)
        played, scorer = self._kinds[header.game]
        names = Names(header.players, header.teams)
        setup = GameSetup(names=names, first_dealer=header.first_dealer, strict=header.strict)
        ledger = Ledger.opening(scorer(stored.read_rules(played, header.rules)), setup)
        kinds, created = {**SHEET_EVENTS, **played.events}, stored.write_time(line)
        origin = StoredGame(game, header, kinds, self.store, created, self._ttl_seconds)
        return GameVersion(origin, Sheet(ledger), line)

    def _keep(self, version: GameVersion) -> None:
        with self._lock:
            self._kept[version.origin.id] = version
            self._kept.move_to_end(version.origin.id)
            if len(self._kept) > MAX_GAMES_KEPT:
                self._kept.popitem(last=False)

    def _forget(self, game: str) -> None:
        with self._lock:
            self._kept.pop(game, None)


def shown(
    version: GameVersion, role: Role, lines: Sequence[bytes], after: int
) -> Sequence[Mapping[str, object]]:
    """The events on these lines of the log, as this role may see them."""
    events = [stored.event_fields(line) for line in lines]
    if role == "scorer":
        return events
    standing = version.seqs_in_force()
    return [
        screened_event(event, in_force=seq in standing)
        for seq, event in enumerate(events, after + 1)
    ]
