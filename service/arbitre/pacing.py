"""Pauses in long work, so that the worker can serve its other requests.

The clock is the request's, so many short loops pause as one long loop would.
"""

import time
from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

RUN_SECONDS = 0.01
# Work is long after so many pauses. Only the oldest few long ones go on, while the others wait:
# on one core they end no later for it, and they do not all hold their memory at once.
LONG_AFTER_PAUSES = 15
MAX_LONG_AT_ONCE = 4

# Not zero: only a real sleep makes sure that gevent polls its sockets.
_PAUSE_SECONDS = 0.0002
_WAIT_SECONDS = 0.05


@dataclass(slots=True)
class _Work:
    started: float
    resumed: float
    pauses: int = 0


_work: ContextVar[_Work | None] = ContextVar("work", default=None)
# When each long work that is now paused had started. Work that waits for anything else is not
# here, so it keeps nobody waiting.
_long: list[float] = []


def start_work() -> None:
    """A request begins, or a stream has news."""
    now = time.monotonic()
    _work.set(_Work(now, now))


def pause() -> None:
    """Let other requests through, if this one has run for a while. Otherwise it costs little."""
    work = _work.get()
    if work is None:
        start_work()
    elif time.monotonic() - work.resumed >= RUN_SECONDS:
        work.pauses += 1
        if work.pauses > LONG_AFTER_PAUSES:
            _wait_for_older(work)
        else:
            time.sleep(_PAUSE_SECONDS)
        work.resumed = time.monotonic()


def _wait_for_older(work: _Work) -> None:
    insort(_long, work.started)
    try:
        time.sleep(_PAUSE_SECONDS)
        while bisect_left(_long, work.started) >= MAX_LONG_AT_ONCE:
            time.sleep(_WAIT_SECONDS)
    finally:
        _long.remove(work.started)


def paced(items: Iterable[T]) -> Iterator[T]:
    """The same items, with a pause after any of them."""
    for each in items:
        yield each
        pause()
