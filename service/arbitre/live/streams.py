"""Server-sent events. The store only says when to look: what is sent comes from the log."""

import logging
import time
from collections.abc import Iterator, Mapping
from contextlib import closing
from threading import Event, Lock, Thread

from arbitre.live.access import Role
from arbitre.live.games import Games, shown
from arbitre.live.refusals import NoRoomForStream, NoSuchGame
from arbitre.live.version import GameVersion
from arbitre.messages import render_json
from arbitre.store.format import TooNew
from arbitre.store.protocol import StoreUnavailable

_EVENTS_A_READ = 500
_RECONNECT_SECONDS = 0.5


class Streams:
    """One worker's open streams, and the one listener that wakes them."""

    def __init__(self, games: Games, maximum: int, heartbeat_seconds: float) -> None:
        self.games = games
        self.heartbeat_seconds = heartbeat_seconds
        self.count = 0
        self.closed = False
        self._maximum = maximum
        self._wakeups: dict[str, set[Event]] = {}
        self._watched: frozenset[str] = frozenset()
        self._listening = False
        self._lock = Lock()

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
            self.count += 1
            self._wakeups.setdefault(game, set()).add(wakeup)
            self._watched = frozenset(self._wakeups)
            idle, self._listening = not self._listening, True
        if idle:
            Thread(target=self._listen, daemon=True).start()
        return wakeup

    def leave(self, game: str, wakeup: Event) -> None:
        with self._lock:
            if wakeup in self._wakeups.get(game, ()):
                self.count -= 1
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
                with closing(self.games.store.listener()) as listener:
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


class Stream:
    """One client's stream, as a WSGI body. The server closes it when the client has gone."""

    def __init__(
        self, streams: Streams, version: GameVersion, role: Role, language: str, after: int
    ) -> None:
        self._streams = streams
        self._game = version.origin.id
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
            if self._streams.closed:
                return
            pause = heartbeat
            try:
                yield from self._news()
            except NoSuchGame:
                yield self._message("event: deleted", {"id": self._game})
                return
            except TooNew:
                return
            except StoreUnavailable:
                # A browser gives up for good on a 503, so the stream sits the outage out.
                pause = _RECONNECT_SECONDS
            self._wakeup.wait(max(0, min(pause, due - time.monotonic())))
            if time.monotonic() >= due:
                due = time.monotonic() + heartbeat
                yield b": heartbeat\n\n"

    def close(self) -> None:
        self._streams.leave(self._game, self._wakeup)

    def _news(self) -> Iterator[bytes]:
        version = self._streams.games.latest(self._game)
        if self._sent == version.seq and self._sent_line is None:
            self._sent_line = version.line
        while self._sent_line != version.line:
            last = min(self._sent + _EVENTS_A_READ, version.seq)
            lines = version.origin.lines(self._sent, last)
            if self._sent >= version.seq or self._sent_line not in (None, lines[0]):
                # The store has lost events that this client was told of.
                self._sent, self._sent_line = version.seq, version.line
                data = {"seq": version.seq, "state": version.state(self._role, self._language)}
                yield self._message(f"event: reset\nid: {version.seq}", data)
                return
            yield b"".join(self._events(version, lines[1:]))
            self._sent, self._sent_line = last, lines[-1]

    def _events(self, version: GameVersion, lines: list[bytes]) -> Iterator[bytes]:
        for seq, event in enumerate(shown(version, self._role, lines, self._sent), self._sent + 1):
            data = {"seq": seq, "event": event}
            if seq == version.seq:
                data["state"] = version.state(self._role, self._language)
            yield self._message(f"id: {seq}", data)

    def _message(self, head: str, data: Mapping[str, object]) -> bytes:
        return b"%b\ndata: %b\n\n" % (head.encode(), render_json(data, self._language))
