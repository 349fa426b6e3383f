"""Tournaments: a whole one in a request, or a stored one with a live game at each table."""

from flask import Blueprint, Response

from arbitre.api import live_answers
from arbitre.api.game_routes import post_for_each_game
from arbitre.api.live_requests import (
    as_problems,
    bearer_token,
    caller_role,
    new_credentials,
    retry_of,
)
from arbitre.api.requests import body, language
from arbitre.api.responses import answer
from arbitre.api.services import services
from arbitre.api.spreadsheet import wants_csv
from arbitre.api.standings_csv import standings_csv
from arbitre.core.fold import Impossible
from arbitre.live.access import Role, digest
from arbitre.live.refusals import ReadOnly
from arbitre.live.tournaments.feed import RoomFeed
from arbitre.live.tournaments.version import TournamentVersion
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
from arbitre.schemas.tournaments.stored import read_new_tournament, read_tournament_write
from arbitre.tournament.events import Draw
from arbitre.tournament.fold import History
from arbitre.tournament.records import Tournament
from arbitre.tournament.report import heading, state

blueprint = Blueprint("tournaments", __name__)

_on_a_tournament = live_answers.on_a_log("tournament")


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
        response = standings_csv(report["standings"])
    else:
        draws = [
            {"seq": seq, "event": event.as_json()}
            for seq, event in enumerate(events, 1)
            if isinstance(event, Draw)
        ]
        response = answer({**heading(None, history.seq, rules), **report, "draws": draws})
    response.vary.add("Accept")
    return response


def _caller(version: TournamentVersion) -> tuple[Role, str | None]:
    """With the organiser's token, from which the tables' own are derived."""
    role = caller_role(version)
    return role, bearer_token() if role == "scorer" else None


def _organiser_token(version: TournamentVersion) -> str:
    if not (token := _caller(version)[1]):
        raise ReadOnly
    return token


@blueprint.post("/v1/tournaments")
def create() -> Response:
    data, tournaments = body(), services().tournaments
    schema, fields = read_new_tournament(data)
    rules = take_rules(schema, fields, services().rulebooks)
    with as_problems("tournament"):
        made = new_credentials(data, "tournament")
        # As random as the token, and like it the same for a retry.
        setup = setup_of(fields, default_seed=int(digest(f"seed {made.token}")[:12], 16))
        version = tournaments.create(rules, setup, fields.get("events", []), made)
        room = tournaments.room(version, made.token)
        return live_answers.created(room.state(made.token, language()), made)


@blueprint.get("/v1/tournaments/<id>")
@_on_a_tournament
def read(id: str) -> Response:
    tournaments = services().tournaments
    version = tournaments.latest(id)
    role, token = _caller(version)
    room = tournaments.room(version, token)
    if wants_csv():
        response = standings_csv(room.scoreboard.standings)
    else:
        response = answer(room.state(token, language()))
    response = live_answers.unless_unchanged(response, role)
    return live_answers.holding_tokens(response) if token else response


@blueprint.post("/v1/tournaments/<id>/events")
@_on_a_tournament
def append(id: str) -> Response:
    tournaments = services().tournaments
    version = tournaments.last_seen(id)
    token, data = _organiser_token(version), body()
    fields = read_tournament_write(data)
    after, retry = fields.get("after"), retry_of(data)
    version, again = tournaments.append(version, fields["events"], after, retry, token)
    room = tournaments.room(version, token)
    response = live_answers.appended(room.state(token, language()), again=again)
    return live_answers.holding_tokens(response)


@blueprint.get("/v1/tournaments/<id>/events")
@_on_a_tournament
def log(id: str) -> Response:
    return live_answers.page_of_events(services().tournaments.latest(id))


@blueprint.get("/v1/tournaments/<id>/stream")
@_on_a_tournament
def stream(id: str) -> Response:
    tournaments = services().tournaments
    role, token = _caller(tournaments.latest(id))
    return live_answers.streamed(RoomFeed(tournaments, id, token, language()), id, role)


@blueprint.delete("/v1/tournaments/<id>")
@_on_a_tournament
def delete(id: str) -> Response:
    tournaments = services().tournaments
    version = tournaments.latest(id)
    _organiser_token(version)
    tournaments.delete_with_games(version)
    return live_answers.deleted()
