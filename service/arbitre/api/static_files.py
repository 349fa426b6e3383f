"""The static files of the table page and of /docs, each under a content security policy."""

from pathlib import Path

from flask import Response, send_from_directory

import arbitre

WEB = Path(arbitre.__file__).parent / "web"

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

# Our own media types: the system's vary, and a browser refuses a module with the wrong one.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


def static_file(name: str, folder: Path = WEB) -> Response:
    response = send_from_directory(
        folder, name, mimetype=_TYPES.get(Path(name).suffix, "text/plain")
    )
    response.headers["Content-Security-Policy"] = POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    # Always revalidated: modules of two releases must not meet in one page.
    response.headers["Cache-Control"] = "no-cache"
    return response
