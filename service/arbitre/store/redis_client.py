"""The client for Redis, clustered or not. It never keeps a request waiting for long."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from hashlib import sha1
from typing import Generic, TypeVar

import gevent
import redis
from gevent import lock, monkey
from redis.exceptions import MovedError, NoScriptError, RedisClusterException

from arbitre.redis_url import read_redis_url
from arbitre.store.protocol import StoreUnavailable
from arbitre.store.redis_servers import Backend, Seeds, Sentinels

T = TypeVar("T")
Word = bytes | str | int

FAILURES = (redis.RedisError, RedisClusterException, OSError)
TIMEOUT_SECONDS = 1.0
DEADLINE_SECONDS = 2.2
MAX_CONNECTIONS = 50

_log = logging.getLogger(__name__)


class Session:
    """A backend, and the connections to it that scripts have used."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        # Kept out of redis-py's pool, whose checks and hooks cost more than the command itself.
        self._idle: list[redis.Connection] = []

    def evaluate(self, script: "LuaScript[T]", *arguments: Word) -> T:
        try:
            return self._send("EVALSHA", script, arguments)
        except NoScriptError:
            return self._send("EVAL", script, arguments)

    def _send(self, command: str, script: "LuaScript[T]", arguments: Sequence[Word]) -> T:
        name = script.source if command == "EVAL" else script.digest
        reply: T
        if not isinstance(self.backend, redis.Redis):
            reply = self.backend.execute_command(command, name, *arguments)
            return reply
        pool = self.backend.connection_pool
        connection = self._idle.pop() if self._idle else pool.get_connection()
        try:
            connection.send_command(command, name, *arguments)
            # Others go first. The reply is then usually in, which is cheaper than waiting for it.
            time.sleep(0)
            reply = connection.read_response()
        except redis.ResponseError:
            raise
        except BaseException:
            # Its reply may yet come. It connects again when it is next used.
            connection.disconnect()
            raise
        finally:
            self._idle.append(connection)
        return reply

    def close_idle_connections(self) -> None:
        if isinstance(self.backend, redis.Redis):
            idle, self._idle = self._idle, []
            for connection in idle:
                self.backend.connection_pool.release(connection)
            self.backend.connection_pool.disconnect(inuse_connections=False)


class RedisClient:
    """Runs commands within a time limit. It connects on first use, and again after a failure."""

    def __init__(self, url: str, deadline_seconds: float = DEADLINE_SECONDS) -> None:
        self._deadline_seconds = deadline_seconds
        self._session: Session | None = None
        self._connecting = threading.Lock()
        self._under_gevent = monkey.is_module_patched("socket")
        semaphore = lock.BoundedSemaphore if self._under_gevent else threading.BoundedSemaphore
        self._connections = semaphore(MAX_CONNECTIONS)
        self._down = False
        read = read_redis_url(url)
        self._servers = Sentinels(read, read.primary, self._forget) if read.primary else Seeds(read)

    def run(self, command: Callable[[Session], T]) -> T:
        """The command must be safe to repeat: it is sent once more if its reply is lost."""
        try:
            with self._deadline(), self._connections:
                try:
                    reply = command(self._session or self._connect())
                except (redis.ConnectionError, redis.TimeoutError):
                    # Whatever broke one connection has probably broken the others.
                    if self._session:
                        self._session.close_idle_connections()
                    reply = command(self._session or self._connect())
        except (*FAILURES, gevent.Timeout) as error:
            if not self._down:
                # The text is cut short, because a server's error can quote a command's arguments.
                _log.warning("Redis is unavailable: %s %.80s", type(error).__name__, error)
            self._down = True
            if isinstance(error, redis.ReadOnlyError | MovedError):
                self._forget()  # After a failover, the URL's name leads to another server.
            raise StoreUnavailable from error
        self._down = False
        return reply

    def _forget(self) -> None:
        session, self._session = self._session, None
        if session:
            session.close_idle_connections()

    def _deadline(self) -> AbstractContextManager[object]:
        """One limit for the whole command. Socket time-outs add up, and do not cover DNS."""
        return gevent.Timeout(self._deadline_seconds) if self._under_gevent else nullcontext()

    def _connect(self) -> Session:
        with self._connecting:
            if self._session is None:
                timeout = min(TIMEOUT_SECONDS, self._deadline_seconds)
                self._session = Session(self._servers.connect(timeout))
            return self._session


class LuaScript(Generic[T]):
    """A script whose reply is a ``T``.

    redis-py's own ``Script`` loads itself on every node of a cluster, and so fails while any one
    is down. ``EVAL`` needs only the node that holds the keys.
    """

    def __init__(self, source: str) -> None:
        self.source = source
        self.digest = sha1(source.encode(), usedforsecurity=False).hexdigest()

    def __call__(self, client: RedisClient, keys: Sequence[str], *values: Word) -> T:
        return client.run(lambda session: session.evaluate(self, len(keys), *keys, *values))
