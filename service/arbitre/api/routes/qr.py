"""A QR code as rows of modules, so that a client can draw a spectator link with no library."""

from typing import Any

from flask import Blueprint, Response

from arbitre.api.requests import body
from arbitre.api.responses import answer
from arbitre.core.phrases import say
from arbitre.schemas.fields import Field, load, record, refuse, text

blueprint = Blueprint("qr", __name__)

MAX_BYTES = 300


def _short_text(value: Any) -> str:
    found = text(MAX_BYTES)(value)
    if len(found.encode()) > MAX_BYTES:
        raise refuse(say("qr.too_long", most=MAX_BYTES))
    return found


_READ = record({"text": Field(_short_text, required=True)})


@blueprint.post("/v1/qr-code")
def qr_code() -> Response:
    # Most workers never draw one, so they do not pay for the import.
    import segno

    code = segno.make_qr(load(_READ, body())["text"], error="m", encoding="utf-8")
    response = answer({"rows": ["".join(map(str, row)) for row in code.matrix]})
    response.headers["Cache-Control"] = "no-store"
    return response
