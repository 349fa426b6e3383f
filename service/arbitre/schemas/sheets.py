"""A whole game's rules and events, as the sheet and the live routes read them."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import TypeVar

from arbitre.core.events import Event
from arbitre.core.fold import Impossible
from arbitre.core.names import NO_NAMES
from arbitre.core.rulesets import Ruleset
from arbitre.core.seats import SEATS, SIDES, Seat, Side
from arbitre.core.sheet.events import (
    AdjustDeal,
    Amend,
    Award,
    End,
    Forfeit,
    NewDeal,
    Rename,
    Result,
    Strike,
    TypedScore,
    Undo,
)
from arbitre.core.sheet.setup import GameSetup
from arbitre.core.sheet.sheet import MAX_DEALS
from arbitre.core.sheet.strict import IllegalMove
from arbitre.notation.seats import read_seat, read_side
from arbitre.rulebooks.library import Rulebooks
from arbitre.schemas.deals import setup_shape
from arbitre.schemas.fields import (
    Field,
    Fields,
    Reader,
    both_sides,
    json_object,
    keyed,
    listed,
    signed_number,
    switch,
    text,
    whole_number,
)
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
from arbitre.schemas.uneven_hands import set_aside_in_game

PlaceT = TypeVar("PlaceT", Seat, Side)

MAX_EVENTS_A_GAME = 10_000
MAX_NAME_LENGTH = 80
MAX_NOTE_LENGTH = 500
MAX_POINTS = 100_000
MAX_SEQ = 2**31 - 1

_MARKINGS = ("dealer", "board", "vulnerable")
_read_points = signed_number(MAX_POINTS)
_read_seq = whole_number(1, MAX_SEQ)


def events_field(schema: GameSchema, parsers: NotationParsers, *, required: bool = False) -> Field:
    setup = setup_shape(schema, parsers)
    setup.pop("declarer_tricks", None)  # A claim or a result says that, once it is known.
    note, side = {"note": Field(read_note)}, {"side": Field(read_side, required=True)}
    number = {"deal": Field(whole_number(1, MAX_DEALS), required=True)}
    score = {"score": Field(both_sides(_read_points), required=True)}
    decides = {"decides": Field(_read_seq)}
    result = schema.score_shape(parsers) | schema.result_shape(parsers) | note
    result |= {"dealer": Field(read_seat)}
    typed = score | note | {name: result[name] for name in _MARKINGS if name in result}
    shapes = {
        **deal_event_shapes(schema, parsers),
        NewDeal: setup,
        Result: result,
        TypedScore: typed,
        Amend: result | number,
        Award: side | {"points": Field(_read_points, required=True)} | note | decides,
        Forfeit: side | note | decides,
        Strike: {"seq": Field(_read_seq, required=True)},
        Rename: NAMES_SHAPE,
        Undo: {},
        End: {},
    }
    if AdjustDeal.type not in schema.game.events:
        shapes[AdjustDeal] = number | score | note
    read_any, read_typed_amend = event_reader(shapes), event_reader({Amend: typed | number})

    def read(value: object) -> Event:
        fields = json_object(value)
        amends = str(fields.get("type")).strip().lower() == Amend.type
        return (read_typed_amend if amends and fields.get("score") is not None else read_any)(value)

    read_all = listed(_remembering(read), MAX_EVENTS_A_GAME)
    return Field(lambda value: set_aside_in_game(read_all(value)), required=required)


def read_note(value: object) -> str | None:
    return _optional_text(value, MAX_NOTE_LENGTH) or None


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


def _optional_text(value: object, maximum: int) -> str:
    """A form's empty box is no name, or no note."""
    return "" if isinstance(value, str) and not value.strip() else text(maximum)(value)


def _names(places: Sequence[PlaceT], read_place: Reader[PlaceT]) -> Reader[dict[PlaceT, str]]:
    """By seat or side, or as a list in the order of play from North."""
    read_name = partial(_optional_text, maximum=MAX_NAME_LENGTH)

    def read(value: object) -> dict[PlaceT, str]:
        if isinstance(value, list):
            return dict(zip(places, listed(read_name, len(places))(value), strict=False))
        return keyed(read_place, read_name)(value)

    return read


NAMES_SHAPE = {"players": Field(_names(SEATS, read_seat)), "teams": Field(_names(SIDES, read_side))}


def game_shape(schema: GameSchema) -> Shape:
    """The set-up, a ruleset, and the options of it that a game may give as fields of their own."""
    setup = {"first_dealer": Field(read_seat), "strict": Field(switch)}
    return rules_shape() | schema.game_options | NAMES_SHAPE | setup


def game_setup(fields: Fields) -> GameSetup:
    return GameSetup(
        names=NO_NAMES.renamed(fields.get("players", {}), fields.get("teams", {})),
        first_dealer=fields.get("first_dealer"),
        strict=fields.get("strict", False),
    )


def take_game_rules(schema: GameSchema, fields: Fields, rulebooks: Rulebooks) -> Ruleset:
    named = {option: fields.pop(option) for option in schema.game_options if option in fields}
    fields["house_rules"] = fields.get("house_rules", {}) | named
    return take_rules(schema, fields, rulebooks)


def refused_event(error: Impossible) -> Problem:
    at = pointer("events", error.index or 0) + (pointer(error.field) if error.field else "")
    if isinstance(error, IllegalMove):
        return Problem(422, "illegal_move", [(at, error.reason)], findings=error.findings)
    return impossible(at, error.reason)
