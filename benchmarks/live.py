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

from benchmarks.load import bench_service, echo_service, in_turns, rate, report
from benchmarks.rulings import show, take_turns
from tests.live.tables import SCORED, UNDO, events_of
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


def game_at(http, number, played):
    """A game in deal ``number``, with so many cards played. The earlier deals are results."""
    events = [*[SCORED] * (number - 1), *deal(played)[: played - 52]]
    made = http.post("/v1/games", json={"game": "bridge", "events": events})
    return made.raise_for_status().json()


def writes(seq, played):
    """That game's next writes: a card at a time, then all undone, and again."""
    cards = deal(played)[-52:]
    while True:
        events = [cards[played]] if played < CARDS else [UNDO] * CARDS
        yield f"k{seq}", json.dumps({"after": seq, "events": events})
        seq, played = seq + len(events), (played + 1) % (CARDS + 1)


def appends(http, number, played, echo):
    game = game_at(http, number, played)
    path = "/echo" if echo else f"/v1/games/{game['id']}/events"
    for key, body in writes(game["seq"], played):
        yield f"POST {path} {game['token']} {key} {body}\n"


def append_rate(http, number, echo=None):
    """The rate of appends. With ``echo``, the same requests go to that service instead."""
    tables = [appends(http, number, played, echo) for played in range(TABLES)]
    with TemporaryDirectory() as folder:
        # A table keeps to one connection, so that its cards arrive in order.
        for connection in range(CONNECTIONS):
            turns = islice(cycle(tables[connection::CONNECTIONS]), MAX_REQUESTS // CONNECTIONS)
            # wrk throws its very first request away.
            first = "" if connection else "GET /healthz - - \n"
            Path(folder, str(connection)).write_text(first + "".join(map(next, turns)))
        command = ["wrk", f"-t{CONNECTIONS}", f"-c{CONNECTIONS}", "-d1s", "--timeout", "30s"]
        command += ["-s", SCRIPT, echo.url if echo else str(http.base_url), "--", folder]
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
        echo_service() as bare,
        httpx.Client(base_url=service.url, timeout=60, trust_env=False) as http,
    ):
        first, fortieth = partial(append_rate, http, 1), partial(append_rate, http, 40)
        echo = partial(append_rate, http, 1, bare)
        rates = take_turns({"first": first, "fortieth": fortieth, "echo": echo}, rounds)
        show(f"{store}, append against echo", rates["first"], rates["echo"])
        show(f"{store}, cost in deal 40 against deal 1", rates["first"], rates["fortieth"])

        games = [new_game(http) for _ in range(STREAMS)]
        deals = [bridge_deal(random.Random(seed)).request for seed in range(200)]
        with idle_streams(service, games), bench_service(env=env) as quiet:
            busy, calm = (
                partial(rate, f"{each.url}/v1/bridge/deal", deals) for each in (service, quiet)
            )
            report(f"{store}, rulings beside {STREAMS} streams", *in_turns(busy, calm, 2))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    measure("SQLite", {}, rounds)
    with redis_server() as redis:
        measure("Redis", {"ARBITRE_REDIS_URL": redis.url}, rounds)


if __name__ == "__main__":
    main()
