"""A whole file, board by board: read, ruled on and audited."""

import re
from collections.abc import Iterator

from arbitre.bridge.board import marked_dealer
from arbitre.bridge.results import BridgeRuling
from arbitre.bridge_files.answers import FileFormat, FileSummary, ImportedBoard, Recorded
from arbitre.bridge_files.audit import audit, declarer_of, stated_score
from arbitre.bridge_files.deals import ruled
from arbitre.bridge_files.encoding import decode
from arbitre.bridge_files.lin.boards import read_lin
from arbitre.bridge_files.lin.links import LINK
from arbitre.bridge_files.pbn.boards import read_pbn
from arbitre.bridge_files.record import UNKNOWN, BoardRecord, DamagedBoard, FileContext, Refused
from arbitre.bridge_files.referee import DealReferee
from arbitre.bridge_files.requests import MatchRequest
from arbitre.bridge_files.travellers import Travellers
from arbitre.core.cards import PACK_52
from arbitre.core.fold import Pause, no_pause
from arbitre.core.phrases import say

MAX_BYTES = 32 * 1024 * 1024
MAX_BOARDS = 20_000

_PBN_DEAL = re.compile(r"""(?i)\[[ \t]*+deal[ \t]*+["“«']""")
_PBN_TAG = re.compile(r'\[\s*+\w++\s*+"')
_PBN_HEADER = re.compile(r"(?im)^% *+(?:PBN|EXPORT)\b")
_LIN_KEY = re.compile(r"(?i)(?<!\w)(?:md|qx|mb)\|")
_SAMPLE = 200_000


class Import:
    """One file. Its warnings, travellers and match are complete once ``boards`` is exhausted."""

    def __init__(self, data: bytes, referee: DealReferee, pause: Pause = no_pause) -> None:
        if len(data) > MAX_BYTES:
            raise Refused(say("file.refused.bytes", most=MAX_BYTES), too_large=True)
        self._text, self.encoding = decode(data, pause)
        self._referee = referee
        self._context = FileContext(pause)
        self.format = _format_of(self._text.between(0, _SAMPLE))
        self.warnings = self._context.warnings
        self.lines = self._count("\n") + 1
        self.match: MatchRequest | None = None
        self._travellers = Travellers(self._context)
        self._board_to_check = False
        # Counting the usual spelling refuses most such files before any work is done.
        if self._count('\n[Deal "' if self.format == "pbn" else "|md|") > MAX_BOARDS:
            raise _too_many_boards()

    def _count(self, sought: str) -> int:
        return self._text.count(sought, 0, self._text.length)

    def boards(self) -> Iterator[ImportedBoard]:
        context, travellers = self._context, self._travellers
        read = read_pbn if self.format == "pbn" else read_lin
        games = index = 0
        for games, record in enumerate(read(self._text, context), 1):
            if games > MAX_BOARDS:
                raise _too_many_boards()
            if record.is_header:
                for warning in record.warnings:
                    self.warnings.keep(warning)
                continue
            board = _imported(index, record, self._referee, travellers)
            self._board_to_check |= board["to_check"]
            yield board
            index += 1
            context.pause()
        if not index:
            raise Refused(say(f"file.refused.{'empty_pbn' if games else self._why_no_board()}"))
        for place, record in enumerate(context.listed, index):
            travellers.add(place, record, None)
        self.match = travellers.close()
        self.warnings.sort(key=lambda warning: warning["line"])

    def _why_no_board(self) -> str:
        if self.format == "lin":
            return "no_board"
        sample = self._text.between(0, _SAMPLE).strip()
        # With no line breaks, as after `curl -d`, a first `%` comment hides all that follows.
        return "one_line" if "\n" not in sample and _PBN_TAG.search(sample) else "empty_pbn"

    def summary(self) -> FileSummary:
        return {
            "format": self.format,
            "encoding": self.encoding,
            "warnings": self.warnings,
            "to_check": self._board_to_check or self.warnings.to_check,
            "match": self.match,
            "teams": self._travellers.teams(),
            "pairs": self._travellers.pair_names(),
        }


def _too_many_boards() -> Refused:
    return Refused(say("file.refused.boards", most=MAX_BOARDS), too_large=True)


def _format_of(sample: str) -> FileFormat:
    # A PBN comment may quote LIN, and LIN chat may quote a tag, but neither quotes a whole deal.
    if _PBN_DEAL.search(sample):
        return "pbn"
    tag, lin = _PBN_TAG.search(sample), _LIN_KEY.search(sample) or LINK.search(sample)
    if lin and not (tag and tag.start() < lin.start()):
        return "lin"
    if tag or _PBN_HEADER.search(sample):
        return "pbn"
    raise Refused(say("file.refused.unknown" if sample.strip() else "file.refused.empty"))


def _imported(
    index: int, record: BoardRecord, referee: DealReferee, travellers: Travellers
) -> ImportedBoard:
    request = ruling = None
    if not record.error:
        try:
            deal = ruled(record, referee)
        except DamagedBoard as error:
            record.error = error.detached()
        else:
            request, ruling = deal.request, deal.ruling
            record.warnings += deal.warnings
            audit(record, ruling)
    first, traveller = travellers.add(index, record, ruling) or (None, None)
    return {
        "line": record.line,
        "to_check": not ruling or bool(ruling["findings"]) or record.warnings.to_check,
        "dealer": marked_dealer(record.dealer, record.board),
        "vulnerable": record.vulnerability,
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
        "alerts": [index for index, (_, call) in enumerate(record.calls) if call.alerted],
        "claim": tricks if _is_claimed(record) else record.claim,
    }


def _is_claimed(record: BoardRecord) -> bool:
    """Whether PBN's play is over before the last card."""
    if record.play_is_open or record.play_end == "+" or not record.first_column:
        return False
    return len(record.cards) - record.cards.count(UNKNOWN) < len(PACK_52)
