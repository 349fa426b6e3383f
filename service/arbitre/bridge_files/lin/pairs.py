"""LIN text as its ``key|value|`` pairs, back in step after a bar too many or too few."""

import re
from collections.abc import Generator, Iterator
from typing import NamedTuple

from arbitre.bridge_files.record import FileContext
from arbitre.core.phrases import quoted

_DECISIVE = frozenset(("md", "mb", "pc", "mc", "sv", "qx", "pn"))
_KNOWN = _DECISIVE | {"ah", "an", "bn", "nt", "pg", "rh", "rs", "st", "vg"}
_PLAIN_PAIR = re.compile(r"([a-z]{2})\|(?!(?i:m[dbc]|pc|sv|qx|pn)\|)([^|\n]{0,2000}+)\|")
# A run of plain cards or calls comes as one pair, whose value lists them.
_RUN = re.compile(
    r"(?:pc\|[SHDCshdc][AKQJT2-9]\|(?:pg\|\|(?=pc))?)++|(?:mb\|(?:[pdr]|[1-7][NSHDC])\|)++"
)
_MAX_RUN_LENGTH = 1000
# The rest of a longer value is stray text.
_MAX_FIELD_LENGTH = 500_000
_FIELD = re.compile(rf"([^|]{{0,{_MAX_FIELD_LENGTH}}}+)\|?")
# Reading a pair looks at no more than its key, its value and the next key.
_REACH = 3 * (_MAX_FIELD_LENGTH + 1)
_RANK = re.compile(r"(?i)10|[AKQJT2-9]")
_THREE_HANDS = 39  # In cards. The fourth hand follows from them.
_LAST_KEY = re.compile(r"(?i)[a-z]{1,2}")

# A key of our own, for what is left of the pair that the text ends in.
CUT = "xc"


class LinPair(NamedTuple):
    key: str
    value: str
    line: int


def pairs(pieces: Iterator[str], context: FileContext) -> Iterator[LinPair]:
    """Text that is no part of a pair comes under an empty key."""
    line, rest, more = 1, "", True
    while more:
        text, more = _topped_up(rest, pieces)
        at, line = yield from _pairs(text, len(text) - _REACH * more, line, context)
        rest = text[at:]


def _topped_up(rest: str, pieces: Iterator[str]) -> tuple[str, bool]:
    """Enough text to read on, and whether more may follow."""
    taken, length = [rest], len(rest)
    for piece in pieces:
        taken.append(piece)
        length += len(piece)
        if length > _REACH + _MAX_FIELD_LENGTH:
            return "".join(taken), True
    return "".join(taken), False


def _pairs(
    text: str, stop: int, line: int, context: FileContext
) -> Generator[LinPair, None, tuple[int, int]]:
    """Those that start before ``stop``. Gives the place and the line of the next."""
    at = 0
    while at < stop:
        context.pause()
        if run := _RUN.match(text, at, at + _MAX_RUN_LENGTH):
            at = run.end()
            yield LinPair(run[0][:2], " ".join(run[0].replace("pg||", "").split("|")[1::2]), line)
            continue
        if plain := _PLAIN_PAIR.match(text, at):
            at = plain.end()
            yield LinPair(plain[1], plain[2], line)
            continue
        start = at
        field, at = _field(text, at)
        key = "".join(field.split()).lower() if len(field) < 1000 else ""
        first_line = line + field[: len(field) - len(field.lstrip())].count("\n")
        if len(key) == 2 and key.isalpha():
            value, at = _value(text, at)
            cut = at == len(text) and text.count("|", start) < 2
            if cut and not _is_whole(key, value.strip()):
                key, value = CUT, quoted(text[start:].strip())
            yield LinPair(key, value.replace("\n", ""), first_line)
        elif at == len(text) and _LAST_KEY.fullmatch(field.lstrip()):
            yield LinPair(CUT, key, first_line)
        elif field.strip():
            stray, at = _up_to_a_key(field, start, at)
            yield LinPair("", quoted(stray.strip().partition("\n")[0]), first_line)
        line += text.count("\n", start, at)
    return at, line


def _is_whole(key: str, value: str) -> bool:
    """Whether a value is surely all there, though its closing bar is not."""
    if key == "mc":
        return value not in ("", "1")  # A 1 may be what is left of 10, 11, 12 or 13.
    if key == "md":
        return len(_RANK.findall(value[1:_MAX_RUN_LENGTH])) >= _THREE_HANDS
    return bool(_RUN.fullmatch(f"{key}|{value}|")) or (key == "sv" and bool(value))


def _field(text: str, at: int) -> tuple[str, int]:
    match = _FIELD.match(text, at)
    assert match
    return match[1], match.end()


def _value(text: str, at: int) -> tuple[str, int]:
    value, end = _field(text, at)
    following = _field(text, end)[0].strip().lower()
    if following in _KNOWN and value.strip().lower() != "pc":
        return value, end
    # A key in a value's place, with no key after it: a bar is missing.
    if value.strip().lower() in _DECISIVE and following:
        return "", at
    return _up_to_a_key(value, at, end) if following else (value, end)


def _up_to_a_key(field: str, start: int, end: int) -> tuple[str, int]:
    """A line that lacks its last bar runs into the first key of the next."""
    before, line_break, last = field.rpartition("\n")
    if line_break and before.strip() and last.strip().lower() in _KNOWN:
        return before, start + len(before)
    return field, end
