"""Races, retries, streams and crashes, with two service processes on one store."""

import os
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from uuid import uuid4

import httpx
import pytest

from tests.live.over_http import OPENING, RemoteTable, at_once, marked, next_data
from tests.live.tables import keyed
from tests.support.processes import children, on_linux
from tests.support.waiting import eventually


@pytest.fixture
def table(http, pair):
    table = RemoteTable(http, pair[0])
    table.send(pair[1], OPENING).raise_for_status()
    return table


def test_one_of_sixteen_racing_writers_wins(pair, table):
    answers = at_once(16, lambda n: table.send(pair[n % 2], marked(n), after=1, key=f"k{n}"))
    statuses = [each.status_code for each in answers]
    assert Counter(statuses) == {200: 1, 409: 15}
    assert {each.json()["seq"] for each in answers} == {2}
    assert table.log(pair[0]) == [OPENING, marked(statuses.index(200))]


def test_writers_with_no_after_all_get_in(pair, table):
    answers = at_once(16, lambda n: table.send(pair[n % 2], marked(n)).json())
    log = table.log(pair[0])
    assert [log[each["seq"] - 1] for each in answers] == [marked(n) for n in range(16)]
    assert len(log) == 17


@pytest.mark.parametrize("after", [1, None])
def test_a_storm_of_retries_appends_once(pair, table, after):
    answers = at_once(24, lambda n: table.send(pair[n % 2], marked(0), after=after, key="k"))
    assert {(each.status_code, each.text) for each in answers} == {(200, table.get(pair[0]).text)}
    assert sum("Idempotent-Replayed" not in each.headers for each in answers) == 1
    assert table.log(pair[1]) == [OPENING, marked(0)]


def test_a_storm_of_creations_makes_one_game(http, pair):
    sent = {"json": {"game": "bridge"}, "headers": keyed(str(uuid4()))}
    answers = at_once(12, lambda n: http.post(f"{pair[n % 2].url}/v1/games", **sent))
    assert {(each.status_code, each.text) for each in answers} == {(201, answers[0].text)}


def test_a_stream_hears_the_other_service_and_resumes_without_a_gap(http, pair, table):
    with table.stream(pair[0]) as messages:
        assert next_data(messages)["data"]["event"] == OPENING
        for number in range(2):
            table.send(pair[1], marked(number))
            data = next_data(messages)["data"]
            assert (data["event"], data["state"]["seq"]) == (marked(number), number + 2)
    with ThreadPoolExecutor(4) as pool:
        pool.map(lambda n: table.send(pair[n % 2], marked(n)), range(2, 22))
        with table.stream(pair[1], "&after=0", {"Last-Event-ID": "3"}) as messages:
            heard = [next_data(messages) for _ in range(20)]
            assert [int(each["id"]) for each in heard] == list(range(4, 24))
            assert [each["data"]["event"] for each in heard] == table.log(pair[0])[3:]
            http.delete(pair[0].url + table.path, headers=table.scorer)
            assert [each["event"] for each in messages] == ["deleted"]


def workers_of(service):
    """Waits for one, since the master may still be replacing the last that was killed."""
    return eventually(lambda: children(service.process.pid), "a worker to kill")


@on_linux
def test_no_acknowledged_event_is_lost_or_doubled_by_kill_9(request, place, pair, table):
    acknowledged, allowed = {}, [0]

    def write(number):
        while number > allowed[0]:
            time.sleep(0.005)
        for attempt in range(2000):
            with suppress(httpx.TransportError):
                answer = table.send(pair[(number + attempt) % 2], marked(number), key=f"k{number}")
                if answer.status_code != 503:
                    acknowledged[number] = answer.raise_for_status().json()["seq"]
                    return
            time.sleep(0.02)

    def kill_workers():
        for pid in workers_of(pair[0]) | workers_of(pair[1]):
            os.kill(pid, signal.SIGKILL)

    servers = []
    if "redis_url" in place:
        on_cluster = request.node.callspec.params["place"] == "cluster"
        found = request.getfixturevalue("cluster" if on_cluster else "lone_redis")
        servers = found if on_cluster else [found]
    for server in servers:
        # With everysec, Redis answers from memory while an fsync is under way.
        server.client.config_set("appendfsync", "always")

    def kill_redis():
        for server in servers:
            server.kill()
        for server in servers:
            server.start()

    crashes = [kill_workers, kill_redis] if servers else [kill_workers]
    with ThreadPoolExecutor(8) as pool:
        writes = pool.map(write, range(count := 60 * len(crashes)))
        try:
            for crash in crashes:
                midway = allowed[0] + 15
                allowed[0] += 60
                eventually(lambda midway=midway: len(acknowledged) > midway, "load to build up")
                crash()
        finally:
            allowed[0] = count
        list(writes)
    log = table.log(pair[0])
    assert len(log) == 1 + count
    assert [log[acknowledged[n] - 1] for n in range(count)] == [marked(n) for n in range(count)]
