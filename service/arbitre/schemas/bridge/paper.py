"""A contract with its result, as a paper traveller has it: ``4S+1``, ``3NT=`` or ``4SX W -2``."""

import re
from contextlib import suppress
from typing import NamedTuple

from arbitre.bridge.board import TRICKS
from arbitre.bridge.scoring.duplicate import BOOK
from arbitre.core.calls import PASS
from arbitre.core.phrases import quoted, say
from arbitre.core.seats import Seat
from arbitre.notation.seats import read_seat
from arbitre.notation.text import Unreadable
from arbitre.schemas.fields import DASHES, Field, Fields, Reader, record, refuse
from arbitre.schemas.game_schema import Shape
from arbitre.schemas.notation_parsers import NotationParsers

_MAX_LENGTH = 40
_WITH_RESULT = re.compile(r"([1-7].+?) ?(=|[+-] ?[0-9]{1,2})")
_WITH_DECLARER = re.compile(
    r"(?i)(.+?) ?(?:by |par )?(north|east|south|west|nord|est|sud|ouest|[neswo])"
)


class _Written(NamedTuple):
    contract: str
    declarer: Seat | None = None
    declarer_tricks: int | None = None


def paper_record(parsers: NotationParsers, shape: Shape) -> Reader[Fields]:
    """Like ``record``, but ``contract`` may also give the declarer and the tricks."""
    read_fields = record({**shape, "contract": Field(lambda value: _written(parsers, value))})

    def read(value: object) -> Fields:
        fields = read_fields(value)
        if written := fields.pop("contract", None):
            for name, fact in written._asdict().items():
                if fact is not None and fields.setdefault(name, fact) != fact:
                    raise refuse(say("comparing.paper_differs", field=name), name)
            # A paper traveller may leave the declarer out, since the score's column shows his side.
            if written.declarer_tricks is not None and (score := fields.get("score_ns")):
                made = written.declarer_tricks >= BOOK + int(written.contract[0])
                fields.setdefault("declarer", "N" if made == (score > 0) else "E")
        return fields

    return read


def _written(parsers: NotationParsers, value: object) -> _Written:
    short = isinstance(value, str) and len(value) <= _MAX_LENGTH
    match = short and _WITH_RESULT.fullmatch(" ".join(str(value).translate(DASHES).split()))
    if not match:
        return _Written(parsers.contract(value))
    contract, declarer = _contract_and_declarer(parsers, match[1])
    assert contract != PASS  # The pattern starts with a level.
    tricks = BOOK + int(contract[0]) + int(match[2].replace("=", "0").replace(" ", ""))
    if not 0 <= tricks <= TRICKS:
        raise Unreadable(say("comparing.paper_tricks", text=quoted(value), tricks=tricks))
    return _Written(contract, declarer, tricks)


def _contract_and_declarer(parsers: NotationParsers, text: str) -> tuple[str, Seat | None]:
    try:
        return parsers.contract(text), None
    except Unreadable:
        if match := _WITH_DECLARER.fullmatch(text):
            with suppress(Unreadable):
                return parsers.contract(match[1]), read_seat(match[2])
        raise
