"""What a sheet keeps of each deal. Live games store these, so their fields keep their names."""

from collections.abc import Iterable, Sequence
from typing import Generic, Literal, NotRequired, TypedDict

from arbitre.core.assumptions import Assumption
from arbitre.core.codes import FaultKind
from arbitre.core.findings import Finding
from arbitre.core.results import BySide, ResultT
from arbitre.core.rulings import ContractReport
from arbitre.core.seats import Seat, Side, Vulnerable
from arbitre.core.sheet.events import ResultFields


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

    entry: ResultFields  # Of a deal entered as a result or a score: what an amend would send.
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


EnteredAs = Literal["cards", "result", "score"]


class FinishedDeal(_Scored[ResultT]):
    entered: EnteredAs
    findings: list[Finding]


class ReportedFault(TypedDict):
    """A ``fault`` event that came while no deal was being played card by card."""

    type: Literal["fault"]
    seq: int
    fault: FaultKind
    seat: Seat | None


class LateFault(TypedDict):
    """A misdeal or a renonce that was found once its deal had a result."""

    type: Literal["late_fault"]
    seq: int
    target: int
    fault: FaultKind
    seat: Seat | None
    found: NotRequired[Literal["late", "after_play"] | None]  # Older records lack it.
    assumed: NotRequired[bool]  # Whether another deal had begun, which it is taken not to be of.


class Amendment(TypedDict, Generic[ResultT]):
    type: Literal["amend"]
    seq: int
    target: int  # The seq of the deal, since a strike changes its number.
    deal: FinishedDeal[ResultT]


class Adjustment(TypedDict):
    type: Literal["adjust"]
    seq: int
    target: int
    score: BySide
    note: str | None


class AwardEntry(TypedDict):
    type: Literal["award"]
    seq: int
    target: int | None  # The seq of the referred deal or fault that it decides.
    side: Side
    points: int
    note: str | None


class ForfeitEntry(TypedDict):
    type: Literal["forfeit"]
    seq: int
    target: int | None
    side: Side
    note: str | None


class EndEntry(TypedDict):
    type: Literal["end"]
    seq: int
    seat: Seat | None


class StrikeEntry(TypedDict):
    type: Literal["strike"]
    seq: int
    target: int


class RenameEntry(TypedDict):
    type: Literal["rename"]
    seq: int
    players: dict[Seat, str]
    teams: dict[Side, str]


# An event that bears on the game rather than on the play of a deal.
Entry = (
    ReportedFault
    | LateFault
    | Amendment[ResultT]
    | Adjustment
    | AwardEntry
    | ForfeitEntry
    | EndEntry
    | StrikeEntry
    | RenameEntry
)


class DealRecord(TypedDict, Generic[ResultT]):
    """One deal, and all that was entered between its start and the next deal's.

    Once frozen it never changes: a later correction is an entry of a later record.
    """

    seqs: list[int]  # The numbers of its events that are not undone. The first is the deal's.
    setup: Markings | None  # None before the first deal.
    deal: FinishedDeal[ResultT] | None  # None until the deal is finished.
    findings: list[Finding]  # Those of an unfinished deal.
    # Whether the markings that were not given follow from the deals before. They do not once a
    # call or a card could rest on them.
    follows: bool
    entries: list[Entry[ResultT]]
    ruled_at: int  # The last of ``seqs`` that bears on its own deal.
    version: NotRequired[str]  # Once stored, the release that ruled on it.
    # Set by a release in which an amendment left later markings alone. They stay until a strike.
    pinned: NotRequired[bool]


class AmendedRecord(TypedDict, Generic[ResultT]):
    """A record as a scorer adds it up, with every correction applied.

    ``deal`` is the latest amendment, and ``at_table`` the deal before any. ``findings`` are always
    those of the table, which an amendment does not change.
    """

    setup: Markings | None
    deal: FinishedDeal[ResultT] | None
    at_table: FinishedDeal[ResultT] | None
    moved: bool  # Whether a correction has changed ``setup`` since the deal was scored.
    findings: list[Finding]
    lifted: list[Finding]  # The findings whose ``fault`` event is struck.
    late: Sequence[LateFault]
    amended_at: int  # The seq of the amendment in force, or 0.
    adjustment: Adjustment | None
    decided: bool  # Whether the referee has given a decision on the deal, of any kind.
    after: Iterable[ReportedFault | AwardEntry]  # In the order in which they came. Read once.
    ended: bool
