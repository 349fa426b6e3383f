"""Compresses a large answer, and counts it in the memory limit until it has been read."""

from flask import Flask, Response, request

from arbitre.api.compression import compress
from arbitre.api.memory_limit import HUGE_BYTES, LARGE_BYTES, RESERVED, busy
from arbitre.api.middleware.errors import problem_response
from arbitre.api.services import services

COMPRESS_FROM_BYTES = 2048


def register(app: Flask) -> None:
    app.after_request(_finish)


def _finish(response: Response) -> Response:
    """A stream has no length, so it is never held back."""
    if int(response.headers.get("Content-Length", 0)) < COMPRESS_FROM_BYTES:
        return response
    compress(response)
    size = response.content_length or 0
    if size < LARGE_BYTES or response.direct_passthrough or response.status_code == 304:
        return response
    limit = services().memory_limit
    # A large request has had its turn. A write is asked beforehand, so this is a last resort.
    is_full = limit.is_half_full if request.method == "GET" else limit.is_full
    if size >= HUGE_BYTES and is_full and RESERVED not in request.environ:
        return problem_response(busy("guard.no_room_for_answer"))
    response.response = limit.counted(response.iter_encoded())
    return response
