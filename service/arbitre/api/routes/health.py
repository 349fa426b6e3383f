"""What an orchestrator asks."""

from flask import Blueprint, Response

from arbitre import __version__
from arbitre.api.middleware import metrics
from arbitre.api.responses import answer
from arbitre.api.services import services
from arbitre.store.protocol import Health

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def healthz() -> Response:
    return answer({"status": "ok", "version": __version__})


@blueprint.get("/readyz")
def readyz() -> Response:
    """200 even when the store is down: all replicas share it, so all would leave at once."""
    store = services().store
    health = store.health()
    writable = health is Health.UP
    state = {"kind": store.kind, "reachable": health is not Health.DOWN, "writable": writable}
    return answer({"status": "ok" if writable else "degraded", "store": state})


@blueprint.get("/metrics")
def scrape() -> Response:
    text = metrics.exposition(store_up=services().store.health() is Health.UP)
    return Response(text, content_type="text/plain; version=0.0.4; charset=utf-8")
