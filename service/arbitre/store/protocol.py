"""What a store keeps of a game, as bytes whose meaning is ``format``'s business.

- The *log* only grows. Line 0 is the game's header, and line n its nth event. No two writes make
  the same line, so a line stands for the whole history up to it, even after a failover.
- The *pages* are the cached state: a stack of frozen deals, each under the number of the event
  that froze it. ``closed`` is the last deal, once finished and until the next one starts.
- A *receipt* says what became of an idempotency key.

All of it expires together, some time after the last write.
"""

from collections.abc import Collection, Sequence, Set
from enum import Enum
from typing import NamedTuple, Protocol

# The longest that a listener's poll waits, and so the delay before it watches a new game.
POLL_SECONDS = 0.1


class StoreUnavailable(Exception):
    """The store did not answer in time. A write may have landed all the same."""


class Snapshot(NamedTuple):
    """A game at one instant, for a reader that knows it up to some line."""

    seq: int
    known_line: bytes | None
    page_count: int
    # The pages frozen after the known line.
    pages: list[bytes]
    # The end of the log: past the known line, and not before the event that froze the last page.
    lines: list[bytes]
    closed: bytes | None
    receipt: bytes | None


class Write(NamedTuple):
    """Lines to add, provided that the log still ends with ``last_line``, at ``after``."""

    after: int
    last_line: bytes
    lines: Sequence[bytes]
    pages_kept: int = 0
    pages: Sequence[tuple[int, bytes]] = ()
    closed: bytes | None = None
    key: str = ""
    receipt: bytes = b""


class AppendResult(Enum):
    APPENDED = 1
    KEY_USED = 2
    # The log does not end where the writer thought, or is gone.
    MOVED = 3


class Health(Enum):
    UP = "up"
    # It answers, but it is full or read-only.
    REFUSES_WRITES = "refuses writes"
    DOWN = "down"


class Listener(Protocol):
    def poll(self, games: Set[str]) -> Collection[str]:
        """Wait a moment, and name the games that may have changed, newly watched ones included."""

    def close(self) -> None: ...


class Store(Protocol):
    """Each method is atomic and safe to repeat. It raises ``StoreUnavailable`` on a time-out."""

    kind: str

    def health(self) -> Health:
        """Try a write. It never raises."""

    def sweep(self) -> None:
        """Remove what has expired, if the store does not do so by itself. It never raises."""

    def claim(self, name: str, value: bytes, seconds: int) -> bytes:
        """The first value that was offered under this name, while it lasts."""

    def create(self, game: str, record: bytes) -> bytes:
        """Start a log, unless there is one. Returns the record that the log starts with."""

    def read(self, game: str, known: int = 0, key: str = "") -> Snapshot | None: ...

    def lines(self, game: str, first: int, last: int) -> list[bytes]:
        """The log's lines from ``first`` to ``last`` inclusive, as far as they exist."""

    def seqs(self, games: Set[str]) -> dict[str, int]:
        """How many events each game has, if it exists. Only each game by itself is atomic."""

    def append(self, game: str, write: Write) -> AppendResult: ...

    def delete(self, game: str) -> None: ...

    def listener(self) -> Listener: ...
