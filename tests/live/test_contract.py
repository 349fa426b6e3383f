"""What every store must do: SQLite, Redis and Redis Cluster."""

from uuid import uuid4

import pytest

from arbitre.api.services import services
from tests.live.tables import SCORED, UNDO, Table, bearer, keyed, refusal, replica
from tests.support.client import codes
from tests.support.waiting import eventually

DEAL = {"type": "deal"}


def call(text):
    return {"type": "call", "call": text}


def test_any_replica_serves_any_game(one, other):
    table = Table(one, scoring="chicago")
    assert (table.created["seq"], table.created["scoring"]) == (0, "chicago")
    table.add(SCORED, after=0, via=other)
    state = table.add(SCORED, after=1)
    assert (state["id"], state["seq"], state["totals"]["NS"]) == (table.id, 2, 180)
    assert table.get(via=other).json == state


@pytest.mark.parametrize("after", [0, 2])
def test_a_stale_write_is_told_the_seq(one, other, after):
    table = Table(one)
    table.get()
    table.add(SCORED, via=other)
    response = table.send(SCORED, after=after)
    assert (*refusal(response), response.json["seq"]) == (409, "stale_seq", 1)
    assert table.log() == [SCORED]


def test_a_replica_that_is_behind_does_not_refuse_what_is_possible(one, other):
    table = Table(one)
    table.get()
    table.add(DEAL, via=other)
    assert table.add(call("1S"))["current"]["contract"]["code"] == "1S"


def test_a_backlog_is_all_or_nothing(one):
    table = Table(one)
    before = table.add(DEAL, call("1S"))
    response = table.send(call("pass"), call("pass"), DEAL, key="backlog")
    assert refusal(response) == (422, "impossible_record")
    assert response.json["errors"][0]["pointer"] == "/events/2"
    assert table.get().json == before
    assert table.add(call("pass"), call("pass"), key="backlog")["seq"] == 4


def test_an_illegal_event_is_recorded_and_ruled_on(one):
    state = Table(one).add(DEAL, call("1S"), call("1H"))
    assert (state["seq"], codes(state["current"]["findings"])) == (3, ["insufficient_bid"])


def test_each_retry_gets_its_first_answer_whatever_came_later(one, other):
    table = Table(one)
    amend = SCORED | {"type": "amend", "deal": 1, "declarer_tricks": 9}
    writes = [[SCORED], [SCORED, DEAL], [call("1S")], [UNDO] * 3, [amend], [SCORED] * 2, [UNDO]]
    first = []
    for number, events in enumerate(writes):
        first.append(table.add(*events, key=f"k{number}"))
        for earlier, answer in enumerate(first):
            again = table.send(*writes[earlier], key=f"k{earlier}", via=(one, other)[earlier % 2])
            assert (again.json, again.headers["Idempotent-Replayed"]) == (answer, "true")
    assert table.log() == [event for events in writes for event in events]


def test_a_retry_is_not_stale_and_may_change_language(one):
    table = Table(one)
    english = table.add(SCORED, after=0, key="k")
    table.add(SCORED)
    french = table.add(SCORED, after=0, key="k", query="?lang=fr")
    assert (french["seq"], french["totals"]) == (1, english["totals"])
    assert french["deals"][0]["result"]["message"] != english["deals"][0]["result"]["message"]


def test_a_key_belongs_to_one_body_and_one_game(one):
    table = Table(one)
    table.add(SCORED, key="k")
    assert table.add(dict(reversed(SCORED.items())), key='"k"')["seq"] == 1
    assert refusal(table.send(DEAL, key="k")) == (422, "idempotency_key_reused")
    assert table.log() == [SCORED]
    assert Table(one).add(DEAL, key="k")["seq"] == 1


def create(api, key, address="127.0.0.1", headers=None, **fields):
    options = {"headers": keyed(key) | (headers or {}), "environ_base": {"REMOTE_ADDR": address}}
    return api.send("POST", "/v1/games", json={"game": "bridge", **fields}, **options)


def test_creation_can_be_retried_from_anywhere(one, other):
    key = str(uuid4())
    first = create(one, key).json
    path = f"/v1/games/{first['id']}"
    one.send("POST", f"{path}/events", json={"events": [SCORED]}, headers=bearer(first["token"]))
    again = create(other, key, address="127.0.0.2")
    assert (again.status_code, again.json, again.headers["Location"]) == (201, first, path)
    assert other.send("GET", path, headers=bearer(first["token"])).json["seq"] == 1
    assert refusal(create(one, key, scoring="rubber")) == (422, "idempotency_key_reused")
    assert create(one, key, headers={"X-API-Key": "another app"}).json["id"] != first["id"]


@pytest.mark.parametrize("key", ["game-1", "0" * 40])
def test_a_guessable_key_gives_a_stranger_another_game(one, key):
    first = create(one, key).json
    assert create(one, key).json == first
    stranger = create(one, key, address="127.0.0.2").json
    assert all(stranger[field] != first[field] for field in ("id", "token", "spectator_token"))


def test_the_log_is_canonical_and_paged(one):
    table = Table(one)
    table.add(DEAL, call("n: 1s"), call("Passe"), UNDO)
    logged = [DEAL, call("1S") | {"seat": "N"}, call("pass"), UNDO]
    first = table.get("/events?limit=3").json
    assert first == {"after": 0, "seq": 4, "more": True, "events": logged[:3]}
    rest = table.get("/events?after=3").json
    assert (rest["events"], rest["more"]) == (logged[3:], False)
    assert table.get("/events?after=9").json["events"] == []


def test_a_deleted_game_is_gone_for_every_replica(one, other):
    table = Table(one)
    table.add(SCORED, SCORED, key="k", via=other)
    assert one.send("DELETE", table.path, headers=table.scorer).status_code == 204
    assert refusal(table.send(SCORED, via=other)) == (404, "game_not_found")
    assert refusal(table.get(via=other)) == (404, "game_not_found")


def test_a_game_has_a_size_limit(place):
    table = Table(replica(place, max_events_per_game=3))
    table.add(SCORED, SCORED)
    assert refusal(table.send(SCORED, UNDO)) == (422, "game_full")
    full = table.add(SCORED, key="last")
    assert table.add(SCORED, key="last") == full


def test_a_backlog_can_be_as_long_as_a_game(one, other):
    table = Table(one)
    table.add(*[DEAL, UNDO] * 4999, SCORED, SCORED)
    state = table.get(via=other).json
    assert (state["seq"], len(state["deals"])) == (10_000, 2)


def test_each_write_sets_the_expiry_anew(place, one):
    brief = replica(place, game_ttl_seconds=1)

    def renewed():
        """On a busy machine, the second may pass between the two writes."""
        table = Table(one)
        table.add(SCORED, SCORED, key="k", via=brief)
        return table.send(SCORED).status_code == 200 and table

    kept, dropped = eventually(renewed, "two writes within a second"), Table(one)
    state = kept.get().json
    dropped.add(SCORED, via=brief)
    eventually(lambda: dropped.get().status_code == 404, "the game to expire")
    assert kept.get(via=brief).json == state
    assert kept.add(SCORED, SCORED, key="k")["seq"] == 2


def test_the_store_counts_the_events_of_many_games_at_once(one):
    new, played = Table(one), Table(one)
    played.add(SCORED, SCORED)
    store = services(one.client.application).store
    assert store.seqs({new.id, played.id, "0" * 32}) == {new.id: 0, played.id: 2}
