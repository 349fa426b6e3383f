"""A live-game request's token, idempotency key and numbers, and its refusals as problems."""

from collections.abc import Iterator
from contextlib import contextmanager

import orjson
from flask import request

from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.live import refusals
from arbitre.live.access import Retry, Role, digest, role_of
from arbitre.live.version import GameVersion
from arbitre.notation.text import Unreadable
from arbitre.schemas.fields import whole_number
from arbitre.schemas.live_games import MAX_SEQ
from arbitre.schemas.problems import Problem
from arbitre.schemas.sheets import refused_event
from arbitre.store.format import TooNew
from arbitre.store.protocol import StoreUnavailable

MAX_KEY_LENGTH = 255

_CHALLENGE = {"WWW-Authenticate": 'Bearer realm="game"'}
_SOON = {"Retry-After": "1"}
_PROBLEMS: dict[type[Exception], tuple[int, str, dict[str, str]]] = {
    refusals.NoSuchGame: (404, "game_not_found", {}),
    refusals.WrongToken: (401, "invalid_token", _CHALLENGE),
    refusals.ReadOnly: (403, "read_only_token", {}),
    refusals.KeyReused: (422, "idempotency_key_reused", {}),
    refusals.Crowded: (503, "game_busy", _SOON),
    refusals.NoRoomForStream: (503, "too_many_streams", {"Retry-After": "5"}),
    StoreUnavailable: (503, "store_unavailable", _SOON),
    TooNew: (503, "game_too_new", {"Retry-After": "5"}),
}


@contextmanager
def as_problems() -> Iterator[None]:
    try:
        yield
    except Impossible as error:
        raise refused_event(error) from None
    except refusals.Stale as error:
        reason = say("games.stale_seq", seq=error.seq)
        raise Problem(409, "stale_seq", [("/after", reason)], seq=error.seq) from None
    except refusals.GameFull as error:
        reason = say("games.game_full", most=error.most)
        raise Problem(422, "game_full", [("/events", reason)]) from None
    except tuple(_PROBLEMS) as error:
        status, code, headers = _PROBLEMS[type(error)]
        raise Problem(status, code, [("", say(f"games.{code}"))], headers) from None


def caller_role(version: GameVersion) -> Role:
    """The role that the token gives. URLs get logged, so only a spectator's may be in one."""
    scheme, _, token = request.environ.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
    if scheme.lower() == "bearer":
        return role_of(version.origin.header, token.strip())
    if role_of(version.origin.header, request.args.get("token", "").strip()) == "scorer":
        raise Problem(401, "invalid_token", [("", say("games.token_in_query"))], _CHALLENGE)
    return "spectator"


def check_may_write(version: GameVersion) -> None:
    if caller_role(version) != "scorer":
        raise refusals.ReadOnly


def retry_of(data: object) -> Retry | None:
    """The idempotency key, with a digest of the body that ignores spacing and field order."""
    header = request.environ.get("HTTP_IDEMPOTENCY_KEY")
    if header is None:
        return None
    key = header.strip().strip('"')
    if not 0 < len(key) <= MAX_KEY_LENGTH:
        raise Problem(422, "invalid_request", [("", say("games.bad_key", most=MAX_KEY_LENGTH))])
    return Retry(key, digest(orjson.dumps(data, option=orjson.OPT_SORT_KEYS))[:32])


def number(
    name: str, given: str | None, default: int, minimum: int = 0, maximum: int = MAX_SEQ
) -> int:
    """A number from the query or a header. Its error has no JSON Pointer, so it gives ``name``."""
    try:
        return whole_number(minimum, maximum)(given) if given else default
    except Unreadable:
        reason = say("games.bad_number", name=name, least=minimum, most=maximum)
        raise Problem(422, "invalid_request", [("", reason)]) from None
