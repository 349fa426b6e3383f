"""A limit on the memory that one worker's large requests take together. Small ones are exempt."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import takewhile
from threading import Lock
from typing import Literal

from arbitre.core.phrases import say
from arbitre.schemas.problems import Problem

LARGE_BYTES = 32 * 1024
HUGE_BYTES = 256 * 1024
# In the environment of a request that has a reservation.
RESERVED = "arbitre.reserved"
_TURN_SECONDS = 20

# Each has its own turns, so a batch never waits behind an import, nor a backlog behind an export.
Line = Literal["imports", "games", "tournaments", "others"]


class MemoryLimit:
    """Counts the bytes of large bodies and answers while they are in transit.

    Processing a body takes many times more memory than that, so large requests are processed one
    at a time in each line. A worker has one core, so it loses no speed.
    """

    def __init__(self, max_bytes: int) -> None:
        self.max_bytes = max_bytes
        self.held = 0
        self.turns: defaultdict[Line, Lock] = defaultdict(Lock)

    @property
    def is_full(self) -> bool:
        return self.held > self.max_bytes

    @property
    def is_half_full(self) -> bool:
        """Huge answers are then refused, so that slow readers leave room for a phone's backlog."""
        return self.held > self.max_bytes // 2

    def counted(self, chunks: Iterable[bytes]) -> Iterator[bytes]:
        """Each chunk counts until the client has taken it."""
        for chunk in chunks:
            self.held += len(chunk)
            try:
                yield chunk
            finally:
                self.held -= len(chunk)

    def counted_stream(self, messages: Iterable[bytes]) -> Iterator[bytes]:
        """It ends at a huge message that finds no room. Its client then resumes by itself."""
        fits = takewhile(lambda each: len(each) < HUGE_BYTES or not self.is_half_full, messages)
        return self.counted(fits)


class MemoryReservation:
    """One request's part of the memory limit."""

    def __init__(self, memory_limit: MemoryLimit) -> None:
        self._limit = memory_limit
        self._held = 0
        self._turn: Lock | None = None

    def hold(self, size: int) -> None:
        """Count bytes that have arrived. Merely declaring a long body reserves nothing."""
        memory_limit = self._limit
        self._held += size
        memory_limit.held += size
        # A request that is alone is never refused, since sending it again would not help.
        if memory_limit.held > max(memory_limit.max_bytes, self._held):
            raise busy()

    def wait_for_turn(self, line: Line) -> None:
        turn = self._limit.turns[line]
        if not turn.acquire(timeout=_TURN_SECONDS):
            raise busy()
        self._turn = turn
        # Check the limit again: the answers to earlier requests may still be in memory.
        self.hold(0)

    def release(self) -> None:
        self._limit.held -= self._held
        if self._turn:
            self._turn.release()
        self._held, self._turn = 0, None


def busy(reason: str = "guard.server_busy") -> Problem:
    return Problem(503, "server_busy", [("", say(reason))], {"Retry-After": "5"})
