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


def rows_of(tag: Tag, columns: list[str], context: FileContext) -> Iterator[tuple[int, list[str]]]:
    """Each row with its line. Rows may span lines, yet a short one must not shift the others."""
    lines: dict[int, list[str]] = {}
    count = 0
    for first, text in tag.section:
        for line, written in enumerate(text.split("\n"), first):
            context.pause()
            if len(written) > _MAX_ROW_LENGTH or count > _MAX_CELLS:
                raise DamagedBoard(line, say("file.unreadable.too_long"))
            if cells := CELL.findall(written):
                lines.setdefault(line, []).extend(cells)
                count += len(cells)
    width = len(columns)
    names_from = next((n for n, name in enumerate(columns) if name.startswith("names")), width)
    loose_names = names_from < width and all(n.startswith("names") for n in columns[names_from:])
    lengths = list(map(len, lines.values()))
    whole_lines = lengths.count(width)
    if loose_names and whole_lines < len(lines) and "pairid_ns" in columns:
        # Unquoted names hold spaces. The pairs have numbers, so their names can go.
        for line, cells in lines.items():
            yield line, cells[:names_from] + ["-"] * (width - names_from)
    elif whole_lines * 2 >= len(lines) or sum(lengths) % width:
        yield from _rejoined(lines, width)
    else:
        row: list[str] = []
        for line, cells in lines.items():
            for cell in cells:
                row.append(cell)
                if len(row) == width:
                    yield line, row
                    row = []


def _rejoined(lines: dict[int, list[str]], width: int) -> Iterator[tuple[int, list[str]]]:
    """Each line, or each run of short lines that makes up exactly one row."""
    start, row = 0, list[str]()
    for line, cells in lines.items():
        if row and len(row) + len(cells) > width:
            yield start, row
            row = []
        start = start if row else line
        row += cells
    if row:
        yield start, row
