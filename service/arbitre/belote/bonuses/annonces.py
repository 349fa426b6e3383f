"""Runs and squares: what each is worth, and whose count."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from arbitre.belote.options import BeloteRules
from arbitre.belote.play.values import TRICKS
from arbitre.belote.strains import SANS_ATOUT
from arbitre.core.cards import Card
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import SIDES, Seat, Side

_RUN_ORDER = "789TJQKA"
_RUNS = {3: 20, 4: 50, 5: 100}
# Low to high.
_SQUARES = {
    "jacks_first": {"Q": 100, "K": 100, "T": 100, "A": 100, "9": 150, "J": 200},
    "aces_first": {"9": 100, "J": 100, "Q": 100, "K": 100, "T": 150, "A": 200},
}


class Combination(NamedTuple):
    """Compares as annonces rank: any square, then value, then top card, then trumps."""

    square: bool
    points: int
    height: int
    in_trumps: bool


def _is_square(cards: Sequence[Card]) -> bool:
    return len(cards) == 4 and len({card[1] for card in cards}) == 1


def check_shape(cards: Sequence[Card], field: str) -> None:
    heights = sorted(_RUN_ORDER.index(card[1]) for card in cards)
    one_suit = len({card[0] for card in cards}) == 1
    run = one_suit and len(cards) >= min(_RUNS) and heights[-1] - heights[0] == len(cards) - 1
    if len(set(cards)) < len(cards) or not (run or _is_square(cards)):
        raise Impossible(say("coinche.impossible.annonce"), field)


def combination(
    rules: BeloteRules, used: OptionsUsed, strain: str, cards: Sequence[Card]
) -> Combination:
    if _is_square(cards):
        order = (
            used.read(rules.bonuses.sans_atout_squares) if strain == SANS_ATOUT else "jacks_first"
        )
        squares, rank = _SQUARES[order], cards[0][1]
        height = list(squares).index(rank) if rank in squares else 0
        return Combination(rank in squares, squares.get(rank, 0), height, in_trumps=False)
    top = max(_RUN_ORDER.index(card[1]) for card in cards)
    return Combination(False, _RUNS[min(len(cards), max(_RUNS))], top, cards[0][0] == strain)


def settled(
    rules: BeloteRules, used: OptionsUsed, declared: Sequence[tuple[Side, Combination]]
) -> Mapping[Side, int]:
    """The side with the best annonce scores all of its own. They are in the order declared."""
    declared = [(side, each) for side, each in declared if each.points]
    if not declared:
        return {}
    best = max(each for _, each in declared)
    holders = [side for side, each in declared if each == best]
    if set(holders) == set(SIDES) and used.read(rules.bonuses.annonce_tie) == "all_cancelled":
        return {}
    return {holders[0]: sum(each.points for side, each in declared if side == holders[0])}


def may_hold(holders: Mapping[Card, Seat], seat: Seat, cards: Sequence[Card]) -> bool:
    """False only when the cards seen so far prove that the player was not dealt these."""
    if any(holders.get(card, seat) != seat for card in cards):
        return False
    return len({card for card, holder in holders.items() if holder == seat}.union(cards)) <= TRICKS
