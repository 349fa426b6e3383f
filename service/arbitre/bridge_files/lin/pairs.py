"""LIN text as its ``key|value|`` pairs, back in step after a bar too many or too few."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from arbitre.bridge_files.record import FileContext
from arbitre.core.phrases import quoted

_DECISIVE = frozenset(("md", "mb", "pc", "mc", "sv", "qx", "pn"))
_KNOWN = _DECISIVE | {"ah", "an", "bn", "nt", "pg", "rh", "rs", "st", "vg"}
_PLAIN_PAIR = re.compile(r"([a-z]{2})\|(?!(?i:m[dbc]|pc|sv|qx|pn)\|)([^|\n]*+)\|")
# A run of plain cards or calls comes as one pair, whose value lists them.
_RUN = re.compile(r"(?:pc\|[SHDCshdc][AKQJT2-9]\|(?:pg\|\|)?)++|(?:mb\|(?:[pdr]|[1-7][NSHDC])\|)++")
_MAX_RUN_LENGTH = 1000
_FIELD = re.compile(r"([^|]*+)\|?")


class LinPair(NamedTuple):
    key: str
    value: str
    line: int


def pairs(text: str, context: FileContext) -> Iterator[LinPair]:
    """Text that is no part of a pair comes under an empty key."""
    at, line, steps = 0, 1, 0
    while at < len(text):
        steps += 1
        if not steps % 500:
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
            if key == "mc" and value.strip() == "1" and text[at - 1] != "|":
                key, value = "", "mc|1"  # It may be what is left of 10, 11, 12 or 13.
            yield LinPair(key, value.replace("\n", ""), first_line)
        elif field.strip():
            stray, at = _up_to_a_key(field, start, at)
            yield LinPair("", quoted(stray.strip().partition("\n")[0]), first_line)
        line += text.count("\n", start, at)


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
