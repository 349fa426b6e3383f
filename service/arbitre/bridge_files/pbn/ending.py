"""Signs that a PBN file stops before its last game does."""

import re
from collections.abc import Collection

from arbitre.bridge.comparing.warnings import is_possible
from arbitre.bridge_files.long_text import LongText
from arbitre.bridge_files.pbn.games import PbnGame, Tag
from arbitre.bridge_files.pbn.tables import CELL, columns_of
from arbitre.bridge_files.record import BoardRecord
from arbitre.bridge_files.values import auction_is_open, number_of
from arbitre.core.calls import PASS
from arbitre.core.seats import SEATS

_EXPORT = re.compile(r"(?m)^% *+EXPORT")
_BEFORE_DEAL = frozenset(
    ("event", "site", "date", "board", "west", "north", "east", "south", "dealer", "vulnerable")
)
_HEADER_LENGTH = 1000
_LAST_WIDTH = re.compile(r"(?i)\dR;[^;\\]*+\\(\d{1,3})R$")


def drop_cut_row(record: BoardRecord, game: PbnGame) -> None:
    """Take out a table's last row, if the file ends inside it. What is left of it could mislead."""
    tag = game.tags.get(game.open_tag)
    if not tag or not game.open_tag.endswith("table") or game.open_tag == "table":
        return
    if not tag.section:
        record.warnings.add(tag.line, "cut_short", "row")
        return
    first, text = tag.section[-1]
    *above, last = text.split("\n")
    if _is_cut(tag, above, last):
        record.warnings.add(first + len(above), "cut_short", "row")
        tag.section[-1] = first, "\n".join(above)


def _is_cut(tag: Tag, above: list[str], last: str) -> bool:
    columns, cells = columns_of(tag), CELL.findall(last)
    if not (columns and cells):
        return False
    if cells[-1].count('"') == 1 or last.replace('\\"', "").count('"') % 2:
        return True
    if len(cells) < len(columns):
        # Rows may span lines, and then the cells still come out even.
        return bool(sum(len(CELL.findall(row)) for row in [*above, last]) % len(columns))
    if _is_short_of_its_width(tag, above, last):
        return True
    # Padded rows are all as long.
    padded = above[1:] and all(len(row) == len(above[0]) for row in above)
    if padded and len(last) < len(above[0].rstrip()) and not columns[-1].startswith("names"):
        return above[0].rstrip()[-1] != '"' and tag.value.rstrip().upper().endswith("R")
    # A score that has lost its last digits, such as 42, is one that no contract gives.
    score = number_of(cells[-1].lstrip("-")) if columns[-1] in ("score_ns", "score_ew") else None
    return bool(score and score % 10 and (score < 100 or is_possible(10 * score, None)))


def _is_short_of_its_width(tag: Tag, above: list[str], last: str) -> bool:
    """Whether the last cell is narrower than declared, when it and the one before align right."""
    declared = _LAST_WIDTH.search(tag.value.strip())
    if not declared or '"' in last:
        return False
    width = int(declared[1])
    # Some programs declare widths and ignore them, so the padding must show.
    kept = all(_last_width(row) == width for row in above) and "  " in "".join([*above, last])
    return kept and _last_width(last) < width


def _last_width(row: str) -> int:
    """That of the last cell with its padding, but for the space between two columns."""
    row = row.rstrip()
    return len(row) - len(row.rpartition(" ")[0].rstrip()) - 1


def check_ending(
    record: BoardRecord, game: PbnGame, before: Collection[str], text: LongText
) -> None:
    """For the game that the file ends in. ``before`` names the tags of the game above it."""
    if any(warning["code"] == "cut_short" for warning in record.warnings):
        return
    name, tag = game.open_tag, game.tags[game.open_tag]
    line = tag.section[-1][0] + tag.section[-1][1].count("\n") if tag.section else tag.line
    strict = bool(_EXPORT.search(text.between(0, _HEADER_LENGTH)))
    if record.error:
        inside_line = text.between(text.length - 1, text.length) != "\n"
        cut = name in ("auction", "play") and record.error.line == line and inside_line
    elif name == "auction":
        cut = not record.auction_end and (auction_is_open(record) or _is_bare(tag))
    elif name == "play":
        cells = sum(len(piece.split()) for _, piece in tag.section)
        # Some programs stop at a trick's end with no star, which the export format forbids.
        inside_trick = len(record.card_lines) % len(SEATS) and cells % len(SEATS)
        cut = record.play_is_open and bool(
            _is_bare(tag) or (record.cards and (strict or inside_trick))
        )
    else:
        # The export format gives every game a deal and a result, after these tags.
        early = name in ("declarer", "contract") and "result" not in game.tags
        early |= name in _BEFORE_DEAL and game.tags.keys() <= _BEFORE_DEAL
        name, cut = "game", (strict and early) or _lacks_usual_tag(record, game, before)
    if cut:
        record.warnings.add(line, "cut_short", name)


def _is_bare(tag: Tag) -> bool:
    """Whether it names the first seat of a section that is not there."""
    return not tag.section and bool(tag.value.strip(" ?"))


def _lacks_usual_tag(record: BoardRecord, game: PbnGame, before: Collection[str]) -> bool:
    if not all(name in before for name in game.tags):
        return False
    if record.contract not in (None, PASS):
        return "result" in before and "result" not in game.tags
    if record.declarer:
        return "contract" in before and "contract" not in game.tags
    return "deal" in before and game.tags.keys().isdisjoint(("deal", "contract", "scoretable"))
