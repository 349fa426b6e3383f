"""The results of each board, gathered from its ScoreTable or from the games that played it."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from arbitre.bridge.comparing.answers import Team
from arbitre.bridge.comparing.conditions import Method
from arbitre.bridge.comparing.limits import MAX_MATCH_BOARDS, MAX_NAME_LENGTH
from arbitre.bridge.results import BridgeRuling
from arbitre.bridge_files import entries
from arbitre.bridge_files.audit import stated_entry, stated_score
from arbitre.bridge_files.record import BoardRecord, FileContext
from arbitre.bridge_files.requests import (
    BoardMarkings,
    MatchBoard,
    MatchRequest,
    TravellerEntry,
    TravellerHeader,
    TravellerRequest,
)
from arbitre.core.seats import SIDE, SIDES, Side, Vulnerable

# In each room of a match, the side where the home team sits.
_HOME_SIDES: dict[str, Side] = {"OPEN": "NS", "CLOSED": "EW"}


@dataclass(slots=True)
class _Board:
    index: int
    traveller: TravellerRequest
    from_table: bool = False
    dealt: bool = False
    rooms: list[tuple[str, TravellerEntry]] = field(default_factory=list)


class Travellers:
    """The travellers of one file. Each grows until ``close``."""

    def __init__(self, context: FileContext) -> None:
        self._context = context
        self._boards: list[_Board] = []
        self._by_deal: dict[Hashable, _Board] = {}
        self._by_number: dict[Hashable, _Board] = {}
        self._numbered_by_direction = 0
        self._teams: set[tuple[str, str]] = set()

    def add(
        self, index: int, record: BoardRecord, ruling: BridgeRuling | None
    ) -> tuple[int, TravellerRequest] | None:
        """Enter a game's result. Gives the index of its board's first game, and the traveller."""
        hands = "".join(map("".join, record.hands.values()))
        label = record.board or record.labels.get("board")
        deal = (label, record.vulnerability, hands)
        number = (label, record.vulnerability, record.labels.get("event"))
        own = _own_entry(record, ruling)
        if "home" in record.labels:
            self._teams.add((record.labels["home"], record.labels.get("away", "")))
        board = self._by_deal.get(deal)
        # A table whose hands are missing or damaged still played the board of that number.
        if not board and (same := self._by_number.get(number)) and not (hands and same.dealt):
            board = same
        if board and record.table and record.table != board.traveller["results"]:
            board = None  # Another section's table, and not the same one again.
        if board is None:
            if not (record.table or own):
                return None
            board = _Board(index, _traveller(record), bool(record.table))
            self._boards.append(board)
            if _share_numbers(record.table):
                self._numbered_by_direction = record.line_of("scoretable")
        if hands:
            board.dealt = True
            self._by_deal.setdefault(deal, board)
        if label:
            self._by_number[number] = board
        if own and not board.from_table:
            board.traveller["results"].append(own)
            board.rooms.append((record.labels.get("room", "").upper(), own))
        return board.index, board.traveller

    def teams(self) -> dict[Team, str] | None:
        """The two teams, when the file names no others."""
        if len(self._teams) != 1:
            return None
        ((home, away),) = self._teams
        return {"home": home, "away": away}

    def pair_names(self) -> dict[str, str]:
        """The players of each numbered pair, under the name that its travellers give it."""
        by_direction = bool(self._numbered_by_direction)
        return {
            f"{number} {side}" if by_direction else number: players
            for (number, side), players in self._context.pairs.items()
            if side or not by_direction
        }

    def close(self) -> MatchRequest | None:
        """Finish the travellers. Gives the match request, when the file is of one team match."""
        boards = self._boards
        if self._numbered_by_direction:
            self._context.warnings.add(self._numbered_by_direction, "repaired_value", "pairs")
            for board in boards:
                self._context.pause()
                if board.from_table:
                    results = board.traveller["results"]
                    results[:] = map(_with_directions, results)
        played: list[MatchBoard] = []
        compared = False
        for board in boards:
            rooms = {room.lower(): entry for room, entry in board.rooms if room in _HOME_SIDES}
            if len(rooms) < len(board.rooms):
                return None
            compared |= len(rooms) == len(_HOME_SIDES)
            if rooms:
                # A missing room is a bye, so that the match's answer shows the board as left out.
                bye: TravellerEntry = {"bye": True}
                opened, closed = rooms.get("open", bye), rooms.get("closed", bye)
                markings = _markings(
                    board.traveller.get("board"), board.traveller.get("vulnerable")
                )
                played.append({**markings, "open": opened, "closed": closed})
        one_match = compared and len(self._teams) <= 1 and len(played) <= MAX_MATCH_BOARDS
        return {"boards": played} if one_match else None


def _traveller(record: BoardRecord) -> TravellerRequest:
    scoring = record.labels.get("scoring", "").upper()
    method: Method | None = "matchpoints" if scoring.startswith(("MP", "MATCH", "BAM")) else None
    if "BUTLER" in scoring or "DATUM" in scoring or "butlerdatum" in record.table_columns:
        method = "butler"
    elif (
        "IMP" in scoring or "CROSS" in scoring or (not method and "imp_ns" in record.table_columns)
    ):
        method = "cross_imps"
    header: TravellerHeader = {"method": method} if method else {}
    return {**header, **_markings(record.board, record.vulnerable), "results": record.table[:]}


def _markings(board: int | None, vulnerable: Vulnerable | None) -> BoardMarkings:
    markings: BoardMarkings = {"board": board} if board else {}
    if vulnerable:
        markings["vulnerable"] = vulnerable
    return markings


def _own_entry(record: BoardRecord, ruling: BridgeRuling | None) -> TravellerEntry:
    entry, score = stated_entry(record, ruling), stated_score(record, ruling)
    adjusted = ruling["result"].get("adjusted") if ruling and ruling["result"] else None
    if adjusted and adjusted["kind"] != "assigned":
        # A Score tag holds only the mean, and each outcome is compared apart (12C1(c)).
        entry, score = entries.adjusted(adjusted), None
    # A score of nought with no contract is only a blank that some programs fill in.
    if score is not None and (score or entry):
        both = len(record.score) == len(SIDES) and all(record.score.values())
        entry = entries.scored(score, record.score["EW"] if both else None, entry)
    shares = record.percentages
    if not entry and len(shares) == len(SIDES) and all(0 <= n <= 100 for n in shares.values()):
        entry = {"artificial": shares}
    return entries.named(entry, _name(record, "NS"), _name(record, "EW")) if entry else {}


def _name(record: BoardRecord, side: Side) -> str:
    labels = record.labels
    team = None
    if home_side := _HOME_SIDES.get(labels.get("room", "").upper()):
        team = labels.get("home") if side == home_side else labels.get("away")
    # Sorted, so that partners who change seats stay one pair.
    players = sorted({name for seat, name in record.players.items() if SIDE[seat] == side})
    pair = labels.get("ns") if side == "NS" else labels.get("ew")
    return pair or team or " - ".join(players)


def _share_numbers(results: list[TravellerEntry]) -> bool:
    """Whether a pair number is used in both directions, as in a Mitchell."""
    ns = {each.get("ns", "") for each in results if "bye" not in each}
    ew = {each.get("ew", "") for each in results if "bye" not in each}
    return any(name[-1:].isdigit() and name != "0" for name in ns & ew)


def _with_directions(entry: TravellerEntry) -> TravellerEntry:
    length, renamed = MAX_NAME_LENGTH - len(" NS"), entry.copy()
    if "ns" in entry:
        renamed["ns"] = f"{entry['ns'][:length]} NS"
    if "ew" in entry:
        renamed["ew"] = f"{entry['ew'][:length]} EW"
    return renamed
