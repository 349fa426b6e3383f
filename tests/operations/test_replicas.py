"""Replicas on one Redis: shared limits, an outage, and a restart under load."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPResponse
from itertools import count
from subprocess import DEVNULL
from threading import Event

import httpx
import pytest

from tests.support.redis import redis_server
from tests.support.service import serving
from tests.support.waiting import eventually

DEAL = "/v1/bridge/deal"
WRITERS = 6


@pytest.fixture
def redis():
    with redis_server() as server:
        yield server


@pytest.fixture
def http():
    """With keep-alive, so that a service that stops has open connections to end."""
    with httpx.Client(timeout=60) as client:
        yield client


def replica(redis, **env):
    return serving(env={"ARBITRE_REDIS_URL": redis.url, **env}, stdout=DEVNULL)


def test_replicas_share_one_rate_limit(redis, http):
    def statuses():
        caller = {"X-Forwarded-For": f"2001:db8:{next(callers):x}::1"}
        replies = [http.post(each.url + DEAL, json={}, headers=caller) for each in [one, other] * 3]
        return [reply.status_code for reply in replies]

    callers = count()
    limit = {"ARBITRE_RATE_LIMIT": "3/hour", "ARBITRE_TRUSTED_PROXIES": "127.0.0.1"}
    with replica(redis, **limit) as one, replica(redis, **limit) as other:
        # On a busy machine, a replica may find Redis too slow and count alone for a while.
        eventually(lambda: statuses() == [200] * 3 + [429] * 3, "one limit for both")


def test_an_outage_of_redis_leaves_the_rulings_in_service(redis, http):
    def state():
        ready = http.get(f"{service.url}/readyz")
        ruling = http.post(service.url + DEAL, json={})
        assert (ready.status_code, ruling.status_code) == (200, 200)
        return ready.json()

    up = {"status": "ok", "store": {"kind": "redis", "reachable": True, "writable": True}}
    down = {"status": "degraded", "store": {"kind": "redis", "reachable": False, "writable": False}}
    redis.kill()
    with replica(redis, ARBITRE_RATE_LIMIT="100000/hour") as service:
        assert state() == down
        assert http.post(f"{service.url}/v1/games", json={"game": "bridge"}).status_code == 503
        scraped = http.get(f"{service.url}/metrics").text
        assert "arbitre_store_up 0.0" in scraped
        assert "arbitre_rate_limit_fallbacks_total 2.0" in scraped
        redis.start()
        eventually(lambda: state() == up and redis.client.keys("arbitre:rate:*"), "shared limits")
        with redis.frozen():
            assert state() == down


def test_sigterm_finishes_requests_and_ends_streams(redis, http):
    with replica(redis) as service:
        game = http.post(f"{service.url}/v1/games", json={"game": "coinche"}).json()
        url = f"{service.url}/v1/games/{game['id']}/stream?token={game['spectator_token']}"
        with (
            http.stream("GET", url) as stream,
            socket.create_connection(("127.0.0.1", service.port), 60) as idle,
            socket.create_connection(("127.0.0.1", service.port), 60) as busy,
        ):
            head = "HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n"
            busy.sendall(f"POST {DEAL} {head}".encode())
            assert busy.recv(100).startswith(b"HTTP/1.1 100")
            assert stream.status_code == 200
            service.process.terminate()
            # A stream that is cut rather than ended raises here.
            stream.read()
            assert idle.recv(1) == b""
            busy.sendall(b"{}")
            answer = HTTPResponse(busy)
            answer.begin()
            assert (answer.status, json.load(answer)["phase"]) == (200, "auction")
        assert service.process.wait(60) == 0


class Writer:
    """Records results on one game, through each replica in turn, as a phone would."""

    def __init__(self, http, urls):
        self.http, self.urls = http, urls
        game = http.post(f"{urls[0]}/v1/games", json={"game": "bridge"}).json()
        self.path = f"/v1/games/{game['id']}/events"
        self.token = {"Authorization": f"Bearer {game['token']}"}
        self.acknowledged = []

    def write(self, stop):
        turns = count()
        while not stop.wait(0.01):
            seq = len(self.acknowledged)
            event = {"type": "result", "contract": "3NT", "declarer": "N", "board": seq % 32 + 1}
            event["declarer_tricks"] = seq % 13
            if seq % 2:
                # However long the restart takes, the game does not run out of deals.
                event = {"type": "undo"}
            try:
                response = self.http.post(
                    self.urls[next(turns) % 2] + self.path,
                    json={"after": seq, "events": [event]},
                    headers=self.token | {"Idempotency-Key": f"write-{seq}"},
                )
            except httpx.TransportError:
                continue
            assert (response.status_code, response.json()["seq"]) == (200, seq + 1)
            self.acknowledged.append((event, response.url.port))

    def stored(self, url):
        events = []
        while page := self.http.get(
            f"{url}{self.path}?after={len(events)}", headers=self.token
        ).json()["events"]:
            events += page
        return events


def test_a_restart_of_one_of_two_replicas_loses_no_acknowledged_write(redis, http):
    def each_writer_gets_through(service):
        def through(writer):
            return sum(port == service.port for _, port in writer.acknowledged)

        eventually(lambda: min(map(through, writers)) >= 5 or any(x.done() for x in jobs), "writes")

    stop = Event()
    with ExitStack() as stack:
        staying, leaving = (stack.enter_context(replica(redis)) for _ in range(2))
        urls = [staying.url, leaving.url]
        writers = [Writer(http, urls) for _ in range(WRITERS)]
        pool = stack.enter_context(ThreadPoolExecutor(WRITERS))
        jobs = [pool.submit(writer.write, stop) for writer in writers]
        try:
            each_writer_gets_through(leaving)
            leaving.process.terminate()
            assert leaving.process.wait(60) == 0
            restarted = stack.enter_context(replica(redis))
            urls[1] = restarted.url
            each_writer_gets_through(restarted)
        finally:
            stop.set()
        for job, writer in zip(jobs, writers, strict=True):
            job.result()
            stored = writer.stored(restarted.url)
            assert len(stored) == len(writer.acknowledged)
            for kept, (sent, _) in zip(stored, writer.acknowledged, strict=True):
                assert kept.items() >= sent.items()
