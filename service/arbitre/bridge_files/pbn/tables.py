"""The columns, rows and cells of a PBN table [5.2]."""

import re
from collections.abc import Iterator

from arbitre.bridge_files.pbn.games import Tag, unescaped
from arbitre.bridge_files.record import DamagedBoard, FileContext
from arbitre.core.phrases import say

CELL = re.compile(r'"(?:[^"\\]++|\\.)*+"|\S++')

_MAX_ROW_LENGTH = 10_000
_MAX_CELLS = 500_000
_NOTHING = ("", "-", "?")

# The cells that hold a value, by column.
Row = dict[str, str]


def columns_of(tag: Tag) -> list[str]:
    header = tag.value.lower().split(";")
    return [name.partition("\\")[0].strip(" +-") for name in header if name.strip()]


def row_of(columns: list[str], cells: list[str]) -> Row:
    row = {name: _text(cell) for name, cell in zip(columns, cells, strict=False)}
    return {name: text for name, text in row.items() if text not in _NOTHING}


def _text(cell: str) -> str:
    return unescaped(cell[1:-1]).strip() if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell


class _Lines:
    """A table's cells, by line. A list for each line would hold the garbage collector up."""

    def __init__(self, tag: Tag, context: FileContext) -> None:
        self._cells: list[str] = []
        self._numbers: list[int] = []
        self.lengths: list[int] = []
        for first, text in tag.section:
            for line, written in enumerate(text.split("\n"), first):
                context.pause()
                if len(written) > _MAX_ROW_LENGTH or len(self._cells) > _MAX_CELLS:
                    raise DamagedBoard(line, say("file.unreadable.too_long"))
                if cells := CELL.findall(written):
                    self._add(line, cells)

    def _add(self, line: int, cells: list[str]) -> None:
        self._cells += cells
        if self._numbers and self._numbers[-1] == line:  # A comment had cut it in two.
            self.lengths[-1] += len(cells)
        else:
            self._numbers.append(line)
            self.lengths.append(len(cells))

    def __iter__(self) -> Iterator[tuple[int, list[str]]]:
        start = 0
        for line, length in zip(self._numbers, self.lengths, strict=True):
            yield line, self._cells[start : start + length]
            start += length


def rows_of(tag: Tag, columns: list[str], context: FileContext) -> Iterator[tuple[int, list[str]]]:
    """Each row with its line. Rows may span lines, yet a short one must not shift the others."""
    lines = _Lines(tag, context)
    width = len(columns)
    names_from = next((n for n, name in enumerate(columns) if name.startswith("names")), width)
    loose_names = names_from < width and all(n.startswith("names") for n in columns[names_from:])
    lengths = lines.lengths
    whole_lines = lengths.count(width)
    if loose_names and whole_lines < len(lengths) and "pairid_ns" in columns:
        # Unquoted names hold spaces. The pairs have numbers, so their names can go.
        for line, cells in lines:
            yield line, cells[:names_from] + ["-"] * (width - names_from)
    elif whole_lines * 2 >= len(lengths) or sum(lengths) % width:
        yield from _rejoined(lines, width)
    else:
        row: list[str] = []
        for line, cells in lines:
            for cell in cells:
                row.append(cell)
                if len(row) == width:
                    yield line, row
                    row = []


def _rejoined(lines: _Lines, width: int) -> Iterator[tuple[int, list[str]]]:
    """Each line, or each run of short lines that makes up exactly one row."""
    start, row = 0, list[str]()
    for line, cells in lines:
        if row and len(row) + len(cells) > width:
            yield start, row
            row = []
        start = start if row else line
        row += cells
    if row:
        yield start, row
