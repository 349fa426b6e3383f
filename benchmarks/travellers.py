"""The cost of a result on a traveller of 5,000 against one of 500: 1 is linear, 10 quadratic."""

import json
import random
import time
import urllib.request
from functools import partial
from typing import get_args

from arbitre.bridge.comparing.conditions import Method
from benchmarks.load import bench_service, in_turns, report


def traveller(method, size):
    """The hard case: scores all over the scale, and one in ten of them weighted."""
    rng = random.Random(size)

    def result(**more):
        return {"score_ns": rng.randrange(-7600, 7610, 10), **more}

    def weighted():
        weight = rng.randint(1, 99)
        return {"weighted": [result(weight=weight), result(weight=100 - weight)]}

    results = [result() if table % 10 else weighted() for table in range(size)]
    return json.dumps({"method": method, "results": results}).encode()


def microseconds_each(url, body, size):
    start = time.perf_counter()
    with urllib.request.urlopen(url, body) as response:
        response.read()
    return (time.perf_counter() - start) / size * 1e6


def main():
    with bench_service() as service:
        url = f"{service.url}/v1/bridge/traveller"
        for method in get_args(Method):
            large, small = (
                partial(microseconds_each, url, traveller(method, size), size)
                for size in (5000, 500)
            )
            report(
                f"{method}, 5,000 against 500", *in_turns(large, small, 3, min), unit=" µs a result"
            )


if __name__ == "__main__":
    main()
