"""Prometheus metrics. A label is a route's pattern, a method or a status: never a caller's text."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from itertools import accumulate

from prometheus_client import Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from arbitre.counters import COUNTERS, OPEN_STREAMS, Series

_BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)
_BUCKETS = (*map(floatToGoString, _BOUNDS), "+Inf")
_FALLBACKS = ("rate_limit_fallbacks",)


def count_request(method: str, route: str, status: int, seconds: float) -> None:
    add = COUNTERS.own.add
    add(("requests", method, route, str(status)))
    add(("bucket", route, _BUCKETS[bisect_left(_BOUNDS, seconds)]))
    add(("seconds", route), seconds)


def stream_opened() -> None:
    COUNTERS.own.add(OPEN_STREAMS)


def stream_closed() -> None:
    COUNTERS.own.add(OPEN_STREAMS, -1)


def count_rate_limit_fallback() -> None:
    COUNTERS.own.add(_FALLBACKS)


def exposition(*, store_up: bool) -> bytes:
    return generate_latest(_Scrape(COUNTERS.totals(), store_up))


class _Scrape(Collector):
    def __init__(self, totals: Mapping[Series, float], store_up: bool) -> None:
        self._totals = totals
        self._store_up = store_up

    def collect(self) -> Iterator[Metric]:
        totals = self._totals
        requests = CounterMetricFamily(
            "arbitre_http_requests", "Requests answered.", labels=("method", "route", "status")
        )
        durations = HistogramMetricFamily(
            "arbitre_http_request_duration_seconds",
            "From a request's headers to the start of its answer.",
            labels=("route",),
        )
        for (name, *labels), value in sorted(totals.items()):
            if name == "requests":
                requests.add_metric(labels, value)
            elif name == "seconds":
                counts = accumulate(totals.get(("bucket", *labels, each), 0) for each in _BUCKETS)
                durations.add_metric(labels, list(zip(_BUCKETS, counts, strict=True)), value)
        yield requests
        yield durations
        yield GaugeMetricFamily(
            "arbitre_open_streams", "Event streams open.", totals.get(OPEN_STREAMS, 0)
        )
        yield GaugeMetricFamily(
            "arbitre_store_up", "Whether the store took a write in this scrape.", self._store_up
        )
        yield CounterMetricFamily(
            "arbitre_rate_limit_fallbacks",
            "Requests that one worker counted alone, as Redis did not answer.",
            totals.get(_FALLBACKS, 0),
        )
