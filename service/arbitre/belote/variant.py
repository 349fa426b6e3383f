"""What one game of the family supplies to the shared table and sheet."""

from typing import Protocol, TypeVar

from arbitre.belote.auction import BeloteAuction
from arbitre.belote.contract import ContractT
from arbitre.belote.held import NextDeal, Settled
from arbitre.belote.options import BeloteRules
from arbitre.belote.outcome import DealOutcome
from arbitre.belote.results import BeloteResult
from arbitre.belote.setup import BeloteSetup
from arbitre.core.assumptions import Assumption
from arbitre.core.findings import Finding
from arbitre.core.results import BySide
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.rulings import ContractReport
from arbitre.core.seats import Seat

SetupT = TypeVar("SetupT", bound=BeloteSetup, contravariant=True)


class Variant(Protocol[SetupT, ContractT]):
    """A game's own auction, contract and scoring, under one ruleset."""

    @property
    def rules(self) -> BeloteRules: ...

    def auction(
        self,
        setup: SetupT,
        used: OptionsUsed,
        findings: list[Finding],
        assumptions: list[Assumption],
    ) -> BeloteAuction[ContractT]:
        """A new auction, which adds to the table's own lists."""

    def stated_contract(self, used: OptionsUsed, code: str, taker: Seat | None) -> ContractT:
        """A contract given without its auction. Raises ``Impossible`` if no auction ends in it."""

    def check_open_auction(self, found: ContractReport, stated: ContractReport | None) -> None:
        """Raise ``Impossible`` unless an auction now at ``found`` can end in ``stated``."""

    def score(self, used: OptionsUsed, outcome: DealOutcome[ContractT]) -> BeloteResult: ...

    def settle_held(self, used: OptionsUsed, held: BySide, deal: NextDeal) -> Settled:
        """Pay the points that litiges have held over, if this deal decides who gets them."""
