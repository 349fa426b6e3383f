"""A ScoreTable [5.2], as the entries of a traveller."""

import re
from collections.abc import Iterator

from arbitre.bridge.comparing.limits import MAX_RESULTS
from arbitre.bridge.results import ArtificialScore
from arbitre.bridge_files import entries
from arbitre.bridge_files.pbn.games import Tag, unescaped
from arbitre.bridge_files.record import BoardRecord, DamagedBoard, FileContext, Refused
from arbitre.bridge_files.requests import SideEntry, TravellerEntry
from arbitre.bridge_files.values import contract_of, number_of, tricks_of
from arbitre.core.calls import PASS
from arbitre.core.phrases import quoted, say
from arbitre.core.seats import SIDES, Side, Vulnerable
from arbitre.notation.seats import read_seat
from arbitre.notation.text import Unreadable

MAX_ROWS_A_FILE = 250_000

_MAX_ROW_LENGTH = 10_000
_MAX_CELLS = 500_000
_CELL = re.compile(r'"(?:[^"\\]++|\\.)*+"|\S++')
_POINTS = re.compile(r"[+-]?[0-9]{1,5}")
_PERCENT = re.compile(r"A?([0-9]{1,3}(?:[.,][0-9]{1,6})?) ?%?")
_AVERAGE = re.compile(r"(?:A|AV|AVE|AVG|AVERAGE|M|MOY) ?([+=-]?)")
_BOTH_AVERAGES = re.compile(r"A(?:VE|VG)?([+=-])([+=-])")
_NOT_PLAYED = {"BYE", "NP", "NOPLAY", "NOT PLAYED", "SITOUT", "RELAIS"}
_NOTHING = ("", "-", "?")

_Row = dict[str, str]


def read_score_table(record: BoardRecord, tag: Tag, context: FileContext) -> None:
    header = tag.value.lower().split(";")
    columns = [name.partition("\\")[0].strip(" +-") for name in header if name.strip()]
    record.table_columns = columns
    for line, cells in _rows(tag, columns, context) if columns else ():
        context.pause()
        row = {name: _text(cell) for name, cell in zip(columns, cells, strict=False)}
        row = {name: text for name, text in row.items() if text not in _NOTHING}
        entry = _entry(row, record, line) if len(cells) == len(columns) else None
        tables = number_of(row.get("multiplicity", "1"))
        if not entry or tables is None:
            record.warnings.add(line, "ignored_value", "row", text=quoted(" ".join(cells)))
            continue
        if len(record.table) + tables > MAX_RESULTS:
            record.table = []
            raise DamagedBoard(line, say("file.unreadable.too_many_results", most=MAX_RESULTS))
        context.table_rows += tables
        if context.table_rows > MAX_ROWS_A_FILE:
            raise Refused(say("file.refused.results", most=MAX_ROWS_A_FILE), too_large=True)
        record.table += [entries.named(entry, _pair(row, "ns"), _pair(row, "ew"))] * tables


def _text(cell: str) -> str:
    return unescaped(cell[1:-1]).strip() if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell


def _rows(tag: Tag, columns: list[str], context: FileContext) -> Iterator[tuple[int, list[str]]]:
    """Each row with its line. Rows may span lines, yet a short one must not shift the others."""
    lines: dict[int, list[str]] = {}
    count = 0
    for first, text in tag.section:
        for line, written in enumerate(text.split("\n"), first):
            context.pause()
            if len(written) > _MAX_ROW_LENGTH or count > _MAX_CELLS:
                raise DamagedBoard(line, say("file.unreadable.too_long"))
            if cells := _CELL.findall(written):
                lines.setdefault(line, []).extend(cells)
                count += len(cells)
    width = len(columns)
    names_from = next((n for n, name in enumerate(columns) if name.startswith("names")), width)
    loose_names = names_from < width and all(n.startswith("names") for n in columns[names_from:])
    whole_lines = sum(len(cells) == width for cells in lines.values())
    if loose_names and whole_lines < len(lines) and "pairid_ns" in columns:
        # Unquoted names hold spaces. The pairs have numbers, so their names can go.
        for line, cells in lines.items():
            yield line, cells[:names_from] + ["-"] * (width - names_from)
    elif whole_lines * 2 >= len(lines) or sum(map(len, lines.values())) % width:
        yield from _rejoined(lines, width)
    else:
        row: list[str] = []
        for line, cells in lines.items():
            for cell in cells:
                row.append(cell)
                if len(row) == width:
                    yield line, row
                    row = []


