"""How one game's requests are written: what it adds to the fields that both games share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from arbitre import rulebooks
from arbitre.core.cards import Card
from arbitre.core.events import Call, Event, Play
from arbitre.core.fold import Game
from arbitre.core.phrases import say
from arbitre.core.reports import Report
from arbitre.core.sheet.scorer import Scorer
from arbitre.notation.seats import read_seat
from arbitre.notation.text import NOTATIONS
from arbitre.samples import SampleStyle
from arbitre.schemas.fields import (
    Field,
    Reader,
    json_object,
    load,
    moment,
    one_of,
    record,
    refuse,
    text,
    within,
)
from arbitre.schemas.notation_parsers import NotationParsers
from arbitre.schemas.problems import Problem, pointer

T = TypeVar("T")
Shape = dict[str, Field]
EventShapes = Mapping[type[Event], Shape]


@dataclass(frozen=True, kw_only=True, eq=False)
class GameSchema:
    game: Game[Any, Any, Any]
    pack: frozenset[Card]
    # The fields of the game's Setup, beyond dealer, hands, contract and declarer.
    setup: Callable[[NotationParsers], Shape]
    # The fields of each kind of event, beyond type, seat and at, and beyond calls and cards.
    events: Callable[[NotationParsers], EventShapes]
    # A score request: its fields, and the result that they give under some rules.
    score_shape: Callable[[NotationParsers], Shape]
    score: Callable[[Any, dict[str, Any]], Report]
    legal_cards: Callable[[Any, str, list[Card], list[Card]], Report]
    sample_style: SampleStyle
    # A whole game: its scorer, the rule options that are fields of their own, and the fields
    # that `result` and `amend` add to a score request.
    scorer: Callable[[Any], Scorer]
    game_options: Shape
    result_shape: Callable[[NotationParsers], Shape]


@cache
def parsers_for(schema: GameSchema, notation: str) -> NotationParsers:
    return NotationParsers(schema.game.name, schema.pack, notation)


class RequestReader:
    """Reads a body whose ``notation`` field says how its other fields are spelled."""

    def __init__(self, schema: GameSchema, shape: Callable[[NotationParsers], Shape]) -> None:
        self._schema = schema
        self._shape = shape
        self._readers: dict[str, Reader[dict[str, Any]]] = {}

    def __call__(self, data: Any) -> dict[str, Any]:
        """The fields that were sent, in canonical form."""
        asked = data.get("notation") if isinstance(data, dict) else None
        notation = "fr" if isinstance(asked, str) and asked.strip().lower() == "fr" else "en"
        if notation not in self._readers:
            shape = self._shape(parsers_for(self._schema, notation))
            self._readers[notation] = record({**shape, "notation": Field(one_of(*NOTATIONS))})
        fields = load(self._readers[notation], data)
        fields.pop("notation", None)
        return fields


def rules_shape() -> Shape:
    return {"rules": Field(text(80)), "house_rules": Field(json_object)}


def take_rules(game: Game[Any, Any, Any], fields: dict[str, Any]) -> Any:
    """Resolve the ruleset that the fields name, and take those fields out."""
    try:
        return rulebooks.resolve(game, fields.pop("rules", None), fields.pop("house_rules", None))
    except rulebooks.BadRules as error:
        at = "/rules" if error.option is None else pointer("house_rules", error.option)
        raise Problem(422, "invalid_rules", [(at, error.reason)]) from None


def deal_event_shapes(schema: GameSchema, parsers: NotationParsers) -> EventShapes:
    return {
        Call: {"call": Field(parsers.spoken_call, required=True)},
        Play: {"card": Field(parsers.play, required=True)},
        **schema.events(parsers),
    }


def event_reader(shapes: EventShapes) -> Reader[Event]:
    read_type = one_of(*(kind.type for kind in shapes))
    common = {"type": Field(read_type), "seat": Field(read_seat), "at": Field(moment)}
    readers = {kind.type: (kind, record(common | shape)) for kind, shape in shapes.items()}

    def read(value: Any) -> Event:
        kind, read_fields = readers[within("type", read_type, json_object(value).get("type"))]
        fields = read_fields(value)
        del fields["type"]
        if kind in (Call, Play):
            # "W:HK" names the seat here too.
            act = fields[kind.type]
            fields[kind.type] = getattr(act, kind.type)
            if act.seat and fields.setdefault("seat", act.seat) != act.seat:
                raise refuse(say("invalid.two_actors"), "seat")
        return kind.of(fields)

    return read
