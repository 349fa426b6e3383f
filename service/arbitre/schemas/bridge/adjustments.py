"""Reading the director's ``adjust`` event. Its outcomes are written as on a traveller."""

from math import isclose
from typing import Any

from arbitre.bridge.board import TRICKS
from arbitre.bridge.comparing.limits import HIGHEST_SCORE, MAX_OUTCOMES
from arbitre.core.phrases import say
from arbitre.core.seats import SIDES
from arbitre.notation.seats import read_seat
from arbitre.schemas.fields import Field, listed, record, refuse, whole_number
from arbitre.schemas.game_schema import Shape
from arbitre.schemas.notation_parsers import NotationParsers


def _weight(value: Any) -> float:
    try:
        weight = float(value.replace(",", ".").strip(" %") if isinstance(value, str) else value)
    except (TypeError, ValueError):
        weight = 0
    if isinstance(value, bool) or not 0 < weight <= 100:
        raise refuse(say("bridge.impossible.weight"))
    return weight


def adjust_shape(parsers: NotationParsers) -> Shape:
    outcome = {
        "contract": Field(parsers.contract),
        "declarer": Field(read_seat),
        "declarer_tricks": Field(whole_number(0, TRICKS)),
        "score_ns": Field(whole_number(-HIGHEST_SCORE, HIGHEST_SCORE)),
    }
    read_outcomes = listed(
        record(outcome | {"weight": Field(_weight, required=True)}), MAX_OUTCOMES
    )

    def read_weighted(value: Any) -> list[dict[str, Any]]:
        outcomes = read_outcomes(value)
        total = sum(each["weight"] for each in outcomes)
        # Three thirds are written 33, 33 and 33.
        if not any(isclose(total, whole, rel_tol=0.0101) for whole in (1, 100)):
            raise refuse(say("bridge.impossible.weights"))
        return [each | {"weight": round(100 * each["weight"] / total, 4)} for each in outcomes]

    award = outcome | {"weighted": Field(read_weighted)}
    split = record({side: Field(record(award), required=True) for side in SIDES})
    return award | {"split": Field(split)}
