"""The stateless routes that both games have."""

from typing import Any

from flask import Blueprint, Response
from orjson import Fragment

from arbitre.api.requests import body, language
from arbitre.api.responses import answer
from arbitre.api.solver_allowance import solve
from arbitre.bridge.table import replay_with_equity
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.reports import Report
from arbitre.core.seats import SEATS
from arbitre.messages import render_compact_json
from arbitre.pacing import paced
from arbitre.schemas.belote.coinche import COINCHE
from arbitre.schemas.bridge.game import BRIDGE
from arbitre.schemas.deals import DealReader
from arbitre.schemas.fields import Field, listed, load, record
from arbitre.schemas.game_schema import GameSchema, RequestReader, Shape, rules_shape, take_rules
from arbitre.schemas.notation_parsers import NotationParsers
from arbitre.schemas.problems import Problem, impossible, invalid, pointer

MAX_DEALS = 1000
# A few bytes of nonsense can earn a long finding. A thousand real deals take about 2 MB.
MAX_BATCH_ANSWER_BYTES = 16 * 1024 * 1024

blueprint = Blueprint("rulings", __name__)

_read_batch = record({"deals": Field(listed(lambda deal: deal, MAX_DEALS), required=True)})
_AUCTION_FIELDS = ("dealer", "board", "vulnerable", "calls", "events")


def _position_shape(parsers: NotationParsers, needs_strain: bool) -> Shape:
    return rules_shape() | {
        "strain": Field(parsers.strain, required=needs_strain),
        "hand": Field(parsers.hand, required=True),
        "trick": Field(parsers.cards),
    }


class GameRoutes:
    """``needs_strain`` says that the legal cards depend on what is trumps."""

    def __init__(self, schema: GameSchema, *, needs_strain: bool) -> None:
        self._schema = schema
        self._read_deal = DealReader(schema)
        self._read_auction = DealReader(schema, only=_AUCTION_FIELDS)
        self._read_position = RequestReader(
            schema, lambda parsers: _position_shape(parsers, needs_strain)
        )
        self._read_score = RequestReader(
            schema, lambda parsers: rules_shape() | schema.score_shape(parsers)
        )

    def deal(self) -> Response:
        return answer(self._ruling(body()))

    def auction(self) -> Response:
        ruling = self._read_auction(body()).ruling()
        if not ruling["tricks"]:
            # Nothing is scored yet, so nothing rests on the vulnerability.
            assumed = ruling["assumptions"]
            assumed[:] = [each for each in assumed if each["code"] != "nobody_vulnerable"]
        return answer(ruling)

    def batch(self) -> Response:
        rulings, size, spoken = [], 0, language()
        for index, deal in paced(enumerate(load(_read_batch, body())["deals"])):
            try:
                ruling = self._ruling(deal)
            except Problem as problem:
                ruling = {"error": problem.document(within=pointer("deals", index))}
            text = render_compact_json(ruling, spoken)
            size += len(text)
            if size > MAX_BATCH_ANSWER_BYTES:
                reason = say("invalid.batch_answer", most=MAX_BATCH_ANSWER_BYTES)
                raise Problem(413, "too_large", [(pointer("deals", index), reason)])
            rulings.append(Fragment(text))
        return answer({"rulings": rulings})

    def legal_cards(self) -> Response:
        fields = self._read_position(body())
        rules = take_rules(self._schema.game, fields)
        hand, trick = fields["hand"], fields.get("trick", [])
        self._check_position(hand, trick)
        legal = self._schema.legal_cards(rules, fields.get("strain", ""), hand, trick)
        return answer({"rules": rules.id, "assumptions": [], **legal})

    def score(self) -> Response:
        fields = self._read_score(body())
        rules = take_rules(self._schema.game, fields)
        try:
            return answer(self._schema.score(rules, fields))
        except Impossible as error:
            raise impossible(pointer(error.field or "contract"), error.reason) from None

    def _ruling(self, data: Any) -> Report:
        deal = self._read_deal(data)
        ruling = deal.ruling()
        if deal.equity and not ruling["legal"]:
            # A second pass, so that no solver time goes to a record that is then refused.
            return replay_with_equity(deal.rules, deal.setup, deal.events, solve)
        return ruling

    def _check_position(self, hand: list[str], trick: list[str]) -> None:
        most = len(self._schema.pack) // len(SEATS)
        if not 0 < len(hand) <= most:
            raise invalid("/hand", say("invalid.hand_size", most=most))
        if len(trick) >= len(SEATS):
            raise invalid("/trick", say("invalid.too_many", most=len(SEATS) - 1))
        seen = set()
        for field, cards in (("hand", hand), ("trick", trick)):
            for index, card in enumerate(cards):
                if card in seen:
                    raise impossible(pointer(field, index), say("invalid.card_twice", card=card))
                seen.add(card)


for _schema in (BRIDGE, COINCHE):
    _routes = GameRoutes(_schema, needs_strain=_schema is COINCHE)
    for _view in (_routes.deal, _routes.auction, _routes.batch, _routes.legal_cards, _routes.score):
        blueprint.add_url_rule(
            f"/v1/{_schema.game.name}/{_view.__name__.replace('_', '-')}",
            f"{_schema.game.name}_{_view.__name__}",
            _view,
            methods=["POST"],
        )
