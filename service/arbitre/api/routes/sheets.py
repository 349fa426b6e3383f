"""A whole game in one request, with nothing stored."""

from flask import Blueprint, Response

from arbitre.api.game_routes import post_for_each_game
from arbitre.api.requests import body
from arbitre.api.responses import answer
from arbitre.api.services import services
from arbitre.core.fold import Impossible
from arbitre.core.sheet.ledger import Ledger
from arbitre.core.sheet.sheet import whole_game
from arbitre.schemas.rulings import GameRequests
from arbitre.schemas.sheets import refused_event, take_game_rules

blueprint = Blueprint("sheets", __name__)


@post_for_each_game(blueprint, "/v1/{game}/sheet")
def sheet(requests: GameRequests) -> Response:
    """POST /v1/bridge/sheet, /v1/coinche/sheet, /v1/belote/sheet"""
    schema, fields = requests.schema, requests.sheet(body())
    ledger = Ledger.of(schema.scorer(take_game_rules(schema, fields, services().rulebooks)))
    try:
        state = {"id": None, **whole_game(ledger, fields.get("events", []))}
    except Impossible as error:
        raise refused_event(error) from None
    players = fields.get("players")
    return answer(state | {"players": players} if players else state)
