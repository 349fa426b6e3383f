"""How one game's requests are written: what it adds to the fields that all games share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from arbitre.bridge.revoke.equity import Solve
from arbitre.core.cards import Card
from arbitre.core.codes import AssumptionCode
from arbitre.core.comparison import BarringOption
from arbitre.core.disputes.interview import Situation
from arbitre.core.events import Call, Event, Play
from arbitre.core.fold import Game, Table
from arbitre.core.phrases import say
from arbitre.core.rulesets import Ruleset
from arbitre.core.rulings import LegalCards, Ruling
from arbitre.core.seats import seat_for
from arbitre.core.sheet.scorer import GameScorer
from arbitre.notation.seats import read_seat
from arbitre.notation.text import NOTATIONS
from arbitre.rulebooks.library import MAX_ID_LENGTH, Rulebooks
from arbitre.rulebooks.values import BadRules
from arbitre.samples import SampleStyle
from arbitre.schemas.fields import (
    Field,
    Fields,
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

Shape = dict[str, Field]
EventShapes = Mapping[type[Event], Shape]


@dataclass(frozen=True, kw_only=True, eq=False)
class GameSchema:
    """``Any`` is the game's own rules, setup or result, which shared code only passes on."""

    game: Game[Any, Any, Any]
    # The fields of the game's Setup, beyond dealer, hands, contract and declarer or in their place.
    setup: Callable[[NotationParsers], Shape]
    # The fields of each kind of event, beyond type, seat and at, and beyond calls and cards.
    events: Callable[[NotationParsers], EventShapes]
    # A score request: its fields, and the result that they give under some rules.
    score_shape: Callable[[NotationParsers], Shape]
    score: Callable[[Any, Fields], Mapping[str, object]]
    legal_cards: Callable[[Any, str, list[Card], list[Card]], LegalCards]
    sample_style: SampleStyle
    # A whole game: its scorer, the rule options that are fields of their own, and the fields
    # that `result` and `amend` add to a score request.
    scorer: Callable[[Any], GameScorer[Any]]
    game_options: Shape
    result_shape: Callable[[NotationParsers], Shape] = lambda _parsers: {}
    # Whether the legal cards depend on what is trumps.
    legal_cards_need_strain: bool
    # The fields of the Setup that the cards of a deal request imply.
    implied_setup: Callable[[Sequence[Play], Sequence[Sequence[Play]], Fields], Fields] = (
        lambda _cards, _tricks, _fields: {}
    )
    # The option by which the partner of the declarer whom the calls give takes his place.
    partner_declares: str | None = None
    # The event that closes a trick of three cards, where the game has a law for one.
    missed_trick: Event | None = None
    # Replays a deal with a solver's advice. With it, a deal request takes `equity`.
    judge_with_equity: Callable[[Table[Any], Solve], Ruling[Any]] | None = None
    # The auction route: the fields of `setup` that it takes, and the assumptions that it omits.
    auction_setup: tuple[str, ...] = ()
    scoring_assumptions: frozenset[AssumptionCode] = frozenset()
    # The compare route: whether there is one, and which option bars a refused contract.
    has_compare: bool = False
    barring_option: BarringOption = lambda _error: None
    # The dispute route: its situations, the fields that it takes beside their facts, and the
    # context that a situation gets from the rules and those fields.
    situations: Sequence[Situation[Any]] = ()
    dispute_shape: Callable[[NotationParsers], Shape] = lambda _parsers: {}
    dispute_context: Callable[[Any, Fields], object] = lambda rules, _fields: rules


@cache
def parsers_for(schema: GameSchema, notation: str) -> NotationParsers:
    return NotationParsers(schema.game.name, schema.game.pack, notation)


class RequestReader:
    """Reads a body whose ``notation`` field says how its other fields are spelled."""

    def __init__(self, schema: GameSchema, shape: Callable[[NotationParsers], Shape]) -> None:
        self._schema = schema
        self._shape = shape
        self._readers: dict[str, Reader[Fields]] = {}

    def __call__(self, data: object) -> Fields:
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
    return {"rules": Field(text(MAX_ID_LENGTH)), "house_rules": Field(json_object)}


def take_rules(schema: GameSchema, fields: Fields, rulebooks: Rulebooks) -> Ruleset:
    """Resolve the ruleset that the fields name, and take those fields out."""
    try:
        rules: Ruleset = rulebooks.resolve(
            schema.game, fields.pop("rules", None), fields.pop("house_rules", None)
        )
    except BadRules as error:
        at = "/rules" if error.option is None else pointer("house_rules", error.option)
        raise Problem(422, "invalid_rules", [(at, error.reason)]) from None
    return rules


def seated(fields: Fields) -> Fields:
    """A score request, with a player in place of a side as ``declarer``."""
    return {**fields, "declarer": seat_for(fields["declarer"])} if "declarer" in fields else fields


def deal_event_shapes(schema: GameSchema, parsers: NotationParsers) -> EventShapes:
    return {
        Call: {"call": Field(parsers.spoken_call, required=True)},
        Play: {"card": Field(parsers.play, required=True)},
        **schema.events(parsers),
    }


def event_fields_reader(shapes: EventShapes, **common: Field) -> Reader[tuple[type[Event], Fields]]:
    """Reads an event's kind and its other fields. Every kind takes ``at`` and ``common``."""
    read_type = one_of(*(kind.type for kind in shapes))
    shared = {"type": Field(read_type), **common, "at": Field(moment)}
    readers = {kind.type: (kind, record(shared | shape)) for kind, shape in shapes.items()}

    def read(value: object) -> tuple[type[Event], Fields]:
        kind, read_fields = readers[within("type", read_type, json_object(value).get("type"))]
        fields = read_fields(value)
        del fields["type"]
        return kind, fields

    return read


def event_reader(shapes: EventShapes) -> Reader[Event]:
    read_fields = event_fields_reader(shapes, seat=Field(read_seat))

    def read(value: object) -> Event:
        kind, fields = read_fields(value)
        if kind in (Call, Play):
            # "W:HK" names the seat here too.
            act = fields[kind.type]
            fields[kind.type] = getattr(act, kind.type)
            if act.seat and fields.setdefault("seat", act.seat) != act.seat:
                raise refuse(say("invalid.two_actors"), "seat")
        return kind.of(fields)

    return read
