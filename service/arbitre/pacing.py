"""Long work that lets the worker's other requests through."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_TURN_SECONDS = 0.01
# gevent only looks at its sockets for certain after a sleep that is longer than zero.
_PAUSE_SECONDS = 0.0002


def paced(items: Iterable[T]) -> Iterator[T]:
    """The same items, with a pause whenever the loop over them has had its turn."""
    until = time.monotonic() + _TURN_SECONDS
    for each in items:
        yield each
        if time.monotonic() > until:
            time.sleep(_PAUSE_SECONDS)
            until = time.monotonic() + _TURN_SECONDS
