"""The short cut past the search gives the ruling that the search would."""

import random

import pytest

from arbitre.belote.table import BeloteTable
from arbitre.bridge.table import BridgeTable
from arbitre.schemas.deals import DealReader
from arbitre.schemas.games import GAMES, shipped_rulebooks
from arbitre.schemas.problems import Problem
from tests.support.dealing import DEALERS


def untidy(deal, rng):
    """Cut short, and sometimes with two cards swapped or a call too many."""
    calls, cards = deal["calls"][:], deal["cards"][: rng.choice([52, 52, rng.randrange(4, 32)])]
    if rng.random() < 0.3:
        one, other = rng.sample(range(len(cards)), 2)
        cards[one], cards[other] = cards[other], cards[one]
    if rng.random() < 0.3:
        calls.insert(rng.randrange(len(calls)), rng.choice(["pass", *calls]))
    return deal | {"calls": calls, "cards": cards}


@pytest.mark.parametrize("game", GAMES)
def test_the_search_finds_nothing_more(game, monkeypatch):
    rng, read = random.Random(game), DealReader(GAMES[game])
    requests = [untidy(DEALERS[game](rng, rng.randint(1, 7)).request, rng) for _ in range(60)]

    def rulings():
        for request in requests:
            try:
                yield read(request, shipped_rulebooks()).ruling()
            except Problem as problem:
                yield problem.errors

    quick = list(rulings())
    for table in (BridgeTable, BeloteTable):
        monkeypatch.setattr(table, "has_one_reading", lambda _: False)
    assert list(rulings()) == quick
