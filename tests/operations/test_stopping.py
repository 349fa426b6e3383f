"""Signals, and a temporary folder that is full or gone, on the real server."""

import json
import os
import shutil
import signal
import socket
from contextlib import ExitStack, contextmanager

import pytest

from tests.live.over_http import RemoteTable
from tests.support.disk import fill, small_disk
from tests.support.service import serving
from tests.support.waiting import eventually


@contextmanager
def logged_service(log, workers, env=None):
    with (
        log.open("w") as file,
        serving(workers, env, stdout=file, stderr=file, start_new_session=True) as service,
    ):
        yield service


def lines(log):
    """A traceback that is printed, not logged, is not JSON."""
    return [json.loads(line) for line in log.read_text("utf-8").splitlines()]


@pytest.mark.parametrize(
    "stop",
    [
        pytest.param(lambda pid: os.kill(pid, signal.SIGTERM), id="SIGTERM"),
        pytest.param(lambda pid: os.killpg(pid, signal.SIGINT), id="Ctrl-C"),
    ],
)
def test_stopping_prints_no_traceback(http, tmp_path, stop):
    with logged_service(tmp_path / "log", 2) as service, ExitStack() as stack:
        messages = stack.enter_context(RemoteTable(http, service).stream(service))
        address = "127.0.0.1", service.port
        _silent, used = (stack.enter_context(socket.create_connection(address)) for _ in range(2))
        used.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
        assert used.recv(1000).startswith(b"HTTP/1.1 200")
        stop(service.process.pid)
        assert list(messages) == [{"retry": "1000"}]
        assert service.process.wait(20) == 0
    assert [line for line in lines(tmp_path / "log") if line["level"] != "info"] == []


def test_ctrl_c_does_not_wait_for_a_slow_request(tmp_path):
    with (
        logged_service(tmp_path / "log", 1) as service,
        socket.create_connection(("127.0.0.1", service.port)) as slow,
    ):
        head = b"Host: x\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n"
        slow.sendall(b"POST /v1/bridge/deal HTTP/1.1\r\n" + head)
        assert slow.recv(100).startswith(b"HTTP/1.1 100")
        os.killpg(service.process.pid, signal.SIGINT)
        assert service.process.wait(15) == 0
    assert [line for line in lines(tmp_path / "log") if line["level"] != "info"] == []


def assert_counts_through(http, fault, folder, log):
    def workers():
        return [line["pid"] for line in lines(log) if "Booting worker" in line["message"]]

    with logged_service(log, 1, {"TMPDIR": str(folder)}) as service:
        with RemoteTable(http, service).stream(service):
            fault(folder)
            assert http.post(f"{service.url}/v1/bridge/deal", json={}).status_code == 200
            assert "arbitre_open_streams 1.0" in http.get(f"{service.url}/metrics").text
            os.kill(workers()[0], signal.SIGKILL)
        eventually(lambda: len(workers()) == 2, "a new worker")
        assert http.post(f"{service.url}/v1/bridge/deal", json={}).status_code == 200
        scraped = http.get(f"{service.url}/metrics").text
    assert 'requests_total{method="POST",route="/v1/bridge/deal",status="200"} 2.0' in scraped
    assert 'seconds_bucket{le="+Inf",route="/v1/bridge/deal"} 2.0' in scraped
    assert "arbitre_open_streams 0.0" in scraped


def test_a_removed_temporary_folder_stops_nothing(http, tmp_path):
    (folder := tmp_path / "tmp").mkdir()
    assert_counts_through(http, shutil.rmtree, folder, tmp_path / "log")


def test_a_full_temporary_folder_stops_nothing(http, tmp_path):
    with small_disk(tmp_path / "tmp") as folder:
        assert_counts_through(http, fill, folder, tmp_path / "log")
