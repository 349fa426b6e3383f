"""A stored game keeps its meaning in every later release."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from arbitre.bridge.scoring import duplicate
from arbitre.store import format as stored
from tests.live.hall import Phone
from tests.live.tables import SCORED, UNDO, Table, bearer, keyed, replica
from tests.store.write_samples import FOLDER, UNSTORED, meaning, phrase_values, stored_bytes
from tests.support.redis import redis_server
from tests.tournament.evening import DRAW

FORMATS = [FOLDER / f"format-{number}" for number in range(1, stored.FORMAT + 1)]


def read(folder, name):
    return json.loads((folder / f"{name}.json").read_text("utf-8"))


def as_known_then(now, then):
    """A state less the fields that were added after the sample was made."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_known_then(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_known_then, now, then))
    return now


def check_games(api, games):
    for game in games:
        path, headers = f"/v1/games/{game['id']}", bearer(game["token"])
        for language in ("fr", "en"):
            response = api.send("GET", f"{path}?lang={language}", headers=headers)
            assert response.status_code == 200, "Is a new option missing from LATER_OPTIONS?"
            assert "wording is not available" not in response.text
            assert as_known_then(response.json, game["states"][-1]) == game["states"][-1]
        assert api.send("GET", path, headers=bearer(game["spectator_token"])).status_code == 200
        for number, events in enumerate([*game["writes"], [game["next"]]]):
            sent = {
                "json": {"after": None, "events": events},
                "headers": headers | keyed(f"k{number}"),
            }
            state = api.send("POST", f"{path}/events", **sent).json
            then = [*game["states"], {"seq": game["states"][-1]["seq"] + 1}][number]
            assert as_known_then(state, then) == then


def check_tournaments(api, folder, store):
    """Their tables' tokens still work, their locks hold, and the next round can be drawn."""
    for each in read(folder, f"{store}-tournaments") if folder.name != "format-1" else ():
        path, headers = f"/v1/tournaments/{each['id']}", bearer(each["token"])
        state = api.send("GET", path, headers=headers).json
        assert as_known_then(state, each["state"]) == each["state"]
        locked = Phone(api, state["rounds"][0]["tables"][0]["game"])
        assert locked.send(UNDO).json["code"] == "game_locked"
        drawn = api.send("POST", f"{path}/events", json={"events": [DRAW]}, headers=headers)
        assert len(drawn.json["rounds"]) == 3


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
class TestSamples:
    def test_sqlite(self, folder, tmp_path):
        shutil.copy(folder / "games.sqlite3", tmp_path)
        check_games(replica({"data_dir": tmp_path}), read(folder, "sqlite-games"))
        check_tournaments(replica({"data_dir": tmp_path}), folder, "sqlite")

    def test_redis(self, folder):
        with redis_server() as redis:
            for key, (kind, value) in read(folder, "redis-keys").items():
                if kind == "list":
                    redis.client.rpush(key, *value)
                elif kind == "zset":
                    redis.client.zadd(key, {stored_bytes(page): seq for page, seq in value.items()})
                else:
                    redis.client.hset(
                        key, mapping={name: stored_bytes(each) for name, each in value.items()}
                    )
            check_games(replica({"redis_url": redis.url}), read(folder, "redis-games"))
            check_tournaments(replica({"redis_url": redis.url}), folder, "redis")

    def test_every_phrase_that_a_frozen_deal_can_hold_can_still_be_said(self, folder):
        """Keep the old key in the catalogues, and give the new wording a new one."""
        now = phrase_values()
        lost = [
            key
            for key, values in read(folder, "phrases").items()
            if not UNSTORED.match(key)
            and (key not in now or not set(now[key].split()) <= set(values.split()))
        ]
        assert lost == []


@pytest.fixture
def place(tmp_path):
    return {"data_dir": tmp_path}


