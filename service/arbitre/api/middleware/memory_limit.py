"""The memory that one worker's large requests may take together. Small ones never come here."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from threading import Lock

from flask import Response

from arbitre.core.phrases import say
from arbitre.schemas.problems import Problem

LARGE_BYTES = 32 * 1024
_TURN_SECONDS = 20


class MemoryLimit:
    """A body or an answer in transit is counted. The work between them takes many times more
    memory, so it is done one at a time, which costs a worker nothing: it has one core.
    """

    def __init__(self, max_bytes: int) -> None:
        self.max_bytes = max_bytes
        self.held = 0
        # Files have a line of their own, so that a batch never waits behind a long import.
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
    """One request's part of the budget."""

    def __init__(self, memory_limit: MemoryLimit) -> None:
        self._limit = memory_limit
        self._held = 0
        self._turn: Lock | None = None

    def hold(self, size: int) -> None:
        """Only what has arrived counts, so declaring a long body reserves nothing."""
        memory_limit = self._limit
        self._held += size
        memory_limit.held += size
        # Alone, a request always fits: sending it again would never help.
        if memory_limit.held > max(memory_limit.max_bytes, self._held):
            raise _busy()

    def wait_for_turn(self, *, is_file: bool) -> None:
        turn = self._limit.turns[is_file]
        if not turn.acquire(timeout=_TURN_SECONDS):
            raise _busy()
        self._turn = turn
        # The answers of those who went first may not have been read yet.
        self.hold(0)

    def release(self) -> None:
        self._limit.held -= self._held
        if self._turn:
            self._turn.release()
        self._held, self._turn = 0, None


def _busy() -> Problem:
    return Problem(503, "server_busy", [("", say("guard.server_busy"))], {"Retry-After": "5"})
