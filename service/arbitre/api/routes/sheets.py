"""A whole game in one request, with nothing stored."""

from collections.abc import Callable

from flask import Blueprint, Response

from arbitre.api.requests import body
from arbitre.api.responses import answer
from arbitre.core.fold import Impossible
from arbitre.core.sheet.ledger import Ledger
from arbitre.core.sheet.sheet import whole_game
from arbitre.schemas.belote.coinche import COINCHE
from arbitre.schemas.bridge.game import BRIDGE
from arbitre.schemas.game_schema import GameSchema, RequestReader
from arbitre.schemas.sheets import events_field, game_shape, refused_event, take_game_rules

blueprint = Blueprint("sheets", __name__)


def _view(schema: GameSchema) -> Callable[[], Response]:
    read = RequestReader(
        schema, lambda parsers: game_shape(schema) | {"events": events_field(schema, parsers)}
    )

    def sheet() -> Response:
        fields = read(body())
        ledger = Ledger.of(schema.scorer(take_game_rules(schema, fields)))
        try:
            state = {"id": None, **whole_game(ledger, fields.get("events", []))}
        except Impossible as error:
            raise refused_event(error) from None
        players = fields.get("players")
        return answer(state | {"players": players} if players else state)

    return sheet


for _schema in (BRIDGE, COINCHE):
    _name = _schema.game.name
    blueprint.add_url_rule(f"/v1/{_name}/sheet", _name, _view(_schema), methods=["POST"])
