"""The shape of a rulebook: named options, each with its value and where that comes from.

An option is declared by its type alone: ``Option[bool]``, ``Option[Literal["a", "b"]]`` or
``Annotated[Option[int], Allowed(minimum=0, maximum=9)]``. Rules reach it as an attribute, so a
misspelt option or value fails the type check. Requests and files know it by its flat name.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import (
    Annotated,
    ClassVar,
    Generic,
    Literal,
    NamedTuple,
    Self,
    TypedDict,
    TypeVar,
    get_args,
    get_origin,
    get_type_hints,
)

from arbitre.core.assumptions import Assumption, OptionName
from arbitre.core.citations import Citation
from arbitre.core.phrases import Phrase, say

OptionValue = str | int | bool
Source = Literal["text", "assumed", "house_rule"]
# The parts of a settings screen, in the order in which their options are listed.
Heading = Literal["dealing", "auction", "play", "bonuses", "score", "game", "faults"]

T_co = TypeVar("T_co", covariant=True)
ValueT = TypeVar("ValueT", bound=OptionValue)

HOUSE_RULE = "house_rule"


@dataclass(frozen=True, slots=True)
class Cited(Generic[T_co]):
    """A value, and the clause that states it or, when it is assumed, the nearest one."""

    value: T_co
    clause: str
    source: Source


@dataclass(frozen=True, slots=True)
class Option(Cited[T_co]):
    """One option of a ruleset, with the value in force."""

    clause: Citation
    name: OptionName


AnyOption = Option[OptionValue]


@dataclass(frozen=True, slots=True)
class Allowed:
    """The values that an option takes: named choices, or else a range of whole numbers."""

    choices: tuple[str | bool, ...] = ()
    minimum: int = 0
    maximum: int = 0
    step: int = 1


@dataclass(frozen=True, slots=True)
class After:
    """Annotates an option that a game adds to a shared group, to list it after another."""

    option: str


@dataclass(frozen=True)
class OptionGroup:
    """Options on one subject. In a group within a group, their names take its name as a prefix."""

    heading: ClassVar[Heading]
    members: ClassVar["_Members"]

    def __init_subclass__(cls) -> None:
        cls.members = _members(cls)


# What each field declares, in the order of listing: an option's values, or a group.
_Members = dict[str, Allowed | type[OptionGroup]]


class _Listed(NamedTuple):
    allowed: Allowed
    heading: Heading


class StoredRuleset(TypedDict):
    id: str
    options: dict[str, tuple[OptionValue, str, Source]]


# Compared by identity, so that a ruleset is a cheap key for what is derived from it.
@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset:
    """Each game adds fields with no default: groups, or lone options, which bear on the score."""

    game: ClassVar[str]
    members: ClassVar[_Members]
    _listed: ClassVar[dict[str, _Listed]]

    id: str

    def __init_subclass__(cls) -> None:
        cls.members = _members(cls)
        cls._listed = _flattened(cls.members)

    @classmethod
    def options(cls) -> dict[str, Allowed]:
        return {name: each.allowed for name, each in cls._listed.items()}

    @classmethod
    def group_of(cls, option: str) -> Heading:
        """The part of a settings screen that an option belongs to."""
        return cls._listed[option].heading

    @classmethod
    def build(cls, id: str, values: Mapping[str, Cited[OptionValue]]) -> Self:
        """A ruleset from a checked value for each of ``options()``."""
        return cls(id=id, **_filled(cls, values))

    @classmethod
    def from_json(cls, stored: StoredRuleset) -> Self:
        values = {name: Cited(*each) for name, each in stored["options"].items()}
        return cls.build(stored["id"], values)

    def as_json(self) -> StoredRuleset:
        """Every value in force, so that a stored game does not depend on a preset's file."""
        options = self._by_name.items()
        return {
            "id": self.id,
            "options": {name: (each.value, each.clause, each.source) for name, each in options},
        }

    def cited(self, option: str) -> AnyOption:
        """An option by the name that a request or a file gives it. Rules use the attribute."""
        return self._by_name[option]

    @cached_property
    def _by_name(self) -> dict[str, AnyOption]:
        found: dict[str, AnyOption] = {each.name: each for each in _options_in(self)}
        return {name: found[name] for name in self._listed}

    @cached_property
    def house_rules(self) -> dict[str, OptionValue]:
        """The options that the table set, in place of its rulebook's."""
        options = self._by_name.items()
        return {name: each.value for name, each in options if each.source == HOUSE_RULE}

    @property
    def vocabulary(self) -> str:
        """The name of the table's own words, where they are not the catalogues'."""
        return ""

    def clashes(self) -> Iterator[tuple[tuple[str, ...], Phrase]]:
        """The options that make no sense together, each set with the reason."""
        return iter(())

    @classmethod
    def meaning(cls, option: str, value: OptionValue) -> Phrase:
        """What a value of an option means at the table."""
        if isinstance(value, bool | str):
            return say(f"{cls.game}.option.{option}.{str(value).lower()}")
        return say(f"{cls.game}.option.{option}.value", count=value)

    @cached_property
    def readings(self) -> dict[str, Assumption]:
        """For each option that the text does not settle, the assumption that a verdict lists."""
        return {
            name: {
                "code": option.name,
                "option": option.name,
                "value": option.value,
                "source": option.source,
                "message": say(
                    f"reading.{option.source}", meaning=self.meaning(name, option.value)
                ),
            }
            for name, option in self._by_name.items()
            if option.source != "text"
        }


