import gzip
import json

import httpx
import pytest

from tests.live.tables import SCORED, Table, bearer

GZIP = {"Accept-Encoding": "gzip, deflate, br"}
PLAYERS = {"N": "Marie-Claire", "E": "Jean-Pierre", "S": "Dominique", "W": "Françoise"}
LISTS = ("deals", "faults", "awards")
LOST = {"type": "result", "declarer": "N", "declarer_points": 60, "belote": "NS"}


@pytest.mark.parametrize(
    ("game", "rules", "result"),
    [
        ("bridge", "bridge-2017", SCORED),
        ("coinche", "lanespirit", LOST | {"contract": "100HX"}),
        ("coinche", "pagat", LOST | {"contract": "100HX"}),
        ("belote", "ffb-belote-2016", LOST | {"contract": "H"}),
    ],
)
def test_a_brief_game_of_results_is_under_3_kb_however_long(api, game, rules, result):
    endless = {} if game == "bridge" else {"house_rules": {"deals": 100}}
    table = Table(api, game, rules=rules, players=PLAYERS, **endless)
    written = table.send(*[result] * 100, query="?view=brief&lang=fr")
    assert written.json["counts"] == {"deals": 100, "faults": 0, "awards": 0}
    assert len(written.data) < 3000
    assert table.get("?view=Brief&lang=fr").data == written.data


def test_a_brief_state_is_the_full_one_with_the_latest_lines(api):
    fault = {"type": "fault", "fault": "table_talk", "seat": "N"}
    award = {"type": "award", "side": "NS", "points": 5}
    table = Table(api, "coinche", events=[LOST | {"contract": "80H"}, fault, award] * 2)
    for headers in (table.scorer, table.spectator):
        full, brief = table.get("", headers), table.get("?view=brief", headers)
        latest = {field: full.json[field][1:] for field in LISTS}
        assert brief.json == full.json | latest | {"counts": dict.fromkeys(LISTS, 2)}
        assert brief.headers["ETag"] != full.headers["ETag"]


def test_an_unknown_view_is_refused_before_anything_is_written(api):
    table = Table(api)
    assert table.send(SCORED, query="?view=short").status_code == 422
    assert table.log() == []


def test_brief_rulesets_have_no_options(api):
    full, brief = (api.send("GET", f"/v1/rulesets?view={view}").json for view in ("full", "brief"))
    for book in full["rulesets"]:
        del book["options"]
    assert brief == full


@pytest.mark.parametrize("path", ["/v1/rulesets", "/openapi.yaml", "/docs/assets/swagger-ui.css"])
def test_large_answers_are_compressed_for_those_who_ask(api, path):
    plain, packed = api.client.get(path), api.client.get(path, headers=GZIP)
    assert gzip.decompress(packed.data) == plain.data
    assert packed.headers["Content-Encoding"] == "gzip"
    assert packed.content_length == len(packed.data) < len(plain.data)
    assert "Accept-Encoding" in plain.vary
    assert plain.vary == packed.vary
    assert api.client.get(path, headers={"Accept-Encoding": "gzip;q=0, *"}).data == plain.data


def test_a_compressed_answer_has_a_weak_tag_that_gets_a_304(api):
    table = Table(api, events=[SCORED] * 10)
    for path in (table.path, "/openapi.yaml"):
        plain = api.client.get(path, headers=table.scorer)
        packed = api.client.get(path, headers=table.scorer | GZIP)
        assert packed.headers["ETag"] == f"W/{plain.headers['ETag']}"
        for first in (plain, packed):
            known = {"If-None-Match": first.headers["ETag"]}
            again = api.client.get(path, headers=table.scorer | GZIP | known)
            assert (again.status_code, again.data) == (304, b"")
            assert (again.headers["ETag"], again.vary) == (packed.headers["ETag"], packed.vary)


def test_a_range_is_cut_from_the_plain_file(api):
    part = api.client.get("/openapi.yaml", headers=GZIP | {"Range": "bytes=0-4999"})
    assert part.data == api.client.get("/openapi.yaml").data[:5000]


def test_an_answer_that_holds_a_token_is_never_compressed(api):
    post, teams = api.client.post, [f"Team {number}" for number in range(40)]
    game = post("/v1/games", json={"game": "bridge", "events": [SCORED] * 10}, headers=GZIP)
    setup = {"game": "belote", "teams": teams, "rounds": 3}
    made = post("/v1/tournaments", json=setup, headers=GZIP)
    path, organiser = made.location, bearer(made.json["token"]) | GZIP
    drawn = post(f"{path}/events", json={"events": [{"type": "draw"}]}, headers=organiser)
    for response in (game, made, drawn, api.client.get(path, headers=organiser)):
        assert len(response.data) > 2048
        assert b'"token"' in response.data
    watched = api.client.get(path, headers=bearer(made.json["spectator_token"]) | GZIP)
    assert b'"token"' not in gzip.decompress(watched.data)


def test_a_brief_stream_is_not_held_back(service):
    with httpx.Client(base_url=service.url, timeout=60, trust_env=False) as http:
        made = http.post("/v1/games", json={"game": "bridge", "events": [SCORED] * 20}).json()
        path = f"/v1/games/{made['id']}/stream?view=brief&after=19"
        with http.stream("GET", path, headers=bearer(made["token"])) as stream:
            data = next(line for line in stream.iter_lines() if line.startswith("data:"))
    assert "Content-Encoding" not in stream.headers
    assert [deal["number"] for deal in json.loads(data[5:])["state"]["deals"]] == [20]
