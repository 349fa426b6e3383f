"""A fast lock for short critical sections, such as those on the path of an append."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from gevent.monkey import get_original

# The standard lock, not gevent's slower replacement. Waiting for it would block the whole worker,
# so code that holds it must not sleep or use a socket.
brief_lock: Callable[[], AbstractContextManager[object]] = get_original("threading", "Lock")
