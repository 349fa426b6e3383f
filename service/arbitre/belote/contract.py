"""What the shared rules need to know of a game's contract."""

from typing import Literal, Protocol, TypeVar

from arbitre.belote.options import BeloteRules
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.rulesets import AnyOption
from arbitre.core.rulings import ContractReport
from arbitre.core.seats import Seat

# What the takers must win: enough points, every trick, or every trick by the taker alone.
Goal = Literal["points", "capot", "generale"]


class BeloteContract(Protocol):
    @property
    def taker(self) -> Seat: ...

    @property
    def strain(self) -> str: ...

    @property
    def bid(self) -> str:
        """The call that won the auction, for the sentences of the score."""

    @property
    def goal(self) -> Goal: ...

    def report(self) -> ContractReport: ...


ContractT = TypeVar("ContractT", bound=BeloteContract)


class ForbiddenContract(Impossible):
    """No auction under these rules ends in this contract."""

    def __init__(self, rules: BeloteRules, code: str, option: AnyOption) -> None:
        reason = say(
            f"{rules.game}.impossible.contract",
            call=code,
            rules=rules.id,
            meaning=rules.meaning(option.name, option.value),
            option=option.name,
        )
        super().__init__(reason, "contract")
        self.option = option.name
