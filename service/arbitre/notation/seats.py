"""Seats, sides and vulnerability, in either language."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import TypeVar

from arbitre.core.phrases import quoted, say
from arbitre.core.seats import PARTNER, SIDE, Seat, Side, Vulnerable
from arbitre.notation.text import Unreadable, squeezed

T = TypeVar("T")

_NAMES: dict[Seat, str] = {
    "N": "N NORTH NORD",
    "E": "E EAST EST",
    "S": "S SOUTH SUD",
    "W": "W O WEST OUEST",
}
_SEATS = {name: seat for seat, names in _NAMES.items() for name in names.split()}
_SIDES = {
    name + partner: SIDE[seat]
    for name, seat in _SEATS.items()
    for partner in _NAMES[PARTNER[seat]].split()
    if (len(name) == 1) == (len(partner) == 1)
}
_VULNERABLE: dict[str, Vulnerable] = {
    **_SIDES,
    **dict.fromkeys(("NONE", "LOVE", "NOBODY", "NEITHER", "PERSONNE", "AUCUN", "-"), "none"),
    **dict.fromkeys(("BOTH", "ALL", "TOUS"), "both"),
}


def _look_up(table: Mapping[str, T], text: object, what: str) -> T:
    if isinstance(text, str) and text in table:
        return table[text]
    found = table.get(re.sub(r"(?<=\w)[-/–+&](?=\w)", "", squeezed(text)))
    if found is None:
        raise Unreadable(say(f"unreadable.{what}", text=quoted(text)))
    return found


def read_seat(text: object) -> Seat:
    return _look_up(_SEATS, text, "seat")


def read_side(text: object) -> Side:
    return _look_up(_SIDES, text, "side")


def read_vulnerable(text: object) -> Vulnerable:
    return _look_up(_VULNERABLE, text, "vulnerable")


def split_actor(text: object) -> tuple[Seat | None, object]:
    """``W:HK`` as the seat and the rest."""
    if isinstance(text, str) and ":" in text:
        seat, rest = text.split(":", 1)
        return read_seat(seat), rest
    return None, text


def read_seat_or_side(value: object) -> Seat | Side:
    with suppress(Unreadable):
        return read_side(value)
    return read_seat(value)
