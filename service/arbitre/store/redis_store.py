"""Games in Redis. A game's three keys share a hash tag, so one script can work on them all."""

import logging
import time
from collections.abc import Collection, Set
from contextlib import ExitStack
from functools import partial
from importlib.resources import files

import orjson
from redis import Redis, ResponseError
from redis.client import PubSub
from redis.exceptions import ClusterError, NoPermissionError

from arbitre.store.polling import Poller
from arbitre.store.protocol import (
    POLL_SECONDS,
    AppendResult,
    Health,
    Listener,
    Snapshot,
    StoreUnavailable,
    Write,
)
from arbitre.store.redis_client import FAILURES, TIMEOUT_SECONDS, LuaScript, RedisClient, Session

_CHANNEL = "arbitre:changed:"
_PING_SECONDS = 5
# For a user with no channels: how often its games are polled, and how many in one round trip.
_POLL_SECONDS = 0.5
_GAMES_A_POLL = 500
_CLUSTER_SLOTS = 16384

_log = logging.getLogger(__name__)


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
_probe = LuaScript[bytes]("return redis.call('SET', KEYS[1], '', 'EX', 60)")
_delete = LuaScript[None]("""
redis.call('DEL', unpack(KEYS))
redis.pcall('PUBLISH', ARGV[1], 'deleted')
""")


def _keys(game: str) -> tuple[str, str, str]:
    stem = f"arbitre:game:{{{game}}}:"
    return stem + "log", stem + "pages", stem + "notes"


class RedisStore:
    kind = "redis"

    def __init__(self, url: str, ttl_seconds: int) -> None:
        self._redis = RedisClient(url)
        self._ttl = ttl_seconds

    def health(self) -> Health:
        try:
            for key in self._redis.run(_probe_keys):
                _probe(self._redis, [key])
        except StoreUnavailable as error:
            cause = error.__cause__
            refused = isinstance(cause, ResponseError) and not isinstance(cause, ClusterError)
            return Health.REFUSES_WRITES if refused else Health.DOWN
        return Health.UP

    def sweep(self) -> None:
        """Redis removes expired keys by itself."""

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
        numbers = write.after, write.pages_kept, len(write.lines)
        short = orjson.dumps([self._ttl, _CHANNEL + game, write.key, *numbers])
        pages = [part for page in write.pages for part in page]
        values = short, write.receipt, write.closed or b"", write.last_line, *write.lines, *pages
        return AppendResult(_append(self._redis, _keys(game), *values))

    def delete(self, game: str) -> None:
        _delete(self._redis, _keys(game), _CHANNEL + game)

    def listener(self) -> Listener:
        if pubsub := self._redis.run(_pubsub):
            return _Subscription(pubsub)
        _log.debug("This Redis user may not use %s*, so streams poll", _CHANNEL)
        return Poller(self.seqs, _POLL_SECONDS)

    def seqs(self, games: Set[str]) -> dict[str, int]:
        names = list(games)
        lengths: list[int] = []
        for start in range(0, len(names), _GAMES_A_POLL):
            lengths += self._redis.run(partial(_log_lengths, names[start : start + _GAMES_A_POLL]))
        return {game: length - 1 for game, length in zip(names, lengths, strict=True) if length}


def _log_lengths(games: list[str], session: Session) -> list[int]:
    pipeline = session.backend.pipeline(transaction=False)
    for game in games:
        pipeline.llen(_keys(game)[0])
    return pipeline.execute()


def _probe_keys(session: Session) -> list[str]:
    """A key on each primary, since one node of a cluster may be full while the others are not."""
    backend = session.backend
    if isinstance(backend, Redis):
        return ["arbitre:health:0"]
    keys: dict[str, str] = {}
    for number in range(_CLUSTER_SLOTS):
        if node := backend.get_node_from_key(key := f"arbitre:health:{number}"):
            keys.setdefault(node.name, key)
        if len(keys) == len(backend.get_primaries()):
            break
    return list(keys.values())


def _pubsub(session: Session) -> PubSub | None:
    """A pub/sub connection, unless the user may not publish and subscribe."""
    server = session.backend
    if not isinstance(server, Redis):
        # A cluster relays each message to all its nodes, so any will do.
        node = server.get_random_node()
        server = server.get_redis_connection(node)
    with ExitStack() as on_failure:
        pubsub = on_failure.enter_context(server.pubsub())
        try:
            server.publish(_CHANNEL + "probe", "")
            pubsub.subscribe(_CHANNEL + "probe")
            pubsub.get_message(timeout=TIMEOUT_SECONDS)
        except NoPermissionError:
            return None
        on_failure.pop_all()
    return pubsub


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
            self._pubsub.unsubscribe(*(_CHANNEL + game for game in dropped))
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
