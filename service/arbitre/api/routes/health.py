"""What an orchestrator asks."""

from flask import Blueprint, Response

from arbitre import __version__
from arbitre.api.middleware import metrics
from arbitre.api.responses import answer
from arbitre.api.services import services

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def healthz() -> Response:
    return answer({"status": "ok", "version": __version__})


@blueprint.get("/readyz")
def readyz() -> Response:
    """200 even when the store is down: all replicas share it, so all would leave at once."""
    store = services().store
    reachable = store.ping()
    status = "ok" if reachable else "degraded"
    return answer({"status": status, "store": {"kind": store.kind, "reachable": reachable}})


@blueprint.get("/metrics")
def scrape() -> Response:
    metrics.store_up.set(services().store.ping())
    return Response(metrics.exposition(), content_type="text/plain; version=0.0.4; charset=utf-8")
