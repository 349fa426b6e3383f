"""The table page."""

from flask import Blueprint, Response

from arbitre.api.static_files import static_file

blueprint = Blueprint("table", __name__)


@blueprint.get("/")
def page() -> Response:
    return static_file("index.html")


@blueprint.get("/service-worker.js")
def service_worker() -> Response:
    """A worker controls only the paths below its own, so it cannot live under /web."""
    return static_file("js/service-worker.js")


@blueprint.get("/web/<path:name>")
def asset(name: str) -> Response:
    return static_file(name)
