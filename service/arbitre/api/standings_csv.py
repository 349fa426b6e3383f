"""A tournament's standings as a spreadsheet, in the reader's language."""

from collections.abc import Iterable, Mapping

from flask import Response

from arbitre.api.requests import language
from arbitre.api.spreadsheet import SEPARATORS, csv_file
from arbitre.messages import catalogue
from arbitre.tournament.standings import Standing

_COLUMNS = tuple(Standing.__annotations__)


def standings_csv(standings: Iterable[Mapping[str, object]]) -> Response:
    """In English the headings and values are those of the JSON, so a program can read it too."""
    chosen = language()
    word = catalogue(chosen).format_field

    def cell(column: str, value: object) -> object:
        if isinstance(value, bool) or (column == "tie_break" and value):
            return word(str(value).lower(), "standings_value")
        if isinstance(value, float) and SEPARATORS[chosen] != ",":
            return str(value).replace(".", ",")
        return value

    headings = [word(column, "standings_column") for column in _COLUMNS]
    rows = ([cell(column, row[column]) for column in _COLUMNS] for row in standings)
    response = Response(csv_file([headings, *rows], SEPARATORS[chosen]), mimetype="text/csv")
    response.headers.set("Content-Disposition", "attachment", filename="standings.csv")
    response.headers["Content-Language"] = chosen
    response.vary.add("Accept-Language")
    return response
