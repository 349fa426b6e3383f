"""Logs and metrics, on the real server."""

import json
import logging
import os
import signal

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from arbitre import logs
from tests.support.service import serving
from tests.support.waiting import eventually

KEY = {"X-API-Key": "the-api-key"}


class Watched:
    def __init__(self, service, log):
        self.url = service.url
        self.log = log
        # No keep-alive, so that the requests spread over the workers.
        limits = httpx.Limits(max_keepalive_connections=0)
        self.http = httpx.Client(base_url=service.url, headers=KEY, limits=limits, timeout=60)

    def lines(self):
        return list(map(json.loads, self.log.read_text("utf-8").splitlines()))

    def workers(self):
        return [line["pid"] for line in self.lines() if "Booting worker" in line["message"]]

    def samples(self, name):
        families = text_string_to_metric_families(self.http.get("/metrics").text)
        return [sample for family in families for sample in family.samples if sample.name == name]

    def total(self, name, **labels):
        return sum(
            each.value for each in self.samples(name) if labels.items() <= each.labels.items()
        )


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    log = tmp_path_factory.mktemp("log") / "log"
    env = {"ARBITRE_API_KEYS": KEY["X-API-Key"], "ARBITRE_LOG_LEVEL": "debug"}
    with log.open("a") as file, serving(2, env, stdout=file, stderr=file) as service:
        yield Watched(service, log)


def test_a_request_is_logged_under_the_id_that_its_caller_got(watched):
    response = watched.http.post("/v1/bridge/deal", json={"dealr": "N"})
    id = response.headers["X-Request-ID"]
    (line,) = eventually(
        lambda: [each for each in watched.lines() if each.get("request_id") == id], "its line"
    )
    expected = {"method": "POST", "route": "/v1/bridge/deal", "status": 422, "client": "127.0.0.1"}
    assert line.items() >= (expected | {"code": "invalid_request"}).items()


def test_no_secret_is_logged_wherever_it_is_put(watched):
    game = watched.http.post("/v1/games", json={"game": "coinche"}).json()
    path, token = f"/v1/games/{game['id']}", game["spectator_token"]
    watched.http.get(path, headers={"Authorization": f"Bearer {game['token']}"})
    for url in (f"{path}?token={token}", f"{path}&token={token}", f"/{token}"):
        watched.http.get(url)
    assert watched.http.get(f"{path}?token={token}&a={'a' * 9000}").status_code == 414
    text = watched.log.read_text("utf-8")
    assert path in text
    assert [each for each in (token, game["token"], KEY["X-API-Key"]) if each in text] == []


def test_a_traceback_is_one_line_without_what_a_url_held(capfd, monkeypatch):
    # configure() replaces the root logger's handlers, so it is given a root of its own.
    monkeypatch.setattr(logging, "root", root := logging.RootLogger(logging.INFO))
    logs.configure("info")
    logging.captureWarnings(False)
    root.error("", exc_info=OSError("redis://:hunter2@redis:6379 and /stream?token=hunter3 \udc80"))
    traceback = json.loads(capfd.readouterr().out)["traceback"]
    assert "OSError: redis://…@redis:6379 and /stream?… " in traceback


def test_labels_are_bounded(watched):
    for path in ("/nowhere-1", "/v1/games/nowhere-2", "/v1/nowhere-3?nowhere=4"):
        watched.http.request("NOWHERE", path)
        watched.http.get(path)
    assert "nowhere" not in watched.http.get("/metrics").text.lower()
    assert watched.total("arbitre_http_requests_total", route="/v1/games/{id}") >= 1


def test_open_streams_are_counted(watched):
    game = watched.http.post("/v1/games", json={"game": "coinche"}).json()
    path, token = f"/v1/games/{game['id']}", game["token"]
    with watched.http.stream("GET", f"{path}/stream?token={game['spectator_token']}"):
        assert watched.total("arbitre_open_streams") == 1
        watched.http.delete(path, headers={"Authorization": f"Bearer {token}"})
        eventually(lambda: watched.total("arbitre_open_streams") == 0, "the stream to end")


def test_counts_add_up_over_workers_and_outlive_them(watched):
    route = "/v1/coinche/deal"
    eventually(lambda: len(watched.workers()) == 2, "both workers")
    first, second = watched.workers()
    for worker in (first, second):
        # Each in turn is held, so that the other has to answer.
        os.kill(worker, signal.SIGSTOP)
        try:
            for _ in range(5):
                watched.http.post(route, json={})
        finally:
            os.kill(worker, signal.SIGCONT)
    os.kill(first, signal.SIGKILL)
    eventually(lambda: len(watched.workers()) == 3, "a new worker")
    assert watched.total("arbitre_http_requests_total", route=route, status="200") == 10
    assert watched.total("arbitre_http_request_duration_seconds_count", route=route) == 10
    assert [each.value for each in watched.samples("arbitre_store_up")] == [1]
