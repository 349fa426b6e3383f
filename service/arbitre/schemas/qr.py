"""The request for a QR code."""

from arbitre.core.phrases import say
from arbitre.schemas.fields import Field, load, record, refuse, text

MAX_BYTES = 300


def _short_text(value: object) -> str:
    found = text(MAX_BYTES)(value)
    if len(found.encode()) > MAX_BYTES:
        raise refuse(say("qr.too_long", most=MAX_BYTES))
    return found


_read = record({"text": Field(_short_text, required=True)})


def read_qr_text(data: object) -> str:
    found: str = load(_read, data)["text"]
    return found
