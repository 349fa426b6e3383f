"""What a sheet keeps of each deal. Live games store these, so their fields keep their names."""

from typing import Generic, Literal, NotRequired, TypedDict

from arbitre.core.assumptions import Assumption
from arbitre.core.codes import FaultKind
from arbitre.core.findings import Finding
from arbitre.core.results import BySide, ResultT
from arbitre.core.rulings import ContractReport
from arbitre.core.seats import Seat, Side, Vulnerable


class Markings(TypedDict):
    """What the game so far decides of a deal, before its first call."""

    dealer: Seat
    board: NotRequired[int]
    vulnerable: NotRequired[Vulnerable]
    first_deal: NotRequired[bool]
    earlier_slips: NotRequired[dict[Seat, int]]


class Awarded(TypedDict):
    """A director's adjusted score that is one result, and so can be scored at rubber."""

    contract: ContractReport | None
    declarer_tricks: int | None


class DealExtras(TypedDict, total=False):
    """What only some games keep of a deal."""

    honours: BySide
    awarded: Awarded
    late_faults: list[Side]
    # The markings that an amendment corrects.
    dealer: Seat
    board: int
    vulnerable: Vulnerable


class _Scored(DealExtras, Generic[ResultT]):
    contract: ContractReport | None
    result: ResultT
    assumptions: list[Assumption]


class ScoredDeal(_Scored[ResultT]):
    """A deal scored from a ``result``. It has ``findings`` when that result changed them."""

    findings: NotRequired[list[Finding]]


class FinishedDeal(_Scored[ResultT]):
    entered: Literal["cards", "result"]
    findings: list[Finding]


class Amendment(TypedDict, Generic[ResultT]):
    number: int
    deal: FinishedDeal[ResultT]


class ReportedFault(TypedDict):
    """A ``fault`` event that came while no deal was being played card by card."""

    fault: FaultKind
    seat: NotRequired[Seat]


class DealRecord(TypedDict, Generic[ResultT]):
    """One deal, and all that was entered between its start and the next deal's."""

    seqs: list[int]  # The numbers of its events that are still in force.
    setup: Markings | None  # None before the first deal.
    deal: FinishedDeal[ResultT] | None  # None until the deal is finished.
    findings: list[Finding]  # Those of an unfinished deal.
    faults: list[ReportedFault]
    amends: list[Amendment[ResultT]]
    ended: bool  # Whether it has an ``end`` event.
    ruled_at: int  # The last of ``seqs`` that bears on its own deal.
    version: NotRequired[str]  # Once stored, the release that ruled on it.


class AmendedRecord(DealRecord[ResultT]):
    """A record as a scorer adds it up.

    ``deal`` is the latest amendment, and ``at_table`` the deal before any. ``findings`` are always
    those of the table, which an amendment does not change.
    """

    at_table: FinishedDeal[ResultT] | None
