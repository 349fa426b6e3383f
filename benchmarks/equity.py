"""Plain rulings on one worker while sixteen callers keep its solver busy, against none."""

import json
import sys
import threading
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import cycle
from statistics import median, quantiles

from benchmarks.load import bench_service, in_turns, rate, report
from benchmarks.rulings import varied
from tests.support.dealing import bridge_deal
from tests.support.double_dummy import deals_with_a_revoke

CALLERS = 16


def timed(url, deal):
    """The milliseconds that a ruling took, and the ruling."""
    start = time.perf_counter()
    with urllib.request.urlopen(url, json.dumps(deal).encode()) as response:
        ruling = json.load(response)
    return (time.perf_counter() - start) * 1000, ruling


@contextmanager
def asking_for_equity(url, deals, waits):
    stop = threading.Event()

    def caller(share):
        for deal in cycle(share):
            wait, ruling = timed(url, deal.request | {"equity": True})
            if reason := ruling["findings"][0]["equity"].get("unavailable"):
                sys.exit(f"A caller got no advice: {reason}")
            waits.append(wait)
            if stop.is_set():
                return

    with ThreadPoolExecutor(CALLERS) as pool:
        callers = [pool.submit(caller, deals[n::CALLERS]) for n in range(CALLERS)]
        try:
            yield
        finally:
            stop.set()
    for each in callers:
        each.result()


def spread(name, waits):
    print(f"{name}: median {median(waits):.1f} ms, p99 {quantiles(waits, n=100)[-1]:.1f} ms")


def main():
    # The first trick is where a position takes longest to solve.
    plain, revokes, waits = varied(bridge_deal, 300), deals_with_a_revoke(160, 1, 1), []
    with bench_service() as service:
        url = f"{service.url}/v1/bridge/deal"
        alone = partial(rate, url, plain)

        def one_by_one():
            return [timed(url, deal)[0] for deal in plain]

        def meanwhile(measure):
            with asking_for_equity(url, revokes, waits):
                return measure()

        ratios = in_turns(partial(meanwhile, alone), alone, rounds=3)
        report("plain rulings during equity against without", *ratios)
        spread("a plain ruling alone", one_by_one())
        spread("a plain ruling during equity", meanwhile(one_by_one))
        spread(f"equity for each of {CALLERS} callers", waits)


if __name__ == "__main__":
    main()
