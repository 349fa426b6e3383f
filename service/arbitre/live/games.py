"""Create, read, append to and delete a game, from any worker of any replica."""

import random
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from arbitre.core.events import Event
from arbitre.core.fold import Game, Impossible
from arbitre.core.rulesets import Ruleset
from arbitre.core.sheet.events import SHEET_EVENTS
from arbitre.core.sheet.ledger import Ledger
from arbitre.core.sheet.scorer import GameScorer
from arbitre.core.sheet.sheet import Sheet
from arbitre.live.access import Credentials, Retry, Role, digest
from arbitre.live.position import Origin, Position
from arbitre.live.refusals import Crowded, GameFull, KeyReused, NoSuchGame, Stale
from arbitre.live.spectator import screened_event
from arbitre.store import format as stored
from arbitre.store.locks import brief_lock
from arbitre.store.protocol import AppendResult, Store

MAX_GAMES_KEPT = 512
_MAX_ATTEMPTS = 100

Kind = tuple[Game[Any, Any, Any], Callable[[Any], GameScorer[Any]]]


class Games:
    """The positions kept here only save work: the store checks each one before it is relied on."""

    def __init__(self, store: Store, kinds: Iterable[Kind], most_events: int) -> None:
        self.store = store
        self._kinds = {kind[0].name: kind for kind in kinds}
        self._most_events = most_events
        self._kept: OrderedDict[str, Position] = OrderedDict()
        self._lock = brief_lock()

    def create(self, rules: Ruleset, players: Mapping[str, str], made: Credentials) -> Position:
        """The game before its first event, even if an earlier attempt created it."""
        record = stored.Record(
            game=rules.game,
            rules=rules.as_json(),
            players=players,
            token=digest(made.token),
            spectator_token=digest(made.spectator_token),
        )
        return self._opening(made.id, self.store.create(made.id, stored.record_line(record)))

    def latest(self, game: str) -> Position:
        return self._read(game, self._kept.get(game))[0]

    def last_seen(self, game: str) -> Position:
        """A position that may be out of date, which is enough to check a token or try a write."""
        return self._kept.get(game) or self.latest(game)

    def append(
        self, position: Position, events: Sequence[Event], after: int | None, retry: Retry | None
    ) -> tuple[Position, bool]:
        """The position after the events, and whether an earlier request had already made it.

        The usual write takes one trip to the store. A refusal is given only once the store has
        confirmed that it rests on the latest position, and that the key is new.
        """
        game, key = position.origin.id, digest(retry.key)[:32] if retry else ""
        for attempt in range(_MAX_ATTEMPTS):
            refusal: Exception | None = None
            try:
                if later := self._commit(position, events, after, key, retry):
                    return later, False
            except (Impossible, GameFull, Stale) as error:
                refusal = error
            if attempt > 1:
                time.sleep(random.uniform(0, min(0.001 * 2**attempt, 0.05)))
            tried, (position, receipt) = position, self._read(game, position, key)
            if retry and receipt:
                request, seq = stored.read_receipt(receipt)
                if request != retry.request:
                    raise KeyReused
                return position.rewound(seq), True
            if after not in (None, position.seq):
                raise Stale(position.seq)
            if refusal and position is tried:
                raise refusal
        raise Crowded

    def delete(self, game: str) -> None:
        self.store.delete(game)
        self._forget(game)

    def _commit(
        self,
        position: Position,
        events: Sequence[Event],
        after: int | None,
        key: str,
        retry: Retry | None,
    ) -> Position | None:
        if after not in (None, position.seq):
            raise Stale(position.seq)
        if position.seq + len(events) > self._most_events:
            raise GameFull(self._most_events)
        later, write = position.plus(events)
        if retry:
            write = write._replace(key=key, receipt=stored.receipt(retry.request, later.seq))
        if self.store.append(position.origin.id, write) is not AppendResult.APPENDED:
            return None
        self._keep(later)
        return later

    def _read(
        self, game: str, known: Position | None, key: str = ""
    ) -> tuple[Position, bytes | None]:
        news = self.store.read(game, known.seq if known else 0, key)
        if news is None:
            self._forget(game)
            raise NoSuchGame
        position = (known or self._opening(game, news.known_line or b"")).caught_up(news)
        if position is None:
            return self._read(game, None, key)
        self._keep(position)
        return position, news.receipt

    def _opening(self, game: str, line: bytes) -> Position:
        record = stored.read_record(line)
        played, scorer = self._kinds[record.game]
        ledger = Ledger.of(scorer(stored.read_rules(played, record.rules)))
        origin = Origin(game, record, {**SHEET_EVENTS, **played.events}, self.store)
        return Position(origin, Sheet(ledger), line)

    def _keep(self, position: Position) -> None:
        with self._lock:
            self._kept[position.origin.id] = position
            self._kept.move_to_end(position.origin.id)
            if len(self._kept) > MAX_GAMES_KEPT:
                self._kept.popitem(last=False)

    def _forget(self, game: str) -> None:
        with self._lock:
            self._kept.pop(game, None)


def shown(
    position: Position, role: Role, lines: Sequence[bytes], after: int
) -> Sequence[Mapping[str, object]]:
    """The events on these lines of the log, as this role may see them."""
    events = [stored.event_fields(line) for line in lines]
    if role == "scorer":
        return events
    standing = position.seqs_in_force()
    return [
        screened_event(event, in_force=seq in standing)
        for seq, event in enumerate(events, after + 1)
    ]
