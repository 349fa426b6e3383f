"""API keys and each caller's limits, on /v1. With none of them set, nothing is installed."""

from collections import Counter
from hashlib import sha256

from flask import Flask, Response, after_this_request, request

from arbitre.api.middleware.limiter import RateLimiter
from arbitre.api.middleware.proxies import client_network
from arbitre.core.phrases import say
from arbitre.schemas.problems import Problem
from arbitre.settings import Settings


def register(app: Flask, settings: Settings) -> None:
    if not (settings.api_keys or settings.rate_limit or settings.max_streams_per_client):
        return
    # Digests are compared, so that the time taken reveals nothing of the keys.
    keys = frozenset(map(_digest, settings.api_keys))
    streams = _StreamCounts(settings)
    limiter = RateLimiter(settings) if settings.rate_limit else None

    @app.before_request
    def guard() -> None:
        # A browser's preflight can carry no key, and does no work.
        if not request.path.startswith("/v1/") or request.method == "OPTIONS":
            return
        sent = request.headers.get("X-API-Key", "").strip()
        key = digest if (digest := _digest(sent)) in keys else ""
        caller = client_network(request.remote_addr or ""), key[:12]
        if limiter and (seconds := limiter.count(caller)):
            reason = say("guard.rate_limited", count=seconds)
            raise Problem(429, "rate_limited", [("", reason)], {"Retry-After": str(seconds)})
        if _is_stream():
            streams.admit(caller)
        elif keys and not key:
            reason = say("guard.wrong_key") if sent else say("guard.no_key")
            raise Problem(401, "api_key_required", [("", reason)], {"WWW-Authenticate": "ApiKey"})


class _StreamCounts:
    """The streams that each caller has open on this worker, so that none takes all the places."""

    def __init__(self, settings: Settings) -> None:
        self._maximum = settings.max_streams_per_client
        # A place is freed when a heartbeat finds that a stream's client has gone.
        self._retry = {"Retry-After": str(settings.heartbeat_seconds)}
        self._open: Counter[tuple[str, str]] = Counter()

    def admit(self, caller: tuple[str, str]) -> None:
        if self._maximum is None:
            return
        if self._open[caller] >= self._maximum:
            raise Problem(429, "rate_limited", [("", say("guard.many_streams"))], self._retry)
        # Counted now, as others may come in while this one waits for the store.
        self._open[caller] += 1

        @after_this_request
        def until_closed(response: Response) -> Response:
            response.call_on_close(lambda: self._leave(caller))
            return response

    def _leave(self, caller: tuple[str, str]) -> None:
        self._open[caller] -= 1
        if not self._open[caller]:
            del self._open[caller]


def _digest(key: str) -> str:
    return sha256(key.encode()).hexdigest()


def _is_stream() -> bool:
    """A stream needs only its game's token, because EventSource cannot send an API key."""
    return request.url_rule is not None and request.url_rule.rule.endswith("/stream")
