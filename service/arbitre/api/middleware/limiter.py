"""Counts each caller's requests: in Redis, or in this worker while Redis is absent."""

import math
import time

from arbitre.api.middleware import metrics
from arbitre.api.middleware.windows import Windows
from arbitre.settings import Settings
from arbitre.store.protocol import StoreUnavailable
from arbitre.store.redis_client import LuaScript, RedisClient

# A client's network, and the start of the digest of its API key.
Caller = tuple[str, str]

_REDIS_DEADLINE_SECONDS = 0.3
_REDIS_RETRY_SECONDS = 5

# Counts a request in a fixed window. Returns the count, and the milliseconds left in the window.
_count = LuaScript[tuple[int, int]]("""
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return {count, redis.call('PTTL', KEYS[1])}
""")


class RateLimiter:
    def __init__(self, settings: Settings) -> None:
        # Shortest window first: a burst that it refuses does not use up the longer ones.
        self._rates = sorted(set(settings.rate_limit), key=lambda rate: rate.seconds)
        self._local = [Windows(rate) for rate in self._rates]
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
            metrics.count_rate_limit_fallback()
        return self._count_locally(caller)

    def _count_in_redis(self, redis: RedisClient, caller: Caller) -> int:
        if self._retry_at:
            # After a failure, one request finds out whether Redis is back. The others do not wait.
            self._retry_at = time.monotonic() + _REDIS_RETRY_SECONDS
        seconds = 0
        for rate in self._rates:
            key = f"arbitre:rate:LIMITER/{'/'.join(caller)}/{rate.amount}/1/{rate.period}"
            count, milliseconds_left = _count(redis, [key], rate.seconds)
            if count > rate.amount:
                seconds = max(1, math.ceil(milliseconds_left / 1000))
                break
        self._retry_at = 0.0
        return seconds

    def _count_locally(self, caller: Caller) -> int:
        now = time.monotonic()
        for windows in self._local:
            if seconds := windows.count(caller, now):
                return seconds
        return 0
