"""Large requests share one worker's memory."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from arbitre.api import memory_limit
from arbitre.api.requests import body
from arbitre.api.responses import answer
from arbitre.api.services import services
from arbitre.api.static_files import WEB
from arbitre.app import create_app
from arbitre.settings import Settings
from tests.support.client import Api

DEAL = "/v1/bridge/deal"
LARGE = b"{}".ljust(100_000)
FILE = (WEB / "samples/two-tricks.pbn").read_bytes().ljust(100_000, b"\n")


@pytest.fixture
def app(tmp_path):
    return create_app(Settings(data_dir=tmp_path, max_buffered_bytes=250_000))


def test_an_answer_counts_until_it_is_read(app):
    api = Api(app)
    batch = b'{"deals": [%b{}]}' % (b"{}," * 999)
    with api.client.post("/v1/bridge/batch", data=batch.ljust(100_000)) as unread:
        assert unread.content_length > 250_000
        refusal = api.send("POST", DEAL, data=LARGE)
        assert (refusal.json["code"], refusal.headers["Retry-After"]) == ("server_busy", "5")
        assert api.send("POST", DEAL, json={}).status_code == 200
    assert api.send("POST", DEAL, data=LARGE).status_code == 200


@pytest.mark.parametrize(("start", "status"), [(b"{}", 200), (b"{", 400), (b'{"a": 1}', 422)])
def test_a_lone_request_fits_and_gives_all_back(app, start, status):
    assert Api(app).send("POST", DEAL, data=start.ljust(300_000)).status_code == status
    assert services(app).memory_limit.held == 0


def test_large_bodies_take_turns_while_files_and_small_ones_pass(app, monkeypatch):
    @app.post("/long")
    def long():
        body()
        begun.set()
        assert done.wait(60)
        return answer({})

    monkeypatch.setattr(memory_limit, "_TURN_SECONDS", 0.01)
    begun, done, api = Event(), Event(), Api(app)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(lambda: app.test_client().post("/long", data=LARGE).json)
        try:
            assert begun.wait(60)
            assert api.send("POST", DEAL, data=LARGE).json["code"] == "server_busy"
            assert api.send("POST", DEAL, json={}).status_code == 200
            assert api.send("POST", "/v1/bridge/import", data=FILE).status_code == 200
        finally:
            done.set()
    assert api.send("POST", DEAL, data=LARGE).status_code == 200
