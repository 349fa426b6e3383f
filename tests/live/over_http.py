"""A live game on real service processes."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Barrier

import httpx

from tests.live.tables import bearer, keyed

OPENING = {"type": "deal"}


def marked(number):
    """An event that any game takes at any time, and that differs from all the others."""
    return {"type": "rename", "teams": {"NS": f"Team {number}"}}


def client():
    """Patient, and with a new connection each time, so that requests spread over the workers."""
    return httpx.Client(timeout=60, trust_env=False, headers={"Connection": "close"})


def at_once(count, act):
    barrier = Barrier(count)

    def when_all_are_ready(number):
        barrier.wait()
        return act(number)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(when_all_are_ready, range(count)))


class RemoteTable:
    def __init__(self, http, service):
        self.http = http
        self.created = http.post(f"{service.url}/v1/games", json={"game": "coinche"}).json()
        self.path = f"/v1/games/{self.created['id']}"
        self.scorer = bearer(self.created["token"])

    def send(self, service, *events, after=None, key=None):
        body, headers = {"after": after, "events": events}, self.scorer | keyed(key)
        return self.http.post(f"{service.url}{self.path}/events", json=body, headers=headers)

    def get(self, service, suffix=""):
        return self.http.get(f"{service.url}{self.path}{suffix}", headers=self.scorer)

    def log(self, service):
        return self.get(service, "/events").json()["events"]

    @contextmanager
    def stream(self, service, query="", headers=None):
        """As a browser's EventSource asks for it."""
        url = f"{service.url}{self.path}/stream?token={self.created['spectator_token']}{query}"
        with self.http.stream("GET", url, headers=headers) as response:
            assert response.headers["Content-Type"] == "text/event-stream"
            yield messages_of(response.iter_lines())


def messages_of(lines):
    """Each message's fields. A comment's name is the empty one."""
    fields = {}
    for line in lines:
        if line:
            name, _, value = line.partition(": ")
            fields[name] = json.loads(value) if name == "data" else value
        else:
            yield fields
            fields = {}


def next_data(messages):
    return next(message for message in messages if "data" in message)
