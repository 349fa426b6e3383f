"""At a tournament's table, only the organiser gives the referee's decisions or takes them back."""

from collections.abc import Sequence

from arbitre.core.events import Event
from arbitre.core.sheet.events import AdjustDeal, Amend, Award, Forfeit, Strike, Undo
from arbitre.live.refusals import RefereeOnly
from arbitre.live.version import GameVersion

_DECISIONS = (Award, AdjustDeal, Forfeit)
_CORRECTIONS = (Undo, Strike, Amend)


def check_gives_no_decision(events: Sequence[Event]) -> None:
    if any(isinstance(event, _DECISIONS) for event in events):
        raise RefereeOnly


def check_decisions_stand(events: Sequence[Event], before: GameVersion, after: GameVersion) -> None:
    """It compares effects, since striking a deal also takes away the score that it was given."""
    corrects = any(isinstance(event, _CORRECTIONS) for event in events)
    if corrects and _decisions(before) != _decisions(after):
        raise RefereeOnly


def _decisions(version: GameVersion) -> dict[int, bool]:
    """By seq, each decision that stands, and whether it counts in the totals."""
    state = version.sheet_state("scorer")
    counted = {award["seq"] for award in state["awards"] if award["counted"]}
    counted.update(
        deal["adjusted"]["seq"] for deal in state["deals"] if "adjusted" in deal and deal["counted"]
    )
    types = {kind.type for kind in _DECISIONS}
    seqs = (entry["seq"] for entry in version.standing_entries() if entry["type"] in types)
    return {seq: seq in counted for seq in seqs}
