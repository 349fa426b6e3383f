"""A deal request, read and put through the fold."""

from dataclasses import dataclass
from itertools import chain
from typing import Any

from arbitre.core.calls import PASS
from arbitre.core.events import Event, Play
from arbitre.core.fold import Game, Impossible, replay
from arbitre.core.phrases import say
from arbitre.core.reports import Report
from arbitre.core.seats import SEATS
from arbitre.notation.seats import read_seat
from arbitre.schemas.bridge.game import BRIDGE
from arbitre.schemas.fields import Field, listed, switch
from arbitre.schemas.game_schema import (
    GameSchema,
    RequestReader,
    Shape,
    deal_event_shapes,
    event_reader,
    rules_shape,
    take_rules,
)
from arbitre.schemas.notation_parsers import NotationParsers
from arbitre.schemas.problems import impossible, invalid, pointer
from arbitre.schemas.tricks import check_one_card_each, trick_parts, trick_reader

MAX_EVENTS = 1000


@dataclass(slots=True)
class Deal:
    game: Game[Any, Any, Any]
    rules: Any
    setup: Any
    # The log in its parts, each under the pointer to the list that it came from.
    parts: dict[str, list[Event]]
    # The contract and the declarer, when they came with calls, which must bear them out.
    stated: dict[str, str]
    equity: bool

    @property
    def events(self) -> list[Event]:
        return list(chain(*self.parts.values()))

    def ruling(self) -> Report:
        try:
            ruling = replay(self.game, self.rules, self.setup, self.events)
        except Impossible as error:
            check_one_card_each(self.parts, self.setup.hands)
            raise impossible(self._culprit(error), error.reason) from None
        if not ruling["legal"]:
            check_one_card_each(self.parts, self.setup.hands)
        if self.stated:
            self._check_stated(ruling)
        return ruling

    def _check_stated(self, ruling: Report) -> None:
        if not ruling["contract"] and ruling["phase"] == "auction":
            raise impossible(pointer(min(self.stated)), say("deal_request.no_bid_yet"))
        contract = ruling["contract"] or {"code": PASS}
        for field, found in (
            ("contract", contract["code"]),
            ("declarer", contract.get("declarer")),
        ):
            if found and (stated := self.stated.get(field, found)) != found:
                reason = say(f"deal_request.{field}_differs", found=found, stated=stated)
                raise impossible(pointer(field), reason)

    def _culprit(self, error: Impossible) -> str:
        field = pointer(error.field) if error.field else ""
        if error.index is None:
            return field
        places = [(at, n) for at, part in self.parts.items() for n in range(len(part))]
        at, index = places[error.index]
        return f"{at}/{index}{field if at == '/events' else ''}"


def setup_shape(schema: GameSchema, parsers: NotationParsers) -> Shape:
    return {
        "dealer": Field(read_seat),
        "hands": Field(parsers.hands),
        "contract": Field(parsers.contract),
        "declarer": Field(read_seat),
        **schema.setup(parsers),
    }


class DealReader:
    """``only`` keeps a route to some of a deal's fields."""

    def __init__(self, schema: GameSchema, only: tuple[str, ...] = ()) -> None:
        self._schema = schema
        self._only = only
        self._read = RequestReader(schema, self._shape)

    def _shape(self, parsers: NotationParsers) -> Shape:
        events = event_reader(deal_event_shapes(self._schema, parsers))
        shape = setup_shape(self._schema, parsers) | {
            "calls": Field(parsers.calls),
            "cards": Field(parsers.plays),
            "tricks": Field(listed(trick_reader(parsers), len(parsers.pack) // len(SEATS))),
            "events": Field(listed(events, MAX_EVENTS)),
        }
        if self._schema is BRIDGE:
            shape["equity"] = Field(switch)
        kept = {name: field for name, field in shape.items() if name in (self._only or shape)}
        return rules_shape() | kept

    def __call__(self, data: Any) -> Deal:
        fields = self._read(data)
        game = self._schema.game
        rules = take_rules(game, fields)
        if fields.get("cards") and fields.get("tricks"):
            raise invalid("/tricks", say("invalid.either", one="cards", another="tricks"))
        stated: dict[str, str] = {}
        if fields.get("calls"):
            stated = {name: fields.pop(name) for name in ("contract", "declarer") if name in fields}
        if "declarer" in fields and "contract" not in fields:
            raise invalid("/declarer", say("invalid.needs", one="declarer", another="contract"))
        parts = {"/calls": fields.pop("calls", []), "/cards": fields.pop("cards", [])}
        tricks = fields.pop("tricks", ())
        bridge = self._schema is BRIDGE
        if tricks:
            parts |= trick_parts(tricks, fields.get("hands", {}), defective=bridge)
        if bridge:
            fields["first_card_led"] = (
                len(tricks[0]) > 1 if tricks else played_to(parts["/cards"], fields)
            )
        parts["/events"] = fields.pop("events", [])
        equity = fields.pop("equity", False)
        return Deal(game, rules, game.setup(**fields), parts, stated, equity)


def played_to(cards: list[Play], fields: dict[str, Any]) -> bool:
    """Whether a finished play starts with a card that never comes again: it was not taken back."""
    finished = len(cards) == len(BRIDGE.pack) or "declarer_tricks" in fields
    if not finished or len(cards) < len(SEATS):
        return False
    return [each.card for each in cards].count(cards[0].card) == 1
