"""One board's LIN pairs, read into its record."""

import re

from arbitre.bridge.board import marked_dealer
from arbitre.bridge.comparing.limits import MAX_MATCH_BOARDS
from arbitre.bridge_files.lin.header import LinHeader
from arbitre.bridge_files.lin.links import EMPTY_LINK
from arbitre.bridge_files.lin.pairs import LinPair
from arbitre.bridge_files.record import (
    MAX_LABEL_LENGTH,
    BoardRecord,
    DamagedBoard,
    Note,
    RecordedCall,
    on_line,
)
from arbitre.bridge_files.values import (
    CALLS,
    board_number,
    call_of,
    card_of,
    closing_passes,
    contract_of,
    deal_out,
    number_of,
    tricks_of,
    unreadable,
    vulnerability,
)
from arbitre.core.calls import PASS
from arbitre.core.cards import PACK_52, Card
from arbitre.core.phrases import quoted, say
from arbitre.core.seats import LEFT, ROTATION, Seat, Vulnerable
from arbitre.notation.seats import read_seat
from arbitre.notation.text import Unreadable

_SEATS = ROTATION["S"]
_DEALERS = dict(zip("1234", _SEATS, strict=True))
_VULNERABLE: dict[str, Vulnerable] = {"N": "NS", "E": "EW", "B": "both"}
_HAND = re.compile(r"(?:[SHDC][AKQJT2-9]*+)*+")
_HOLDING = re.compile(r"([SHDC])([^SHDC]*+)")
_CALL = re.compile(r"[1-9](?:NT?|[SHDC])|PASS|RDBL|DBL|XX|[^\s!?*,-]")
_CARD = re.compile(r"[SHDC](?:10|[AKQJT2-9])")
_RESULT = re.compile(r"([1-7](?:NT|[NSHDC]))(X{0,2})([NESW])(X{0,2})(=|[+-][0-9]{1,2}|)")
_ROOM = re.compile(r"([OC]?) ?([0-9]{1,7})")
_BOARD = re.compile(r"(?:^(?=[0-9]++\W*+$)|(?:BOARD|DONNE|DEAL)\W{0,3})([0-9]{1,7})\b")
MAX_PAIRS = 2000
_MAX_ACTS_LENGTH = 10_000
MAX_LISTED = 2 * MAX_MATCH_BOARDS
_MAX_VALUE_LENGTH = 2000


def record_of(board: list[LinPair], header: LinHeader) -> BoardRecord:
    once = {pair.key: pair for pair in board}
    first = once.get("qx") or once.get("md") or board[0]
    record = BoardRecord(first.line, labels=header.labels.copy())
    try:
        place = _identify(record, once, header)
        if place is not None and place < MAX_LISTED:
            header.records[place] = record
        if EMPTY_LINK in once:
            raise DamagedBoard(record.line, say("file.unreadable.empty_link"))
        if len(board) > MAX_PAIRS or any(len(pair.value) > _MAX_VALUE_LENGTH for pair in board):
            raise DamagedBoard(record.line, say("file.unreadable.too_long"))
        if "sv" in once and (text := once["sv"].value.strip().upper()):
            record.vulnerable = _VULNERABLE.get(text) or on_line(
                once["sv"].line, vulnerability, text
            )
        if place is not None and place < len(header.results):
            read_result(record, header.results[place].strip(), header.results_line)
        if "md" in once and not _read_deal(record, once["md"]):
            return record
        _read_acts(record, board)
    except DamagedBoard as error:
        record.error = error.detached()
    return record


def _identify(record: BoardRecord, once: dict[str, LinPair], header: LinHeader) -> int | None:
    """Find the board's number, room and players. Gives its place in the list of results."""
    label, title = (once[key].value[:200].upper() if key in once else "" for key in ("qx", "ah"))
    room = _ROOM.match(label.strip())
    closed, place, numbers = bool(room and room[1] == "C"), None, []
    if room:
        if header.first is None:
            header.first = int(room[2])
        position = int(room[2]) - header.first
        if position >= 0:
            place = 2 * position + closed
            numbers = header.numbers[position : position + 1]
        numbers.append(room[2])
        if room[1]:
            record.labels["room"] = "Closed" if closed else "Open"
    stated = _BOARD.search(title.strip()) or _BOARD.search(label.partition(",")[2])
    numbers = [stated[1]] if stated else numbers
    record.board = next(filter(None, map(board_number, numbers)), None)
    if record.board:
        record.labels["board"] = str(record.board)
    names = once["pn"].value.split(",", 8) if "pn" in once else header.names
    names = names[4:] if closed and len(names) > 4 else names
    players = zip(_SEATS, (name.strip()[:MAX_LABEL_LENGTH] for name in names), strict=False)
    record.players = {seat: name for seat, name in players if name}
    return place


