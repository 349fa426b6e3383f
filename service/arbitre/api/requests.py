"""Reading a request: its JSON body, and the language that it asks for."""

import json
from functools import lru_cache

import orjson
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from arbitre.api.whole_request import request
from arbitre.core.phrases import quoted, say
from arbitre.messages import LANGUAGES
from arbitre.pacing import pause
from arbitre.schemas.problems import Problem, invalid

MAX_DEPTH = 32
_FEW_BRACKETS = 200_000
_BYTES_A_BRACKET = 11
_VIEWS = ("full", "brief")


def language() -> str:
    """The language of the answer: from ``?lang=``, then ``Accept-Language``, then the default."""
    environ = request.environ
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


def wants_brief() -> bool:
    """Whether the caller asks for ``?view=brief``."""
    if not request.environ.get("QUERY_STRING"):
        return False
    view = request.args.get("view", "").strip().lower()
    if view and view not in _VIEWS:
        raise invalid("", say("invalid.choice", text=quoted(view), choices=_VIEWS))
    return view == "brief"


def body() -> object:
    """The JSON body. Its declared type is ignored, because ``curl -d`` declares a form."""
    raw = request.whole_body()
    brackets = raw.count(b"[") + raw.count(b"{")
    if brackets > _FEW_BRACKETS:
        _check_count(brackets)
    data: object
    try:
        data = orjson.loads(raw)
    except orjson.JSONDecodeError:
        data = _untidy_json(raw)
    # Each level needs an opening bracket, so a body with few of them need not be walked.
    if brackets > MAX_DEPTH:
        _check_depth(data)
    request.parsed = data
    return data


def facts_body() -> object:
    """For a route that asks questions: no body is the same as no facts, and gets the first."""
    return body() if request.whole_body().strip() else {}


def _check_count(brackets: int) -> None:
    """Parsing cannot pause, and an empty list takes thirty times its length in memory."""
    maximum = max(_FEW_BRACKETS, (request.max_content_length or 0) // _BYTES_A_BRACKET)
    if brackets > maximum:
        raise Problem(413, "too_large", [("", say("http.too_many_parts", most=maximum))])


def _check_depth(data: object) -> None:
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        pause()
        children: list[object] = []
        for value in level:
            if type(value) is list:
                children += value
            elif type(value) is dict:
                children += value.values()
        if not children:
            return
        level = children
    raise _too_deep()


def _too_deep() -> Problem:
    return Problem(400, "unreadable_body", [("", say("http.too_deep", most=MAX_DEPTH))])


def _untidy_json(raw: bytes) -> object:
    """JSON as Windows saves it: with a byte order mark, in UTF-16 or in its own code page."""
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
