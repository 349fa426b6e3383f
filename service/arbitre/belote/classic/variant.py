"""What classic belote supplies to the family's table and sheet."""

from dataclasses import dataclass

from arbitre.belote.classic import litige, scoring
from arbitre.belote.classic.contract import Take, stated_take
from arbitre.belote.classic.rules import ClassicRules
from arbitre.belote.classic.setup import ClassicSetup
from arbitre.belote.classic.taking import Taking
from arbitre.belote.held import NextDeal, Settled
from arbitre.belote.outcome import DealOutcome
from arbitre.belote.results import BeloteResult
from arbitre.core.assumptions import Assumption
from arbitre.core.findings import Finding
from arbitre.core.results import BySide
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.rulings import ContractReport
from arbitre.core.seats import Seat
from arbitre.core.sheet.finishing import check_closed_auction


@dataclass(slots=True)
class ClassicVariant:
    rules: ClassicRules

    def auction(
        self,
        setup: ClassicSetup,
        used: OptionsUsed,
        findings: list[Finding],
        assumptions: list[Assumption],
    ) -> Taking:
        return Taking(self.rules, used, setup, findings, assumptions)

    def stated_contract(self, used: OptionsUsed, code: str, taker: Seat | None) -> Take:
        return stated_take(self.rules, used, code, taker)

    def check_open_auction(self, found: ContractReport, stated: ContractReport | None) -> None:
        """The first take is final."""
        check_closed_auction(found, stated)

    def score(self, used: OptionsUsed, outcome: DealOutcome[Take]) -> BeloteResult:
        return scoring.result(self.rules, used, outcome)

    def settle_held(self, used: OptionsUsed, held: BySide, deal: NextDeal) -> Settled:
        return litige.settled(self.rules, used, held, deal)
