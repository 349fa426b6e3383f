"""Server-sent events. The store only says when to look: what is sent comes from the log."""

import logging
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from threading import Event, Lock, Thread
from typing import Protocol

from arbitre.live.access import Role
from arbitre.live.games import Games
from arbitre.live.logs import Version
from arbitre.live.refusals import NoRoomForStream, NoSuchGame, Overtaken
from arbitre.live.version import GameVersion
from arbitre.messages import render_json
from arbitre.pacing import pause, start_work
from arbitre.store.format import TooNew
from arbitre.store.protocol import Store, StoreUnavailable

_EVENTS_A_READ = 500
_RECONNECT_SECONDS = 0.5


class Streams:
    """One worker's open streams, and the one listener that wakes them."""

    def __init__(self, store: Store, maximum: int, heartbeat_seconds: float) -> None:
        self._store = store
        self.heartbeat_seconds = heartbeat_seconds
        self.closed = False
        self._maximum = maximum
        self._wakeups: dict[str, set[Event]] = {}
        self._followed: dict[Event, frozenset[str]] = {}
        self._watched: frozenset[str] = frozenset()
        self._listening = False
        self._lock = Lock()

    @property
    def count(self) -> int:
        return len(self._followed)

    def close(self) -> None:
        """End every stream, so that its client resumes on another worker."""
        self.closed = True
        for game in self._watched:
            self._wake(game)

    def join(self, game: str) -> Event:
        """An event that is set when the game may have changed."""
        wakeup = Event()
        with self._lock:
            if self.closed or self.count >= self._maximum:
                raise NoRoomForStream
            self._set_games(wakeup, frozenset([game]))
            idle, self._listening = not self._listening, True
        if idle:
            Thread(target=self._listen, daemon=True).start()
        return wakeup

    def follow(self, wakeup: Event, games: frozenset[str]) -> None:
        """Change the games that set this event. A new one may have moved already, so it is set."""
        with self._lock:
            if self._followed.get(wakeup, games) == games:
                return
            self._set_games(wakeup, games)
        wakeup.set()

    def leave(self, wakeup: Event) -> None:
        with self._lock:
            self._set_games(wakeup, frozenset())

    def _set_games(self, wakeup: Event, games: frozenset[str]) -> None:
        before = self._followed.pop(wakeup, frozenset())
        if games:
            self._followed[wakeup] = games
        for game in games - before:
            self._wakeups.setdefault(game, set()).add(wakeup)
        for game in before - games:
            self._wakeups[game].remove(wakeup)
            if not self._wakeups[game]:
                del self._wakeups[game]
        self._watched = frozenset(self._wakeups)

    def _wake(self, game: str) -> None:
        for wakeup in tuple(self._wakeups.get(game, ())):
            wakeup.set()

    def _listen(self) -> None:
        while self._still_wanted():
            try:
                with closing(self._store.listener()) as listener:
                    while watched := self._watched:
                        for game in listener.poll(watched):
                            self._wake(game)
            except Exception as error:
                # Every stream of the worker depends on this loop, so nothing may end it.
                if not isinstance(error, StoreUnavailable):
                    logging.getLogger(__name__).exception("The listener failed")
                time.sleep(_RECONNECT_SECONDS)

    def _still_wanted(self) -> bool:
        with self._lock:
            self._listening = bool(self._watched)
            return self._listening


class Feed(Protocol):
    """What one client follows: a game, or a tournament with its tables."""

    def latest(self) -> Version:
        """Look again. The other methods describe what this saw."""

    def state(self) -> Mapping[str, object]: ...

    def other_logs(self) -> frozenset[str]:
        """The ids of other logs whose writes are news too."""

    def other_news(self) -> Iterable[tuple[str, object]]:
        """Messages, each with its name, for what the log's own events have not told."""


class GameFeed:
    def __init__(self, games: Games, id: str, role: Role, language: str, *, brief: bool) -> None:
        self._brief = brief
        self._games = games
        self._id = id
        self._role = role
        self._language = language
        self._version: GameVersion

    def latest(self) -> GameVersion:
        self._version = self._games.latest(self._id)
        return self._version

    def state(self) -> Mapping[str, object]:
        return self._version.state(self._role, self._language, brief=self._brief)

    def other_logs(self) -> frozenset[str]:
        return frozenset()

    def other_news(self) -> Iterable[tuple[str, object]]:
        return ()


class Stream:
    """One client's stream, as a WSGI body. The server closes it when the client has gone."""

    def __init__(
        self, streams: Streams, feed: Feed, id: str, role: Role, language: str, after: int
    ) -> None:
        self._streams = streams
        self._feed = feed
        self._game = id
        self._role = role
        self._language = language
        self._sent = after
        self._sent_line: bytes | None = None
        self._wakeup = streams.join(self._game)

    def __iter__(self) -> Iterator[bytes]:
        yield b"retry: 1000\n\n"
        heartbeat = self._streams.heartbeat_seconds
        due = time.monotonic() + heartbeat
        while True:
            self._wakeup.clear()
            start_work()
            if self._streams.closed:
                return
            wait = heartbeat
            try:
                yield from self._news()
            except NoSuchGame:
                yield self._message("event: deleted", {"id": self._game})
                return
            except TooNew:
                return
            except (StoreUnavailable, Overtaken):
                # A browser gives up for good on a 503, so the stream sits the outage out.
                wait = _RECONNECT_SECONDS
            self._wakeup.wait(max(0, min(wait, due - time.monotonic())))
            if time.monotonic() >= due:
                due = time.monotonic() + heartbeat
                yield b": heartbeat\n\n"

    def close(self) -> None:
        self._streams.leave(self._wakeup)

    def _news(self) -> Iterator[bytes]:
        version = self._feed.latest()
        self._streams.follow(self._wakeup, self._feed.other_logs() | {self._game})
        yield from self._log_news(version)
        for name, data in self._feed.other_news():
            yield self._message(f"event: {name}", data)

    def _log_news(self, version: Version) -> Iterator[bytes]:
        if self._sent == version.seq and self._sent_line is None:
            self._sent_line = version.line
        while self._sent_line != version.line:
            last = min(self._sent + _EVENTS_A_READ, version.seq)
            lines = version.origin.lines(self._sent, last)
            if self._sent >= version.seq or self._sent_line not in (None, lines[0]):
                # The store has lost events that this client was told of.
                self._sent, self._sent_line = version.seq, version.line
                data = {"seq": version.seq, "state": self._feed.state()}
                yield self._message(f"event: reset\nid: {version.seq}", data)
                return
            yield b"".join(self._events(version, lines[1:]))
            self._sent, self._sent_line = last, lines[-1]
            pause()

    def _events(self, version: Version, lines: list[bytes]) -> Iterator[bytes]:
        for seq, event in enumerate(version.shown(self._role, lines, self._sent), self._sent + 1):
            data = {"seq": seq, "event": event}
            if seq == version.seq:
                data["state"] = self._feed.state()
            yield self._message(f"id: {seq}", data)

    def _message(self, head: str, data: object) -> bytes:
        return b"%b\ndata: %b\n\n" % (head.encode(), render_json(data, self._language))
