"""What a worker and a store keep of games, in bytes."""

import random
from functools import partial

import pytest

from arbitre.api.services import services
from arbitre.live.slim import SlimVersion
from benchmarks import costly_games as costly
from benchmarks.costly_games import TALK, TYPED, played
from tests.live.hall import Hall
from tests.live.tables import SCORED, UNDO, Table, replica
from tests.support.sizes import held
from tests.tournament.evening import DRAW

FAULTS = costly.faults(deals=2)


def games_of(api):
    return services(api.client.application).games


def session(game, deals, seed=0):
    """It ends three cards before the last deal does."""
    return [event for number in range(deals) for event in played(game, seed + number)][:-3]


@pytest.fixture
def alone(tmp_path):
    return {"data_dir": tmp_path}


@pytest.mark.parametrize(
    ("game", "events"),
    [
        pytest.param("bridge", session("bridge", 6), id="cards"),
        pytest.param("coinche", session("coinche", 1), id="one deal"),
        pytest.param("belote", session("belote", 4), id="belote"),
        pytest.param("bridge", [SCORED] * 100, id="results"),
        pytest.param("bridge", played("bridge", revoke_from=2)[:-3], id="a revoke"),
        pytest.param("bridge", costly.irregular_boards()[:60], id="insufficient bids"),
        pytest.param("bridge", costly.split_adjusts()[:100], id="split scores"),
        pytest.param("coinche", [*FAULTS[:80], TYPED, TYPED], id="faults"),
        pytest.param("coinche", costly.awards()[:50], id="awards"),
    ],
)
def test_a_game_takes_no_more_than_its_estimate(alone, game, events):
    """The first copy pays for all that games share."""
    api, known, versions = replica(alone), set(), []
    for _ in range(2):
        table = Table(api, game, events=events, **costly.endless(game))
        for language in ("en", "fr"):
            table.get(f"?lang={language}")
        versions.append(games_of(api).last_seen(table.id))
    held(versions[0], known)
    assert held(versions[1], known) < versions[1].size


def test_a_worker_keeps_no_more_games_than_fit(alone):
    api = replica(alone, cache_bytes=4_000_000)
    empty = held(games_of(api), set())
    for _ in range(25):
        Table(api, "coinche", events=[*FAULTS[:100], TYPED])
    assert 0 < held(games_of(api), set()) - empty < 4_000_000


def test_a_write_of_faults_takes_less_than_four_times_its_length_in_redis(lone_redis):
    table = Table(replica({"redis_url": lone_redis.url}), "coinche")
    written = table.send(*FAULTS, query="?view=brief")
    keys = lone_redis.client.keys(f"*{table.id}*")
    stored = sum(lone_redis.client.memory_usage(key, samples=0) for key in keys)
    assert stored < 4 * written.request.content_length


def test_a_tables_game_stays_small_and_can_still_be_put_right(alone):
    phone = Hall(replica(alone), 2, events=[DRAW]).phones()[0]
    phone.add(*[TALK] * 200)
    assert phone.send(*[TALK] * 200).json["code"] == "game_full"
    phone.add(UNDO)


class TestSlimGames:
    """With room for one whole game, any other request leaves the game before it slim."""

    @pytest.fixture
    def small(self, alone):
        api = replica(alone, cache_bytes=1_000_000)
        crowd = Table(api, events=[SCORED] * 12)
        return api, partial(crowd.get, headers=crowd.scorer | {"Accept": "text/csv"})

    def test_a_card_does_not_load_the_earlier_deals(self, small):
        api, crowd_out = small
        events = session("bridge", 12)
        table = Table(api, events=events[:-2])
        crowd_out()
        for event in events[-2:]:
            assert len(table.add(event)["deals"]) == 11
            version = games_of(api).last_seen(table.id)
            assert isinstance(version, SlimVersion)
            assert version.size < 60_000

    @pytest.mark.parametrize("game", ["bridge", "coinche", "belote"])
    def test_it_answers_as_a_worker_with_the_whole_game_does(self, alone, small, game):
        (api, crowd_out), other, rng = small, replica(alone), random.Random(game)
        faults = [] if game == "bridge" else [TALK]
        table = Table(api, game, events=[TYPED, *faults] * 3, **costly.endless(game))
        extras = [
            [{"type": "award", "side": "NS", "points": 5}],
            [{"type": "amend", "deal": 1, "score": {"NS": 10, "EW": 20}}],
            [{"type": "rename", "players": {"N": "Léa"}}],
            [{"type": "strike", "seq": 2}],
        ]
        writes = []
        for seed in range(4):
            deal = played(game, seed, revoke_from=2 if seed == 1 else None)
            writes += [deal[:1], [UNDO, UNDO], faults, deal[:9], [UNDO, deal[8]], faults]
            writes += [deal[9:-1], deal[-1:], [UNDO], deal[-1:], extras[seed], [TYPED]]
        slim_reads = 0
        for number, events in enumerate(filter(None, writes)):
            crowd_out()
            state = table.add(*events, key=f"k{number}", via=rng.choice([api, api, other]))
            assert table.get(via=other).json == state
            for suffix in (
                "?view=brief",
                "?lang=fr",
                f"/events?after={rng.randrange(state['seq'])}",
            ):
                crowd_out()
                slim_reads += isinstance(games_of(api).last_seen(table.id), SlimVersion)
                token = rng.choice([table.scorer, table.spectator])
                assert table.get(suffix, token).json == table.get(suffix, token, other).json
            crowd_out()
            assert table.add(*events, key=f"k{number}") == state
        assert slim_reads > len(writes)

    def test_a_write_goes_on_from_what_the_store_has_after_it_lost_the_slim_one(self, lone_redis):
        api = replica({"redis_url": lone_redis.url}, cache_bytes=1_000_000)
        table = Table(api, events=[SCORED, {"type": "deal"}, {"type": "call", "call": "1S"}])
        Table(api, events=[SCORED] * 12)
        assert isinstance(games_of(api).last_seen(table.id), SlimVersion)
        lone_redis.client.rpop(f"arbitre:game:{{{table.id}}}:log")
        assert table.add(SCORED)["seq"] == 3


def test_slow_readers_of_a_large_game_are_refused_before_they_fill_the_worker(alone):
    api = replica(alone, max_buffered_bytes=3_000_000)
    table, small = Table(api, "coinche", events=FAULTS), Table(api, events=[SCORED] * 40)
    limit = services(api.client.application).memory_limit
    # The test client takes an answer's first chunk and, like a slow reader, asks for no more.
    readers = [api.client.get(table.path, headers=table.scorer) for _ in range(6)]
    assert [each.status_code for each in readers] == [200, 200, 503, 503, 503, 503]
    assert table.send(TYPED).json["code"] == "server_busy"
    stream = api.client.get(f"{table.path}/stream?after=999", headers=table.scorer)
    assert stream.data == b"retry: 1000\n\n"
    assert table.add(TYPED, query="?view=brief")["seq"] == len(FAULTS) + 1
    assert small.add(SCORED)["seq"] == 41
    for each in readers:
        each.close()
    assert limit.held == 0
    assert table.get().status_code == 200
