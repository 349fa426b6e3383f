"""No request holds up the others: it pauses, or it is refused at once."""

import gc
from collections import Counter
from itertools import count
from types import SimpleNamespace

import gevent
import pytest

from arbitre import pacing
from arbitre.api.services import services
from arbitre.schemas import fields
from benchmarks import costly_games as costly
from benchmarks.costly_files import COSTLY
from benchmarks.costly_games import ATTENTION, TALK, TYPED
from tests.live.tables import SCORED, UNDO, Table, replica
from tests.support.files import HANDS


def fake_time(monkeypatch, sleep):
    """A clock by which every chance to pause is taken."""
    monkeypatch.setattr(pacing, "time", SimpleNamespace(monotonic=count().__next__, sleep=sleep))


@pytest.fixture
def pauses(monkeypatch):
    taken = []
    fake_time(monkeypatch, taken.append)
    return taken


def test_a_replay_after_an_undo_pauses_at_each_event(api, pauses):
    events = costly.undone_attentions()[: -2 * 78]
    api.post("/v1/bridge/sheet?lang=en", {"events": events})
    assert len(pauses) > 4 * 438


def test_a_small_write_pauses_while_it_replays_a_long_deal(api, pauses):
    table = Table(api, events=costly.split_adjusts()[:165])
    pauses.clear()
    table.add(*[ATTENTION, UNDO] * 3)
    assert len(pauses) > 2 * 165


def test_a_worker_pauses_while_it_loads_a_game_and_writes_it_out(tmp_path, pauses):
    table = Table(replica({"data_dir": tmp_path}), "coinche", events=[TYPED, *[TALK] * 200, TYPED])
    other = replica({"data_dir": tmp_path})
    pauses.clear()
    table.get(via=other)
    assert len(pauses) > 2 * 200


@pytest.mark.parametrize("call", ["1C", "X"])
def test_an_irregular_auction_pauses_at_each_call(api, pauses, call):
    api.post("/v1/bridge/deal?lang=en", {"dealer": "N", "calls": [call] * 100})
    assert len(pauses) > 100


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("import", "md|1S2|mb|nonsense|\n" * 500),
        ("import", f'[Deal "{HANDS}"]\n[Auction "N"]\nnonsense\n\n' * 500),
        ("import", f'[Deal "{HANDS}"]\n[Auction "N"]\n{"P " * 2000}\n\n' * 2),
        ("batch", str([[0]] * 5000)),
        ("import", COSTLY["lin cards in no order"]()[1].splitlines()[0]),
    ],
    ids=["lin", "pbn", "pbn refused as a deal", "json", "a reading"],
)
def test_what_is_refused_leaves_no_work_for_the_collector_which_cannot_pause(api, route, body):
    client = api.client.application.test_client()
    gc.collect()
    gc.disable()
    try:
        client.post(f"/v1/bridge/{route}", data=body).close()
        assert gc.collect() < 1000
    finally:
        gc.enable()


def test_endless_replays_are_refused(api):
    _, detail = api.refusal("/v1/bridge/sheet?lang=en", {"events": costly.undone_attentions()})
    assert "too many undo" in detail


def test_a_long_session_with_amendments_passes(api):
    amend = {"type": "amend", "contract": "2S", "declarer": "N", "declarer_tricks": 8}
    events = [each for n in range(20) for each in (*[SCORED] * 12, amend | {"deal": n + 1})]
    assert len(api.post("/v1/bridge/sheet?lang=en", {"events": events})["deals"]) == 240


def test_only_the_unknown_fields_that_are_listed_get_a_suggestion(api, monkeypatch):
    compared = []
    monkeypatch.setattr(fields, "get_close_matches", lambda *_, **__: compared.append(1))
    body = {f"field{number}": 0 for number in range(40_000)} | {"dealer": "Q"}
    errors = api.post("/v1/bridge/deal?lang=en", body, 422)["errors"]
    assert (len(compared), len(errors), errors[0]["pointer"]) == (20, 20, "/dealer")


def test_too_many_lists_and_too_long_a_text_are_refused(api):
    assert "200000 lists" in api.refusal("/v1/bridge/deal", [[]] * 200_000, 413)[1]
    assert "10000 characters" in api.refusal("/v1/bridge/deal", {"cards": "SA " * 4000})[1]


def test_a_long_run_of_accents_is_not_normalised(api, monkeypatch):
    lengths, name = [0], "a" + "\u0301\u0316" * 20_000
    monkeypatch.setattr("unicodedata.normalize", lambda _, text: lengths.append(len(text)) or text)
    assert api.refusal("/v1/belote/tournament", {"teams": [name]})[0] == "/teams/0"
    assert max(lengths) < 100


def test_a_backlog_does_not_wait_for_an_export(tmp_path):
    api = replica({"data_dir": tmp_path})
    table, turns = Table(api), services(api.client.application).memory_limit.turns
    backlog = [event for seed in range(20) for event in costly.played("bridge", seed)]
    api.post("/v1/bridge/export", {"deals": [{"board": 1, "event": "x" * 100}] * 400})
    (exports,) = turns.values()
    with exports:
        assert table.send(*backlog).status_code == 200
    assert len(turns) == 2


def test_only_a_few_long_works_go_on_at_once(monkeypatch):
    fake_time(monkeypatch, gevent.sleep)
    steps, when_first_ended = Counter(), []

    def work(name):
        pacing.start_work()
        for _ in pacing.paced(range(60)):
            steps[name] += 1
        when_first_ended.append(dict(steps))

    gevent.joinall([gevent.spawn(work, name) for name in range(8)], raise_error=True)
    assert max(when_first_ended[0][name] for name in range(4, 8)) < 30
    assert set(steps.values()) == {60}
