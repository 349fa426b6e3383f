"""A store that is down, frozen, full or locked, or that loses a write or its reply."""

import socket
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from threading import Event, Thread

import pytest

from tests.live.over_http import OPENING, RemoteTable, marked, next_data
from tests.live.tables import SCORED, Table, replica
from tests.support.redis import redis_server
from tests.support.service import free_port, serving
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def redis():
    with redis_server() as server:
        yield server


@contextmanager
def killed(server):
    server.kill()
    try:
        yield
    finally:
        server.start()


def assert_unavailable(response):
    assert (response.status_code, response.headers["Retry-After"]) == (503, "1")
    assert '"store_unavailable"' in response.text


def test_the_service_sits_out_an_outage_and_logs_no_token(http, redis, tmp_path):
    env = {"ARBITRE_REDIS_URL": redis.url, "ARBITRE_HEARTBEAT_SECONDS": "1"}
    with (
        (tmp_path / "log").open("w") as log,
        serving(1, env, stdout=log, stderr=subprocess.STDOUT) as service,
    ):
        table = RemoteTable(http, service)
        table.send(service, OPENING)
        with table.stream(service, "&after=1") as messages:
            for number, outage in enumerate((redis.frozen(), killed(redis))):

                def write(_=None, number=number):
                    return table.send(service, marked(number), key=f"k{number}")

                with outage, ThreadPoolExecutor(8) as pool:
                    answers = pool.map(write, range(8))
                    assert http.post(f"{service.url}/v1/bridge/sheet", json={}).status_code == 200
                    for answer in answers:
                        assert_unavailable(answer)
                eventually(lambda: write().status_code == 200, "the service to recover")
                assert next_data(messages)["data"]["event"] == marked(number)
            assert next(messages) == {"": "heartbeat"}
            assert table.log(service) == [OPENING, marked(0), marked(1)]
            service.process.terminate()
            assert not any("data" in message for message in messages)
    logged = (tmp_path / "log").read_text()
    assert "Redis is unavailable" in logged
    assert table.created["token"] not in logged
    assert table.created["spectator_token"] not in logged


def test_a_service_may_start_before_its_redis(redis):
    with killed(redis):
        api = replica({"redis_url": redis.url})
        assert_unavailable(api.send("POST", "/v1/games", json={"game": "bridge"}))
        assert api.client.get("/readyz").json["store"]["reachable"] is False
    assert Table(api).add(SCORED)["seq"] == 1


class ReplyLoser:
    """Stands between the service and Redis, and can drop the reply to one append."""

    def __init__(self, port):
        self.armed = Event()
        self.meanwhile = lambda: None
        self._port = port
        self._socket = socket.create_server(("127.0.0.1", free_port()))
        self.url = f"redis://127.0.0.1:{self._socket.getsockname()[1]}"
        Thread(target=self._accept, daemon=True).start()

    def close(self):
        self._socket.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                Thread(target=self._relay, args=self._socket.accept()[:1], daemon=True).start()

    def _relay(self, service):
        with service, socket.create_connection(("127.0.0.1", self._port)) as redis:
            doomed = Event()
            Thread(target=self._requests, args=(service, redis, doomed), daemon=True).start()
            while (reply := redis.recv(1 << 16)) and not doomed.is_set():
                service.sendall(reply)
            if doomed.is_set():
                self.meanwhile()
                service.shutdown(socket.SHUT_RDWR)

    def _requests(self, service, redis, doomed):
        with suppress(OSError):
            while request := service.recv(1 << 16):
                if self.armed.is_set() and b"arbitre:changed:" in request:
                    self.armed.clear()
                    doomed.set()
                redis.sendall(request)


@pytest.mark.parametrize("options", [{}, {"after": 1}, {"key": "k"}], ids=str)
def test_a_lost_reply_does_not_double_an_event(redis, options):
    overtaking, direct = SCORED | {"declarer": "E"}, replica({"redis_url": redis.url})
    with closing(ReplyLoser(redis.port)) as proxy:
        table = Table(replica({"redis_url": proxy.url}))
        table.add(SCORED)
        proxy.meanwhile = lambda: table.add(overtaking, via=direct)
        proxy.armed.set()
        assert table.add(SCORED, **options)["seq"] == 2
        assert table.log() == [SCORED, SCORED, overtaking]


def test_after_a_failover_nobody_keeps_to_the_lost_history(redis):
    """A replica that is promoted too soon lacks the last write, and another then takes its seq."""
    one, other = (replica({"redis_url": redis.url}) for _ in range(2))
    table = Table(one)
    table.add(SCORED)
    with closing(one.client.get(f"{table.path}/stream", headers=table.scorer)) as stream:
        chunks = iter(stream.response)
        assert b"id: 1" in next(chunks) + next(chunks)
        redis.client.rpop(f"arbitre:game:{{{table.id}}}:log")
        table.add(SCORED | {"declarer": "E"}, after=0, via=other)
        assert table.add(SCORED)["totals"] == {"NS": 0, "EW": 0}
        assert next(chunks).startswith(b"event: reset\nid: 2\n")


def test_a_full_redis_refuses_a_write_whole(redis):
    table = Table(replica({"redis_url": redis.url}))
    redis.client.config_set("maxmemory", 1)
    try:
        assert_unavailable(table.send(SCORED, SCORED, key="k"))
        assert table.log() == []
    finally:
        redis.client.config_set("maxmemory", 0)
    assert table.add(SCORED, SCORED, key="k")["seq"] == 2


def test_a_locked_sqlite_file_holds_up_only_its_writers(http, tmp_path):
    def reads_while_a_write_waits():
        write, reads = pool.submit(table.send, service, OPENING), 0
        while not write.done():
            reads += table.get(service).status_code == 200
        assert_unavailable(write.result())
        return reads

    with serving(1, {"ARBITRE_DATA_DIR": str(tmp_path)}, stderr=subprocess.DEVNULL) as service:
        table = RemoteTable(http, service)
        with (
            closing(sqlite3.connect(tmp_path / "games.sqlite3")) as db,
            ThreadPoolExecutor() as pool,
        ):
            db.execute("BEGIN IMMEDIATE")
            eventually(lambda: reads_while_a_write_waits() > 3, "reads to pass a waiting write")
        assert table.send(service, OPENING).json()["seq"] == 1
