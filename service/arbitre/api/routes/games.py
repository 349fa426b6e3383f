"""Live games."""

from flask import Blueprint, Response

from arbitre.api import live_answers
from arbitre.api.live_requests import (
    as_problems,
    bearer_token,
    caller_role,
    check_may_write,
    new_credentials,
    retry_of,
)
from arbitre.api.memory_limit import HUGE_BYTES, busy
from arbitre.api.requests import body, language, wants_brief
from arbitre.api.responses import answer
from arbitre.api.services import services
from arbitre.api.sheet_csv import sheet_csv
from arbitre.api.spreadsheet import wants_csv
from arbitre.api.vocabulary import word_refusals_in
from arbitre.live.refusals import BelongsToTournament
from arbitre.live.streams import GameFeed
from arbitre.schemas.live_games import read_new_game, read_write
from arbitre.schemas.sheets import game_setup, take_game_rules

blueprint = Blueprint("games", __name__)

# In memory. The full state of such a game may be a huge answer.
_HUGE_GAME_BYTES = 8 * HUGE_BYTES

_on_a_game = live_answers.on_a_log("game")


@blueprint.post("/v1/games")
def create() -> Response:
    data, brief = body(), wants_brief()
    schema, fields = read_new_game(data)
    rules = take_game_rules(schema, fields, services().rulebooks)
    word_refusals_in(rules.vocabulary)
    with as_problems("game"):
        made = new_credentials(data, "game")
        version = services().games.create(rules, game_setup(fields), fields.get("events", []), made)
    return live_answers.created(version.state("scorer", language(), brief=brief), made)


@blueprint.get("/v1/games/<id>")
@_on_a_game
def state(id: str) -> Response:
    version = services().games.latest(id)
    role = caller_role(version)
    if wants_csv():
        response = sheet_csv(version.sheet_state(role), version.vocabulary)
    else:
        response = answer(version.state(role, language(), brief=wants_brief()))
    return live_answers.unless_unchanged(response, role)


@blueprint.post("/v1/games/<id>/events")
@_on_a_game
def append(id: str) -> Response:
    games = services().games
    version = games.last_seen(id)
    check_may_write(version)
    word_refusals_in(version.vocabulary)
    data, brief = body(), wants_brief()
    fields = read_write(version.origin.header.game, data)
    is_huge = not brief and version.frozen_size > _HUGE_GAME_BYTES
    if is_huge and services().memory_limit.is_half_full:
        raise busy()
    by_table = bool(version.origin.header.table) and version.is_table_token(bearer_token() or "")
    version, again = games.append(
        version, fields["events"], fields.get("after"), retry_of(data), by_table=by_table
    )
    return live_answers.appended(version.state("scorer", language(), brief=brief), again=again)


@blueprint.get("/v1/games/<id>/events")
@_on_a_game
def log(id: str) -> Response:
    return live_answers.page_of_events(services().games.latest(id))


@blueprint.get("/v1/games/<id>/stream")
@_on_a_game
def stream(id: str) -> Response:
    games = services().games
    role = caller_role(games.latest(id))
    feed = GameFeed(games, id, role, language(), brief=wants_brief())
    return live_answers.streamed(feed, id, role)


@blueprint.delete("/v1/games/<id>")
@_on_a_game
def delete(id: str) -> Response:
    games = services().games
    version = games.latest(id)
    check_may_write(version)
    if version.origin.header.table:
        raise BelongsToTournament
    games.delete(id)
    return live_answers.deleted()
