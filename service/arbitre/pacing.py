"""Pauses in a long loop, so that the worker can serve its other requests."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_RUN_SECONDS = 0.01
# Not zero: only a real sleep makes sure that gevent polls its sockets.
_PAUSE_SECONDS = 0.0002


def paced(items: Iterable[T]) -> Iterator[T]:
    """The same items, with a pause each time the loop over them has run for a while."""
    until = time.monotonic() + _RUN_SECONDS
    for each in items:
        yield each
        if time.monotonic() > until:
            time.sleep(_PAUSE_SECONDS)
            until = time.monotonic() + _RUN_SECONDS
