"""Reading and appending to a stored log, a game's or a tournament's, from any worker."""

import random
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from threading import Lock
from typing import Generic, Protocol, Self, TypeVar
from weakref import WeakValueDictionary

from arbitre.core.events import Event, EventKinds
from arbitre.core.fold import Impossible
from arbitre.live.access import Retry, Role, digest
from arbitre.live.cache import Cache
from arbitre.live.refusals import (
    Crowded,
    GameFull,
    KeyReused,
    Locked,
    NoSuchGame,
    Overtaken,
    RefereeOnly,
    Stale,
)
from arbitre.store import format as stored
from arbitre.store.protocol import AppendResult, Snapshot, Store, Write

_MAX_ATTEMPTS = 100
_FEW_LINES = 100
# For the events that come with a creation. No header can carry this key.
FIRST_EVENTS = Retry("\ncreation", "creation")


@dataclass(frozen=True, kw_only=True)
class StoredLog:
    """What all the versions of one log share."""

    id: str
    kinds: EventKinds
    store: Store
    created: stored.WriteTime | None
    ttl_seconds: int

    def lines(self, first: int, last: int) -> list[bytes]:
        lines = self.store.lines(self.id, first, last) if first <= last else []
        if len(lines) <= last - first:
            raise NoSuchGame
        return lines

    def dates(self, last_line: bytes) -> dict[str, str | None]:
        """Format 1 did not date its writes."""
        created, updated = self.created, stored.write_time(last_line)
        return {
            "created_at": _moment(created.written) if created else None,
            "updated_at": _moment(updated.written) if updated else None,
            "expires_at": _moment(updated.expires) if updated else None,
        }


@lru_cache(maxsize=256)
def _moment(unix_time: int) -> str:
    return datetime.fromtimestamp(unix_time, UTC).isoformat().replace("+00:00", "Z")


class Version(Protocol):
    """What a log's events add up to, as far as ``line``, which is event number ``seq``."""

    seq: int
    line: bytes

    @property
    def origin(self) -> StoredLog: ...

    @property
    def size(self) -> int:
        """About how many bytes it takes in memory."""

    def role_of(self, token: str) -> Role: ...

    def caught_up(self, news: Snapshot) -> Self | None:
        """None if what is known here has been undone or lost, and must be read again."""

    def rewound(self, seq: int) -> Self: ...

    def plus(self, events: Sequence[Event]) -> tuple[Self, Write]:
        """The version after these events, and what the store must do to make it true."""

    def shown(
        self, role: Role, lines: Sequence[bytes], after: int
    ) -> Sequence[Mapping[str, object]]:
        """The events on these lines of the log, as this role may see them."""


VersionT = TypeVar("VersionT", bound=Version)
# A write as it would be made on some version. None asks to be tried again.
Change = Callable[[VersionT], tuple[VersionT, Write] | None]


class Logs(ABC, Generic[VersionT]):
    """The versions kept here only save work: the store checks each one before it is relied on."""

    def __init__(self, store: Store, max_events: int, ttl_seconds: int, cache_bytes: int) -> None:
        self.store = store
        self.max_events = max_events
        self.ttl_seconds = ttl_seconds
        self._kept = Cache[VersionT](cache_bytes)
        self._loading: WeakValueDictionary[str, Lock] = WeakValueDictionary()

    def latest(self, id: str) -> VersionT:
        return self._read(id, self._known(id))[0]

    def last_seen(self, id: str) -> VersionT:
        """A version that may be out of date, which is enough to check a token or try a write."""
        return self._known(id) or self.latest(id)

    def delete(self, id: str) -> None:
        self.store.delete(id)
        self._forget(id)

    @abstractmethod
    def _opening(self, id: str, line: bytes) -> VersionT:
        """The version before any event. A header of the other kind raises ``NoSuchGame``."""

    def _check_room(self, seq: int) -> None:
        if seq > self.max_events:
            raise GameFull(self.max_events)

    def _start(self, id: str, header: bytes, events: Sequence[Event]) -> VersionT:
        """Store a header, unless an earlier attempt did, or the events to follow are refused."""
        self._check_room(len(events))
        if events:
            self._opening(id, header).plus(events)
        return self._opening(id, self.store.create(id, header))

    def _write(
        self, version: VersionT, change: Change[VersionT], after: int | None, retry: Retry | None
    ) -> tuple[VersionT, bool]:
        """The version after the change, and whether an earlier request had already made it.

        The usual write takes one trip to the store. A refusal is given only once the store has
        confirmed that it rests on the latest version, and that the key is new.
        """
        for attempt in range(_MAX_ATTEMPTS):
            refusal: Exception | None = None
            try:
                made = change(version) if after in (None, version.seq) else None
                if made and self._commit(*made, retry):
                    return made[0], False
            except (Impossible, GameFull, Locked, RefereeOnly, Overtaken) as error:
                refusal = error
            if attempt > 1:
                time.sleep(random.uniform(0, min(0.001 * 2**attempt, 0.05)))
            tried, (version, replayed) = version, self._up_to_date(version, after, retry)
            if replayed:
                return version, True
            if refusal and version is tried:
                raise refusal
        raise Crowded

    def _up_to_date(
        self, version: VersionT, after: int | None, retry: Retry | None
    ) -> tuple[VersionT, bool]:
        """The latest version; or, with True, the one that this request has already made."""
        version, receipt = self._read(version.origin.id, version, _key(retry))
        if retry and receipt:
            request, seq = stored.read_receipt(receipt)
            if request != retry.request:
                raise KeyReused
            return version.rewound(seq), True
        if after not in (None, version.seq):
            raise Stale(version.seq)
        return version, False

    def _commit(self, later: VersionT, write: Write, retry: Retry | None) -> bool:
        if retry:
            receipt = stored.receipt(retry.request, later.seq)
            write = write._replace(key=_key(retry), receipt=receipt)
        appended = self.store.append(later.origin.id, write) is AppendResult.APPENDED
        if appended:
            self._keep(later)
        return appended

    def _read(
        self, id: str, known: VersionT | None, key: str = ""
    ) -> tuple[VersionT, bytes | None]:
        news = self.store.read(id, known.seq if known else 0, key)
        if news is None:
            self._forget(id)
            raise NoSuchGame
        if news.pages or len(news.lines) > _FEW_LINES:
            # One reader does the work for all that came at once.
            with self._loading.setdefault(id, Lock()):
                kept = self._kept.get(id)
                loaded = kept and kept.line == news.lines[-1]
                version = kept if loaded else self._caught_up(id, known, news)
        else:
            version = self._caught_up(id, known, news)
        if version is None:
            return self._read(id, None, key)
        return version, news.receipt

    def _caught_up(self, id: str, known: VersionT | None, news: Snapshot) -> VersionT | None:
        version = (known or self._opening(id, news.known_line or b"")).caught_up(news)
        if version:
            self._keep(version)
        return version

    def _known(self, id: str) -> VersionT | None:
        return self._kept.get(id)

    def _keep(self, version: VersionT) -> None:
        self._kept.put(version.origin.id, version, version.size)

    def _forget(self, id: str) -> None:
        self._kept.remove(id)


def _key(retry: Retry | None) -> str:
    return digest(retry.key)[:32] if retry else ""
