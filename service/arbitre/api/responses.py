"""Writing a response: JSON, with its phrases in the caller's language."""

from collections.abc import Iterable
from typing import cast
from wsgiref.types import WSGIEnvironment

from flask import Response

from arbitre.api.requests import language
from arbitre.messages import in_vocabulary, render_json


class _Answer(Response):
    def get_wsgi_response(
        self, environ: WSGIEnvironment
    ) -> tuple[Iterable[bytes], str, list[tuple[str, str]]]:
        """Werkzeug mends the headers and wraps the body to close it. A plain 200 needs neither."""
        if self.status_code != 200 or not self.is_sequence or environ["REQUEST_METHOD"] == "HEAD":
            return super().get_wsgi_response(environ)
        return cast("list[bytes]", self.response), self.status, self.headers.to_wsgi_list()


def answer(
    content: object,
    status: int = 200,
    content_type: str = "application/json",
    *,
    vocabulary: str = "",
) -> Response:
    chosen = language()
    text = render_json(content, in_vocabulary(chosen, vocabulary))
    response = _Answer([text], status, content_type=content_type)
    response.headers.add("Content-Length", str(len(text)))
    response.headers.add("Content-Language", chosen)
    response.headers.add("Vary", "Accept-Language")
    return response
