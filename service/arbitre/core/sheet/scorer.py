"""What a game must supply to be kept on a sheet."""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, Protocol, TypedDict, TypeVar

from arbitre.core.fold import Game
from arbitre.core.phrases import say
from arbitre.core.results import BySide, ResultT, ScoreItem, item
from arbitre.core.rulesets import Ruleset
from arbitre.core.rulings import ContractReport, Ruling
from arbitre.core.seats import SIDES, Seat, Side
from arbitre.core.sheet.events import DealFields, GivenMarkings, ResultFields
from arbitre.core.sheet.lines import FaultLine, LineScore, Summary
from arbitre.core.sheet.records import AmendedRecord, AwardEntry, DealExtras, Markings, ScoredDeal


class Carry(TypedDict):
    """What one deal carries over to the next. Each game adds fields of its own."""

    totals: BySide
    winner: Side | None
    finished: bool
    dealer: Seat | None  # Who is due to deal, once that is known.


CarryT = TypeVar("CarryT", bound=Carry)
TableT = TypeVar("TableT", contravariant=True)


class Entered(NamedTuple, Generic[ResultT, CarryT]):
    """What adding a record gives. For a finished deal, ``line`` has ``score`` and ``totals``."""

    carry: CarryT
    line: LineScore[ResultT]
    faults: list[FaultLine]


class Scorer(Protocol[ResultT, CarryT, TableT]):
    """Its methods are pure: they change nothing that they are given."""

    @property
    def game(self) -> Game[Any, Any, ResultT]: ...

    @property
    def rules(self) -> Ruleset: ...

    def opening(self) -> CarryT:
        """The carry before the first deal."""

    def setup(self, carry: CarryT, given: GivenMarkings) -> Markings:
        """The next deal's markings: those given, or else those that are due."""

    def following(self, carry: CarryT, given: GivenMarkings) -> Markings:
        """The same for a deal already on the sheet, which nothing may refuse."""

    def typed(self, score: BySide) -> ResultT:
        """The result of a deal that is entered as two numbers."""

    def reported(self, setup: Markings, fields: ResultFields) -> ScoredDeal[ResultT]:
        """Score a deal that is entered as one result."""

    def check_open_auction(self, found: ContractReport, stated: ContractReport | None) -> None:
        """Raise ``Impossible`` unless an auction now at ``found`` can end in ``stated``."""

    def finishing(
        self, table: TableT, setup: Markings, fields: ResultFields
    ) -> ScoredDeal[ResultT]:
        """Score a result that finishes the deal on this table, and must agree with it."""

    def played(self, table: TableT, given: DealFields, ruling: Ruling[ResultT]) -> DealExtras:
        """What else to keep of a deal played card by card. ``given`` is its ``deal`` event."""

    def enter(self, carry: CarryT, record: AmendedRecord[ResultT]) -> Entered[ResultT, CarryT]:
        """Add a record to the game, whether or not its deal is finished."""

    def summary(self, carry: CarryT) -> Summary:
        """What this game adds to a state."""


# Any game's scorer. A sheet only hands its tables and carries back to it.
GameScorer = Scorer[ResultT, Any, Any]


def leader(totals: Mapping[Side, int]) -> Side | None:
    return None if totals["NS"] == totals["EW"] else max(SIDES, key=totals.__getitem__)


def added(totals: Mapping[Side, int], score: Mapping[Side, int]) -> BySide:
    return {side: totals[side] + score[side] for side in SIDES}


def awarded(totals: Mapping[Side, int], award: AwardEntry) -> BySide:
    return {**totals, award["side"]: totals[award["side"]] + award["points"]}


def typed_items(score: BySide) -> list[ScoreItem]:
    return [
        item(
            "typed_score", side, score[side], (), say("sheet.typed", side=side, points=score[side])
        )
        for side in SIDES
    ]
