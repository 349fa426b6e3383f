"""A whole file, board by board: read, ruled on and audited."""

import re
from collections.abc import Callable, Iterator

from arbitre.bridge.results import BridgeRuling
from arbitre.bridge_files.answers import FileFormat, FileSummary, ImportedBoard, Recorded
from arbitre.bridge_files.audit import audit, declarer_of, stated_score
from arbitre.bridge_files.deals import ruled
from arbitre.bridge_files.encoding import decode
from arbitre.bridge_files.lin.boards import read_lin
from arbitre.bridge_files.lin.links import LINK
from arbitre.bridge_files.pbn.boards import read_pbn
from arbitre.bridge_files.record import BoardRecord, DamagedBoard, FileContext, Refused
from arbitre.bridge_files.referee import DealReferee
from arbitre.bridge_files.requests import MatchRequest
from arbitre.bridge_files.travellers import Travellers
from arbitre.core.phrases import say

MAX_BYTES = 32 * 1024 * 1024
MAX_BOARDS = 20_000

_PBN_DEAL = re.compile(r"""(?i)\[[ \t]*+deal[ \t]*+["“«']""")
_PBN_TAG = re.compile(r'\[\s*+\w++\s*+"')
_LIN_KEY = re.compile(r"(?i)(?<!\w)(?:md|qx|mb)\|")
_SAMPLE = 200_000


class Import:
    """One file. Its warnings, travellers and match are complete once ``boards`` is exhausted."""

    def __init__(
        self, data: bytes, referee: DealReferee, pause: Callable[[], object] = lambda: None
    ) -> None:
        if len(data) > MAX_BYTES:
            raise Refused(say("file.refused.bytes", most=MAX_BYTES), too_large=True)
        self._text, self.encoding = decode(data)
        self._referee = referee
        self._context = FileContext(pause)
        self.format = _format_of(self._text)
        self.warnings = self._context.warnings
        self.lines = self._text.count("\n") + 1
        self.match: MatchRequest | None = None
        # Counting the usual spelling refuses most such files before any work is done.
        if self._text.count('\n[Deal "' if self.format == "pbn" else "|md|") > MAX_BOARDS:
            raise _too_many_boards()

    def boards(self) -> Iterator[ImportedBoard]:
        context, travellers = self._context, Travellers(self._context)
        read = read_pbn if self.format == "pbn" else read_lin
        index = -1
        for index, record in enumerate(read(self._text, context)):
            if index == MAX_BOARDS:
                raise _too_many_boards()
            yield _imported(index, record, self._referee, travellers)
            context.pause()
        if index < 0:
            # With no line breaks, as after `curl -d`, a first `%` comment hides all that follows.
            flat = self.format == "pbn" and "\n" not in self._text.strip()
            raise Refused(say("file.refused.one_line" if flat else "file.refused.no_board"))
        for place, record in enumerate(context.listed, index + 1):
            travellers.add(place, record, None)
        self.match = travellers.close()
        self.warnings.sort(key=lambda warning: warning["line"])

    def summary(self) -> FileSummary:
        return {
            "format": self.format,
            "encoding": self.encoding,
            "warnings": self.warnings,
            "match": self.match,
        }


def _too_many_boards() -> Refused:
    return Refused(say("file.refused.boards", most=MAX_BOARDS), too_large=True)


def _format_of(text: str) -> FileFormat:
    # A PBN comment may quote LIN, and LIN chat may quote a tag, but neither quotes a whole deal.
    sample = text[:_SAMPLE]
    if _PBN_DEAL.search(sample):
        return "pbn"
    tag, lin = _PBN_TAG.search(sample), _LIN_KEY.search(sample) or LINK.search(sample)
    if lin and not (tag and tag.start() < lin.start()):
        return "lin"
    if tag:
        return "pbn"
    raise Refused(say("file.refused.unknown" if text.strip() else "file.refused.empty"))


def _imported(
    index: int, record: BoardRecord, referee: DealReferee, travellers: Travellers
) -> ImportedBoard:
    request = ruling = None
    if not record.error:
        try:
            deal = ruled(record, referee)
        except DamagedBoard as error:
            record.error = error
        else:
            request, ruling = deal.request, deal.ruling
            record.warnings += deal.warnings
            audit(record, ruling)
    first, traveller = travellers.add(index, record, ruling) or (None, None)
    return {
        "line": record.line,
        "deal": request,
        "ruling": ruling,
        "recorded": _recorded(record, ruling),
        "warnings": sorted(record.warnings, key=lambda warning: warning["line"]),
        "error": record.error.report() if record.error else None,
        "traveller": traveller if first == index else None,
        "traveller_index": first,
    }


def _recorded(record: BoardRecord, ruling: BridgeRuling | None) -> Recorded:
    tricks = record.declarer_tricks(declarer_of(record, ruling))
    return {
        **record.labels,
        "players": record.players,
        "contract": record.contract,
        "declarer": record.declarer,
        "declarer_tricks": record.claim if tricks is None else tricks,
        "score_ns": stated_score(record, ruling),
        "notes": record.notes,
    }