def _read_deal(record: BoardRecord, pair: LinPair) -> bool:
    text = "".join(pair.value.upper().split()).replace("10", "T")
    digit = pair.value.strip()[:1]
    if digit in ("0", *_DEALERS):
        record.dealer, text = _DEALERS.get(digit), text[1:]
    written = text.replace("-", "").rstrip(",").split(",")
    if len(written) > len(_SEATS):
        raise DamagedBoard(pair.line, unreadable("deal", pair.value))
    hands: dict[Seat, list[Card]] = {}
    for seat, hand in zip(_SEATS, written, strict=False):
        if not _HAND.fullmatch(hand):
            raise DamagedBoard(pair.line, unreadable("hand", hand))
        if cards := [suit + rank for suit, ranks in _HOLDING.findall(hand) for rank in ranks]:
            hands[seat] = cards
    return deal_out(record, hands, pair.line)


def read_result(record: BoardRecord, text: str, line: int) -> None:
    """Such as ``4SWx-1``: level, strain, declarer, double and outcome."""
    if not text.strip("-"):
        return
    record.lines |= dict.fromkeys(("contract", "declarer", "result"), line)
    match = _RESULT.fullmatch(text.upper())
    try:
        if match:
            contract = contract_of(match[1] + match[2] + match[4])
            record.tricks = {"": tricks_of(match[5], contract)} if match[5] else {}
            record.contract, record.declarer = contract, read_seat(match[3])
            return
        if contract_of(text) == PASS:
            record.contract = PASS
            return
    except Unreadable:
        pass
    record.warnings.add(line, "ignored_value", "result", text=quoted(text))


def _read_acts(record: BoardRecord, board: list[LinPair]) -> None:
    calls: list[RecordedCall] = []
    cards = record.cards
    if sum(len(pair.value) for pair in board if pair.key in ("mb", "pc")) > _MAX_ACTS_LENGTH:
        raise DamagedBoard(record.line, say("file.unreadable.too_long"))
    for key, value, line in board:
        text = value.strip().upper()
        if key == "pc":
            record.add_cards(on_line(line, _cards, text), line)
        elif key == "mb" and text.startswith("-") and _RESULT.fullmatch(text[1:]):
            read_result(record, text[1:], line)
        elif key == "mb" and text == "AP":
            passes = closing_passes([call.text for call in calls[-4:]])
            calls += (RecordedCall(call, line) for call in passes)
        elif key == "mb":
            calls += (RecordedCall(call, line) for call in on_line(line, _calls, text))
            if calls and text.endswith("!"):
                calls[-1] = calls[-1]._replace(alerted=True)
        elif key == "an" and calls and text:
            note: Note = {"call": calls[-1].text, "index": len(calls) - 1, "text": value.strip()}
            record.notes.append(note)
        elif key == "mc" and text:
            record.claim, record.lines["claim"] = on_line(line, tricks_of, text), line
        elif key in ("ub", "up") and (taken_back := number_of(text)):
            for acts in (calls,) if key == "ub" else (cards, record.card_lines):
                del acts[-taken_back:]
        elif not key:
            record.warnings.add(line, "stray_text", text=value)
        if len(calls) + len(cards) > MAX_PAIRS:
            raise DamagedBoard(line, say("file.unreadable.too_long"))
    seat = marked_dealer(record.dealer, record.board)
    if calls and seat is None:
        raise DamagedBoard(calls[0].line, say("file.unreadable.no_dealer"))
    for call in calls:
        assert seat
        record.calls.append((seat, call))
        seat = LEFT[seat]


def _cards(text: str) -> list[Card]:
    words = text.split()
    if PACK_52.issuperset(words):
        return words
    return [
        card_of(word) for word in (words if _CARD.sub("", text).strip() else _CARD.findall(text))
    ]


def _calls(text: str) -> list[str]:
    """Usually one, but a value may hold a whole auction, as in ``1Np3Nppp``."""
    if call := CALLS.get(text.rstrip("!")):
        return [call]
    words = _CALL.findall(text)
    if all(word in CALLS for word in words):
        return [CALLS[word] for word in words]
    return [call_of(text.rstrip("!"))]
