"""Counts each caller's requests: in Redis, or in this worker while there is none."""

import math
import time
from functools import cache
from typing import Any

import limits
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

from arbitre.api.middleware import metrics
from arbitre.settings import Settings
from arbitre.store.protocol import StoreUnavailable
from arbitre.store.redis_client import RedisClient

_PATIENCE_SECONDS = 0.3
_REST_SECONDS = 5


class _OnOurClient(RedisStorage):
    """The store's kind of client knows a cluster from a single server, and never retries."""

    def __init__(self, client: Any) -> None:
        self._client = client
        super().__init__("redis://", key_prefix="arbitre:rate")

    def get_connection(self, readonly: bool = False) -> Any:
        return self._client


class Limiter:
    def __init__(self, settings: Settings) -> None:
        # Shortest window first: a burst that it refuses does not use up the longer ones.
        self._rates = sorted(map(limits.parse, settings.rate_limit), key=lambda r: r.get_expiry())
        self._local = FixedWindowRateLimiter(MemoryStorage())
        self._redis = (
            RedisClient(settings.redis_url, _PATIENCE_SECONDS) if settings.redis_url else None
        )
        self._shared = cache(lambda client: FixedWindowRateLimiter(_OnOurClient(client)))
        self._retry_at = 0.0

    def wait(self, caller: tuple[str, str]) -> int:
        """Count one request. Gives the seconds that its caller must wait, or 0."""
        if self._redis:
            if time.monotonic() >= self._retry_at:
                try:
                    return self._count_in_redis(self._redis, caller)
                except StoreUnavailable:
                    self._retry_at = time.monotonic() + _REST_SECONDS
            metrics.rate_limit_fallbacks.inc()
        return self._count(self._local, caller)

    def _count_in_redis(self, redis: RedisClient, caller: tuple[str, str]) -> int:
        if self._retry_at:
            # After a failure, one request finds out whether Redis is back. The others do not wait.
            self._retry_at = time.monotonic() + _REST_SECONDS
        seconds = redis.run(lambda client: self._count(self._shared(client), caller))
        self._retry_at = 0.0
        return seconds

    def _count(self, counter: FixedWindowRateLimiter, caller: tuple[str, str]) -> int:
        for rate in self._rates:
            if not counter.hit(rate, *caller):
                reset = counter.get_window_stats(rate, *caller).reset_time
                return max(1, math.ceil(reset - time.time()))
        return 0
