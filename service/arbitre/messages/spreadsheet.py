"""Rows as CSV that a spreadsheet in the reader's language opens as it is."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

Cell = str | int | None

# Where the comma is the decimal mark, spreadsheets expect a semicolon.
_SEPARATORS = {"en": ",", "fr": ";"}
# A sign that starts a formula, wherever a spreadsheet of either language could start a cell.
_FORMULA = re.compile(r"""(^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])""")


def as_csv(rows: Iterable[Sequence[Cell]], language: str) -> bytes:
    """With a byte order mark, without which Excel does not read UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=_SEPARATORS[language])
    writer.writerows([_inert(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: Cell) -> Cell:
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell
