"""A take: who took, and in what."""

from typing import NamedTuple

from arbitre.belote.classic.rules import ClassicRules
from arbitre.belote.contract import ForbiddenContract, Goal
from arbitre.belote.strains import SANS_ATOUT, TOUT_ATOUT
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.rulings import ContractReport
from arbitre.core.seats import Seat


class Take(NamedTuple):
    strain: str
    taker: Seat

    @property
    def bid(self) -> str:
        return self.strain

    @property
    def goal(self) -> Goal:
        return "points"

    def report(self) -> ContractReport:
        return {"code": self.strain, "declarer": self.taker, "strain": self.strain}


def stated_take(rules: ClassicRules, used: OptionsUsed, strain: str, taker: Seat | None) -> Take:
    """A take that was given without its calls."""
    if taker is None:
        raise Impossible(say("belote.impossible.no_taker"), "declarer")
    option = rules.taking.sans_atout_tout_atout
    if strain in (SANS_ATOUT, TOUT_ATOUT) and used.read(option) == "never":
        raise ForbiddenContract(rules, strain, option)
    return Take(strain, taker)
