"""Rows as a CSV file that a spreadsheet opens as it stands."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from flask import Response, request

from arbitre.notation.text import INVISIBLE

# Where the comma is the decimal mark, spreadsheets expect a semicolon.
SEPARATORS = {"en": ",", "fr": ";"}
_JSON, _CSV = "application/json", "text/csv"
# Where a formula could start. That includes after a comma or a semicolon, because a spreadsheet
# set for another country splits cells there, even inside quotes.
_FORMULA = re.compile(r"(^|[,;])(?=[\s\"]*[=+\-@＝＋－＠])")
_BREAK = re.compile(r"(?<=\S)[\t\r\n]+(?=\S)")


def wants_csv() -> bool:
    if "text/" not in request.environ.get("HTTP_ACCEPT", "").lower():  # Cheaper than parsing it.
        return False
    offered = (_JSON, _CSV, f"{_CSV}; charset=utf-8")
    return request.accept_mimetypes.best_match(offered, _JSON) != _JSON


def rows_csv(rows: Iterable[Mapping[str, object]], columns: Sequence[str], name: str) -> Response:
    lines = [columns, *([row[column] for column in columns] for row in rows)]
    response = Response(csv_file(lines), mimetype=_CSV)
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


def csv_file(rows: Iterable[Sequence[object]], separator: str = ",") -> bytes:
    """UTF-8 with a byte order mark, without which Excel garbles accents."""
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(map(_cell, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    if isinstance(value, str):
        return _FORMULA.sub(r"\1'", INVISIBLE.sub("", _BREAK.sub(" ", value)))
    return str(value).lower() if isinstance(value, bool) else value
