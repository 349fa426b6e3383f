"""The shape of a rulebook: named options, each with its value and where that comes from."""

from collections.abc import Iterator, Mapping
from dataclasses import astuple, dataclass, field, fields
from functools import cached_property
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from arbitre.core.phrases import Phrase, say
from arbitre.core.reports import Report

T = TypeVar("T")

HOUSE_RULE = "house_rule"


@dataclass(frozen=True, slots=True)
class Cited(Generic[T]):
    """A value, and the clause that states it or, when it is assumed, the nearest one."""

    value: T
    clause: str
    source: Literal["text", "assumed", "house_rule"]


@dataclass(frozen=True, slots=True)
class Allowed:
    """The values that an option takes: named choices, or else a range of whole numbers."""

    choices: tuple[str | bool, ...] = ()
    minimum: int = 0
    maximum: int = 0
    step: int = 1


def one_of(*choices: str) -> Any:
    return field(metadata={"allowed": Allowed(choices)})


def switch() -> Any:
    return field(metadata={"allowed": Allowed((True, False))})


def number(minimum: int, maximum: int, step: int = 1) -> Any:
    return field(metadata={"allowed": Allowed(minimum=minimum, maximum=maximum, step=step)})


# Compared by identity, so that a ruleset is a cheap key for what is derived from it.
@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset:
    """Each game adds one ``Cited`` field per option, with no default."""

    game: ClassVar[str]
    # The option that opens each group of a settings screen, and the group's name.
    groups: ClassVar[Mapping[str, str]] = {}

    id: str

    @classmethod
    def options(cls) -> dict[str, Allowed]:
        return {each.name: each.metadata["allowed"] for each in fields(cls) if each.metadata}

    @classmethod
    def build(cls, id: str, values: Mapping[str, Cited[Any]]) -> Self:
        """A ruleset from a value for each of ``options()``."""
        cited: dict[str, Any] = dict(values)
        return cls(id=id, **cited)

    @classmethod
    def group_of(cls, option: str) -> str:
        """The part of a settings screen that an option belongs to."""
        names = list(cls.options())
        opened = [
            cls.groups[name] for name in names[: names.index(option) + 1] if name in cls.groups
        ]
        return opened[-1] if opened else "score"

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        cited: dict[str, Any] = {name: Cited(*each) for name, each in stored["options"].items()}
        return cls(id=stored["id"], **cited)

    def as_json(self) -> dict[str, Any]:
        """Every value in force, so that a stored game does not depend on a preset's file."""
        return {
            "id": self.id,
            "options": {name: astuple(self.cited(name)) for name in self.options()},
        }

    def cited(self, option: str) -> Cited[Any]:
        cited: Cited[Any] = getattr(self, option)
        return cited

    def clashes(self) -> Iterator[tuple[tuple[str, ...], Phrase]]:
        """The options that make no sense together, each set with the reason."""
        return iter(())

    @classmethod
    def meaning(cls, option: str, value: str | int) -> Phrase:
        """What a value of an option means at the table."""
        if isinstance(value, bool | str):
            return say(f"{cls.game}.option.{option}.{str(value).lower()}")
        return say(f"{cls.game}.option.{option}.value", count=value)

    @cached_property
    def readings(self) -> dict[str, Report]:
        """For each option that the text does not settle, what a verdict must own up to."""
        return {
            option: {
                "code": option,
                "option": option,
                "value": cited.value,
                "source": cited.source,
                "message": say(
                    f"reading.{cited.source}", meaning=self.meaning(option, cited.value)
                ),
            }
            for option in self.options()
            if (cited := self.cited(option)).source != "text"
        }


class OptionsUsed:
    """The options that a verdict rested on, so that it can own up to the assumed ones."""

    __slots__ = ("_rules", "_used")

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self._used: dict[str, None] = {}

    def copy(self) -> "OptionsUsed":
        twin = OptionsUsed(self._rules)
        twin._used.update(self._used)
        return twin

    def cite(self, *options: str) -> list[str]:
        """Note that the verdict depends on these options, and give their clauses."""
        clauses = []
        for option in options:
            self._used[option] = None
            clause = getattr(self._rules, option).clause
            if clause not in clauses:
                clauses.append(clause)
        return clauses

    def clause(self, option: str) -> str:
        """Where an option's subject is dealt with, for a verdict that its value cannot change."""
        clause: str = getattr(self._rules, option).clause
        return clause

    def read(self, option: str) -> Any:
        """An option's value, for a verdict that depends on it."""
        self._used[option] = None
        return getattr(self._rules, option).value

    def assumptions(self) -> list[Report]:
        readings = self._rules.readings
        return [readings[option].copy() for option in self._used if option in readings]
