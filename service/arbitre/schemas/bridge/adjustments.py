"""Reading an adjusted score (Law 12C), for the ``adjust`` event and for a traveller's entry."""

import re
from collections.abc import Callable
from fractions import Fraction

from arbitre.bridge.board import TRICKS
from arbitre.bridge.comparing.entries import AWARDS, Award
from arbitre.bridge.comparing.limits import HIGHEST_SCORE, MAX_OUTCOMES
from arbitre.bridge.results import ArtificialScore
from arbitre.bridge.scoring.outcomes import (
    WEIGHT_DECIMALS,
    as_percentages,
    makes_a_whole,
)
from arbitre.core.phrases import Phrase, quoted, say
from arbitre.notation.seats import read_seat
from arbitre.notation.text import Unreadable, squeezed
from arbitre.schemas.fields import (
    DASHES,
    Field,
    both_sides,
    listed,
    record,
    refuse,
    signed_number,
    whole_number,
)
from arbitre.schemas.game_schema import Shape
from arbitre.schemas.notation_parsers import NotationParsers

_AWARD_WORDS = {
    word + sign: AWARDS["A" + sign[:1].replace("P", "+").replace("M", "-")]
    for word in ("A", "AV", "AVE", "AVG", "AVERAGE", "M", "MOY", "MOYENNE")
    for sign in ("", "+", "-", "PLUS", "MINUS", "MOINS")
} | {"A=": AWARDS["A"]}
_PERCENTAGE = re.compile(r"([0-9]{1,3}(?:[.,][0-9]+)?)%?")

_read_score = signed_number(HIGHEST_SCORE)


def _percentage(value: object) -> Fraction | None:
    spelled = f"{value:.9f}" if type(value) in (int, float) else squeezed(value)
    match = _PERCENTAGE.fullmatch(spelled)
    number = round(Fraction(match[1].replace(",", ".")), 9) if match else None
    return number if number is not None and number <= 100 else None


def read_award(value: object) -> Award:
    if award := _AWARD_WORDS.get(squeezed(value).translate(DASHES)):
        return award
    percent = _percentage(value)
    # 0.6 is far more likely to mean 60% than what it says.
    if percent is None or 0 < percent < 1:
        raise Unreadable(say("comparing.not_an_award", text=quoted(value)))
    return Award(percent)


def _read_artificial(value: object) -> ArtificialScore:
    """An award as an event keeps it, in the spelling that answers use."""
    award = read_award(value)
    return next((name for name, each in AWARDS.items() if each == award), float(award.percent))


def outcome_shape(parsers: NotationParsers) -> Shape:
    return {
        "contract": Field(parsers.contract),
        "declarer": Field(read_seat),
        "declarer_tricks": Field(whole_number(0, TRICKS)),
        "score_ns": Field(_read_score),
    }


def weight_field(refusal: Callable[[object], Phrase]) -> Field:
    """A number above 0 and up to 100, such as ``60``, ``0.6`` or ``"33,3 %"``."""

    def read(value: object) -> float:
        if isinstance(value, str):
            number: object = (squeezed(value) or value).replace(",", ".").strip(" %")
        else:
            number = None if isinstance(value, bool) else value
        try:
            weight = float(number) if isinstance(number, str | int | float) else 0
        except (ValueError, OverflowError):
            weight = 0
        if not (weight > 0 and round(weight, WEIGHT_DECIMALS) <= 100):
            raise Unreadable(refusal(value))
        return weight

    return Field(read, required=True)


def adjust_shape(parsers: NotationParsers) -> Shape:
    outcome = outcome_shape(parsers)
    weight = weight_field(lambda _: say("bridge.impossible.weight"))
    read_outcomes = listed(record(outcome | {"weight": weight}), MAX_OUTCOMES)

    def read_weighted(value: object) -> object:
        outcomes = read_outcomes(value)
        weights = [each["weight"] for each in outcomes]
        if not makes_a_whole(sum(weights)):
            raise refuse(say("bridge.impossible.weights"))
        percentages = zip(outcomes, as_percentages(weights), strict=True)
        return [each | {"weight": percentage} for each, percentage in percentages]

    one_side = outcome | {"weighted": Field(read_weighted)}
    read_part = record(one_side | {"artificial": Field(_read_artificial)})
    return one_side | {
        "split": Field(both_sides(read_part)),
        "artificial": Field(both_sides(_read_artificial)),
    }
