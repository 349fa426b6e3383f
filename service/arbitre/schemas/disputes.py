"""The request for a ruling from a few answers. Its fields are the facts of a game's situations."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from arbitre.core.disputes.facts import UNKNOWN, Fact, Value
from arbitre.core.disputes.interview import Clash
from arbitre.core.disputes.settling import situation_fact
from arbitre.core.names import NO_NAMES, Names
from arbitre.core.phrases import quoted, say
from arbitre.core.rulesets import Ruleset
from arbitre.core.seats import SEATS, SIDES
from arbitre.notation.seats import read_seat, read_side
from arbitre.notation.text import Unreadable, squeezed
from arbitre.rulebooks.library import Rulebooks
from arbitre.schemas.fields import Field, Reader
from arbitre.schemas.game_schema import GameSchema, RequestReader, Shape, rules_shape, take_rules
from arbitre.schemas.notation_parsers import NotationParsers
from arbitre.schemas.problems import Problem, pointer
from arbitre.schemas.sheets import NAMES_SHAPE

_SYNONYMS: dict[Value, tuple[str, ...]] = {
    "true": ("yes", "y", "oui", "vrai", "1"),
    "false": ("no", "n", "non", "faux", "0"),
    UNKNOWN: ("?", "don't know", "do not know", "I don't know", "inconnu", "je ne sais pas"),
}


class DisputeRequest(NamedTuple):
    rules: Ruleset
    given: dict[str, Value]
    context: object
    names: Names


def facts_by_field(schema: GameSchema) -> dict[str, list[Fact[Value]]]:
    """Situations may share a field, each with answers of its own."""
    found: dict[str, list[Fact[Value]]] = {
        "situation": [situation_fact(schema.game.name, schema.situations)]
    }
    for situation in schema.situations:
        for fact in situation.facts:
            found.setdefault(fact.field, []).append(fact)
    return found


def values_of(facts: Sequence[Fact[Value]]) -> list[Value]:
    return list(dict.fromkeys(value for fact in facts for value in fact.values))


def _plain(value: object) -> str:
    """Without case, accents, spaces or joining marks. A minus sign stays."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = squeezed(str(value) if isinstance(value, int) else value)
    return re.sub(r"(?<=\D)[-_'’]", "", text)


def _answer_reader(values: Sequence[Value], *, may_be_unknown: bool) -> Reader[Value]:
    accepted = [*values, UNKNOWN] if may_be_unknown else values
    spellings = {
        _plain(spelling): value
        for value in accepted
        for spelling in (value, *_SYNONYMS.get(str(value).lower(), ()))
    }
    listed = tuple(str(each).lower() if isinstance(each, bool) else str(each) for each in values)

    def read(value: object) -> Value:
        if (found := spellings.get(_plain(value))) is not None:
            return found
        if set(values) == set(SEATS):
            return read_seat(value)
        if set(values) == set(SIDES):
            return read_side(value)
        if all(type(each) is int for each in values):
            raise Unreadable(say("invalid.number", least=values[0], most=values[-1]))
        raise Unreadable(say("invalid.choice", text=quoted(value), choices=listed))

    return read


class DisputeReader:
    def __init__(self, schema: GameSchema) -> None:
        self._schema = schema
        self._facts = facts_by_field(schema)
        self._read = RequestReader(schema, self._shape)

    def _shape(self, parsers: NotationParsers) -> Shape:
        answers = {
            name: Field(_answer_reader(values_of(facts), may_be_unknown=name != "situation"))
            for name, facts in self._facts.items()
        }
        return rules_shape() | NAMES_SHAPE | answers | self._schema.dispute_shape(parsers)

    def __call__(self, data: object, rulebooks: Rulebooks) -> DisputeRequest:
        if isinstance(data, dict):
            # A form sends a blank for what was not filled in.
            data = {name: None if value == "" else value for name, value in data.items()}
        fields = self._read(data)
        rules = take_rules(self._schema, fields, rulebooks)
        given = {name: fields.pop(name) for name in self._facts if name in fields}
        names = NO_NAMES.renamed(fields.pop("players", {}), fields.pop("teams", {}))
        return DisputeRequest(rules, given, self._schema.dispute_context(rules, fields), names)


def refused_facts(clash: Clash) -> Problem:
    field, other = clash.fields
    detail = say("dispute.clash", field=field, other=other, reason=clash.reason)
    return Problem(422, "impossible_record", [(pointer(each), detail) for each in clash.fields])
