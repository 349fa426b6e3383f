"""A file's bytes as text, with plain line ends."""

import codecs
import re
from collections.abc import Iterator

import filetype

from arbitre.bridge_files.long_text import LongText
from arbitre.bridge_files.record import Refused
from arbitre.core.fold import Pause
from arbitre.core.phrases import say

# UTF-32's mark starts with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")
_MAX_CONTROL_SHARE = 0.02
# A title such as "BMW Cup" starts with a picture's signature.
_TITLE = re.compile(rb"\w\w[^\x00-\x08\x0e-\x19]*+")
_CHUNK = 1 << 18
_DECLARED = re.compile(rb"(?im)^%.{0,40}charset=(iso-8859-(?:[2-9]|1[3-6])|windows-125[0-8])\b")
_SAMPLE = 4096
# Files joined end to end keep their byte order marks, and DOS ends a file with Ctrl-Z.
_SAME = {"\ufeff": "", "\u200b": "", "\0": "", "\x1a": "", "\xa0": " ", "\u202f": " ", "\f": " "}


def decode(data: bytes, pause: Pause) -> tuple[LongText, str]:
    """The text, and the name of its encoding."""
    wide = _wide_encoding(data)
    if not wide and (kind := _kind_of(data)):
        raise Refused(say("file.refused.not_text", kind=kind))
    text, encoding = _decoded(data, wide, pause)
    sample = text.between(0, _CHUNK)
    if len(_CONTROL.findall(sample)) > max(1, _MAX_CONTROL_SHARE * len(sample)):
        raise Refused(say("file.refused.binary"))
    return text, encoding


def _kind_of(data: bytes) -> str | None:
    """The name of the format, such as JPEG, whose signature starts the file."""
    kind: str | None = None if _TITLE.fullmatch(data[:64]) else filetype.guess_extension(data)
    return kind and {"jpg": "JPEG", "gz": "gzip"}.get(kind, kind.upper())


def _decoded(data: bytes, wide: str | None, pause: Pause) -> tuple[LongText, str]:
    start = len(codecs.BOM_UTF8) if not wide and data.startswith(codecs.BOM_UTF8) else 0

    def read(encoding: str, errors: str = "strict") -> LongText:
        chunks = (data[at : at + _CHUNK] for at in range(start, len(data), _CHUNK))
        return LongText(_pieces(codecs.iterdecode(chunks, encoding, errors), pause), pause)

    if wide:
        return read(wide, "replace"), wide[:6]
    declared = _DECLARED.search(data[start : start + _SAMPLE])
    # Windows' code page is Latin-1 with letters, such as œ, in place of its control codes.
    narrow = declared[1].decode().lower() if declared else "windows-1252"
    for encoding in ("utf-8", narrow):
        try:
            return read(encoding), encoding
        except UnicodeDecodeError:
            continue
    return read("latin-1"), "iso-8859-1"


def _pieces(decoded: Iterator[str], pause: Pause) -> Iterator[str]:
    held = ""
    for piece in decoded:
        text = held + piece
        # A line end may go on in the next piece.
        held = "\r\r" if text.endswith("\r\r") else "\r" * text.endswith("\r")
        yield _plain(text.removesuffix(held))
        pause()
    yield _plain(held)


def _plain(text: str) -> str:
    # Converting CRLF twice leaves two carriage returns, which are not a blank line.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    for odd, plain in _SAME.items():
        text = text.replace(odd, plain)
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:_SAMPLE:2], data[1:_SAMPLE:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) / 2 > low.count(0):
            return encoding
    return None
