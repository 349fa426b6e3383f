"""The referee's view of 75 live tables, in plain rulings: at rest, and as cards are played."""

import sys
import time
from contextlib import ExitStack
from functools import partial
from itertools import cycle
from random import Random

import httpx

from benchmarks.load import bench_service, in_turns, processor_seconds, report
from benchmarks.rulings import varied
from tests.live.tables import UNDO, bearer, events_of
from tests.support.dealing import bridge_deal, coinche_deal
from tests.support.redis import redis_cluster, redis_server
from tests.tournament.evening import DRAW, names, result

TABLES = 75
ROUND = 4
MAX_RULINGS = 20
_EARLIER = [
    *[{"type": "score", "score": {"NS": 80, "EW": 82}}] * 6,
    {"type": "fault", "fault": "table_talk", "seat": "E"},
]


def post(http, path, token, *events):
    sent = http.post(f"{path}/events", json={"events": events}, headers=bearer(token))
    return sent.raise_for_status().json()


def fill_the_hall(http):
    """Round 4, with every table in its seventh deal and a fault on its sheet."""
    body = {"game": "coinche", "teams": names(2 * TABLES), "events": [DRAW]}
    for round in range(1, ROUND):
        body["events"] += [*(result(round, t + 1, 2000, 10 * t) for t in range(TABLES)), DRAW]
    made = http.post("/v1/tournaments", json=body).raise_for_status().json()
    moves = []
    for number, table in enumerate(made["rounds"][-1]["tables"]):
        game, deal = table["game"], events_of(coinche_deal(Random(number)).request)
        send = partial(post, http, f"/v1/games/{game['id']}", game["token"])
        send(*_EARLIER, *deal[:-16])
        moves.append((partial(send, deal[-16]), partial(send, UNDO)))
    turns = cycle(move[turn] for turn in (0, 1) for move in moves)
    return f"/v1/tournaments/{made['id']}", bearer(made["token"]), turns


def microseconds(service, ask, before=lambda: None, count=30):
    spent = 0
    for _ in range(count):
        before()
        time.sleep(0.001)  # The kernel counts a process's time when it stops running.
        start = processor_seconds(service)
        ask().raise_for_status()
        time.sleep(0.001)
        spent += processor_seconds(service) - start
    return spent / count * 1e6


def measure(name, env):
    deals = cycle(varied(bridge_deal, 200))
    with bench_service(env=env) as service, httpx.Client(base_url=service.url, timeout=60) as http:
        path, organiser, turns = fill_the_hall(http)
        ruling = partial(
            microseconds, service, lambda: http.post("/v1/bridge/deal", json=next(deals))
        )
        view = partial(microseconds, service, partial(http.get, path, headers=organiser))

        def a_second_of_play():
            """A table records an event each 6 s."""
            for _ in range(TABLES // 6):
                next(turns)()

        worst = 0
        for case, ours in (("at rest", view), ("in play", partial(view, a_second_of_play, 10))):
            ratios, *times = in_turns(ours, ruling, rounds=3, best=min)
            report(f"{name}, {case}", ratios, *times, unit=" µs")
            worst = max(worst, times[0] / times[1])
        return worst


def main():
    with ExitStack() as stack:
        stores = {
            "SQLite": {},
            "Redis": {"ARBITRE_REDIS_URL": stack.enter_context(redis_server()).url},
            "cluster": {"ARBITRE_REDIS_URL": stack.enter_context(redis_cluster())[0].url},
        }
        if max(measure(name, env) for name, env in stores.items()) > MAX_RULINGS:
            sys.exit(f"The room costs more than {MAX_RULINGS} rulings.")


if __name__ == "__main__":
    main()
