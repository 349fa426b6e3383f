"""Rulings over HTTP, against a route that only echoes and a route built on endplay."""

import random
import sys
from argparse import ArgumentParser
from functools import partial

import httpx

from benchmarks.load import bench_service, echo_service, megabytes, rate, report
from benchmarks.open_loop import p99_ms
from tests.support.dealing import belote_deal, bridge_deal, coinche_deal

BATCH = 100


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


def show(name, ours, theirs, unit="/s", best=max):
    ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
    report(name, ratios, best(ours), best(theirs), unit)


def main(argv=()):
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4)
    rounds = parser.parse_args(argv).rounds
    bridge, coinche, belote = varied(bridge_deal), varied(coinche_deal), varied(belote_deal)
    batches = [{"deals": bridge[at : at + BATCH]} for at in range(0, len(bridge), BATCH)]
    # endplay has a process of its own, or its imports would count in our worker's memory.
    with (
        bench_service() as service,
        echo_service() as echo,
        bench_service(command=("benchmarks.endplay_route",)) as rival,
    ):
        loads = {
            "bridge": (f"{service.url}/v1/bridge/deal", bridge),
            "echo": (f"{echo.url}/echo", bridge),
            "endplay": (f"{rival.url}/endplay", bridge),
            "batch": (f"{service.url}/v1/bridge/batch", batches),
            "coinche": (f"{service.url}/v1/coinche/deal", coinche),
            "coinche echo": (f"{echo.url}/echo", coinche),
            "belote": (f"{service.url}/v1/belote/deal", belote),
        }
        check_same_verdicts(loads["bridge"][0], loads["endplay"][0], bridge[:100])
        measures = {name: partial(rate, *load) for name, load in loads.items()}
        # With fewer connections, less work is left unfinished and uncounted when wrk stops.
        measures["batch"] = lambda: BATCH * rate(*loads["batch"], connections=2)
        measures["memory"] = partial(megabytes, service)
        rates = take_turns(measures, rounds)
        for name, ours, theirs in (
            ("Bridge ruling, against echo", "bridge", "echo"),
            ("Coinche ruling, against echo", "coinche", "coinche echo"),
            ("Belote ruling, against echo", "belote", "coinche echo"),
            ("Bridge ruling, against endplay", "bridge", "endplay"),
            (f"Deals in batches of {BATCH}, against endplay", "batch", "endplay"),
        ):
            show(name, rates[ours], rates[theirs])

        def p99(name):
            return 1000 * p99_ms(*loads[name], rate=max(rates[name]) / 2, seconds=1.5)

        waits = take_turns({name: partial(p99, name) for name in ("bridge", "echo")}, 2)
        show("p99 at half saturation, against echo", *waits.values(), " µs", min)
        print("MB in the worker after each round:", *(f"{each:.1f}" for each in rates["memory"]))


if __name__ == "__main__":
    main(sys.argv[1:])
