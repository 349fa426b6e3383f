"""A request to a stored log: its token, idempotency key and numbers, and its refusals."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import orjson
from flask import request

from arbitre.api.services import services
from arbitre.core.fold import Impossible
from arbitre.core.phrases import Phrase, say
from arbitre.live import refusals
from arbitre.live.access import (
    Caller,
    Credentials,
    Retry,
    Role,
    digest,
    fresh_credentials,
    repeatable_credentials,
)
from arbitre.live.logs import Version
from arbitre.notation.text import Unreadable
from arbitre.schemas.fields import whole_number
from arbitre.schemas.problems import Problem, pointer
from arbitre.schemas.sheets import MAX_SEQ, refused_event
from arbitre.store.format import TooNew
from arbitre.store.protocol import StoreUnavailable
from arbitre.tournament.steps import RoundUnfinished

MAX_KEY_LENGTH = 255

Subject = Literal["game", "tournament"]

_CHALLENGE = {"WWW-Authenticate": 'Bearer realm="game"'}
_SOON = {"Retry-After": "1"}
_PROBLEMS: dict[type[Exception], tuple[int, str, dict[str, str]]] = {
    refusals.NoSuchGame: (404, "game_not_found", {}),
    refusals.WrongToken: (401, "invalid_token", _CHALLENGE),
    refusals.ReadOnly: (403, "read_only_token", {}),
    refusals.BelongsToTournament: (403, "table_game", {}),
    refusals.RefereeOnly: (403, "referee_only", {}),
    refusals.Locked: (409, "game_locked", {}),
    refusals.KeyReused: (422, "idempotency_key_reused", {}),
    refusals.Crowded: (503, "game_busy", _SOON),
    refusals.Overtaken: (503, "game_busy", _SOON),
    refusals.NoRoomForStream: (503, "too_many_streams", {"Retry-After": "5"}),
    StoreUnavailable: (503, "store_unavailable", _SOON),
    TooNew: (503, "game_too_new", {"Retry-After": "5"}),
}
# A tournament has the same codes as a game, and its own words for these.
_REWORDED = ("game_not_found", "invalid_token", "read_only_token", "stale_seq", "game_full")


def _reason(subject: Subject, code: str, **values: int) -> Phrase:
    reworded = subject == "tournament" and code in _REWORDED
    return say(f"tournament.{code}" if reworded else f"games.{code}", **values)


@contextmanager
def as_problems(subject: Subject) -> Iterator[None]:
    try:
        yield
    except RoundUnfinished as error:
        # Not a 422: the same request will do once the tables have finished.
        errors = [(pointer("events", error.index or 0), error.reason)]
        raise Problem(409, "round_unfinished", errors, tables=error.tables) from None
    except Impossible as error:
        raise refused_event(error) from None
    except refusals.Stale as error:
        reason = _reason(subject, "stale_seq", seq=error.seq)
        raise Problem(409, "stale_seq", [("/after", reason)], seq=error.seq) from None
    except refusals.GameFull as error:
        reason = _reason(subject, "game_full", most=error.maximum)
        raise Problem(422, "game_full", [("/events", reason)]) from None
    except tuple(_PROBLEMS) as error:
        status, code, headers = _PROBLEMS[type(error)]
        raise Problem(status, code, [("", _reason(subject, code))], headers) from None


def bearer_token() -> str | None:
    scheme, _, token = request.environ.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def caller_role(version: Version) -> Role:
    """The role that the token gives. URLs get logged, so only a spectator's may be in one."""
    if (token := bearer_token()) is not None:
        return version.role_of(token)
    if version.role_of(request.args.get("token", "").strip()) == "scorer":
        raise Problem(401, "invalid_token", [("", say("games.token_in_query"))], _CHALLENGE)
    return "spectator"


def check_may_write(version: Version) -> None:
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


def new_credentials(data: object, subject: Subject) -> Credentials:
    """The same again for a retry. One body could create either subject, so that is part of it."""
    if not (retry := retry_of(data if subject == "game" else [subject, data])):
        return fresh_credentials()
    caller = Caller(request.headers.get("X-API-Key", ""), request.remote_addr or "")
    seconds = services().settings.game_ttl_seconds
    return repeatable_credentials(services().store, retry, caller, seconds)


def number(
    name: str, given: str | None, default: int, minimum: int = 0, maximum: int = MAX_SEQ
) -> int:
    """A number from the query or a header. Its error has no JSON Pointer, so it gives ``name``."""
    try:
        return whole_number(minimum, maximum)(given) if given else default
    except Unreadable:
        reason = say("games.bad_number", name=name, least=minimum, most=maximum)
        raise Problem(422, "invalid_request", [("", reason)]) from None
