"""A whole game in one request, with nothing stored."""

from collections.abc import Callable

from flask import Blueprint, Response

from arbitre.api.responses import answer, body
from arbitre.core.fold import Impossible
from arbitre.core.sheet.ledger import Ledger
from arbitre.core.sheet.sheet import whole_game
from arbitre.schemas.belote.coinche import COINCHE
from arbitre.schemas.bridge.game import BRIDGE
from arbitre.schemas.game_schema import Dialect, RequestReader
from arbitre.schemas.sheets import events_field, game_shape, refused_event, take_game_rules

blueprint = Blueprint("sheets", __name__)


def _view(dialect: Dialect) -> Callable[[], Response]:
    read = RequestReader(
        dialect, lambda words: game_shape(dialect) | {"events": events_field(dialect, words)}
    )

    def sheet() -> Response:
        fields = read(body())
        ledger = Ledger.of(dialect.scorer(take_game_rules(dialect, fields)))
        try:
            state = {"id": None, **whole_game(ledger, fields.get("events", []))}
        except Impossible as error:
            raise refused_event(error) from None
        players = fields.get("players")
        return answer(state | {"players": players} if players else state)

    return sheet


for _dialect in (BRIDGE, COINCHE):
    _name = _dialect.game.name
    blueprint.add_url_rule(f"/v1/{_name}/sheet", _name, _view(_dialect), methods=["POST"])
