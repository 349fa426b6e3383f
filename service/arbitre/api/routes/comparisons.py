"""Scoring a bridge event."""

from flask import Blueprint, Response, request

from arbitre.api.requests import body
from arbitre.api.responses import answer
from arbitre.api.spreadsheet import as_csv
from arbitre.schemas.bridge import comparisons

blueprint = Blueprint("comparisons", __name__)

_JSON, _CSV = "application/json", "text/csv"
_COLUMNS = ("rank", "tied", "name", "direction", "boards", "points")


@blueprint.post("/v1/bridge/traveller")
def traveller() -> Response:
    return answer(comparisons.traveller(body()))


@blueprint.post("/v1/bridge/standings")
def standings() -> Response:
    report = comparisons.standings(body())
    offered = (_JSON, _CSV, f"{_CSV}; charset=utf-8")
    if request.accept_mimetypes.best_match(offered, _JSON) == _JSON:
        response = answer(report)
    else:
        merit = "percent" if report["method"] == "matchpoints" else "imps_per_board"
        response = Response(as_csv(report["ranking"], (*_COLUMNS, merit)), mimetype=_CSV)
        response.headers.set("Content-Disposition", "attachment", filename="standings.csv")
    response.vary.add("Accept")
    return response


@blueprint.post("/v1/bridge/match")
def match() -> Response:
    return answer(comparisons.match(body()))
