"""Lets pages from the listed origins call the service. No cookie is ever involved."""

from flask import Flask, Response, request

from arbitre.settings import Settings

_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, DELETE",
    "Access-Control-Allow-Headers": "Accept-Language, Authorization, Cache-Control, Content-Type, "
    "Idempotency-Key, If-None-Match, Last-Event-ID, X-API-Key, X-Request-ID",
    "Access-Control-Max-Age": "7200",
}
_EXPOSED = "Content-Disposition, ETag, Idempotent-Replayed, Location, Retry-After, X-Request-ID"


def register(app: Flask, settings: Settings) -> None:
    origins = frozenset(settings.cors_origins)

    def allow(response: Response) -> Response:
        origin = "*" if "*" in origins else request.headers.get("Origin")
        if origin != "*":
            response.vary.add("Origin")
        if origin in origins:
            response.headers["Access-Control-Allow-Origin"] = origin
            if request.method == "OPTIONS":
                response.headers.update(_PREFLIGHT)
            else:
                response.headers["Access-Control-Expose-Headers"] = _EXPOSED
        return response

    if origins:
        app.after_request(allow)