class OptionsUsed:
    """The options that a verdict rested on, so that it can list the assumed ones."""

    __slots__ = ("_rules", "_used")

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self._used: dict[OptionName, None] = {}

    def copy(self) -> "OptionsUsed":
        twin = OptionsUsed(self._rules)
        twin._used.update(self._used)
        return twin

    def cite(self, *options: AnyOption) -> list[Citation]:
        """Note that the verdict depends on these options, and give their clauses."""
        clauses = []
        for option in options:
            self._used[option.name] = None
            if option.clause not in clauses:
                clauses.append(option.clause)
        return clauses

    def read(self, option: Option[ValueT]) -> ValueT:
        """An option's value, for a verdict that depends on it."""
        self._used[option.name] = None
        return option.value

    def assumptions(self) -> list[Assumption]:
        readings = self._rules.readings
        return [readings[name].copy() for name in self._used if name in readings]


_Holder = type[Ruleset] | type[OptionGroup]


def _members(holder: _Holder) -> _Members:
    members: list[tuple[str, Allowed | type[OptionGroup]]] = []
    for name, hint in get_type_hints(holder, include_extras=True).items():
        if name == "id" or get_origin(hint) is ClassVar:
            continue
        kind, *notes = get_args(hint) if get_origin(hint) is Annotated else (hint,)
        member = kind
        if get_origin(kind) is Option:
            (values,) = get_args(kind)
            choices = Allowed((True, False) if values is bool else get_args(values))
            member = next((note for note in notes if isinstance(note, Allowed)), choices)
        names = [each for each, _ in members]
        places = [names.index(note.option) + 1 for note in notes if isinstance(note, After)]
        members.insert(places[0] if places else len(members), (name, member))
    return dict(members)


def _prefix(holder: _Holder, outer: str, field: str) -> str:
    return f"{outer}{field}_" if issubclass(holder, OptionGroup) else ""


def _allowed_in(group: type[OptionGroup], prefix: str = "") -> Iterator[tuple[str, Allowed]]:
    for name, member in group.members.items():
        if isinstance(member, Allowed):
            yield prefix + name, member
        else:
            yield from _allowed_in(member, _prefix(group, prefix, name))


def _flattened(members: _Members) -> dict[str, _Listed]:
    """Every option by its flat name, in the order of listing."""
    found: dict[str, _Listed] = {}
    for field, member in members.items():
        if isinstance(member, Allowed):
            found[field] = _Listed(member, "score")
        else:
            found |= {name: _Listed(each, member.heading) for name, each in _allowed_in(member)}
    return dict(sorted(found.items(), key=lambda each: get_args(Heading).index(each[1].heading)))


def _filled(
    holder: _Holder, values: Mapping[str, Cited[OptionValue]], prefix: str = ""
) -> dict[str, AnyOption | OptionGroup]:
    """The arguments that make a ruleset or a group."""
    filled: dict[str, AnyOption | OptionGroup] = {}
    for field, member in holder.members.items():
        if isinstance(member, Allowed):
            name = OptionName(prefix + field)
            given = values[name]
            filled[field] = Option(given.value, Citation(given.clause), given.source, name)
        else:
            filled[field] = member(**_filled(member, values, _prefix(holder, prefix, field)))
    return filled


def _options_in(holder: Ruleset | OptionGroup) -> Iterator[AnyOption]:
    for field in holder.members:
        member = getattr(holder, field)
        yield from _options_in(member) if isinstance(member, OptionGroup) else (member,)
