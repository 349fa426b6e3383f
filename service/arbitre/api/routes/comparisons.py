"""Scoring a bridge event."""

from flask import Blueprint, Response

from arbitre.api.requests import body
from arbitre.api.responses import answer
from arbitre.api.spreadsheet import csv_answer, wants_csv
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
        response = csv_answer(report["ranking"], (*_COLUMNS, merit), "standings.csv")
    else:
        response = answer(report)
    response.vary.add("Accept")
    return response


@blueprint.post("/v1/bridge/match")
def match() -> Response:
    return answer(comparisons.match(body()))
