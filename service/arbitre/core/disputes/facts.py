"""What a table can be asked, and the catalogue keys that word it.

Under a fact's ``key`` the catalogues have:

- ``ask``: the question.
- Its labels: one under each value, or ``label`` (with ``count``) for numbers. Yes and no need none.
- ``find_out``, if the table may not know: how to learn the answer.
- ``assumed``, if a situation takes an answer for granted.
- ``offer`` and ``means.<value>``, for a choice: who chooses, and what each option leads to.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from arbitre.core.phrases import Phrase, say

Value = str | int | bool
ValueT = TypeVar("ValueT", bound=Value, covariant=True)
# Who answers: anyone who saw it, the referee by judgement, or a player by choice.
Answerer = Literal["table", "director", "player"]

UNKNOWN = "unknown"
YES_NO = (True, False)


@dataclass(frozen=True, eq=False)
class Fact(Generic[ValueT]):
    """``key`` ends with the name of the request's field."""

    key: str
    values: tuple[ValueT, ...]
    by: Answerer = "table"
    may_be_unknown: bool = False
    # The key of labels that several facts share, such as ``words.seat``.
    labels: str | None = None

    @property
    def field(self) -> str:
        return self.key.rpartition(".")[2]

    def label(self, value: Value, **words: Hashable) -> Phrase:
        if value == UNKNOWN:
            return say("dispute.not_chosen" if self.by == "player" else "dispute.unknown")
        if isinstance(value, bool):
            return say("dispute.yes" if value else "dispute.no")
        if isinstance(value, int):
            return say(f"{self.labels or self.key}.label", count=value)
        return say(f"{self.labels or self.key}.{value}", **words)


Facts = tuple[Fact[Value], ...]
