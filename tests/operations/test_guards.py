from ipaddress import ip_network

import pytest

from arbitre.api.middleware.proxies import client_address
from arbitre.app import create_app
from arbitre.settings import Settings
from tests.support.client import Api
from tests.support.contract import spec
from tests.support.service import environment

DEAL = "/v1/bridge/deal"
PAGE = "https://app.example.com"


@pytest.fixture
def guarded(tmp_path):
    def make(**settings):
        environ = environment(settings | {"data_dir": tmp_path})
        return Api(create_app(Settings.from_environment(environ)))

    return make


def ask(api, peer="192.0.2.1", **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return api.send("POST", DEAL, json={}, headers=headers, environ_base={"REMOTE_ADDR": peer})


def test_any_listed_key_opens_the_api(guarded):
    api = guarded(api_keys="old-key,new-key")
    sent = ["old-key", "new-key", "", "new-ke", "NEW-KEY", "old-key,new-key", "clé"]
    assert [ask(api, X_API_Key=key).status_code for key in sent] == [200, 200] + [401] * 5
    assert "X-API-Key" in ask(api, Accept_Language="fr").json["detail"]


def test_every_v1_route_but_the_stream_needs_the_key_and_no_other_route_does(guarded):
    api = guarded(api_keys="key")
    for path, operations in spec()["paths"].items():
        for method in operations.keys() - {"parameters"}:
            response = api.send(method.upper(), path.replace("{", "").replace("}", ""))
            refused = response.status_code == 401 and response.json["code"] == "api_key_required"
            assert refused == (path.startswith("/v1/") and not path.endswith("/stream")), path


def test_a_stream_opens_on_its_game_token_alone(guarded):
    api = guarded(api_keys="key")
    game = api.send(
        "POST", "/v1/games", json={"game": "coinche"}, headers={"X-API-Key": "key"}
    ).json
    stream = f"/v1/games/{game['id']}/stream"
    with api.client.get(f"{stream}?token={game['spectator_token']}") as response:
        assert (response.status_code, response.mimetype) == (200, "text/event-stream")
    assert api.client.get(stream).status_code == 401


def test_one_caller_cannot_take_every_stream(guarded):
    def listen(peer, token):
        url = f"/v1/games/{game['id']}/stream?token={token}"
        return api.client.get(url, environ_base={"REMOTE_ADDR": peer})

    def status(peer, token=None):
        with listen(peer, token or game["spectator_token"]) as response:
            return response.status_code

    api = guarded(max_streams_per_client="2")
    game = api.post("/v1/games", {"game": "coinche"}, 201)
    assert [status("2001:db8::1", "wrong") for _ in range(3)] == [401] * 3
    with listen("2001:db8::1", game["spectator_token"]):
        with listen("2001:db8::2", game["spectator_token"]):
            assert [status("2001:db8::3"), status("192.0.2.1")] == [429, 200]
            assert ask(api, "2001:db8::1").status_code == 200
        assert status("2001:db8::3") == 200


def test_past_the_rate_limit_only_that_caller_waits(guarded):
    api = guarded(rate_limit="2/hour")
    assert [ask(api).status_code for _ in range(3)] == [200, 200, 429]
    refusal = ask(api, X_Forwarded_For="198.51.100.7", X_API_Key="made-up")
    assert refusal.json["code"] == "rate_limited"
    assert 0 < int(refusal.headers["Retry-After"]) <= 3600
    assert ask(api, "192.0.2.2").status_code == 200
    assert api.client.get("/healthz", environ_base={"REMOTE_ADDR": "192.0.2.1"}).status_code == 200


def test_wrong_keys_are_limited_too_and_do_not_use_up_a_good_one(guarded):
    api = guarded(rate_limit="1/hour", api_keys="a,b")
    assert [ask(api, X_API_Key=key).status_code for key in "xyaab"] == [401, 429, 200, 429, 200]


def test_behind_a_proxy_the_limit_follows_the_client(guarded):
    api = guarded(rate_limit="1/hour", trusted_proxies="10.0.0.0/8")
    chains = ["192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.1", "2001:db8::1", "2001:db8::2"]
    statuses = [ask(api, "10.0.0.1", X_Forwarded_For=chain).status_code for chain in chains]
    assert statuses == [200, 200, 429, 200, 429]


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
        ("10.0.0.1", "", "10.0.0.1"),
        ("10.0.0.1", "203.0.113.5, 198.51.100.7, 10.0.0.2", "198.51.100.7"),
        ("::ffff:10.0.0.1", "198.51.100.7:5123", "198.51.100.7"),
        ("10.0.0.1", "[2001:db8::1]:443", "2001:db8::1"),
        ("10.0.0.1", "198.51.100.7, unknown", "10.0.0.1"),
    ],
)
def test_the_client_is_the_first_stranger_from_the_right(peer, forwarded, client):
    assert client_address(peer, forwarded, [ip_network("10.0.0.0/8")]) == client


def test_a_listed_origin_can_send_a_key_and_read_a_refusal(guarded):
    api = guarded(cors_origins=PAGE, api_keys="key")
    preflight = api.client.options(DEAL, headers={"Origin": PAGE})
    assert (preflight.status_code, preflight.headers["Access-Control-Allow-Origin"]) == (200, PAGE)
    assert {"X-API-Key", "Idempotency-Key"} <= set(preflight.access_control_allow_headers)
    refusal = ask(api, Origin=PAGE)
    assert (refusal.status_code, refusal.access_control_allow_origin) == (401, PAGE)
    assert "Retry-After" in refusal.access_control_expose_headers
    assert set(refusal.vary) == {"Accept-Language", "Origin"}


@pytest.mark.parametrize(("origins", "allowed"), [("", None), (PAGE, None), ("*", "*")])
def test_another_origin(guarded, origins, allowed):
    response = ask(guarded(cors_origins=origins), Origin=f"{PAGE}.example.net")
    assert response.access_control_allow_origin == allowed


@pytest.mark.parametrize(("depth", "status"), [(32, 422), (33, 400), (900, 400), (5000, 400)])
@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"a":', "}")])
def test_nesting_is_limited(api, opening, closing, depth, status):
    response = api.send("POST", DEAL, data=opening * depth + "1" + closing * depth)
    assert response.status_code == status
    assert ("32 deep" in response.json["detail"]) == (status == 400)


@pytest.mark.parametrize(
    ("sent", "kept"), [("trace-7.a", True), ("a b", False), ("x" * 200, False)]
)
def test_a_sound_request_id_comes_back(api, sent, kept):
    answered = ask(api, X_Request_ID=sent).headers["X-Request-ID"]
    assert answered
    assert (answered == sent) == kept
