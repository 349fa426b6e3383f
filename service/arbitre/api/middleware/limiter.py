"""Counts each caller's requests: in Redis, or in this worker while Redis is absent."""

import math
import time

import limits
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from arbitre.api.middleware import metrics
from arbitre.settings import Settings
from arbitre.store.protocol import StoreUnavailable
from arbitre.store.redis_client import LuaScript, RedisClient

# A client's network, and the start of the digest of its API key.
Caller = tuple[str, str]

_REDIS_DEADLINE_SECONDS = 0.3
_REDIS_RETRY_SECONDS = 5

# Counts a request in a fixed window. Returns the count, and the milliseconds left in the window.
# The library's Redis storage cannot use our client, which detects a cluster and has a deadline.
_count = LuaScript[tuple[int, int]]("""
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return {count, redis.call('PTTL', KEYS[1])}
""")


class RateLimiter:
    def __init__(self, settings: Settings) -> None:
        # Shortest window first: a burst that it refuses does not use up the longer ones.
        self._rates = sorted(map(limits.parse, settings.rate_limit), key=lambda r: r.get_expiry())
        self._local = FixedWindowRateLimiter(MemoryStorage())
        url = settings.redis_url
        self._redis = RedisClient(url, _REDIS_DEADLINE_SECONDS) if url else None
        self._retry_at = 0.0

    def count(self, caller: Caller) -> int:
        """Count one request. Returns the seconds that its caller must wait, or 0."""
        if self._redis:
            if time.monotonic() >= self._retry_at:
                try:
                    return self._count_in_redis(self._redis, caller)
                except StoreUnavailable:
                    self._retry_at = time.monotonic() + _REDIS_RETRY_SECONDS
            metrics.rate_limit_fallbacks.inc()
        return self._count_locally(caller)

    def _count_in_redis(self, redis: RedisClient, caller: Caller) -> int:
        if self._retry_at:
            # After a failure, one request finds out whether Redis is back. The others do not wait.
            self._retry_at = time.monotonic() + _REDIS_RETRY_SECONDS
        seconds = 0
        for rate in self._rates:
            key = f"arbitre:rate:{rate.key_for(*caller)}"
            count, milliseconds_left = _count(redis, [key], rate.get_expiry())
            if count > rate.amount:
                seconds = max(1, math.ceil(milliseconds_left / 1000))
                break
        self._retry_at = 0.0
        return seconds

    def _count_locally(self, caller: Caller) -> int:
        for rate in self._rates:
            if not self._local.hit(rate, *caller):
                reset = self._local.get_window_stats(rate, *caller).reset_time
                return max(1, math.ceil(reset - time.time()))
        return 0
