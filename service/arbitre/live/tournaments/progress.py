"""How far a table has got, and what the referee should go and look at."""

from collections.abc import Sequence
from typing import TypedDict

from arbitre.core.names import Names
from arbitre.core.results import BySide, DealResult
from arbitre.core.seats import Side
from arbitre.core.sheet.lines import FaultLine, SheetState, names_in
from arbitre.live.version import GameVersion
from arbitre.tournament.table_games import Seating


class Progress(TypedDict):
    round: int
    table: int
    NS: int
    EW: int
    game: str
    seq: int
    updated_at: str | None
    locked: bool
    finished: bool
    totals: BySide
    winner: Side | None
    deals: int
    deals_left: int | None
    phase: str | None
    faults: Sequence[FaultLine]
    referred: list[int]


def progress(seating: Seating, version: GameVersion) -> tuple[Progress, Names]:
    """With the names that its sentences use."""
    state = version.sheet_state("scorer")
    line: Progress = {
        "round": seating.round,
        "table": seating.table,
        "NS": seating.ns,
        "EW": seating.ew,
        "game": version.origin.id,
        "seq": version.seq,
        "updated_at": version.origin.dates(version.line)["updated_at"],
        "locked": version.lock is not None,
        "finished": state["finished"],
        "totals": state["totals"],
        "winner": state["winner"],
        "deals": len(state["deals"]),
        "deals_left": state.get("deals_left"),
        "phase": state["current"]["phase"] if state["current"] else None,
        "faults": state["faults"],
        "referred": _referred(state),
    }
    return line, names_in(state)


def _referred(state: SheetState[DealResult]) -> list[int]:
    """The deals that wait for the referee's decision."""
    deals = {deal["number"] for deal in state["deals"] if deal.get("referred")}
    deals.update(
        fault["deal"]
        for fault in state["faults"]
        if (fault["sanction"] == "referred" or fault.get("review")) and "decided_by" not in fault
    )
    return sorted(deals)
