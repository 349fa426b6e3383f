"""The answer to a dispute request: its JSON, with phrases for its prose."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from arbitre.core.assumptions import Assumption
from arbitre.core.citations import Citation
from arbitre.core.disputes.facts import Value
from arbitre.core.phrases import Phrase


class Answer(TypedDict):
    value: Value
    label: Phrase
    message: NotRequired[Phrase]  # What a player's option leads to.


class Question(TypedDict):
    field: str
    text: Phrase
    answers: list[Answer]
    by: NotRequired[Literal["director", "player"]]


class Answered(Question):
    value: Value
    label: Phrase


class AssumedFact(Assumption):
    text: Phrase
    answers: list[Answer]  # Those that would change the ruling.


class Step(TypedDict):
    who: str
    message: Phrase
    clauses: list[Citation]
    options: NotRequired[list[Answer]]


class Verdict(TypedDict):
    clauses: list[Citation]
    message: Phrase
    steps: list[Step]
    outcome: dict[str, Value]
    events: list[Mapping[str, object]]
    result: NotRequired[Mapping[str, object]]


class Case(Verdict):
    """The ruling under some answers to a question that the table could not answer."""

    field: str
    values: list[Value]
    label: Phrase
    cases: "list[Case]"  # If it depends on another unknown answer too.


class Ruled(Verdict):
    status: Literal["ruled"]
    progress: list[Answered]
    assumptions: list[Assumption]
    cases: list[Case]


class NeedsFacts(TypedDict):
    status: Literal["needs_facts"]
    progress: list[Answered]
    question: Question
    steps: list[Step]
