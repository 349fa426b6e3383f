"""Slow, stalled and malformed clients, on the real server."""

import json
import select
import socket
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection, HTTPResponse

import httpx
import pytest

from tests.support.service import environment, serving
from tests.support.waiting import eventually

POST = b"POST /v1/bridge/deal HTTP/1.1\r\nHost: x\r\n"


def serving_with(**settings):
    return serving(env=environment(settings))


@pytest.fixture(scope="module")
def strict():
    with serving_with(client_timeout_seconds=1, idle_timeout_seconds=1) as service:
        yield service


@pytest.fixture(scope="module")
def small():
    """Patient, so that a test which is held up is not taken for a slow client."""
    limits = {"max_connections": 5, "max_streams": 0, "max_body_bytes": 40_000}
    with serving_with(client_timeout_seconds=3600, **limits) as service:
        yield service


def connect(service, data=b""):
    client = socket.create_connection(("127.0.0.1", service.port), timeout=60)
    client.sendall(data)
    return client


def problem(client):
    response = HTTPResponse(client)
    response.begin()
    assert response.headers["Content-Type"] == "application/problem+json"
    return response.status, json.load(response)["code"]


def test_stalled_clients_are_let_go(strict):
    with (
        connect(strict) as silent,
        connect(strict, POST) as in_head,
        connect(strict, POST + b"Content-Length: 50\r\n\r\n{") as in_body,
    ):
        assert problem(in_body) == (408, "too_slow")
        assert [each.recv(1) for each in (silent, in_head, in_body)] == [b""] * 3


def test_a_byte_now_and_then_does_not_keep_a_request_open(strict):
    with connect(strict, POST + b"Content-Length: 600\r\n\r\n") as client:
        while not select.select([client], [], [], 0.1)[0]:
            client.sendall(b" ")
        assert problem(client) == (408, "too_slow")


def test_a_client_that_never_reads_is_let_go(strict):
    def is_dropped():
        try:
            client.sendall(b" ")
        except ConnectionError:
            return True

    with connect(strict, b"GET /openapi.yaml HTTP/1.1\r\nHost: x\r\n\r\n" * 500) as client:
        assert eventually(is_dropped, "the server to hang up")


def test_a_body_that_is_cut_short_is_not_acted_on(small):
    with connect(small, POST + b"Content-Length: 50\r\n\r\n{}") as client:
        client.shutdown(socket.SHUT_WR)
        assert problem(client) == (400, "bad_request")


@pytest.mark.parametrize(("size", "status"), [(40_000, 200), (40_001, 413), (3_000_000, 413)])
@pytest.mark.parametrize("framed", [bytes, lambda body: iter([body])], ids=["whole", "chunked"])
def test_the_size_limit_is_exact_and_its_answer_arrives(small, framed, size, status):
    client = HTTPConnection("127.0.0.1", small.port, timeout=60)
    client.request("POST", "/v1/bridge/deal", framed(b"{}".ljust(size)), {"Connection": "close"})
    assert client.getresponse().status == status
    client.close()


@pytest.mark.parametrize(
    ("data", "status"),
    [
        (b"hello\r\n\r\n", 400),
        (POST + b"Content-Length: -1\r\n\r\n", 400),
        (POST + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n", 400),
        (POST + b"Transfer-Encoding: brotli\r\n\r\n", 400),
        (b"GET /" + b"a" * 9000 + b" HTTP/1.1\r\n\r\n", 414),
        (POST + b"Cookie: " + b"a" * 9000 + b"\r\n\r\n", 431),
    ],
    ids=["no HTTP", "length", "chunk", "coding", "long address", "long header"],
)
def test_malformed_http_gets_a_problem_document(small, data, status):
    with connect(small, data) as client:
        assert problem(client) == (status, "bad_request")


def test_a_refused_body_is_never_read_as_the_next_request(small):
    hidden = b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"
    head = b"POST /nowhere HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % len(hidden)
    with connect(small, head) as client:
        assert problem(client) == (404, "not_found")
        client.sendall(hidden + POST + b"Content-Length: 1\r\n\r\n{")
        assert problem(client) == (400, "unreadable_body")


def test_more_stalled_clients_than_places_do_not_keep_others_out(small):
    with ExitStack() as stack:
        for stalled in [b"", POST, POST + b"Content-Length: 50\r\n\r\n{"] * 10:
            with suppress(ConnectionError):
                stack.enter_context(connect(small, stalled))
        assert httpx.post(f"{small.url}/v1/bridge/deal", json={}, timeout=60).status_code == 200


def test_an_answer_with_no_body_is_sent_at_once_on_a_kept_connection(small):
    with closing(HTTPConnection("127.0.0.1", small.port, timeout=60)) as client:
        for method, body in (("HEAD", False), ("GET", True), ("HEAD", False)):
            client.request(method, "/healthz")
            response = client.getresponse()
            assert (response.status, bool(response.read())) == (200, body)


def test_a_client_that_asks_before_sending_its_body_is_told_to_go_on(small):
    with connect(small, POST + b"Expect: 100-continue\r\nContent-Length: 1\r\n\r\n") as client:
        assert client.recv(100).startswith(b"HTTP/1.1 100 Continue")
        client.sendall(b"{")
        assert problem(client) == (400, "unreadable_body")
