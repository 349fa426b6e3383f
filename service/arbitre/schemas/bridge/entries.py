"""Reading a traveller's entries: table results, and the director's scores in their place."""

import re
from fractions import Fraction

from arbitre.bridge.comparing.limits import MAX_NAME_LENGTH, MAX_OUTCOMES
from arbitre.bridge.comparing.reported import ReportedEntry, ReportedOutcome, ReportedSide
from arbitre.bridge.comparing.standings import Penalty
from arbitre.core.phrases import quoted, say
from arbitre.notation.seats import read_side, read_vulnerable
from arbitre.notation.text import Unreadable, composed, squeezed
from arbitre.schemas.bridge.adjustments import outcome_shape, read_award, weight_field
from arbitre.schemas.bridge.game import read_board
from arbitre.schemas.bridge.paper import paper_record
from arbitre.schemas.fields import Field, Reader, keyed, listed, record, switch, text
from arbitre.schemas.game_schema import Shape
from arbitre.schemas.notation_parsers import NotationParsers

_PENALTY_SIZE = re.compile(r"([0-9]{1,5}(?:[.,][0-9]{1,9})?)%?")

_read_text = text(MAX_NAME_LENGTH)


def _read_name(value: object) -> str | None:
    if type(value) is int:
        value = str(value)
    if isinstance(value, str):
        value = " ".join(composed(value).split())
    return None if value == "" else _read_text(value)


def _read_penalty_size(value: object) -> Fraction:
    spelled = f"{value:.9f}" if type(value) in (int, float) else squeezed(value)
    match = _PENALTY_SIZE.fullmatch(spelled)
    if not (match and (size := Fraction(match[1].replace(",", ".")))):
        raise Unreadable(say("comparing.not_a_penalty", text=quoted(value)))
    return size


_read_penalty = record(
    {
        "pair": Field(lambda value: _read_name(value) or _read_text(""), required=True),
        "direction": Field(read_side),
        "points": Field(_read_penalty_size),
        "percent": Field(_read_penalty_size),
        "note": Field(_read_text),
    }
)


def read_penalty(value: object) -> Penalty:
    return Penalty(**_read_penalty(value))


def markings_shape() -> Shape:
    return {"board": Field(read_board), "vulnerable": Field(read_vulnerable)}


def entry_reader(parsers: NotationParsers) -> Reader[ReportedEntry]:
    shared = outcome_shape(parsers)
    outcome = {"score_ns": shared["score_ns"]} | shared  # An error lists the usual field first.
    weight = weight_field(lambda value: say("comparing.not_a_weight", text=quoted(value)))
    read_outcome = paper_record(parsers, outcome | {"weight": weight})
    weighted = listed(lambda value: ReportedOutcome(**read_outcome(value)), MAX_OUTCOMES)
    read_part = paper_record(
        parsers, outcome | {"weighted": Field(weighted), "artificial": Field(read_award)}
    )
    read_entry = paper_record(
        parsers,
        {
            **outcome,
            "ns": Field(_read_name),
            "ew": Field(_read_name),
            "artificial": Field(keyed(read_side, read_award)),
            "weighted": Field(weighted),
            "split": Field(keyed(read_side, lambda value: ReportedSide(**read_part(value)))),
            "bye": Field(lambda value: switch(value) or None),
            **markings_shape(),
        },
    )
    return lambda value: ReportedEntry(**read_entry(value))
