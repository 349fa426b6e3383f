"""Scoring a bridge event."""

from collections.abc import Iterable

from flask import Blueprint, Response
from orjson import Fragment

from arbitre.api.requests import body, language
from arbitre.api.responses import answer
from arbitre.api.spreadsheet import rows_csv, wants_csv
from arbitre.messages import render_compact_json
from arbitre.pacing import paced
from arbitre.schemas.bridge import comparisons

blueprint = Blueprint("comparisons", __name__)

_COLUMNS = ("rank", "tied", "name", "direction", "boards", "points")


@blueprint.post("/v1/bridge/traveller")
def traveller() -> Response:
    return answer(comparisons.traveller(body()))


@blueprint.post("/v1/bridge/standings")
def standings() -> Response:
    report = comparisons.standings(body())
    if wants_csv():
        merit = "percent" if report["method"] == "matchpoints" else "imps_per_board"
        response = rows_csv(paced(report["ranking"]), (*_COLUMNS, merit), "standings.csv")
    else:
        # A large event's lists are written a part at a time, with pauses.
        lists = {"ranking": _written(report["ranking"]), "boards": _written(report["boards"])}
        response = answer({**report, **lists})
    response.vary.add("Accept")
    return response


@blueprint.post("/v1/bridge/match")
def match() -> Response:
    return answer(comparisons.match(body()))


def _written(items: Iterable[object]) -> list[Fragment]:
    chosen = language()
    return [Fragment(render_compact_json(each, chosen)) for each in paced(items)]
