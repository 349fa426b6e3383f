"""Prometheus metrics. A label is a route's pattern, a method or a status: never a caller's text."""

import os
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)

_registry = CollectorRegistry()
_requests = Counter(
    "arbitre_http_requests",
    "Requests answered.",
    ("method", "route", "status"),
    registry=_registry,
)
_durations = Histogram(
    "arbitre_http_request_duration_seconds",
    "From a request's headers to the start of its answer.",
    ("route",),
    buckets=_BUCKETS,
    registry=_registry,
)
open_streams = Gauge(
    "arbitre_open_streams", "Event streams open.", multiprocess_mode="livesum", registry=_registry
)
store_up = Gauge(
    "arbitre_store_up",
    "Whether the store answered during this scrape.",
    multiprocess_mode="livemostrecent",
    registry=_registry,
)
rate_limit_fallbacks = Counter(
    "arbitre_rate_limit_fallbacks",
    "Requests that one worker counted alone, as Redis did not answer.",
    registry=_registry,
)


@cache
def _series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return _requests.labels(method, route, status), _durations.labels(route)


def count_request(method: str, route: str, status: int, seconds: float) -> None:
    requests, durations = _series(method, route, status)
    requests.inc()
    durations.observe(seconds)


def exposition() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(_registry)
    of_all_workers = CollectorRegistry()
    MultiProcessCollector(of_all_workers)  # type: ignore[no-untyped-call]
    return generate_latest(of_all_workers)
