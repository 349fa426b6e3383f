"""A QR code as rows of modules, so that a client can draw a spectator link with no library."""

from flask import Blueprint, Response

from arbitre.api.requests import body
from arbitre.api.responses import answer
from arbitre.schemas.qr import read_qr_text

blueprint = Blueprint("qr", __name__)


@blueprint.post("/v1/qr-code")
def qr_code() -> Response:
    # Most workers never draw one, so they do not pay for the import.
    import segno

    code = segno.make_qr(read_qr_text(body()), error="m", encoding="utf-8")
    response = answer({"rows": ["".join(map(str, row)) for row in code.matrix]})
    response.headers["Cache-Control"] = "no-store"
    return response
