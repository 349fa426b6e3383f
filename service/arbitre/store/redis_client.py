"""The client for Redis, clustered or not. It never keeps a request waiting for long."""

import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from hashlib import sha1
from typing import Generic, TypedDict, TypeVar

import gevent
import redis
from gevent import monkey
from redis.backoff import NoBackoff
from redis.exceptions import NoScriptError, RedisClusterException
from redis.retry import Retry

from arbitre.store.protocol import StoreUnavailable

T = TypeVar("T")
Backend = redis.Redis | redis.RedisCluster

FAILURES = (redis.RedisError, RedisClusterException, OSError)
TIMEOUT_SECONDS = 1.0
DEADLINE_SECONDS = 2.2
MAX_CONNECTIONS = 50

_log = logging.getLogger(__name__)


class _Options(TypedDict):
    socket_timeout: float
    socket_connect_timeout: float
    retry: Retry
    protocol: int


def connect(url: str, timeout: float = TIMEOUT_SECONDS) -> Backend:
    """A ``Redis``, or a ``RedisCluster`` if the server says that it is part of one."""
    options: _Options = {
        "socket_timeout": timeout,
        "socket_connect_timeout": timeout,
        # The default is ten retries, which would repeat writes and wait for a minute.
        "retry": Retry(NoBackoff(), 0),
        "protocol": 2,
    }
    client = redis.Redis.from_url(url, **options)
    if not client.info("cluster").get("cluster_enabled"):
        return client
    client.close()
    # Keep the URL's node as a startup node, in case all the others come back at new addresses.
    return redis.RedisCluster.from_url(
        url, dynamic_startup_nodes=False, require_full_coverage=False, **options
    )


class RedisClient:
    """Runs commands within a time limit. It connects on first use, and again after a failure."""

    def __init__(self, url: str, deadline_seconds: float = DEADLINE_SECONDS) -> None:
        self._url = url
        self._deadline_seconds = deadline_seconds
        self._backend: Backend | None = None
        self._connecting = threading.Lock()
        self._under_gevent = monkey.is_module_patched("socket")
        self._connections = threading.BoundedSemaphore(MAX_CONNECTIONS)
        self._down = False

    def run(self, command: Callable[[Backend], T]) -> T:
        """The command must be safe to repeat: it is sent once more if its reply is lost."""
        try:
            with self._deadline(), self._connections:
                try:
                    reply = command(self._backend or self._connect())
                except (redis.ConnectionError, redis.TimeoutError):
                    self._close_idle_connections()
                    reply = command(self._backend or self._connect())
        except (*FAILURES, gevent.Timeout) as error:
            if not self._down:
                # The text is cut short, because a server's error can quote a command's arguments.
                _log.warning("Redis is unavailable: %s %.80s", type(error).__name__, error)
            self._down = True
            if isinstance(error, redis.ReadOnlyError):
                self._backend = None  # After a failover, the URL's name leads to another server.
            raise StoreUnavailable from error
        self._down = False
        return reply

    def _close_idle_connections(self) -> None:
        """Whatever broke one connection has probably broken the others in the pool."""
        if isinstance(self._backend, redis.Redis):
            self._backend.connection_pool.disconnect(inuse_connections=False)

    def _deadline(self) -> AbstractContextManager[object]:
        """One limit for the whole command. Socket time-outs add up, and do not cover DNS."""
        return gevent.Timeout(self._deadline_seconds) if self._under_gevent else nullcontext()

    def _connect(self) -> Backend:
        with self._connecting:
            if self._backend is None:
                self._backend = connect(self._url, min(TIMEOUT_SECONDS, self._deadline_seconds))
            return self._backend


class LuaScript(Generic[T]):
    """A script whose reply is a ``T``.

    redis-py's own ``Script`` loads itself on every node of a cluster, and so fails while any one
    is down. ``EVAL`` needs only the node that holds the keys.
    """

    def __init__(self, source: str) -> None:
        self._source = source
        self._digest = sha1(source.encode(), usedforsecurity=False).hexdigest()

    def __call__(self, client: RedisClient, keys: Sequence[str], *values: bytes | str | int) -> T:
        def command(backend: Backend) -> T:
            reply: T
            try:
                reply = backend.evalsha(self._digest, len(keys), *keys, *values)
            except NoScriptError:
                reply = backend.eval(self._source, len(keys), *keys, *values)
            return reply

        return client.run(command)
