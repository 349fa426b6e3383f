"""A deal request, read and put through the fold."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile
from typing import Any

from arbitre.core.calls import PASS, split_contract
from arbitre.core.events import Call, Choice, Event, Play
from arbitre.core.fold import Game, Impossible, replay
from arbitre.core.phrases import say
from arbitre.core.readings.allowance import Allowance
from arbitre.core.readings.givens import Givens
from arbitre.core.readings.reader import Judge, read
from arbitre.core.records import BadRecord, check_one_card_each, trick_events
from arbitre.core.rulesets import Ruleset
from arbitre.core.rulings import Ruling
from arbitre.core.seats import SEATS
from arbitre.notation.seats import read_seat
from arbitre.pacing import pause
from arbitre.rulebooks.library import Rulebooks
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
from arbitre.schemas.problems import impossible, invalid, pointer, refused_record
from arbitre.schemas.tricks import trick_reader
from arbitre.schemas.uneven_hands import UnevenHands, set_aside_in_deal

MAX_EVENTS = 1000


@dataclass(slots=True)
class Deal:
    game: Game[Any, Any, Any]
    rules: Ruleset
    setup: Any
    # The log in its parts, each under the pointer to the list that it came from.
    parts: dict[str, list[Event]]
    # The contract and the declarer, when they came with calls, which must bear them out.
    stated: dict[str, str]
    equity: bool
    partner_declares: str | None = None  # As in the game's schema.
    events: list[Event] = field(init=False, default_factory=list)
    _tricks: list[list[Event]] = field(init=False, default_factory=list)

    def __post_init__(self) -> None:
        for at, part in self.parts.items():
            self.events += part
            if at.startswith("/tricks"):
                self._tricks.append(part)

    def ruling(
        self, allowance: Allowance | None = None, judge: Judge[Any] | None = None
    ) -> Ruling[Any]:
        """The ruling under the reading that fits best."""
        allowance = allowance or Allowance(pause=pause)
        return self._checked(partial(read, allowance=allowance, givens=self._givens, judge=judge))

    def plain_ruling(self, allowance: Allowance) -> Ruling[Any]:
        """For a file, whose format says who acted. Other readings are listed, and never taken."""
        plain = self._checked(partial(replay, pause=pause))
        try:
            self._givens.check_contract(plain)
        except Impossible as error:
            raise impossible(self._culprit(error), error.reason) from None
        if plain["legal"]:
            return plain
        searched = self.ruling(allowance)
        return searched if {**searched, "assumptions": plain["assumptions"]} == plain else plain

    def _checked(
        self, fold: Callable[[Game[Any, Any, Any], Ruleset, Any, list[Event]], Ruling[Any]]
    ) -> Ruling[Any]:
        try:
            ruling = fold(self.game, self.rules, self.setup, self.events)
        except Impossible as error:
            self._check_tricks()
            raise impossible(self._culprit(error), error.reason) from None
        if not ruling["legal"]:
            self._check_tricks()
        return ruling

    @property
    def _givens(self) -> Givens:
        tricks = self._tricks
        if self.parts.get("/events"):
            tricks = tricks[:-2]  # An event can still change the last two.
        swapped = "declarer" in self.stated and any(
            isinstance(each, Choice) and each.option.lower() == self.partner_declares
            for each in self.parts.get("/events", ())
        )
        return Givens(self.game.pack, self.events, self.stated, tricks, either_partner=swapped)

    def _check_tricks(self) -> None:
        try:
            check_one_card_each(self._tricks, self.setup.hands, self.game.wording)
        except BadRecord as error:
            raise refused_record(error) from None

    def _culprit(self, error: Impossible) -> str:
        within = pointer(error.field) if error.field else ""
        if error.index is None:
            return within
        places = [(at, n) for at, part in self.parts.items() for n in range(len(part))]
        at, index = places[error.index]
        return f"{at}/{index}{within if at == '/events' else ''}"


def setup_shape(schema: GameSchema, parsers: NotationParsers) -> Shape:
    return {
        "dealer": Field(read_seat),
        "hands": Field(parsers.hands),
        "contract": Field(parsers.contract),
        "declarer": Field(read_seat),
        **schema.setup(parsers),
    }


def _holds_an_auction(events: Sequence[Event], contract: str) -> bool:
    """A round of calls, or the contract's own bid, is the auction and not a word too many."""
    before_the_lead = takewhile(lambda each: not isinstance(each, Play), events)
    calls = [each.call for each in before_the_lead if isinstance(each, Call)]
    return len(calls) >= len(SEATS) or (contract != PASS and split_contract(contract)[0] in calls)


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
        if self._schema.judge_with_equity:
            shape["equity"] = Field(switch)
        kept = {name: each for name, each in shape.items() if name in (self._only or shape)}
        return rules_shape() | kept

    def __call__(self, data: object, rulebooks: Rulebooks) -> Deal:
        fields = self._read(data)
        game = self._schema.game
        rules = take_rules(self._schema, fields, rulebooks)
        if fields.get("cards") and fields.get("tricks"):
            raise invalid("/tricks", say("invalid.either", one="cards", another="tricks"))
        if type(fields.get("hands")) is UnevenHands:
            set_aside_in_deal(fields)
        stated: dict[str, str] = {}
        contract = fields.get("contract", PASS)
        if fields.get("calls") or _holds_an_auction(fields.get("events", ()), contract):
            stated = {name: fields.pop(name) for name in ("contract", "declarer") if name in fields}
        if "declarer" in fields and "contract" not in fields:
            raise invalid("/declarer", say("invalid.needs", one="declarer", another="contract"))
        parts = {"/calls": fields.pop("calls", []), "/cards": fields.pop("cards", [])}
        tricks = fields.pop("tricks", ())
        if tricks:
            try:
                logs = trick_events(
                    tricks, fields.get("hands", {}), self._schema.missed_trick, game.wording
                )
            except BadRecord as error:
                raise refused_record(error) from None
            parts |= {f"/tricks/{number}/cards": log for number, log in enumerate(logs)}
        fields |= self._schema.implied_setup(parts["/cards"], tricks, fields | stated)
        parts["/events"] = fields.pop("events", [])
        equity = fields.pop("equity", False)
        setup = game.setup(**fields)
        return Deal(game, rules, setup, parts, stated, equity, self._schema.partner_declares)
