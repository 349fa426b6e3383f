"""Rows of the play that lack a card and have no dash for it, which shifts all the later cards."""

from itertools import groupby
from typing import NamedTuple

from arbitre.bridge.board import TRICKS
from arbitre.bridge_files.play_order import first_misfit
from arbitre.bridge_files.record import UNKNOWN, BoardRecord
from arbitre.core.seats import ROTATION, SEATS, Seat

_WIDTH = len(SEATS)


class _Cell(NamedTuple):
    card: str
    line: int
    marks: str = ""


def fill_short_rows(record: BoardRecord, first: Seat) -> None:
    """Give such a row its dash, where the hands show its column. Otherwise the play stops there."""
    dealt = len(record.hands) == len(SEATS)
    if dealt and first_misfit(record, first) is None:
        return
    *rows, last = _rows(record)
    short = [number for number, row in enumerate(rows) if len(row) < _WIDTH]
    # With more short lines than whole ones, the lines are not rows.
    if any(len(row) > _WIDTH for row in [*rows, last]) or 2 * len(short) > len(rows) + 1:
        return
    if not dealt and _may_have_slid(record, rows, last):
        short.append(len(rows))
    filled = [_in_columns(record, row, first) for row in [*rows, last]] if dealt else []
    if filled and all(filled):
        cells = [cell for row in filled for cell in row]
        record.card_lines[: sum(map(len, [*rows, last]))] = [cell.line for cell in cells]
    elif short:
        line = [*rows, last][short[0]][0].line
        record.warnings.add(line, "play_gap", "row", trick=short[0] + 1)
        cells = [cell for row in rows[: short[0]] for cell in row]
        # The absent cells still count, so that the play does not seem to stop inside a trick.
        record.card_lines += [last[0].line] * sum(_WIDTH - len(row) for row in rows)
    else:
        return
    record.cards[:] = [cell.card for cell in cells]
    record.marks = {place: cell.marks for place, cell in enumerate(cells) if cell.marks}


def _may_have_slid(record: BoardRecord, rows: list[list[_Cell]], last: list[_Cell]) -> bool:
    """Whether a last row of three cards is unsafe. The play may also just stop inside that trick.

    It is unsafe in the thirteenth trick, and wherever one of its cards could prove a revoke.
    """
    cards = [cell.card for cell in last]
    thirteenth = len(rows) == TRICKS - 1
    if thirteenth and record.play_end and record.card_lines[-1] == last[-1].line:
        cards.pop()  # The closing star, on the same line.
    if len(cards) != _WIDTH - 1 or UNKNOWN in cards:
        return False
    if thirteenth or any("R" in marks for marks in record.marks.values()):
        return thirteenth
    suits = [[cell.card[0] for cell in row] for row in rows if len(row) == _WIDTH]
    return any(
        row[column] != card[0] and card[0] in row
        for column, card in enumerate(cards)
        for row in suits
    )


def _rows(record: BoardRecord) -> list[list[_Cell]]:
    """Each line, or each run of lines that fits in one row, up to the last line with a card."""
    rows: list[list[_Cell]] = [[]]
    cards = record.cards + [UNKNOWN] * (len(record.card_lines) - len(record.cards))
    for line, places in groupby(range(len(cards)), record.card_lines.__getitem__):
        if line > record.card_lines[len(record.cards) - 1]:
            break
        cells = [_Cell(cards[place], line, record.marks.get(place, "")) for place in places]
        if rows[-1] and len(rows[-1]) + len(cells) > _WIDTH:
            rows.append([])
        rows[-1] += cells
    return rows


def _in_columns(record: BoardRecord, row: list[_Cell], first: Seat) -> list[_Cell]:
    """The row with a dash for each absent card. Empty if its cards are out of order."""
    filled, left = [], row[:]
    for column, seat in enumerate(ROTATION[first]):
        if left and left[0].card in (UNKNOWN, *record.hands[seat]):
            filled.append(left.pop(0))
        elif len(left) < _WIDTH - column:
            filled.append(_Cell(UNKNOWN, row[0].line))
        else:
            return []
    return filled
