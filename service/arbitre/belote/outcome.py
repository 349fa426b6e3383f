"""What a deal came to, before it is scored."""

from collections.abc import Collection
from typing import Generic, NamedTuple

from arbitre.belote.bonuses.declarations import NO_BONUSES, Bonuses
from arbitre.belote.contract import BeloteContract, ContractT
from arbitre.belote.options import BeloteRules
from arbitre.belote.play.values import TRICKS, values_in, values_option
from arbitre.belote.strains import SANS_ATOUT
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import OPPONENTS, SIDE, Side
from arbitre.core.tricks import Trick

BELOTE = 20


class DealOutcome(NamedTuple, Generic[ContractT]):
    """The same, whether the deal was recorded card by card or reported as a whole."""

    contract: ContractT
    # Unknown only when a capot or a générale failed, where they change nothing.
    taker_points: int | None
    # The side that took all eight tricks, and whether the taker did so alone.
    sweep: Side | None = None
    alone: bool = False
    bonuses: Bonuses = NO_BONUSES
    late_faults: Collection[Side] = ()


def belote_barred(rules: BeloteRules, contract: BeloteContract, side: Side) -> str | None:
    """Why this side's belote does not count, if it does not."""
    if rules.bonuses.belote.value == "none":
        return "none"
    if contract.strain == SANS_ATOUT:
        return "sans_atout"
    takers_only = rules.bonuses.belote.value == "takers_only"
    return "takers_only" if takers_only and side != SIDE[contract.taker] else None


def count_tricks(
    rules: BeloteRules, used: OptionsUsed, contract: BeloteContract, tricks: list[Trick]
) -> tuple[int, Side | None, bool]:
    """The takers' points, the side that took every trick, and whether the taker did."""
    takers, values = SIDE[contract.taker], values_in(rules, contract.strain)
    won = [trick for trick in tricks if trick.winner and trick.winner in takers]
    worth = values.of_card
    in_cards = sum([worth[card] for trick in won for card in trick.cards])
    points = values.points(in_cards, last_trick=bool(won) and won[-1] is tricks[-1])
    if len(won) == TRICKS:
        return points, takers, all(trick.winner == contract.taker for trick in won)
    if won and (option := values_option(rules, contract.strain)):
        used.cite(option)
    return points, None if won else OPPONENTS[takers], False
