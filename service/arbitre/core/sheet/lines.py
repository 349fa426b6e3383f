"""A game's state as an answer gives it: a line for each deal and for each fault."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Generic, NotRequired, Required, TypedDict

from arbitre.core.assumptions import Assumption
from arbitre.core.calls import DoublingName
from arbitre.core.citations import Citation
from arbitre.core.codes import FaultKind, Sanction, SheetWarningCode
from arbitre.core.findings import Finding
from arbitre.core.names import Names
from arbitre.core.phrases import Phrase, say
from arbitre.core.results import BySide, ResultT, ScoreItem
from arbitre.core.rulesets import OptionValue
from arbitre.core.rulings import ContractReport, Ruling
from arbitre.core.seats import Seat, Side
from arbitre.core.sheet.records import DealExtras, EnteredAs, Markings


class SheetWarning(TypedDict):
    """Something that the scorer should check, or be told."""

    code: SheetWarningCode
    message: Phrase


def warning(code: SheetWarningCode, **values: Hashable) -> SheetWarning:
    return {"code": code, "message": say(f"sheet.warning.{code}", **values)}


class SideContract(TypedDict):
    """A contract whose declarer is known only by side."""

    code: str
    declarer: Side
    strain: str
    level: NotRequired[int | str]
    doubling: NotRequired[DoublingName]


class AdjustedBy(TypedDict):
    seq: int
    note: str | None


class LineScore(DealExtras, Generic[ResultT], total=False):
    """What a scorer adds to a finished deal's line, or changes in it."""

    score: BySide
    totals: BySide
    result: ResultT
    assumptions: list[Assumption]
    dealer_due: Seat
    counted: bool
    adjusted: AdjustedBy
    decided_by: int
    referred: bool  # Waiting for the organiser's decision.
    game_won: Side  # At rubber bridge.
    warnings: list[SheetWarning]


class DealLine(LineScore[ResultT], total=False):
    number: Required[int]
    seq: Required[int]
    entered: Required[EnteredAs]
    contract: Required[ContractReport | SideContract | None]
    findings: Required[list[Finding]]
    amended: Required[bool]
    first_deal: bool
    earlier_slips: dict[Seat, int]


class FaultLine(TypedDict):
    # The ledger fills these in. A fault with no event of its own has its deal's seq.
    deal: NotRequired[int]
    seq: NotRequired[int]
    decided_by: NotRequired[int]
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


class AwardLine(TypedDict):
    seq: int
    after_deal: int  # How many deals the sheet had when it was given.
    side: Side
    points: int
    note: str | None
    counted: bool
    message: Phrase


class ForfeitLine(TypedDict):
    seq: int
    side: Side
    note: str | None
    message: Phrase


class RubberSummary(TypedDict):
    games: BySide
    below: BySide
    closing: list[ScoreItem]


class Summary(TypedDict):
    """What each game adds to a state, and the parts of the set-up that only some states have."""

    players: NotRequired[Mapping[Seat, str]]
    first_dealer: NotRequired[Seat]
    next_deal: Markings | None
    scoring: NotRequired[str]
    rubber: NotRequired[RubberSummary]
    target: NotRequired[int]
    deals_left: NotRequired[int]
    warnings: list[SheetWarning]
    held: NotRequired[int]
    tolerances: NotRequired[dict[Seat, dict[FaultKind, int]]]
    fault_counts: NotRequired[dict[FaultKind, dict[Seat, int]]]
    assumptions: NotRequired[list[Assumption]]


class SheetState(Summary, Generic[ResultT]):
    seq: int
    game: str
    rules: str
    house_rules: Mapping[str, OptionValue]
    teams: Mapping[Side, str]
    strict: bool
    totals: BySide
    winner: Side | None
    finished: bool
    deals: Sequence[DealLine[ResultT]]
    current: Ruling[ResultT] | None
    faults: Sequence[FaultLine]
    awards: Sequence[AwardLine]
    forfeit: ForfeitLine | None
    current_seq: int | None  # The seq of the deal in progress.


def names_in(state: SheetState[ResultT]) -> Names:
    return Names(state.get("players", {}), state["teams"])
