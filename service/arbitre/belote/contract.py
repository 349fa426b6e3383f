"""What the shared rules need to know of a game's contract."""

from typing import Literal, Protocol, TypeVar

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
