"""A whole game's rules and events, as the sheet and the live routes read them."""

from functools import lru_cache

from arbitre.core.events import Event
from arbitre.core.fold import Impossible
from arbitre.core.rulesets import Ruleset
from arbitre.core.seats import SEATS, Seat
from arbitre.core.sheet.events import Amend, End, NewDeal, Result, Undo
from arbitre.core.sheet.sheet import MAX_DEALS
from arbitre.notation.seats import read_seat
from arbitre.rulebooks.library import Rulebooks
from arbitre.schemas.deals import setup_shape
from arbitre.schemas.fields import Field, Fields, Reader, keyed, listed, text, whole_number
from arbitre.schemas.game_schema import (
    GameSchema,
    Shape,
    deal_event_shapes,
    event_reader,
    rules_shape,
    take_rules,
)
from arbitre.schemas.notation_parsers import NotationParsers
from arbitre.schemas.problems import Problem, impossible, pointer

MAX_EVENTS_A_GAME = 10_000
MAX_NAME_LENGTH = 80


def events_field(schema: GameSchema, parsers: NotationParsers, *, required: bool = False) -> Field:
    setup = setup_shape(schema, parsers)
    setup.pop("declarer_tricks", None)  # A claim or a result says that, once it is known.
    result = schema.score_shape(parsers) | schema.result_shape(parsers)
    shapes = {
        **deal_event_shapes(schema, parsers),
        NewDeal: setup,
        Result: result | {"dealer": Field(read_seat)},
        Amend: result | {"deal": Field(whole_number(1, MAX_DEALS), required=True)},
        Undo: {},
        End: {},
    }
    return Field(listed(_remembering(event_reader(shapes)), MAX_EVENTS_A_GAME), required=required)


def _remembering(read: Reader[Event]) -> Reader[Event]:
    """Nearly every event is one of a few hundred bare calls and cards, and events are immutable."""
    known = lru_cache(maxsize=1024)(lambda fields: read(dict(fields)))

    def read_event(value: object) -> Event:
        if (
            type(value) is dict
            and value.get("type") in ("card", "call", "undo")
            and all(type(each) is str and len(each) < 12 for each in value.values())
        ):
            return known(tuple(value.items()))
        return read(value)

    return read_event


def game_shape(schema: GameSchema) -> Shape:
    """The players, a ruleset, and the options of it that a game may give as fields of their own."""
    return rules_shape() | schema.game_options | {"players": Field(_read_players)}


def _read_name(value: object) -> str | None:
    """A form's empty box is a seat with no name."""
    return None if isinstance(value, str) and not value.strip() else text(MAX_NAME_LENGTH)(value)


def _read_players(value: object) -> dict[Seat, str]:
    """By seat, or as a list in the order of play from North."""
    if isinstance(value, list):
        names = dict(zip(SEATS, listed(_read_name, len(SEATS))(value), strict=False))
    else:
        names = keyed(read_seat, _read_name)(value)
    return {seat: name for seat in SEATS if (name := names.get(seat))}


def take_game_rules(schema: GameSchema, fields: Fields, rulebooks: Rulebooks) -> Ruleset:
    named = {option: fields.pop(option) for option in schema.game_options if option in fields}
    fields["house_rules"] = fields.get("house_rules", {}) | named
    return take_rules(schema, fields, rulebooks)


def refused_event(error: Impossible) -> Problem:
    at = pointer("events", error.index or 0) + (pointer(error.field) if error.field else "")
    return impossible(at, error.reason)
