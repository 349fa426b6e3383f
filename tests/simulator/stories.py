"""Numbered deals, each the same on every run."""

from itertools import chain
from random import Random

from tests.simulator.bridge import deal as bridge
from tests.simulator.coinche import deal as coinche

GAMES = {"bridge": bridge, "coinche": coinche}
# Two faults may never fit one deal, such as two that end it. Another second one is then drawn.
_TRIES_FOR_A_PAIR = 20


def faults_of(game):
    return list(chain(*GAMES[game].STAGES.values()))


def story(game, number):
    """The kinds take turns as the first fault. In every other round, a second is drawn."""
    rng, faults = Random(f"{game} {number}"), faults_of(game)
    turn, place = divmod(number, len(faults))
    while True:
        planned = [faults[place], *rng.sample(faults, turn % 2)]
        for _ in range(_TRIES_FOR_A_PAIR):
            if told := GAMES[game].deal(rng, planned):
                return told