def _rejoined(lines: dict[int, list[str]], width: int) -> Iterator[tuple[int, list[str]]]:
    """Each line, or each run of short lines that makes up exactly one row."""
    start, row = 0, list[str]()
    for line, cells in lines.items():
        if row and len(row) + len(cells) > width:
            yield start, row
            row = []
        start, row = start if row else line, row + cells
    if row:
        yield start, row


def _pair(row: _Row, side: str) -> str:
    if number := row.get(f"pairid_{side}"):
        return f"{row['section']} {number}" if "section" in row else number
    return row.get(f"names_{side}", "")


def _entry(row: _Row, record: BoardRecord, line: int) -> TravellerEntry | None:
    ns, ew, contract = (row.get(name, "").upper() for name in ("score_ns", "score_ew", "contract"))
    if _NOT_PLAYED.intersection((ns, ew, contract)):
        return {"bye": True}
    if artificial := _artificial(ns, ew, contract, row):
        return {"artificial": artificial}
    try:
        entry = _played(row, record.vulnerability)
    except Unreadable:
        entry = {}
    if ns in ("PASS", "PASSE") or ew in ("PASS", "PASSE"):
        return entries.played(PASS, None, None, None)
    points = [cell.lstrip("^") for cell in (ns, ew)]
    if not any(points):
        # A bare mark says that the score is not the contract's, without giving it.
        return None if ns or ew else entry
    if not entry and _is_filler(points, contract):
        return None
    if mixed := _one_award(points):
        return mixed
    if not all(_POINTS.fullmatch(cell) for cell in points if cell):
        return None
    ours, theirs = (int(cell or 0) for cell in points)
    # Most programs fill in only the side that scored; some put a zero for the other.
    score = entries.scored(ours or -theirs, theirs if ours and theirs else None, entry)
    due = entry.get("score_ns")
    if due not in (None, ours or -theirs) and "^" not in ns + ew:
        record.warnings.add(line, "score_mismatch", "result", score=ours or -theirs, due=due)
    elif "split" in score:
        record.warnings.add(line, "score_mismatch", "sides", ns=ours, ew=theirs)
    return score


def _played(row: _Row, vulnerable: Vulnerable | None) -> TravellerEntry:
    contract = contract_of(row.get("contract", ""))
    if contract == PASS:
        return entries.played(PASS, None, None, None)
    declarer, tricks = read_seat(row.get("declarer")), tricks_of(row.get("result", ""), contract)
    return entries.played(contract, declarer, tricks, vulnerable)


def _artificial(ns: str, ew: str, contract: str, row: _Row) -> dict[str, ArtificialScore] | None:
    if both := _BOTH_AVERAGES.fullmatch(contract) or _BOTH_AVERAGES.fullmatch(ns):
        return {"NS": "A" + both[1].strip("="), "EW": "A" + both[2].strip("=")}
    points = [cell.lstrip("^") for cell in (ns, ew)]
    if not any(map(_POINTS.fullmatch, points)):
        if awards := _awards(ns, ew):
            return awards
    elif not _is_filler(points, contract):
        return None
    # With no result at all, the percentages can only be an award.
    awards = _awards(row.get("percentage_ns", ""), row.get("percentage_ew", ""))
    no_result = "^" in (ns, ew) or not (contract[:1].isdigit() or contract[:1] == "P")
    return awards if no_result else None


def _awards(ns: str, ew: str) -> dict[str, ArtificialScore] | None:
    ours, theirs = _award(ns), _award(ew)
    return None if ours is None or theirs is None else {"NS": ours, "EW": theirs}


def _is_filler(points: list[str], contract: str) -> bool:
    """Whether a score of nought only fills a blank, as it does beside anything but a pass-out."""
    if not contract or any(cell.strip("0") for cell in points):
        return False
    try:
        return contract_of(contract) != PASS
    except Unreadable:
        return contract[0] != "P" and "PAS" not in contract


def _one_award(points: list[str]) -> TravellerEntry | None:
    """One side keeps a score, and the other is given an average."""
    sides: dict[Side, SideEntry] = {}
    for side, cell in zip(SIDES, points, strict=True):
        if _POINTS.fullmatch(cell) and entries.is_score(int(cell)):
            sides[side] = {"score_ns": int(cell) if side == "NS" else -int(cell)}
        elif _AVERAGE.fullmatch(cell) and (award := _award(cell)):
            sides[side] = {"artificial": award}
    kinds = {kind for score in sides.values() for kind in score}
    return {"split": sides} if len(kinds) == 2 else None


def _award(text: str) -> ArtificialScore | None:
    if average := _AVERAGE.fullmatch(text.lstrip("^")):
        return "A" + average[1].strip("=")
    percent = _PERCENT.fullmatch(text.lstrip("^"))
    share = float(percent[1].replace(",", ".")) if percent else None
    return share if share is not None and share <= 100 else None
