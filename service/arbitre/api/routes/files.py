"""PBN and LIN files, in and out."""

from flask import Blueprint, Response, request

from arbitre.api.requests import body, language
from arbitre.api.responses import answer
from arbitre.api.services import services
from arbitre.bridge_files.imports import MAX_BYTES, Import
from arbitre.bridge_files.record import Refused
from arbitre.core.phrases import say
from arbitre.pacing import paced, pause
from arbitre.schemas.bridge.exports import exported
from arbitre.schemas.bridge.files import DealRouteReferee, written_out
from arbitre.schemas.problems import Problem, invalid

_PIECE_LENGTH = 1024 * 1024

blueprint = Blueprint("files", __name__)


@blueprint.post("/v1/bridge/import")
def import_file() -> Response:
    referee = DealRouteReferee(services().rulebooks)
    try:
        file = Import(_upload(), referee, referee.pause)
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


def _upload() -> bytes:
    request.max_content_length = request.max_form_memory_size = MAX_BYTES
    if request.mimetype != "multipart/form-data":
        return request.get_data()
    parts: list[bytes] = [part.read() for _, part in request.files.items(multi=True)]
    if len(parts) > 1:
        raise invalid("", say("file.refused.several"))
    if parts:
        return parts[0]
    # Text pasted into a form is its longest field, whatever the others are.
    text = max(request.form.values(), key=len, default="")
    pause()
    pieces = paced(range(0, len(text), _PIECE_LENGTH))
    return b"".join(text[start : start + _PIECE_LENGTH].encode() for start in pieces)
