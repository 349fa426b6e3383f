"""A card appended to a live game, late against early and against echo; and idle streams."""

import argparse
import json
import random
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from benchmarks.load import bench_service, in_turns, rate, report
from tests.live.tables import UNDO, bearer, events_of
from tests.support.dealing import bridge_deal
from tests.support.redis import redis_server

SCRIPT = Path(__file__).with_name("append.lua")
# One table for each card but the last, which would finish the deal. Any second of load then holds
# early and late tricks alike.
CARDS = TABLES = 51
MAX_REQUESTS = 20_000
CONNECTIONS = 8
STREAMS = 500


@cache
def deal(number):
    return events_of(bridge_deal(random.Random(number)).request)


def new_game(http):
    return http.post("/v1/games", json={"game": "bridge"}).raise_for_status().json()


def appends(http, number, played, route):
    """One table's requests in deal ``number``: a card at a time, then all undone, and again."""
    game, cards = new_game(http), deal(100 + played)[-52:]
    path = f"/v1/games/{game['id']}/events"
    events = [event for earlier in range(1, number) for event in deal(earlier)]
    events += deal(100 + played)[:-52] + cards[:played]
    http.post(path, json={"events": events}, headers=bearer(game["token"])).raise_for_status()
    seq, path = len(events), route or path
    while True:
        events = [cards[played]] if played < CARDS else [UNDO] * CARDS
        yield f"POST {path} {game['token']} k{seq} {json.dumps({'after': seq, 'events': events})}\n"
        seq, played = seq + len(events), (played + 1) % (CARDS + 1)


def append_rate(http, number, route=None):
    """The rate of appends. With ``route``, the same requests go to that route instead."""
    tables = [appends(http, number, played, route) for played in range(TABLES)]
    with TemporaryDirectory() as folder:
        # A table keeps to one connection, so that its cards arrive in order.
        for connection in range(CONNECTIONS):
            turns = islice(cycle(tables[connection::CONNECTIONS]), MAX_REQUESTS // CONNECTIONS)
            # wrk throws its very first request away.
            first = "" if connection else "GET /healthz - - \n"
            Path(folder, str(connection)).write_text(first + "".join(map(next, turns)))
        command = ["wrk", f"-t{CONNECTIONS}", f"-c{CONNECTIONS}", "-d1s", "--timeout", "30s"]
        command += ["-s", SCRIPT, str(http.base_url), "--", folder]
        output = subprocess.check_output(command, text=True)
    requests, microseconds, errors = map(int, output.splitlines()[-1].split())
    if errors:
        raise SystemExit(f"{errors} appends failed")
    return requests / microseconds * 1e6


@contextmanager
def idle_streams(service, games):
    with ExitStack() as stack:
        for game in games:
            phone = stack.enter_context(socket.create_connection(("127.0.0.1", service.port)))
            path = f"/v1/games/{game['id']}/stream?token={game['spectator_token']}"
            phone.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
            if not phone.recv(1000).startswith(b"HTTP/1.1 200"):
                raise SystemExit("A stream was refused")
        yield


def measure(store, env, rounds):
    with (
        bench_service(env=env) as service,
        httpx.Client(base_url=service.url, timeout=60, trust_env=False) as http,
    ):
        first, fortieth = partial(append_rate, http, 1), partial(append_rate, http, 40)
        report(f"{store}, cost in deal 40 against deal 1", *in_turns(first, fortieth, rounds))
        echo = partial(append_rate, http, 1, "/echo")
        report(f"{store}, append against echo", *in_turns(first, echo, rounds))

        games = [new_game(http) for _ in range(STREAMS)]
        deals = [bridge_deal(random.Random(seed)).request for seed in range(200)]
        with idle_streams(service, games), bench_service(env=env) as quiet:
            busy, calm = (
                partial(rate, f"{each.url}/v1/bridge/deal", deals, 3) for each in (service, quiet)
            )
            report(f"{store}, rulings beside {STREAMS} streams", *in_turns(busy, calm, rounds))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    measure("SQLite", {}, rounds)
    with redis_server() as redis:
        measure("Redis", {"ARBITRE_REDIS_URL": redis.url}, rounds)


if __name__ == "__main__":
    main()
