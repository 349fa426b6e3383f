"""Gives each request an id, a log line and its place in the metrics."""

# Otherwise the inner function's annotations are worked out at every request.
from __future__ import annotations

import logging
import re
from collections.abc import Callable, Iterable
from functools import cache
from random import getrandbits
from time import perf_counter
from types import TracebackType
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from werkzeug.wsgi import ClosingIterator

from arbitre import logs
from arbitre.api.middleware import metrics
from arbitre.api.middleware.proxies import client_address
from arbitre.pacing import start_work
from arbitre.settings import Settings

PROBLEM_CODE = "arbitre.problem"

_ExcInfo = tuple[type[BaseException], BaseException, TracebackType] | tuple[None, None, None]

_VALID_ID = re.compile(r"[\w.:=-]{1,128}", re.ASCII)
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
_PROBES = {"/healthz", "/readyz", "/metrics"}


def register(app: Flask, settings: Settings) -> None:
    app.wsgi_app = _RequestLog(app.wsgi_app, settings)  # type: ignore[method-assign]


@cache
def _pattern(rule: str) -> str:
    """A Flask rule, written as in openapi.yaml."""
    return re.sub(r"<(?:[^<>]*:)?(\w+)>", r"{\1}", rule)


class _RequestLog:
    """WSGI middleware, which costs each request less than Flask's hooks would."""

    def __init__(self, app: WSGIApplication, settings: Settings) -> None:
        self._app = app
        self._proxies = settings.trusted_proxies
        self._logs = logging.getLogger(__name__).isEnabledFor(logging.INFO)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = perf_counter()
        start_work()
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _VALID_ID.fullmatch(request_id)):
            request_id = f"{getrandbits(96):024x}"
        logs.request_id.set(request_id)
        if self._proxies:
            environ["REMOTE_ADDR"] = client_address(
                environ.get("REMOTE_ADDR", ""),
                environ.get("HTTP_X_FORWARDED_FOR", ""),
                self._proxies,
            )
        streaming = False

        def start(
            status: str, headers: list[tuple[str, str]], exc_info: _ExcInfo | None = None
        ) -> Callable[[bytes], object]:
            nonlocal streaming
            streaming = self._record(environ, request_id, int(status[:3]), perf_counter() - started)
            headers.append(("X-Request-ID", request_id))
            return start_response(status, headers, exc_info)

        body = self._app(environ, start)
        if streaming:
            metrics.stream_opened()
            return ClosingIterator(body, metrics.stream_closed)
        return body

    def _record(self, environ: WSGIEnvironment, id_: str, status: int, seconds: float) -> bool:
        """Count and log a request. Returns whether its answer is an event stream."""
        rule = environ["werkzeug.request"].url_rule
        route = _pattern(rule.rule) if rule else "unmatched"
        method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "other"
        metrics.count_request(method, route, status, seconds)
        if self._logs and route not in _PROBES:
            fields = {
                "request_id": id_,
                "method": method,
                "route": route,
                "status": status,
                "duration_ms": round(seconds * 1000, 2),
                "client": environ.get("REMOTE_ADDR"),
            }
            if PROBLEM_CODE in environ:
                fields["code"] = environ[PROBLEM_CODE]
            # A path that led nowhere may hold anything, such as a token pasted in the wrong place.
            if rule and rule.arguments and (status < 400 or status in (409, 422)):
                fields["path"] = environ["PATH_INFO"][:200]
            logs.write("info", "request", fields)
        return status == 200 and route.endswith("/stream")
