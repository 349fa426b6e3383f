"""Writing a response: JSON, with its phrases in the caller's language."""

from flask import Response

from arbitre.api.requests import language
from arbitre.messages import in_vocabulary, render_json


def answer(
    content: object,
    status: int = 200,
    content_type: str = "application/json",
    *,
    vocabulary: str = "",
) -> Response:
    chosen = language()
    response = Response(
        render_json(content, in_vocabulary(chosen, vocabulary)), status, content_type=content_type
    )
    response.headers.add("Content-Language", chosen)
    response.headers.add("Vary", "Accept-Language")
    return response
