"""What a verdict takes for granted, so that a reader can correct it."""

from collections.abc import Hashable
from typing import Literal, NewType, NotRequired, TypedDict

from arbitre.core.codes import AssumptionCode
from arbitre.core.phrases import Phrase, say

OptionName = NewType("OptionName", str)


class Assumption(TypedDict):
    code: AssumptionCode | OptionName
    message: Phrase
    # For an option that the rulebook's text does not settle.
    option: NotRequired[OptionName]
    value: NotRequired[str | int]
    source: NotRequired[Literal["assumed", "house_rule"]]
    # For a ruling from a few answers: the field that would settle it.
    field: NotRequired[str]


def assumption(code: AssumptionCode, **values: Hashable) -> Assumption:
    """A fact that the record did not give and that the verdict depends on."""
    return {"code": code, "message": say(f"assumption.{code}", **values)}
