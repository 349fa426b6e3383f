"""What an import answers: its JSON, with phrases for its prose."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from arbitre.bridge.comparing.answers import Team
from arbitre.bridge.results import BridgeRuling
from arbitre.bridge_files.record import BoardError, Labels, Note
from arbitre.bridge_files.requests import MatchRequest, TravellerRequest
from arbitre.bridge_files.warnings import FileWarning
from arbitre.core.seats import Seat, Vulnerable

FileFormat = Literal["pbn", "lin"]


class Recorded(Labels):
    """A board as its file has it, whatever the ruling says."""

    players: dict[Seat, str]
    contract: str | None
    declarer: Seat | None
    declarer_tricks: int | None
    score_ns: int | None
    notes: list[Note]
    alerts: list[int]  # Places in the auction.
    claim: int | None


class ImportedBoard(TypedDict):
    line: int
    to_check: bool
    # As the file gives them, or else as the board's number does.
    dealer: Seat | None
    vulnerable: Vulnerable | None
    deal: Mapping[str, object] | None
    ruling: BridgeRuling | None
    recorded: Recorded
    warnings: list[FileWarning]
    error: BoardError | None
    traveller: TravellerRequest | None  # Only with the first game of its board.
    traveller_index: int | None


class FileSummary(TypedDict):
    format: FileFormat
    encoding: str
    warnings: list[FileWarning]
    to_check: bool
    match: MatchRequest | None
    teams: dict[Team, str] | None
    pairs: dict[str, str]
