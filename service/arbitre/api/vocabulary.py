"""The table's own words, for a refusal that may come before its rules have been read."""

from flask import request

from arbitre.api.services import services
from arbitre.schemas.fields import load, record
from arbitre.schemas.game_schema import GameSchema, rules_shape, take_rules
from arbitre.schemas.problems import Problem

_VOCABULARY = "arbitre.vocabulary"
_read_rules = record(rules_shape())


def vocabulary_asked(schema: GameSchema, data: object) -> str:
    """That of the rules that a body names, whatever else is wrong with it."""
    if not isinstance(data, dict):
        return ""
    try:
        fields = load(_read_rules, {name: data.get(name) for name in rules_shape()})
        return take_rules(schema, fields, services().rulebooks).vocabulary
    except Problem:
        return ""


def word_refusals_in(vocabulary: str) -> None:
    request.environ[_VOCABULARY] = vocabulary


def refusals_vocabulary() -> str:
    return str(request.environ.get(_VOCABULARY, ""))
