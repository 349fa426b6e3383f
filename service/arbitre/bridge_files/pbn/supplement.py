"""A table of our own, which carries a whole deal request when PBN's marks cannot.

Its first row is a checksum of the standard tags, so that editing those is never overruled.
"""

import json
import zlib
from collections.abc import Iterator, Mapping
from urllib.parse import quote, unquote

from arbitre.bridge_files.pbn.games import Tag
from arbitre.bridge_files.record import BoardRecord

TAG_NAME = "ArbitreTable"
SUPPLEMENT = TAG_NAME.lower()

_WIDTH = 76
_MAX_LENGTH = 1_000_000


def _checksum(record: BoardRecord) -> str:
    facts = (
        (record.board, record.dealer, record.vulnerable, record.hands),
        [(seat, act.text) for seat, act in record.calls],
        (record.first_column, record.cards, record.marks),
        (record.contract, record.declarer, record.tricks),
    )
    return f"{zlib.crc32(json.dumps(facts).encode()):08x}"


def supplement_lines(standard: BoardRecord, request: Mapping[str, object]) -> Iterator[str]:
    """``standard`` is the game as our reader sees it without this table."""
    text = quote(json.dumps(request, separators=(",", ":")), safe=":,")
    yield f'[{TAG_NAME} "Request"]'
    yield f'"{_checksum(standard)}"'
    for start in range(0, len(text), _WIDTH):
        yield f'"{text[start : start + _WIDTH]}"'


def read_supplement(record: BoardRecord, tag: Tag) -> None:
    too_long = sum(len(text) for _, text in tag.section) > _MAX_LENGTH
    written = "" if too_long else " ".join(text for _, text in tag.section)
    checksum, *rows = written.replace('"', " ").split() or [""]
    try:
        request = json.loads(unquote("".join(rows)))
    except (ValueError, RecursionError):
        request = None
    if isinstance(request, dict) and checksum == _checksum(record):
        # A file must not be able to order thousands of double-dummy searches.
        request.pop("equity", None)
        record.request = request
        record.lines["request"] = tag.line
    elif request is None:
        record.warnings.add(tag.line, "cut_short", "supplement", tag=TAG_NAME)
    else:
        record.warnings.add(tag.line, "ignored_value", "supplement", tag=TAG_NAME)
