"""A limit on the memory that one worker's large requests take together. Small ones are exempt."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from threading import Lock

from flask import Response

from arbitre.core.phrases import say
from arbitre.schemas.problems import Problem

LARGE_BYTES = 32 * 1024
_TURN_SECONDS = 20


class MemoryLimit:
    """Counts the bytes of large bodies and of their answers while they are in transit.

    Processing a body takes many times more memory than that, so large requests are processed one
    at a time. A worker has one core, so it loses no speed.
    """

    def __init__(self, max_bytes: int) -> None:
        self.max_bytes = max_bytes
        self.held = 0
        # One lock for file imports and one for the rest, so a batch never waits behind an import.
        self.turns: defaultdict[bool, Lock] = defaultdict(Lock)

    def count_answer(self, response: Response) -> Response:
        response.response = self._while_sent(response.iter_encoded(), response.content_length or 0)
        return response

    def _while_sent(self, chunks: Iterable[bytes], size: int) -> Iterator[bytes]:
        self.held += size
        try:
            yield from chunks
        finally:
            self.held -= size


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
            raise _busy()

    def wait_for_turn(self, *, is_file: bool) -> None:
        turn = self._limit.turns[is_file]
        if not turn.acquire(timeout=_TURN_SECONDS):
            raise _busy()
        self._turn = turn
        # Check the limit again: the answers to earlier requests may still be in memory.
        self.hold(0)

    def release(self) -> None:
        self._limit.held -= self._held
        if self._turn:
            self._turn.release()
        self._held, self._turn = 0, None


def _busy() -> Problem:
    return Problem(503, "server_busy", [("", say("guard.server_busy"))], {"Retry-After": "5"})
