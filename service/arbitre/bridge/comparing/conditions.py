"""The conditions of contest: what the Laws leave to the organiser (78D)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from arbitre.bridge.comparing.errors import InvalidResults
from arbitre.core.phrases import say

T = TypeVar("T")

Method = Literal["matchpoints", "butler", "cross_imps"]
Factoring = Literal["neuberg", "simple", "none", "ascherman"]


@dataclass(frozen=True, kw_only=True)
class Conditions:
    """None stands for the default, which an answer lists as an assumption where it matters."""

    method: Method | None = None
    factoring: Factoring | None = None
    expected: int | None = None  # How many tables should have played each board.
    drop: int | None = None  # The scores at each end that a Butler datum leaves out.
    average: bool | None = None  # Whether cross-IMPs are averaged, rather than added up.

    @property
    def scoring(self) -> Method:
        return self.method or "matchpoints"

    def check_expected(self, tables: int) -> None:
        if self.expected and self.expected < tables:
            raise InvalidResults("/expected", say("comparing.expected", tables=tables))


def event_conditions(event: Conditions, boards: Sequence[Conditions]) -> Conditions:
    """Each condition as the event states it, or else as all of its boards that state it do."""

    def agreed(field: str, value_in: Callable[[Conditions], T | None]) -> T | None:
        if (value := value_in(event)) is not None:
            return value
        for index, stated in enumerate(map(value_in, boards)):
            if value is None:
                value = stated
            elif stated not in (None, value):
                reason = say("comparing.conditions_differ", field=field)
                raise InvalidResults(f"/boards/{index}/{field}", reason)
        return value

    return Conditions(
        method=agreed("method", lambda each: each.method),
        factoring=agreed("factoring", lambda each: each.factoring),
        expected=agreed("expected", lambda each: each.expected),
        drop=agreed("drop", lambda each: each.drop),
        average=agreed("average", lambda each: each.average),
    )
