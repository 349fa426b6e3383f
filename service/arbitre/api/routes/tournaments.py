"""Tournaments."""

from flask import Blueprint, Response

from arbitre.api.game_routes import post_for_each_game
from arbitre.api.requests import body
from arbitre.api.responses import answer
from arbitre.api.services import services
from arbitre.api.spreadsheet import csv_answer, wants_csv
from arbitre.core.fold import Impossible
from arbitre.pacing import paced
from arbitre.schemas.fields import load
from arbitre.schemas.game_schema import take_rules
from arbitre.schemas.rulings import GameRequests
from arbitre.schemas.sheets import refused_event
from arbitre.schemas.tournaments.setup import (
    has_tournaments,
    read_tournament,
    setup_of,
    table_rules,
)
from arbitre.tournament.events import Draw
from arbitre.tournament.fold import History
from arbitre.tournament.records import Tournament
from arbitre.tournament.report import heading, state
from arbitre.tournament.standings import Standing

blueprint = Blueprint("tournaments", __name__)

_COLUMNS = tuple(Standing.__annotations__)


@post_for_each_game(blueprint, "/v1/{game}/tournament", has_tournaments)
def tournament(requests: GameRequests) -> Response:
    """POST /v1/belote/tournament, /v1/coinche/tournament"""
    fields = load(read_tournament, body())
    rules = take_rules(requests.schema, fields, services().rulebooks)
    # Nothing is stored, so a seed of our own choosing would change the draw at each request.
    opening = Tournament.opening(setup_of(fields, default_seed=0), table_rules(rules))
    try:
        history, events = History(opening).plus(paced(fields.get("events", [])))
    except Impossible as error:
        raise refused_event(error) from None
    report = state(history.tournament, paced)
    if wants_csv():
        response = csv_answer(report["standings"], _COLUMNS, "standings.csv")
    else:
        draws = [
            {"seq": seq, "event": event.as_json()}
            for seq, event in enumerate(events, 1)
            if isinstance(event, Draw)
        ]
        response = answer({**heading(None, history.seq, rules), **report, "draws": draws})
    response.vary.add("Accept")
    return response
