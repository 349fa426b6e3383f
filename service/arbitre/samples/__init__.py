"""Reproducible deals for other people's tests: legal, or with one fault planted in them."""

from typing import Any

from arbitre.core.cards import Card
from arbitre.core.fold import Game
from arbitre.core.reports import Report
from arbitre.samples.dice import Dice
from arbitre.samples.players import FAULTS, LegalCards, Players

__all__ = ["FAULTS", "sample"]

_MAX_TRIES = 20


def sample(
    game: Game[Any, Any, Any],
    rules: Any,
    pack: frozenset[Card],
    legal_cards: LegalCards,
    seed: str,
    fault: str | None,
) -> Report | None:
    """A deal request, or None when these rules leave no room for the fault."""
    dice = Dice(f"{game.name} {seed}")
    for _ in range(_MAX_TRIES):
        players = Players(game, rules, pack, legal_cards, dice, fault)
        players.bid()
        players.play()
        ruling = players.ruling()
        found = [finding["code"] for finding in ruling["findings"]]
        if ruling["result"] and found == ([fault] if fault else []):
            return players.request()
    return None
