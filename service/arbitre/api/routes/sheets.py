"""A whole game in one request, with nothing stored."""

from flask import Blueprint, Response

from arbitre.api.game_routes import post_for_each_game
from arbitre.api.requests import body, language
from arbitre.api.responses import answer
from arbitre.api.services import services
from arbitre.api.sheet_csv import sheet_csv
from arbitre.api.spreadsheet import wants_csv
from arbitre.core.fold import Impossible
from arbitre.core.sheet.ledger import Ledger
from arbitre.core.sheet.lines import names_in
from arbitre.core.sheet.sheet import Sheet
from arbitre.messages import in_vocabulary, with_names
from arbitre.pacing import paced, pause
from arbitre.schemas.rulings import GameRequests
from arbitre.schemas.sheets import game_setup, refused_event, take_game_rules

blueprint = Blueprint("sheets", __name__)


@post_for_each_game(blueprint, "/v1/{game}/sheet")
def sheet(requests: GameRequests) -> Response:
    """POST /v1/bridge/sheet, /v1/coinche/sheet, /v1/belote/sheet"""
    schema, fields = requests.schema, requests.sheet(body())
    rules, events = take_game_rules(schema, fields, services().rulebooks), fields.get("events", [])
    game = Sheet(Ledger.opening(schema.scorer(rules), game_setup(fields), pause))
    try:
        game.extend(paced(events), lambda seqs: [events[seq - 1] for seq in seqs])
        state = game.state()
    except Impossible as error:
        raise refused_event(error) from None
    if wants_csv():
        return sheet_csv(state, rules.vocabulary)
    spoken = in_vocabulary(language(), rules.vocabulary)
    return answer(with_names({"id": None, **state}, spoken, names_in(state)))
