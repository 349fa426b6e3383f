"""About how many bytes a game takes in memory. Tests hold each estimate above the real size."""

from contextlib import suppress

from arbitre.core.events import Call, Play
from arbitre.core.fold import Impossible
from arbitre.core.results import DealResult
from arbitre.core.sheet.corrections import findings_of
from arbitre.core.sheet.ledger import Ledger
from arbitre.core.sheet.sheet import Sheet

# A deal, a finding or an entry, with its line on the sheet and that line's JSON in each language.
LINE_BYTES = 11_000
_SEQ_BYTES = 40
_MOVE_BYTES = 520
_SEARCH_STEP_BYTES = 400
# In bridge's carry, at each deal, for each board before it.
_BOARD_BYTES = 40
_MOVES = frozenset({Call, Play})


def frozen_size(ledger: Ledger[DealResult]) -> int:
    return sum(
        LINE_BYTES * (1 + len(record["entries"]) + len(findings_of(record)))
        + _SEQ_BYTES * len(record["seqs"])
        + _BOARD_BYTES * index
        for index, record in enumerate(ledger.records)
    )


def open_size(sheet: Sheet[DealResult]) -> int:
    """The open deal with its table, and the set-up."""
    others = [event for _, event in sheet.open if type(event) not in _MOVES]
    moves, lines = len(sheet.open) - len(others), max(1, len(others))
    # A deal from another release may no longer replay. Its log can still be read, and undone.
    with suppress(Impossible):
        lines += len(findings_of(sheet.report().record))
    return LINE_BYTES * lines + _MOVE_BYTES * moves + _SEARCH_STEP_BYTES * sheet.searched
