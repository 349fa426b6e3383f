"""Reading a traveller's entries: table results, and the director's scores in their place."""

import re
import unicodedata
from fractions import Fraction

from arbitre.bridge.comparing.entries import AWARDS, Award
from arbitre.bridge.comparing.limits import MAX_NAME_LENGTH, MAX_OUTCOMES
from arbitre.bridge.comparing.reported import ReportedEntry, ReportedOutcome, ReportedSide
from arbitre.core.phrases import quoted, say
from arbitre.notation.seats import read_side, read_vulnerable
from arbitre.notation.text import Unreadable, squeezed
from arbitre.schemas.bridge.adjustments import DASHES, outcome_shape, weight_field
from arbitre.schemas.bridge.game import read_board
from arbitre.schemas.fields import Field, Reader, keyed, listed, record, switch, text
from arbitre.schemas.game_schema import Shape
from arbitre.schemas.notation_parsers import NotationParsers

_AWARD_WORDS = {
    word + sign: AWARDS["A" + sign[:1].replace("P", "+").replace("M", "-")]
    for word in ("A", "AV", "AVE", "AVG", "AVERAGE", "M", "MOY", "MOYENNE")
    for sign in ("", "+", "-", "PLUS", "MINUS", "MOINS")
} | {"A=": AWARDS["A"]}
_PERCENTAGE = re.compile(r"([0-9]{1,3}(?:[.,][0-9]+)?)%?")

_read_text = text(MAX_NAME_LENGTH)


def _read_name(value: object) -> str | None:
    if type(value) is int:
        value = str(value)
    if isinstance(value, str):
        value = " ".join(unicodedata.normalize("NFC", value).split())
    return None if value == "" else _read_text(value)


def _percentage(value: object) -> Fraction | None:
    spelled = f"{value:.9f}" if type(value) in (int, float) else squeezed(value)
    match = _PERCENTAGE.fullmatch(spelled)
    number = round(Fraction(match[1].replace(",", ".")), 9) if match else None
    return number if number is not None and number <= 100 else None


def _read_award(value: object) -> Award:
    if award := _AWARD_WORDS.get(squeezed(value).translate(DASHES)):
        return award
    percent = _percentage(value)
    # 0.6 is far more likely to mean 60% than what it says.
    if percent is None or 0 < percent < 1:
        raise Unreadable(say("comparing.not_an_award", text=quoted(value)))
    return Award(percent)


def markings_shape() -> Shape:
    return {"board": Field(read_board), "vulnerable": Field(read_vulnerable)}


def entry_reader(parsers: NotationParsers) -> Reader[ReportedEntry]:
    shared = outcome_shape(parsers)
    outcome = {"score_ns": shared["score_ns"]} | shared  # An error lists the usual field first.
    weight = weight_field(lambda value: say("comparing.not_a_weight", text=quoted(value)))
    read_outcome = record(outcome | {"weight": weight})
    weighted = listed(lambda value: ReportedOutcome(**read_outcome(value)), MAX_OUTCOMES)
    read_part = record(outcome | {"weighted": Field(weighted), "artificial": Field(_read_award)})
    read_entry = record(
        {
            **outcome,
            "ns": Field(_read_name),
            "ew": Field(_read_name),
            "artificial": Field(keyed(read_side, _read_award)),
            "weighted": Field(weighted),
            "split": Field(keyed(read_side, lambda value: ReportedSide(**read_part(value)))),
            "bye": Field(lambda value: switch(value) or None),
            **markings_shape(),
        }
    )
    return lambda value: ReportedEntry(**read_entry(value))
