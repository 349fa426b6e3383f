"""A request's body and language, and the JSON that answers it."""

import gc
import json
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Request, Response, request
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from arbitre.core.phrases import say
from arbitre.messages import LANGUAGES, render_json
from arbitre.schemas.problems import Problem

MAX_DEPTH = 32

# Each attribute read through Flask's proxy looks the request up again.
_request: Callable[[], Request] = request._get_current_object  # type: ignore[attr-defined]


def language() -> str:
    environ = _request().environ
    if environ.get("QUERY_STRING"):
        asked = request.args.get("lang", "").strip()[:2].lower()
        if asked in LANGUAGES:
            return asked
    return _preferred(environ.get("HTTP_ACCEPT_LANGUAGE", "")[:200])


@lru_cache(maxsize=256)
def _preferred(accepted: str) -> str:
    for tag, quality in parse_accept_header(accepted, LanguageAccept):
        primary = tag.replace("_", "-").partition("-")[0].lower()
        if quality and primary in LANGUAGES:
            return primary
    return LANGUAGES[0]


def body() -> Any:
    """The JSON body, whatever its declared type: ``curl -d`` declares a form."""
    raw = _request().get_data()
    try:
        data = orjson.loads(raw)
    except orjson.JSONDecodeError:
        data = _untidy_json(raw)
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        # What the lists and objects of one level hold, gathered without a Python loop.
        if not (level := gc.get_referents(*level)):
            return data
    raise _too_deep()


def _too_deep() -> Problem:
    return Problem(400, "unreadable_body", [("", say("http.too_deep", most=MAX_DEPTH))])


def _untidy_json(raw: bytes) -> Any:
    """As Windows saves it: with a byte order mark, in UTF-16 or in its own code page."""
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        text = raw.decode("cp1252", errors="replace")
    if not text.strip():
        raise Problem(400, "unreadable_body", [("", say("http.empty"))])
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        if "depth" in error.msg:
            raise _too_deep() from None
        reason = say("http.not_json", line=error.lineno, column=error.colno)
        raise Problem(400, "unreadable_body", [("", reason)]) from None


class _Answer(Response):
    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """Werkzeug copies and mends the headers, which a plain 200 with its length never needs."""
        if self.status_code != 200 or environ["REQUEST_METHOD"] == "HEAD" or self._on_close:
            return super().__call__(environ, start_response)
        start_response("200 OK", list(self.headers))
        return self.response  # type: ignore[return-value]


def answer(report: Any, status: int = 200, content_type: str = "application/json") -> Response:
    spoken = language()
    response = _Answer(render_json(report, spoken), status, content_type=content_type)
    response.headers.add("Content-Language", spoken)
    response.headers.add("Vary", "Accept-Language")
    return response
