"""Games in Redis. A game's three keys share a hash tag, so one script can work on them all."""

import time
from collections.abc import Collection, Set
from importlib.resources import files

from redis import Redis
from redis.client import PubSub

from arbitre.store.protocol import POLL_SECONDS, AppendResult, Snapshot, StoreUnavailable, Write
from arbitre.store.redis_client import FAILURES, Backend, LuaScript, RedisClient

_CHANNEL = "arbitre:changed:"
_PING_SECONDS = 5


# The fields of a Snapshot, in order.
_ReadReply = tuple[int, bytes | None, int, list[bytes], list[bytes], bytes | None, bytes | None]

_append = LuaScript[int]((files(__package__) / "append.lua").read_text("utf-8"))
_claim = LuaScript[bytes]("""
redis.call('SET', KEYS[1], ARGV[1], 'NX', 'EX', ARGV[2])
return redis.call('GET', KEYS[1])
""")
_create = LuaScript[bytes]("""
if redis.call('EXISTS', KEYS[1]) == 0 then
  redis.call('RPUSH', KEYS[1], ARGV[1])
  redis.call('EXPIRE', KEYS[1], ARGV[2])
  redis.call('DEL', KEYS[2], KEYS[3])
end
return redis.call('LINDEX', KEYS[1], 0)
""")
_read = LuaScript[_ReadReply | None]("""
local log, pages, notes, known = KEYS[1], KEYS[2], KEYS[3], tonumber(ARGV[1])
local length = redis.call('LLEN', log)
if length == 0 then return false end
local frozen_by = tonumber(redis.call('ZRANGE', pages, -1, -1, 'WITHSCORES')[2]) or 0
return {
  length - 1,
  redis.call('LINDEX', log, known),
  redis.call('ZCARD', pages),
  redis.call('ZRANGEBYSCORE', pages, known + 1, '+inf'),
  redis.call('LRANGE', log, math.max(known + 1, frozen_by), -1),
  redis.call('HGET', notes, 'closed'),
  redis.call('HGET', notes, 'key:' .. ARGV[2]),
}
""")
_lines = LuaScript[list[bytes]]("return redis.call('LRANGE', KEYS[1], ARGV[1], ARGV[2])")
_delete = LuaScript[None]("""
redis.call('DEL', unpack(KEYS))
redis.call('PUBLISH', ARGV[1], 'deleted')
""")


def _keys(game: str) -> tuple[str, str, str]:
    stem = f"arbitre:game:{{{game}}}:"
    return stem + "log", stem + "pages", stem + "notes"


class RedisStore:
    kind = "redis"

    def __init__(self, url: str, ttl_seconds: int) -> None:
        self._redis = RedisClient(url)
        self._ttl = ttl_seconds

    def ping(self) -> bool:
        try:
            return bool(self._redis.run(lambda backend: backend.ping()))
        except StoreUnavailable:
            return False

    def claim(self, name: str, value: bytes, seconds: int) -> bytes:
        return _claim(self._redis, [f"arbitre:claim:{name}"], value, seconds)

    def create(self, game: str, record: bytes) -> bytes:
        return _create(self._redis, _keys(game), record, self._ttl)

    def read(self, game: str, known: int = 0, key: str = "") -> Snapshot | None:
        found = _read(self._redis, _keys(game), known, key)
        return Snapshot(*found) if found else None

    def lines(self, game: str, first: int, last: int) -> list[bytes]:
        return _lines(self._redis, _keys(game)[:1], first, last)

    def append(self, game: str, write: Write) -> AppendResult:
        texts = _CHANNEL + game, write.key, write.receipt, write.closed or b"", write.last_line
        numbers = write.after, write.pages_kept, len(write.lines)
        pages = [part for page in write.pages for part in page]
        values = self._ttl, *texts, *numbers, *write.lines, *pages
        return AppendResult(_append(self._redis, _keys(game), *values))

    def delete(self, game: str) -> None:
        _delete(self._redis, _keys(game), _CHANNEL + game)

    def listener(self) -> "_Subscription":
        return _Subscription(self._redis.run(_pubsub))


def _pubsub(backend: Backend) -> PubSub:
    """A pub/sub connection. A cluster relays each message to all its nodes, so any will do."""
    if isinstance(backend, Redis):
        return backend.pubsub()
    node = backend.get_random_node()  # type: ignore[no-untyped-call]
    return backend.get_redis_connection(node).pubsub()


class _Subscription:
    """A worker's pub/sub subscription: one connection, whatever the number of games."""

    def __init__(self, pubsub: PubSub) -> None:
        self._pubsub = pubsub
        self._games: Set[str] = frozenset()
        self._heard = self._pinged = time.monotonic()

    def poll(self, games: Set[str]) -> Collection[str]:
        try:
            if games is not self._games:
                self._follow(games)
            message = self._pubsub.get_message(timeout=POLL_SECONDS)
            self._check_alive(heard=message is not None)
        except FAILURES as error:
            raise StoreUnavailable from error
        # A game may have changed just before its subscription took effect.
        if message and message["type"] in ("message", "subscribe"):
            return [message["channel"].decode().removeprefix(_CHANNEL)]
        return []

    def close(self) -> None:
        self._pubsub.close()

    def _follow(self, games: Set[str]) -> None:
        if added := games - self._games:
            self._pubsub.subscribe(*(_CHANNEL + game for game in added))
        if dropped := self._games - games:
            channels = [_CHANNEL + game for game in dropped]
            self._pubsub.unsubscribe(*channels)  # type: ignore[no-untyped-call]
        self._games = games

    def _check_alive(self, *, heard: bool) -> None:
        """Ping a quiet connection, because one that a failover cut off stays open and silent."""
        now = time.monotonic()
        if heard:
            self._heard = now
        elif now - self._heard > 2 * _PING_SECONDS:
            raise StoreUnavailable
        elif now - max(self._heard, self._pinged) > _PING_SECONDS:
            self._pubsub.ping()
            self._pinged = now
