"""Reproducible deals for other people's tests: legal, or with one fault planted in them."""

from arbitre.core.fold import Game, RulesT, SetupT
from arbitre.core.results import ResultT
from arbitre.samples.dice import Dice
from arbitre.samples.players import LegalCardsRule, SamplePlayers
from arbitre.samples.style import SampleStyle
from arbitre.samples.takers import SampleTakers

__all__ = ["SampleStyle", "sample"]

_MAX_TRIES = 20


def sample(
    game: Game[RulesT, SetupT, ResultT],
    rules: RulesT,
    style: SampleStyle,
    legal_cards: LegalCardsRule[RulesT],
    seed: str,
    fault: str | None,
) -> dict[str, object] | None:
    """The body of a deal request, or None when these rules leave no room for the fault."""
    dice = Dice(f"{game.name} {seed}")
    kind = SampleTakers if style.has_turned_card else SamplePlayers
    for _ in range(_MAX_TRIES):
        players = kind(game, rules, style, legal_cards, dice, fault)
        players.bid()
        players.play()
        ruling = players.ruling()
        found = [finding["code"] for finding in ruling["findings"]]
        if ruling["result"] and found == ([fault] if fault else []):
            return players.request()
    return None
