"""Bids and contracts."""

from typing import NamedTuple

from arbitre.core.calls import DOUBLING_NAMES, split_contract
from arbitre.core.cards import RANKS
from arbitre.core.rulings import ContractReport
from arbitre.core.seats import PARTNER, Seat
from arbitre.core.tricks import ranking

NO_TRUMPS = "NT"
STRAINS = ("C", "D", "H", "S", NO_TRUMPS)
BIDS = tuple(f"{level}{strain}" for level in range(1, 8) for strain in STRAINS)
BID_RANK = {bid: rank for rank, bid in enumerate(BIDS)}
RANKINGS = {strain: ranking(RANKS, strain, RANKS) for strain in STRAINS}


class Contract(NamedTuple):
    level: int
    strain: str
    doubling: str
    declarer: Seat

    @classmethod
    def of(cls, code: str, declarer: Seat) -> "Contract":
        bid, doubling = split_contract(code)
        return cls(int(bid[0]), bid[1:], doubling, declarer)

    @property
    def code(self) -> str:
        return f"{self.level}{self.strain}{self.doubling}"

    @property
    def dummy(self) -> Seat:
        return PARTNER[self.declarer]

    def report(self) -> ContractReport:
        return {
            "code": self.code,
            "declarer": self.declarer,
            "strain": self.strain,
            "level": self.level,
            "doubling": DOUBLING_NAMES[self.doubling],
        }
