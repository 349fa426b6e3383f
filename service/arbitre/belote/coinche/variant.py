"""What coinche supplies to the family's table and sheet."""

from dataclasses import dataclass

from arbitre.belote.coinche import scoring
from arbitre.belote.coinche.auction import CoincheAuction
from arbitre.belote.coinche.contract import CoincheContract, allowed_contract, ladder, levels
from arbitre.belote.coinche.rules import CoincheRules
from arbitre.belote.held import NextDeal, Settled
from arbitre.belote.outcome import DealOutcome
from arbitre.belote.results import BeloteResult
from arbitre.belote.setup import BeloteSetup
from arbitre.core.assumptions import Assumption
from arbitre.core.findings import Finding
from arbitre.core.results import BySide
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.rulings import ContractReport
from arbitre.core.seats import Seat
from arbitre.core.sheet.finishing import check_open_auction


@dataclass(slots=True)
class CoincheVariant:
    rules: CoincheRules

    def auction(
        self,
        setup: BeloteSetup,
        used: OptionsUsed,
        findings: list[Finding],
        assumptions: list[Assumption],
    ) -> CoincheAuction:
        return CoincheAuction(self.rules, used, setup.dealer, findings, assumptions)

    def stated_contract(self, used: OptionsUsed, code: str, taker: Seat | None) -> CoincheContract:
        return allowed_contract(self.rules, used, code, taker)

    def check_open_auction(self, found: ContractReport, stated: ContractReport | None) -> None:
        coinched = found["doubling"] != "none"
        frozen = coinched and self.rules.auction.after_coinche.value != "bidding_goes_on"
        check_open_auction(found, stated, ladder(self.rules) | levels(self.rules), frozen=frozen)

    def score(self, used: OptionsUsed, outcome: DealOutcome[CoincheContract]) -> BeloteResult:
        return scoring.result(self.rules, used, outcome)

    def settle_held(self, used: OptionsUsed, held: BySide, deal: NextDeal) -> Settled:
        """Coinche has no litige."""
        return Settled(deal.result, held)
