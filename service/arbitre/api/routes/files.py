"""PBN and LIN files, in and out."""

from flask import Blueprint, Response

from arbitre.api.requests import body, language
from arbitre.api.responses import answer
from arbitre.api.services import services
from arbitre.api.uploads import uploaded_file
from arbitre.bridge_files.imports import MAX_BYTES, Import
from arbitre.bridge_files.record import Refused
from arbitre.schemas.bridge.exports import exported
from arbitre.schemas.bridge.files import DealRouteReferee, written_out
from arbitre.schemas.problems import Problem

blueprint = Blueprint("files", __name__)


@blueprint.post("/v1/bridge/import")
def import_file() -> Response:
    referee = DealRouteReferee(services().rulebooks)
    try:
        file = Import(uploaded_file(MAX_BYTES), referee, referee.pause)
        boards = written_out(file.boards(), language())
    except Refused as refusal:
        status, code = (413, "too_large") if refusal.too_large else (400, "unreadable_file")
        raise Problem(status, code, [("", refusal.reason)]) from None
    return answer({**file.summary(), "boards": boards})


@blueprint.post("/v1/bridge/export")
def export_file() -> Response:
    text = exported(body(), services().rulebooks)
    response = Response(text, content_type="text/x-pbn; charset=utf-8")
    response.headers["Content-Disposition"] = 'attachment; filename="boards.pbn"'
    return response