def test_a_game_of_format_1_takes_the_new_events(place):
    shutil.copy(FORMATS[0] / "games.sqlite3", place["data_dir"])
    game = read(FORMATS[0], "sqlite-games")[-1]
    path, headers = f"/v1/games/{game['id']}", bearer(game["token"])
    old = replica(place).send("GET", path, headers=headers).json
    first = game["writes"][0][0]
    assert (old["created_at"], old["deals"][0]["entry"] | {"type": "result"}) == (None, first)
    assert [fault["seq"] for fault in old["faults"]][:1] == [2]
    events = [{"type": "strike", "seq": seq} for seq in (1, old["faults"][-1]["seq"])]
    events += [
        {"type": "award", "side": "NS", "points": 7},
        {"type": "rename", "teams": ["A", "B"]},
    ]
    state = (
        replica(place).send("POST", f"{path}/events", json={"events": events}, headers=headers).json
    )
    assert state == replica(place).send("GET", path, headers=headers).json
    log = [event for write in game["writes"] for event in write]
    sheet = {"house_rules": old["house_rules"], "events": log + events}
    fresh = replica(place).post("/v1/coinche/sheet", sheet)
    assert (state["totals"], len(state["faults"])) == (fresh["totals"], len(old["faults"]) - 1)
    assert state["totals"]["NS"] == old["totals"]["NS"] - 100 + 7
    assert state["updated_at"]


def rewrite(place, table, column, old, new):
    changed = f"CAST(replace({column}, ?, ?) AS BLOB)"
    query = f"UPDATE {table} SET {column} = {changed} WHERE instr({column}, ?)"
    with closing(sqlite3.connect(place["data_dir"] / "games.sqlite3")) as db, db:
        assert db.execute(query, (old, new, old.encode())).rowcount


def test_a_finished_deal_is_not_ruled_on_again_by_later_code(place, monkeypatch):
    deal = [{"type": "deal", "contract": "1NT", "declarer": "N"}]
    deal += [{"type": "claim", "declarer_tricks": 7}]
    table = Table(replica(place))
    assert table.add(*deal, *deal)["totals"]["NS"] == 180
    honest = duplicate.result
    changed = {"score": {"NS": 1, "EW": -1}}
    monkeypatch.setattr(
        duplicate, "result", lambda *given, **more: honest(*given, **more) | changed
    )
    later = replica(place)
    assert table.get(via=later).json["totals"]["NS"] == 180
    assert table.add({"type": "end"}, via=later)["totals"]["NS"] == 180
    assert table.add(UNDO, *deal, via=later)["totals"]["NS"] == 181
    assert table.add(UNDO, UNDO, via=replica(place))["totals"]["NS"] == 180


def test_a_game_keeps_its_own_rules_and_is_given_a_later_option(place, monkeypatch):
    table = Table(replica(place), "coinche", house_rules={"target": 700})
    assert table.get(via=replica(place)).json["target"] == 700
    rewrite(place, "log", "line", '"target":[700,"house_rule","house_rule"],', "")
    monkeypatch.setitem(stored.LATER_OPTIONS, "coinche", {"target": (900, "target_must_be")})
    assert table.get(via=replica(place)).json["target"] == 900


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (f'"format":{stored.FORMAT}', '"format":999'),
        ('"options":{', '"options":{"later":[1,"I","text"],'),
        ('"duplicate"', '"later"'),
        ('"type":"result"', '"type":"later"'),
    ],
)
def test_what_a_later_release_wrote_is_not_guessed_at(place, old, new):
    table = Table(replica(place))
    table.add(SCORED)
    rewrite(place, "log", "line", old, new)
    response = table.get(via=replica(place))
    assert (response.status_code, response.json["code"]) == (503, "game_too_new")


def test_an_unknown_phrase_costs_only_its_wording(place):
    table = Table(replica(place))
    before = table.add(SCORED, SCORED)
    rewrite(place, "pages", "page", '"$say":"', '"$say":"later.')
    after = table.get(via=replica(place)).json
    assert meaning(after) == meaning(before)
    assert "wording is not available" in after["deals"][0]["result"]["message"]
