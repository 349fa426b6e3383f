"""A game's state as an answer gives it: a line for each deal and for each fault."""

from collections.abc import Sequence
from typing import Generic, Literal, NotRequired, Required, TypedDict

from arbitre.core.assumptions import Assumption
from arbitre.core.citations import Citation
from arbitre.core.codes import FaultKind, Sanction
from arbitre.core.findings import Finding
from arbitre.core.phrases import Phrase
from arbitre.core.results import BySide, ResultT, ScoreItem
from arbitre.core.rulings import ContractReport, Ruling
from arbitre.core.seats import Seat, Side
from arbitre.core.sheet.records import DealExtras, Markings


class LineScore(DealExtras, Generic[ResultT], total=False):
    """What a scorer adds to a finished deal's line, or changes in it."""

    score: BySide
    totals: BySide
    result: ResultT
    assumptions: list[Assumption]
    dealer_due: Seat
    counted: bool


class DealLine(LineScore[ResultT], total=False):
    number: Required[int]
    entered: Required[Literal["cards", "result"]]
    contract: Required[ContractReport | None]
    findings: Required[list[Finding]]
    amended: Required[bool]
    first_deal: bool
    earlier_slips: dict[Seat, int]


class FaultLine(TypedDict):
    deal: NotRequired[int]  # The ledger fills it in.
    fault: FaultKind
    seat: Seat | None
    side: Side
    count: NotRequired[int]
    sanction: Sanction
    points: BySide
    late: NotRequired[bool]
    review: NotRequired[bool]
    clauses: list[Citation]
    message: Phrase
    assumptions: list[Assumption]


class RubberSummary(TypedDict):
    games: BySide
    below: BySide
    closing: list[ScoreItem]


class Summary(TypedDict):
    """What each game adds to a state."""

    next_deal: Markings | None
    scoring: NotRequired[str]
    rubber: NotRequired[RubberSummary]
    target: NotRequired[int]
    held: NotRequired[int]
    tolerances: NotRequired[dict[Seat, dict[FaultKind, int]]]
    assumptions: NotRequired[list[Assumption]]


class SheetState(Summary, Generic[ResultT]):
    seq: int
    game: str
    rules: str
    totals: BySide
    winner: Side | None
    finished: bool
    deals: Sequence[DealLine[ResultT]]
    current: Ruling[ResultT] | None
    faults: Sequence[FaultLine]
