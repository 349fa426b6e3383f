"""A card's cost to a worker with 5,000 active games, against one with 50. All are in deal 24."""

import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from itertools import cycle, islice
from secrets import token_hex

import httpx

from benchmarks.live import game_at, writes
from benchmarks.load import bench_service, in_turns, megabytes, processor_seconds, report
from tests.live.tables import bearer, keyed
from tests.support.redis import redis_server

MANY, FEW = 5000, 50
DEAL = 24
MAX_RATIO = 1.5
_CARDS_A_ROUND = 500


def copied(redis, game):
    """Another game like this one, made in the store, since that is far quicker."""
    id = token_hex(16)
    for part in ("log", "pages", "notes"):
        redis.client.copy(*(f"arbitre:game:{{{each}}}:{part}" for each in (game["id"], id)))
    return id


def tables(redis, models, count):
    """Each is at another card of its deal."""
    for played, game in islice(cycle(enumerate(models)), count):
        path = f"/v1/games/{copied(redis, game)}/events"
        yield path, bearer(game["token"]), writes(game["seq"], played)


def card_timer(service, connection, games):
    """The games take turns, which is the worst order for a cache."""
    turns = cycle(games)

    def microseconds(cards=_CARDS_A_ROUND):
        start = processor_seconds(service)
        for path, token, coming in islice(turns, cards):
            key, body = next(coming)
            connection.request("POST", path, body, token | keyed(key))
            answer = connection.getresponse()
            if not answer.read() or answer.status != 200:
                sys.exit(f"A card got a {answer.status}")
        return (processor_seconds(service) - start) / cards * 1e6

    return microseconds


def main():
    with ExitStack() as stack:
        redis = stack.enter_context(redis_server())
        env = {"ARBITRE_REDIS_URL": redis.url, "ARBITRE_IDLE_TIMEOUT_SECONDS": "600"}
        crowded, calm = (stack.enter_context(bench_service(env=env)) for _ in range(2))
        with httpx.Client(base_url=calm.url, trust_env=False) as http:
            models = [game_at(http, DEAL, played) for played in range(FEW)]
        timers = []
        for service, count in ((crowded, MANY), (calm, FEW)):
            connection = stack.enter_context(closing(HTTPConnection("127.0.0.1", service.port)))
            timers.append(card_timer(service, connection, list(tables(redis, models, count))))
            # A game's first card loads it, and its second builds its table again.
            first, _ = timers[-1](count), timers[-1](count)
        ratios, many, few = in_turns(*timers, best=min)
        report(f"A card among {MANY:,} games, against {FEW}", ratios, many, few, " µs")
        print(f"The first card of a game on a worker: {first / few:.1f} times a later one")
        print(f"MB in the worker with {MANY:,} games: {megabytes(crowded):.0f}")
    if many > MAX_RATIO * few:
        sys.exit(f"A card costs more than {MAX_RATIO} times as much.")


if __name__ == "__main__":
    main()
