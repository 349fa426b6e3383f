"""LIN pairs, cut into boards. LIN has no mark for where one ends."""

from collections.abc import Iterator
from itertools import takewhile

from arbitre.bridge_files.lin.header import LinHeader
from arbitre.bridge_files.lin.links import EMPTY_LINK, NEW_LINK, with_links_expanded
from arbitre.bridge_files.lin.pairs import CUT, LinPair, pairs
from arbitre.bridge_files.lin.records import MAX_LISTED, MAX_PAIRS, read_result, record_of
from arbitre.bridge_files.long_text import LongText
from arbitre.bridge_files.record import (
    BoardRecord,
    FileContext,
)
from arbitre.bridge_files.values import (
    auction_is_open,
    board_number,
)
from arbitre.core.calls import PASS
from arbitre.core.cards import PACK_52

_ACTS = ("mb", "pc", "mc", "an", "ub", "up")
_READ = frozenset((*_ACTS, "qx", "pn", "md", "sv", "ah", EMPTY_LINK, ""))
_SUBSTANCE = ("md", "mb", "pc", EMPTY_LINK)
_FACTS = ("pn", "ah", "sv")
_LAST_TRICK = len(PACK_52) - 4  # The cards played before it, after which nobody has a choice.


def read_lin(text: LongText, context: FileContext) -> Iterator[BoardRecord]:
    header = LinHeader()
    board: list[LinPair] = []
    seen: set[str] = set()
    cut: LinPair | None = None
    key = ""
    for pair in pairs(with_links_expanded(text, context), context):
        paused, key = key == "pg", pair.key
        if key == CUT:
            cut = pair
            continue
        if key in ("mb", "pc") and len(board) <= MAX_PAIRS:
            board.append(pair)
            seen.add(key)
            continue
        if board and _starts_another(pair, board, seen):
            early = _early_facts(board, seen) if key == "qx" else []
            if not seen.isdisjoint(_SUBSTANCE):
                record = record_of(board[: len(board) - len(early)], header)
                if key == NEW_LINK:
                    _check_ending(record, board[-1].line, paused=paused)
                yield record
            elif "qx" not in seen:
                for names in (each for each in early if each.key == "pn"):
                    header.read(names)
            board, seen = early, {each.key for each in early}
        if key in ("vg", NEW_LINK):
            _add_listed(header, context)
            header = LinHeader()
        if key in ("vg", "rs", "bn"):
            header.read(pair)
        elif not key and (not seen or pair.line > board[-1].line):
            context.warnings.add(pair.line, "stray_text", text=pair.value)
        elif key in _READ and len(board) <= MAX_PAIRS and (pair.value or key != "md"):
            board.append(pair)
            seen.add(key)
    if not seen.isdisjoint(_SUBSTANCE):
        record = record_of(board, header)
        if cut:
            record.warnings.add(cut.line, "cut_short", "pair", text=cut.value)
        else:
            _check_ending(record, board[-1].line, paused=key == "pg")
        yield record
    elif cut:
        context.warnings.add(cut.line, "cut_short", "pair", text=cut.value)
    elif "qx" in seen or "pn" in seen:
        context.warnings.add(board[-1].line, "cut_short", "game")
    _add_listed(header, context)


def _check_ending(record: BoardRecord, line: int, *, paused: bool) -> None:
    """For the board that a file or a link ends with. LIN has no mark for the end of a record.

    Programs close even unfinished play with a pause, ``pg||``, so that shows nothing to be lost.
    """
    if auction_is_open(record) and not record.cards:
        record.warnings.add(line, "cut_short", "auction")
    elif record.cards and record.claim is None and not paused:
        if len(record.cards) < _LAST_TRICK:
            record.warnings.add(line, "cut_short", "play")
        else:  # The audit will tell, by whether the board has a result.
            record.lines["abrupt_end"] = line


def _add_listed(header: LinHeader, context: FileContext) -> None:
    """Add the results that only the header lists, since a broadcast often misses a table."""
    if not (header.records and "home" in header.labels):
        return
    some_place, some = next(iter(header.records.items()))
    count = 0
    for place, text in enumerate(header.results[: MAX_LISTED - len(context.listed)]):
        if place in header.records:
            continue
        room = "Closed" if place % 2 else "Open"
        record = BoardRecord(
            header.results_line, context.warnings, labels=header.labels | {"room": room}
        )
        if other := header.records.get(place ^ 1):
            record.board, record.vulnerable = other.board, other.vulnerable
            record.hands = other.hands
        elif some.board:
            position = place // 2
            number = str(some.board + position - some_place // 2)
            record.board = board_number("".join(header.numbers[position : position + 1]) or number)
        read_result(record, text.strip(), record.line)
        if record.board and (record.tricks or record.contract == PASS):
            context.listed.append(record)
            count += 1
    if count:
        context.warnings.add(header.results_line, "repaired_value", "listed", count=count)


def _starts_another(pair: LinPair, board: list[LinPair], seen: set[str]) -> bool:
    key = pair.key
    if key in ("vg", NEW_LINK):
        return True
    acted = "mb" in seen or "pc" in seen
    if key == "qx":
        # Some programs put it just after the deal, on the same line.
        return "qx" in seen or acted or "md" not in seen or pair.line > board[-1].line
    if key == "md":
        return bool(pair.value) and ("md" in seen or acted)
    if key in _FACTS and ("md" in seen or acted):
        on_a_new_line = pair.line > board[-1].line
        return "qx" not in seen and (key in seen or (acted and on_a_new_line))
    return False


def _early_facts(board: list[LinPair], seen: set[str]) -> list[LinPair]:
    """The names, title and vulnerability that come just before their board's ``qx``."""
    if "mb" not in seen and "pc" not in seen and ("md" in seen or "qx" in seen):
        return []
    return list(takewhile(lambda pair: pair.key in _FACTS, reversed(board)))[::-1]
