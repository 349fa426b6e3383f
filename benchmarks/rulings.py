"""Rulings over HTTP, against a route that only echoes and a route built on endplay."""

import random
import subprocess
import sys
from argparse import ArgumentParser
from functools import partial
from statistics import median

import httpx

from benchmarks.load import bench_service, rate, saturate
from benchmarks.open_loop import p99_ms
from tests.support.dealing import belote_deal, bridge_deal, coinche_deal

BATCH = 100
ROW = "{:<38}{:>7}{:>15}{:>9}{:>9}  {:<6}{:>8}{:>7}"


def varied(deal, count=2000):
    """Seeded deal requests, one in ten with a revoke."""
    rng = random.Random(1)
    return [deal(rng, rng.randint(1, 7) if n % 10 == 0 else None).request for n in range(count)]


def check_same_verdicts(ours, theirs, deals):
    """Stop unless both routes give the same verdicts, or their speeds could not be compared."""
    with httpx.Client() as client:
        for deal in deals:
            ruling, rival = (client.post(url, json=deal).json() for url in (ours, theirs))
            revokes = [{"seat": f["seat"], "trick": f["trick"]} for f in ruling["findings"]]
            if (revokes, ruling["result"]["table_tricks"]) != (rival["revokes"], rival["tricks"]):
                sys.exit(f"The two routes disagree on {deal}")


def take_turns(measures, rounds):
    """Each measure's figures, round by round, after a round to warm up."""
    turns = [{name: measure() for name, measure in measures.items()} for _ in range(rounds + 1)]
    return {name: [turn[name] for turn in turns[1:]] for name in measures}


def show(name, ours, theirs, unit, reach, aim):
    ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    figures = (f"{median(each):.{2 if unit == 'ms' else 0}f}" for each in (ours, theirs))
    print(ROW.format(name, f"{median(ratios):.2f}", spread, *figures, unit, reach, aim), flush=True)


def worker_megabytes(service):
    """Resident memory, with the pages that it shares counted in full."""
    table = subprocess.check_output(["ps", "-A", "-o", "ppid=,rss="], text=True)
    sizes = dict(map(int, line.split()) for line in table.splitlines())
    return sizes[service.process.pid] * 1024 / 1e6


def show_memory(service, loads, total):
    readings, sent = [worker_megabytes(service)], 0
    for quarter in range(1, 5):
        while sent < total * quarter / 4:
            sent += sum(saturate(url, bodies)[0] for url, bodies in loads)
        readings.append(worker_megabytes(service))
    steps = ", ".join(f"{each:.1f}" for each in readings)
    print(f"\nMB per worker (limit 80), before and at each quarter of {sent:,} rulings: {steps}")


def main(argv=()):
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--requests", type=int, default=200_000, help="for the memory reading")
    options = parser.parse_args(argv)
    bridge, coinche, belote = varied(bridge_deal), varied(coinche_deal), varied(belote_deal)
    batches = [{"deals": bridge[at : at + BATCH]} for at in range(0, len(bridge), BATCH)]
    # endplay has a process of its own, or its imports would count in our worker's memory.
    with bench_service() as service, bench_service(module="benchmarks.endplay_route") as rival:
        loads = {
            "bridge": (f"{service.url}/v1/bridge/deal", bridge),
            "echo": (f"{service.url}/echo", bridge),
            "endplay": (f"{rival.url}/endplay", bridge),
            "batch": (f"{service.url}/v1/bridge/batch", batches),
            "coinche": (f"{service.url}/v1/coinche/deal", coinche),
            "coinche echo": (f"{service.url}/echo", coinche),
            "belote": (f"{service.url}/v1/belote/deal", belote),
        }
        check_same_verdicts(loads["bridge"][0], loads["endplay"][0], bridge[:100])
        measures = {name: partial(rate, *load) for name, load in loads.items()}
        # With fewer connections, less work is left unfinished and uncounted when wrk stops.
        measures["batch"] = lambda: BATCH * rate(*loads["batch"], seconds=2, connections=2)
        rates = take_turns(measures, options.rounds)

        print(ROW.format("One worker", "ratio", "range", "ours", "theirs", "", "reach", "aim"))
        for name, ours, theirs, reach, aim in (
            ("Bridge ruling, against echo", "bridge", "echo", "0.6", "0.8"),
            ("Bridge ruling, against endplay", "bridge", "endplay", "2", "3"),
            (f"Batches of {BATCH}, against endplay", "batch", "endplay", "5", "10"),
            ("Coinche ruling, against echo", "coinche", "coinche echo", "0.6", "0.8"),
            ("Belote ruling, against coinche", "belote", "coinche", "1", "1"),
        ):
            show(name, rates[ours], rates[theirs], "/s", reach, aim)

        at_half = {
            name: partial(p99_ms, *loads[name], rate=median(rates[name]) / 2, seconds=3)
            for name in ("bridge", "echo")
        }
        p99 = take_turns(at_half, options.rounds)
        show("p99 at half saturation, against echo", *p99.values(), "ms", "<= 2", "1.3")
        show_memory(service, [loads["bridge"], loads["coinche"]], options.requests)


if __name__ == "__main__":
    main(sys.argv[1:])
