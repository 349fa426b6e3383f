"""Finds the Redis that a URL names: a lone server, a cluster, or a primary behind Sentinels."""

import logging
import time
from collections import deque
from collections.abc import Callable
from threading import Event, Thread
from typing import TypedDict
from urllib.parse import urlsplit

import redis
from redis.backoff import NoBackoff
from redis.cluster import ClusterNode
from redis.retry import Retry
from redis.sentinel import Sentinel

from arbitre.redis_url import RedisUrl

Backend = redis.Redis | redis.RedisCluster

_PORT = 6379
_SENTINEL_SECONDS = 0.5

_log = logging.getLogger(__name__)


class _Options(TypedDict):
    socket_timeout: float
    socket_connect_timeout: float
    retry: Retry
    protocol: int


def _options(timeout: float) -> _Options:
    return {
        "socket_timeout": timeout,
        "socket_connect_timeout": timeout,
        # The default is ten retries, which would repeat writes and wait for a minute.
        "retry": Retry(NoBackoff(), 0),
        "protocol": 2,
    }


class Seeds:
    """The hosts of a plain URL: one server, or any number of a cluster's nodes."""

    def __init__(self, url: RedisUrl) -> None:
        self._url = url
        self._hosts = deque(url.hosts)

    def connect(self, timeout: float) -> Backend:
        for _ in range(len(self._hosts) - 1):
            try:
                return self._connect_to_next(timeout)
            except (redis.ConnectionError, redis.TimeoutError):
                continue
        return self._connect_to_next(timeout)

    def _connect_to_next(self, timeout: float) -> Backend:
        # Moved on first, so that a silent host that uses up one deadline does not get the next.
        hosts = list(self._hosts)
        self._hosts.rotate(-1)
        url = self._url.of_server(hosts[0])
        client = redis.Redis.from_url(url, **_options(timeout))
        try:
            # INFO would tell as much, but it is in @dangerous.
            client.cluster("SLOTS")
        except redis.ResponseError as error:
            if len(hosts) == 1:
                return client
            # Workers that each took another of these servers would each have their own games.
            raise redis.RedisError(f"several hosts must be a cluster: {error}") from error
        client.close()
        addresses = [urlsplit(f"//{host}") for host in hosts]
        # The URL's nodes stay startup nodes, in case all the others come back at new addresses.
        return redis.RedisCluster.from_url(
            url,
            startup_nodes=[ClusterNode(each.hostname, each.port or _PORT) for each in addresses],
            dynamic_startup_nodes=False,
            require_full_coverage=False,
            **_options(timeout),
        )


class Sentinels:
    """Keeps asking the Sentinels which server is the primary.

    redis-py asks only when it opens a connection. But a deposed primary takes writes for some
    seconds more, and then loses them.
    """

    def __init__(self, url: RedisUrl, name: str, on_failover: Callable[[], None]) -> None:
        self._url = url
        self._name = name
        self._on_failover = on_failover
        self._primary = ""
        self._found = Event()
        Thread(target=self._follow, daemon=True).start()

    def connect(self, timeout: float) -> Backend:
        if not self._found.wait(timeout):
            raise redis.ConnectionError(f"no Sentinel has named the primary {self._name}")
        return redis.Redis.from_url(self._url.of_server(self._primary), **_options(timeout))

    def _follow(self) -> None:
        sentinel = Sentinel([])
        sentinel.sentinels = [
            redis.Redis.from_url(self._url.of_sentinel(host), **_options(_SENTINEL_SECONDS))
            for host in self._url.hosts
        ]
        answered = True
        while True:
            try:
                host, port = sentinel.discover_master(self._name)
            except (redis.RedisError, OSError) as error:
                # The last known primary stays in use: it may be only the Sentinels that are down.
                if answered:
                    _log.warning("Sentinel: %s", error)
                answered = False
            else:
                answered = True
                self._use(f"[{host}]:{port}" if ":" in host else f"{host}:{port}")
            time.sleep(_SENTINEL_SECONDS)

    def _use(self, primary: str) -> None:
        if primary != self._primary:
            _log.info("The Redis primary is %s", primary)
            self._primary = primary
            self._on_failover()
            self._found.set()
