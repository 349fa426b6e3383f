"""Logging: one JSON object a line, on standard output."""

import logging
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from contextvars import ContextVar
from datetime import UTC, datetime

import orjson

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_STANDARD_OUTPUT = 1
# A full disk or a closed pipe must not fail the request.
_IGNORE_FAILURE = suppress(OSError)
_LINE = orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z
# A library's message may quote a URL, with its password or its query string.
_SECRETS = re.compile(r"(?<=://)[^/\s]*(?=@)|(?<=\?)\w+=\S*")


def write(level: str, message: str, fields: Mapping[str, object]) -> None:
    """Write a line in one system call, so that workers never mix their lines."""
    line = {"time": datetime.now(UTC), "level": level, "message": message, **fields}
    with _IGNORE_FAILURE:
        os.write(_STANDARD_OUTPUT, orjson.dumps(line, option=_LINE))


def _clean(text: str) -> str:
    return _SECRETS.sub("…", text).encode(errors="replace").decode()


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        fields: dict[str, object] = {"logger": record.name, "pid": record.process}
        if current := request_id.get():
            fields["request_id"] = current
        if record.exc_info:
            fields["traceback"] = _clean(logging.Formatter().formatException(record.exc_info))
        write(record.levelname.lower(), _clean(record.getMessage()), fields)


def configure(level: str) -> None:
    """Write every logger's records, and Python's warnings, as JSON lines too."""
    logging.basicConfig(level=level.upper(), handlers=[_Handler()], force=True)
    logging.captureWarnings(True)
