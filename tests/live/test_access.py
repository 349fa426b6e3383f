"""Who may do what, and what a request must look like."""

from contextlib import closing

import pytest

from arbitre.api.services import services
from tests.live.tables import SCORED, Table, bearer, keyed, replica


@pytest.fixture
def table(api):
    return Table(api)


@pytest.mark.parametrize(
    ("method", "suffix"),
    [("GET", ""), ("GET", "/events"), ("GET", "/stream"), ("POST", "/events"), ("DELETE", "")],
)
def test_every_route_needs_this_games_token(api, table, method, suffix):
    for headers in (
        {},
        bearer(""),
        bearer("é"),
        Table(api).scorer,
        {"Authorization": "Basic eA=="},
    ):
        response = api.send(method, table.path + suffix, headers=headers, json={"events": [SCORED]})
        assert (response.status_code, response.json["code"]) == (401, "invalid_token")
        assert response.headers["WWW-Authenticate"].startswith("Bearer")
    for unknown in ("0" * 32, "{x}", table.id + "%0A"):
        response = api.send(method, f"/v1/games/{unknown}{suffix}", headers=table.scorer)
        assert (response.status_code, response.json["code"]) == (404, "game_not_found")


def test_a_spectator_cannot_write_nor_replay_a_write(api, table):
    table.add(SCORED, key="k")
    body, headers = {"after": None, "events": [SCORED]}, table.spectator | keyed("k")
    assert api.send("POST", f"{table.path}/events", json=body, headers=headers).status_code == 403
    assert api.send("DELETE", table.path, headers=table.spectator).status_code == 403
    assert table.get(headers=table.spectator).json["seq"] == 1


def test_only_the_spectator_token_goes_in_the_query(api, table):
    for field, status in (("spectator_token", 200), ("token", 401)):
        assert api.send("GET", f"{table.path}?token={table.created[field]}").status_code == status


def test_no_token_or_key_is_stored(tmp_path, lone_redis):
    key = "7c9e6679-7425-40de-944b-e07fc1f90ae7"
    secrets = [key]
    for place in ({"data_dir": tmp_path}, {"redis_url": lone_redis.url}):
        api = replica(place)
        made = api.send("POST", "/v1/games", json={"game": "bridge"}, headers=keyed(key)).json
        secrets += [made["token"], made["spectator_token"]]
    redis = lone_redis.client
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir()) + b"".join(redis.keys())
    stored += b"".join(redis.lrange(f"arbitre:game:{{{made['id']}}}:log", 0, -1))
    stored += b"".join(map(redis.get, redis.keys("arbitre:claim:*")))
    assert stored.count(b'"spectator_token"') >= 2
    assert [secret for secret in secrets if secret.encode() in stored] == []


def test_the_etag_follows_the_state_the_language_and_the_token(table):
    etag = table.get().headers["ETag"]
    known = {"If-None-Match": f'"other", W/{etag}'}
    unchanged = table.get(headers=table.scorer | known)
    assert (unchanged.status_code, unchanged.data, unchanged.headers["ETag"]) == (304, b"", etag)
    assert table.get("?lang=fr", table.scorer | known).status_code == 200
    assert table.get(headers=table.spectator | known).status_code == 200
    table.add(SCORED)
    assert table.get(headers=table.scorer | known).status_code == 200


@pytest.mark.parametrize(
    "players", [{"s": '"\n<i>', "north": " Zoé ", "E": ""}, ["Zoé", " ", '"\n<i>']]
)
def test_names_are_kept_as_text(api, players):
    assert Table(api, players=players).get().json["players"] == {"N": "Zoé", "S": '"\n<i>'}


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ([], ""),
        ({}, "/game"),
        ({"game": "tarot"}, "/game"),
        ({"game": "coinche", "scoring": "rubber"}, "/scoring"),
        ({"game": "coinche", "rules": "bridge-2017"}, "/rules"),
        ({"game": "bridge", "players": {"N": "x" * 81}}, "/players/N"),
    ],
)
def test_a_bad_creation_names_its_fault(api, body, pointer):
    assert api.refusal("/v1/games", body)[0] == pointer


def test_a_bad_request_names_its_fault(table):
    for response, named in (
        (table.send(), "at least one event"),
        (table.send(SCORED, after=-1), "whole number"),
        (table.send(SCORED, key="k" * 256), "Idempotency-Key"),
        (table.get("/events?limit=0"), "limit"),
        (table.get("/stream", table.scorer | {"Last-Event-ID": "x"}), "Last-Event-ID"),
    ):
        assert (response.status_code, named in response.json["detail"]) == (422, True)
    assert table.log() == []


def test_a_worker_holds_only_so_many_streams(tmp_path):
    table = Table(api := replica({"data_dir": tmp_path}, max_streams=1))
    with closing(api.client.get(f"{table.path}/stream?after=9", headers=table.scorer)) as stream:
        chunks = iter(stream.response)
        assert b"event: reset\nid: 0\n" in next(chunks) + next(chunks)
        assert table.get("/stream").json["code"] == "too_many_streams"
    assert services(api.client.application).streams.count == 0
