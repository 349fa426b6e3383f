"""Writing a response: JSON, with its phrases in the caller's language."""

from wsgiref.types import WSGIEnvironment

from flask import Response
from werkzeug.datastructures import Headers

from arbitre.api.requests import language
from arbitre.messages import in_vocabulary, render_json


class _Answer(Response):
    def get_wsgi_headers(self, environ: WSGIEnvironment) -> Headers:
        """Werkzeug copies them, to mend a location or a missing length. A 200 needs neither."""
        return self.headers if self.status_code == 200 else super().get_wsgi_headers(environ)


def answer(
    content: object,
    status: int = 200,
    content_type: str = "application/json",
    *,
    vocabulary: str = "",
) -> Response:
    chosen = language()
    response = _Answer(
        render_json(content, in_vocabulary(chosen, vocabulary)), status, content_type=content_type
    )
    response.headers.add("Content-Language", chosen)
    response.headers.add("Vary", "Accept-Language")
    return response
