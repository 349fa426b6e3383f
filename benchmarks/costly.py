"""The costliest request that we know for each route, and how long /healthz waits meanwhile."""

import resource
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from http.client import HTTPConnection

import orjson

from arbitre.bridge_files.imports import MAX_BYTES
from arbitre.schemas import qr
from benchmarks import costly_games as games
from benchmarks.costly_files import COSTLY
from benchmarks.load import bench_service, megabytes, processor_seconds
from tests.live.tables import UNDO, bearer
from tests.support.contract import spec
from tests.support.dealing import DEALERS
from tests.support.double_dummy import deals_with_a_revoke

MAX_WAIT_MS = 250
MEMORY_CAP = 1024**3
SLOW_READERS = 90
_CSV, _GZIP = {"Accept": "text/csv"}, {"Accept-Encoding": "gzip"}
_UNKNOWN_FIELDS = orjson.dumps({f"field{number}": 0 for number in range(120_000)})
_MOST_LISTS = orjson.dumps([[0, 0, 0]] * 199_000)


def exchange(port, method, path, body=None, headers=None):
    """A stream is read as far as its first state."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=300)) as connection:
        connection.request(method, path, body, headers or {})
        answer = connection.getresponse()
        if "/stream" in path:
            return answer.status, next(line for line in answer if b'"state"' in line)
        return answer.status, answer.read()


class Trial:
    """Sends requests one by one, and asks for /healthz on a new connection all through each."""

    def __init__(self, service, pool):
        self.port, self._pool = service.port, pool
        self._worked = partial(processor_seconds, service)
        self.waits, self.routes = [], set()

    def send(self, name, method, route, body=None, headers=None, id=""):
        data = body if body is None or isinstance(body, bytes) else orjson.dumps(body)
        path, started = route.replace("{id}", id), self._worked()
        sending = self._pool.submit(exchange, self.port, method, path, data, headers)
        wait = work = 0
        while not (wait and sending.done()):
            asked, worked = time.monotonic(), self._worked()
            exchange(self.port, "GET", "/healthz")
            wait = max(wait, (time.monotonic() - asked) * 1000)
            work = max(work, (self._worked() - worked) * 1000)
            time.sleep(0.02)
        status, answer = sending.result()
        if status >= 500 or status in (401, 403, 404):
            sys.exit(f"{method} {route}, {name}: {status} {answer[:200]}")
        self.routes.add((method.lower(), route.partition("?")[0]))
        cost = f"{status}, {self._worked() - started:.1f} s of work"
        line = f"{wait:4.0f} ms ({work:3.0f} of work) during {method} {route}, {name} ({cost})"
        self.waits.append((wait, work, line))
        if "--all" in sys.argv:
            print(line, flush=True)
        return answer

    def post(self, name, route, body, headers=None):
        return self.send(name, "POST", route, body, headers)


def every_route(trial):
    """What costs most on a route that does little: a body that is long to refuse."""
    for route, item in spec()["paths"].items():
        if "post" in item and "{" not in route:
            trial.post("unknown fields", route, _UNKNOWN_FIELDS)
        elif "get" in item and "{" not in route:
            trial.send("compressed", "GET", route, headers=_GZIP)
    trial.post("most lists", "/v1/bridge/batch", _MOST_LISTS)
    trial.send("compressed", "GET", "/v1/rulesets/{id}", headers=_GZIP, id="pagat")
    trial.send("compressed", "GET", "/docs/assets/swagger-ui-bundle.js", headers=_GZIP)
    trial.post("longest", "/v1/qr-code", {"text": "x" * qr.MAX_BYTES})


def deals(trial):
    for game in DEALERS:
        deal = games.irregular_auction(game)
        trial.post("irregular auction", f"/v1/{game}/deal", deal)
        trial.post("unreadable deals", f"/v1/{game}/batch", {"deals": [games.MISSPELT] * 300})
        trial.post("a fault", f"/v1/{game}/sample", {"fault": "revoke"})
    trial.post("insufficient bids", "/v1/bridge/auction", games.insufficient_bids())
    trial.post("insufficient bids", "/v1/bridge/batch", {"deals": [games.insufficient_bids()] * 9})
    trial.post("cards in an open auction", "/v1/bridge/deal", games.cards_in_an_open_auction())
    revokes = [deal.request | {"equity": True} for deal in deals_with_a_revoke(10, 1, 1)]
    trial.post("equity", "/v1/bridge/batch", {"deals": revokes})


def sheets(trial):
    for name, game, events, headers in (
        ("undone attentions", "bridge", games.undone_attentions(), None),
        ("irregular boards", "bridge", games.irregular_boards(), _GZIP),
        ("amendments undone", "bridge", games.churn(games.many_boards()), None),
        ("faults", "coinche", games.faults(), _CSV),
        ("faults under struck deals", "belote", games.faults_under_struck_deals(), None),
    ):
        trial.post(name, f"/v1/{game}/sheet", games.endless(game) | {"events": events}, headers)


def stored(trial, route, name, body):
    """The answer to its creation, and a way to send it a request as its scorer."""
    made = orjson.loads(trial.post(name, route, body))

    def send(method, suffix="", body=None, headers=None):
        headers = bearer(made["token"]) | (headers or {})
        trial.send(name, method, f"{route}/{{id}}{suffix}", body, headers, made["id"])

    return made, send


def read_in_every_way(send):
    for suffix in ("", "?lang=fr", "/events", "/stream"):
        send("GET", suffix)
    send("GET", "?lang=en", headers=_CSV)


def live_games(trial):
    body = {"game": "bridge", "events": games.split_adjusts()}
    _, send = stored(trial, "/v1/games", "split scores", body)
    send("POST", "/events", {"events": [games.ATTENTION, UNDO] * 80})

    made, send = stored(trial, "/v1/games", "faults", {"game": "coinche", "players": games.PLAYERS})
    send("POST", "/events", {"events": games.faults()[:-10]})
    # Other games take its place in the worker, which must then load it again.
    for _ in range(3):
        stored(trial, "/v1/games", "awards", {"game": "coinche", "events": games.awards()})
    read_in_every_way(send)
    with ExitStack() as stack:
        for _ in range(SLOW_READERS):
            phone = stack.enter_context(socket.create_connection(("127.0.0.1", trial.port)))
            path = f"/v1/games/{made['id']}?token={made['spectator_token']}"
            phone.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
            trial.send("beside slow readers", "GET", "/readyz")
    send("DELETE")


def tournaments(trial):
    trial.post("20 rounds", "/v1/belote/tournament", games.largest_tournament())
    trial.post("redraws", "/v1/coinche/tournament", games.redrawn_tournament())
    body = {"game": "belote", **games.largest_tournament()}
    del body["events"][-257:]
    _, send = stored(trial, "/v1/tournaments", "20 rounds", body)
    send("POST", "/events", {"events": [{"type": "draw"}]})
    read_in_every_way(send)
    send("DELETE")


def files(trial):
    for name, build in COSTLY.items():
        trial.post(name, *build())


def uploads(trial):
    form = {"Content-Type": "multipart/form-data; boundary=b"}
    part = b'--b\r\nContent-Disposition: form-data; name="file"%b\r\n\r\n%b\r\n'
    for name, parts in (
        ("upload of line ends", part % (b'; filename="a"', b"\r\n-" * (MAX_BYTES // 3 - 100))),
        ("pasted text", part % (b"", "\N{PLAYING CARD BACK}".ljust(MAX_BYTES - 200).encode())),
        ("many parts", part % (b"; a=b" * 6000, b"") * 100),
    ):
        trial.post(name, "/v1/bridge/import", parts + b"--b--\r\n", form)


def main():
    cap = partial(resource.setrlimit, resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    with bench_service(preexec_fn=cap) as service, ThreadPoolExecutor(1) as pool:
        trial = Trial(service, pool)
        for group in (every_route, deals, sheets, live_games, tournaments, files, uploads):
            group(trial)
        peak = megabytes(service, "VmHWM")
    waits, works, lines = zip(*sorted(trial.waits, reverse=True), strict=True)
    longest = waits[0]
    print(*lines[:5], sep="\n")
    print(f"The longest wait of /healthz, over {len(waits)} requests: {longest:.0f} ms")
    print(f"The most that the worker itself worked during a wait: {max(works):.0f} ms")
    print(f"MB in the worker at its peak: {peak:.0f}")
    described = {(method, route) for route, item in spec()["paths"].items() for method in item}
    if untried := described - trial.routes:
        sys.exit(f"No request went to {sorted(untried)}")
    if longest > MAX_WAIT_MS:
        sys.exit(f"/healthz waited more than {MAX_WAIT_MS} ms.")


if __name__ == "__main__":
    main()
