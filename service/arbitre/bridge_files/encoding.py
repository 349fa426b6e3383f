"""A file's bytes as text, with plain line ends."""

import codecs
import re

from arbitre.bridge_files.record import Refused
from arbitre.core.phrases import say

# UTF-32's mark starts with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {b"PK\x03\x04": "ZIP", b"\x1f\x8b": "gzip", b"%PDF-": "PDF", b"{\\rtf": "RTF"}
_DECLARED = re.compile(rb"(?im)^%.{0,40}charset=(iso-8859-(?:[2-9]|1[3-6])|windows-125[0-8])\b")
_SAMPLE = 4096
# Files joined end to end keep their byte order marks, and DOS ends a file with Ctrl-Z.
_SAME = {"\ufeff": "", "\u200b": "", "\0": "", "\x1a": "", "\xa0": " ", "\u202f": " ", "\f": " "}


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise Refused(say("file.refused.not_text", kind=kind))
    text, encoding = _decoded(data)
    # Converting CRLF twice leaves two carriage returns, which are not a blank line.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    for odd, plain in _SAME.items():
        text = text.replace(odd, plain)
    return text, encoding


def _decoded(data: bytes) -> tuple[str, str]:
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace"), wide[:6]
    data = data.removeprefix(codecs.BOM_UTF8)
    declared = _DECLARED.search(data, 0, _SAMPLE)
    # Windows' code page is Latin-1 with letters, such as œ, in place of its control codes.
    narrow = declared[1].decode().lower() if declared else "windows-1252"
    for encoding in ("utf-8", narrow):
        try:
            return data.decode(encoding), encoding
        except UnicodeDecodeError:
            continue
    return data.decode("latin-1"), "iso-8859-1"


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:_SAMPLE:2], data[1:_SAMPLE:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) / 2 > low.count(0):
            return encoding
    return None
