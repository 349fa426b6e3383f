"""What a file says of one board, in either format, before anything is checked."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, NotRequired, TypedDict, TypeVar

from arbitre.bridge.board import TRICKS, vulnerability_of
from arbitre.bridge_files.requests import TravellerEntry
from arbitre.bridge_files.warnings import Warnings
from arbitre.core.cards import PACK_52, Card
from arbitre.core.fold import Pause
from arbitre.core.phrases import Phrase
from arbitre.core.seats import LEFT, SIDE, Seat, Vulnerable
from arbitre.notation.text import Unreadable

S = TypeVar("S")
T = TypeVar("T")

MAX_LABEL_LENGTH = 255
UNKNOWN = "-"


LabelName = Literal["event", "site", "date", "board", "room", "scoring", "home", "away", "ns", "ew"]
BoardErrorCode = Literal["unreadable_board", "impossible_record"]


class Labels(TypedDict, total=False):
    """A board's text that no ruling depends on. The last four name its teams and pairs."""

    event: str
    site: str
    date: str
    board: str
    room: str
    scoring: str
    home: str
    away: str
    ns: str
    ew: str


class Note(TypedDict):
    """What the file says of a call, which has its index in the auction, or of a card."""

    call: NotRequired[str]
    index: NotRequired[int]
    card: NotRequired[Card]
    text: str


class BoardError(TypedDict):
    code: BoardErrorCode
    line: int
    message: Phrase


class DamagedBoard(Exception):
    """One board cannot be ruled on."""

    def __init__(
        self, line: int, reason: Phrase, code: BoardErrorCode = "unreadable_board"
    ) -> None:
        super().__init__(reason)
        self.line = line
        self.reason = reason
        self.code = code

    def detached(self) -> "DamagedBoard":
        """A copy for a record to keep. The traceback would hold the record and all its work."""
        return DamagedBoard(self.line, self.reason, self.code)

    def report(self) -> BoardError:
        return {"code": self.code, "line": self.line, "message": self.reason}


class Refused(Exception):
    """The whole file cannot be read, or is too large."""

    def __init__(self, reason: Phrase, *, too_large: bool = False) -> None:
        super().__init__(reason)
        self.reason = reason
        self.too_large = too_large


def on_line(line: int, read: Callable[[S], T], written: S) -> T:
    try:
        return read(written)
    except Unreadable as error:
        raise DamagedBoard(line, error.reason) from None


@dataclass(slots=True)
class FileContext:
    """What the readers of one file share. They call ``pause`` to let other work run."""

    pause: Pause
    warnings: Warnings = field(default_factory=Warnings)
    table_rows: int = 0
    # Who each numbered pair is, under its number and its direction, which may be empty.
    pairs: dict[tuple[str, str], str] = field(default_factory=dict)
    # Results that a match's header lists, of tables that have no record of their own.
    listed: list["BoardRecord"] = field(default_factory=list)


class RecordedCall(NamedTuple):
    """A call. ``marks`` are the letters of PBN's ``^I`` and the like."""

    text: str
    line: int
    marks: str = ""
    alerted: bool = False


@dataclass(slots=True)
class BoardRecord:
    line: int
    warnings: Warnings = field(default_factory=Warnings)
    error: DamagedBoard | None = None
    is_header: bool = False  # It says nothing of any board, as with only an event and a site.
    # The line of each fact below, under its name in the request or in this class.
    lines: dict[str, int] = field(default_factory=dict)
    labels: Labels = field(default_factory=Labels)
    players: dict[Seat, str] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)

    board: int | None = None
    dealer: Seat | None = None
    vulnerable: Vulnerable | None = None
    hands: dict[Seat, list[Card]] = field(default_factory=dict)

    # Each call with its seat. ``auction_end`` and ``play_end`` are PBN's ``*`` or ``+``.
    calls: list[tuple[Seat, RecordedCall]] = field(default_factory=list)
    auction_end: str = ""
    # In playing order; or, when there is a ``first_column``, in rows of four seats.
    cards: list[str] = field(default_factory=list)
    card_lines: list[int] = field(default_factory=list)
    marks: dict[int, str] = field(default_factory=dict)
    first_column: Seat | None = None
    play_end: str = ""

    contract: str | None = None
    declarer: Seat | None = None
    swapped: bool = False  # Declarer and dummy changed places (54A).
    # The result and the score, keyed by side, or by "" for declarer's side.
    tricks: dict[str, int] = field(default_factory=dict)
    agreed: bool = False  # The result is marked as differing from the play.
    claim: int | None = None
    score: dict[str, int] = field(default_factory=dict)
    compared: bool = False  # It has IMPs or matchpoints, so its result is final.
    percentages: dict[str, float] = field(default_factory=dict)

    # The rows of its ScoreTable.
    table: list[TravellerEntry] = field(default_factory=list)
    table_columns: list[str] = field(default_factory=list)
    # The whole request, when our own export had more to say than PBN can.
    request: dict[str, object] | None = None

    def add_cards(self, cards: list[str], line: int) -> None:
        self.cards += cards
        self.card_lines += [line] * len(cards)

    @property
    def play_is_open(self) -> bool:
        """Whether PBN's play stops with no mark, and no dashes to fill its thirteen rows."""
        return not self.play_end and len(self.card_lines) < len(PACK_52)

    def line_of(self, fact: str) -> int:
        return self.lines.get(fact, self.line)

    def declarer_tricks(self, declarer: Seat | None) -> int | None:
        won = self.tricks
        if "" in won or not (won and declarer):
            return won.get("")
        return won.get(SIDE[declarer], TRICKS - won.get(SIDE[LEFT[declarer]], 0))

    def score_ns(self, declarer: Seat | None) -> int | None:
        """A bare score is declarer's [4.2.1]."""
        score = self.score
        if "NS" in score or "EW" in score:
            return score.get("NS") or -score.get("EW", 0)
        if score and (declarer or score[""] == 0):
            return -score[""] if declarer and SIDE[declarer] == "EW" else score[""]
        return None

    @property
    def vulnerability(self) -> Vulnerable | None:
        return self.vulnerable or (vulnerability_of(self.board) if self.board else None)
