"""A way to Redis, clustered or not, that never keeps a request waiting for long."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from threading import BoundedSemaphore, Lock
from typing import Any, TypeVar

import gevent
import redis
from gevent import lock, monkey
from redis.backoff import NoBackoff
from redis.exceptions import RedisClusterException
from redis.retry import Retry

from arbitre.store.protocol import StoreUnavailable

T = TypeVar("T")

FAILURES = (redis.RedisError, RedisClusterException, OSError)
TIMEOUT_SECONDS = 1.0
PATIENCE_SECONDS = 2.2
MAX_CONNECTIONS = 50

_log = logging.getLogger(__name__)


def connect(url: str, timeout: float = TIMEOUT_SECONDS) -> Any:
    """A ``Redis``, or a ``RedisCluster`` if the server says that it is part of one."""
    options: dict[str, Any] = {
        "socket_timeout": timeout,
        "socket_connect_timeout": timeout,
        # The default is ten retries, which would repeat writes and wait for a minute.
        "retry": Retry(NoBackoff(), 0),
        "protocol": 2,
    }
    client = redis.Redis.from_url(url, **options)
    info: Any = client.info("cluster")
    if not info.get("cluster_enabled"):
        return client
    client.close()
    # The node in the URL stays a way in, in case all the others come back at new addresses.
    return redis.RedisCluster.from_url(
        url, dynamic_startup_nodes=False, require_full_coverage=False, **options
    )


class RedisClient:
    """Connects when it is first used, and again whenever it has to."""

    def __init__(self, url: str, patience: float = PATIENCE_SECONDS) -> None:
        self._url = url
        self._patience = patience
        self._client: Any = None
        self._connecting = Lock()
        self._cooperative = monkey.is_module_patched("socket")
        semaphore = lock.BoundedSemaphore if self._cooperative else BoundedSemaphore
        self._connections = semaphore(MAX_CONNECTIONS)
        self._idle: list[Any] = []
        self._down = False

    def run(self, command: Callable[[Any], T]) -> T:
        """The command must be safe to repeat: it is sent once more if its reply is lost."""
        try:
            with self._deadline(), self._connections:
                try:
                    answer = command(self._client or self._connect())
                except (redis.ConnectionError, redis.TimeoutError):
                    answer = command(self._client or self._connect())
        except (*FAILURES, gevent.Timeout) as error:
            if not self._down:
                # A server's own words can quote a command's arguments.
                _log.warning("Redis is unavailable: %s %.80s", type(error).__name__, error)
            self._down = True
            if isinstance(error, redis.ReadOnlyError):
                self._client = None  # After a failover, the URL's name leads to another server.
            raise StoreUnavailable from error
        self._down = False
        return answer

    def send(self, client: Any, *words: bytes | str | int) -> Any:
        """One command and its bare reply, from within ``run``.

        The client's pool and hooks weigh on each append, so a lone server is spoken to directly.
        """
        if not isinstance(client, redis.Redis):
            return client.execute_command(*words)
        parts = [word if isinstance(word, bytes) else str(word).encode() for word in words]
        packed = b"".join([b"$%d\r\n%b\r\n" % (len(part), part) for part in parts])
        try:
            connection = self._idle.pop()
        except IndexError:
            pool = client.connection_pool
            connection = pool.connection_class(**pool.connection_kwargs)
        try:
            connection.send_packed_command([b"*%d\r\n%b" % (len(parts), packed)])
            reply = connection.read_response()
        except BaseException:
            # Its reply may yet come. And whatever broke it has probably broken the others.
            idle, self._idle = self._idle, []
            for each in (connection, *idle):
                each.disconnect()
            raise
        self._idle.append(connection)
        return reply

    def _deadline(self) -> AbstractContextManager[Any]:
        """Sockets' time-outs add up over a cluster's nodes, and do not cover a name's look-up."""
        return gevent.Timeout(self._patience) if self._cooperative else nullcontext()

    def _connect(self) -> Any:
        with self._connecting:
            if self._client is None:
                self._client = connect(self._url, min(TIMEOUT_SECONDS, self._patience))
            return self._client
