"""A ScoreTable [5.2], as the entries of a traveller."""

import re
from contextlib import suppress

from arbitre.bridge.comparing.limits import MAX_NAME_LENGTH, MAX_RESULTS
from arbitre.bridge.comparing.warnings import is_possible
from arbitre.bridge.results import ArtificialScore
from arbitre.bridge_files import entries
from arbitre.bridge_files.pbn.games import Tag
from arbitre.bridge_files.pbn.tables import Row, columns_of, row_of, rows_of
from arbitre.bridge_files.record import BoardRecord, DamagedBoard, FileContext, Refused
from arbitre.bridge_files.requests import SideEntry, TravellerEntry
from arbitre.bridge_files.values import contract_of, number_of, tricks_of
from arbitre.bridge_files.warnings import RowLabels
from arbitre.core.calls import PASS
from arbitre.core.phrases import quoted, say
from arbitre.core.seats import SIDES, Side, Vulnerable
from arbitre.notation.seats import read_seat, read_side
from arbitre.notation.text import Unreadable

MAX_ROWS_A_FILE = 250_000

_MAX_NAMED_PAIRS = 20_000
_POINTS = re.compile(r"[+-]?[0-9]{1,5}")
_PERCENT = re.compile(r"A?([0-9]{1,3}(?:[.,][0-9]{1,6})?) ?%?")
_AVERAGE = re.compile(r"(?:A|AV|AVE|AVG|AVERAGE|M|MOY) ?([+=-]?)")
_BOTH_AVERAGES = re.compile(r"A(?:VE|VG)?([+=-])([+=-])")
_NOT_PLAYED = {"BYE", "NP", "NOPLAY", "NOT PLAYED", "SITOUT", "RELAIS"}


def read_score_table(record: BoardRecord, tag: Tag, context: FileContext) -> None:
    record.table_columns = columns = columns_of(tag)
    for line, cells in rows_of(tag, columns, context) if columns else ():
        context.pause()
        row, warned = row_of(columns, cells), len(record.warnings)
        entry = _entry(row, record, line) if len(cells) == len(columns) else None
        tables = number_of(row.get("multiplicity", "1"))
        if not entry or tables is None:
            record.warnings.add(line, "ignored_value", "row", text=quoted(" ".join(cells)))
        for warning in record.warnings[warned:]:
            warning["row"] = _labels(row)
        if not entry or tables is None:
            continue
        for side in SIDES:
            _name_pair(row, f"_{side.lower()}", side, context)
        if len(record.table) + tables > MAX_RESULTS:
            record.table = []
            raise DamagedBoard(line, say("file.unreadable.too_many_results", most=MAX_RESULTS))
        context.table_rows += tables
        if context.table_rows > MAX_ROWS_A_FILE:
            raise Refused(say("file.refused.results", most=MAX_ROWS_A_FILE), too_large=True)
        record.table += [entries.named(entry, _pair(row, "ns"), _pair(row, "ew"))] * tables


def read_pair_names(tag: Tag, context: FileContext) -> None:
    """From a TotalScoreTable, whose ranking is not used. No board is damaged by a fault in it."""
    columns = columns_of(tag)
    with suppress(DamagedBoard):
        for _, cells in rows_of(tag, columns, context) if "names" in columns else ():
            context.pause()
            row, side = row_of(columns, cells), ""
            with suppress(Unreadable):
                side = read_side(row.get("direction"))
            if len(cells) == len(columns):
                _name_pair(row, "", side, context)


def _name_pair(row: Row, suffix: str, side: str, context: FileContext) -> None:
    number, players = _number(row, f"pairid{suffix}"), row.get(f"names{suffix}")
    if number and players and len(context.pairs) < _MAX_NAMED_PAIRS:
        context.pairs[number[:MAX_NAME_LENGTH], side] = players[:MAX_NAME_LENGTH]


def _labels(row: Row) -> RowLabels:
    labels: RowLabels = {}
    if "table" in row:
        labels["table"] = row["table"][:MAX_NAME_LENGTH]
    if "round" in row:
        labels["round"] = row["round"][:MAX_NAME_LENGTH]
    if ns := _pair(row, "ns"):
        labels["ns"] = ns[:MAX_NAME_LENGTH]
    if ew := _pair(row, "ew"):
        labels["ew"] = ew[:MAX_NAME_LENGTH]
    return labels


def _number(row: Row, column: str) -> str:
    number = row.get(column, "")
    return f"{row['section']} {number}" if number and "section" in row else number


def _pair(row: Row, side: str) -> str:
    return _number(row, f"pairid_{side}") or row.get(f"names_{side}", "")


def _entry(row: Row, record: BoardRecord, line: int) -> TravellerEntry | None:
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
    elif "^" not in ns + ew and not is_possible(ours or -theirs, record.vulnerability):
        record.warnings.add(line, "score_mismatch", "no_contract", score=ours or -theirs)
    return score


def _played(row: Row, vulnerable: Vulnerable | None) -> TravellerEntry:
    contract = contract_of(row.get("contract", ""))
    if contract == PASS:
        return entries.played(PASS, None, None, None)
    declarer, tricks = read_seat(row.get("declarer")), tricks_of(row.get("result", ""), contract)
    return entries.played(contract, declarer, tricks, vulnerable)


def _artificial(ns: str, ew: str, contract: str, row: Row) -> dict[str, ArtificialScore] | None:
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
