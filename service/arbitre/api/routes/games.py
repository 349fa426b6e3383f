"""Live games."""

from collections.abc import Callable
from functools import wraps
from hashlib import sha1

from flask import Blueprint, Response, request

from arbitre.api.live_requests import (
    as_problems,
    caller_role,
    check_may_write,
    number,
    retry_of,
)
from arbitre.api.requests import body, language
from arbitre.api.responses import answer
from arbitre.api.services import services
from arbitre.api.sheet_csv import csv_answer
from arbitre.api.spreadsheet import wants_csv
from arbitre.live.access import GAME_ID, Caller, fresh_credentials, repeatable_credentials
from arbitre.live.games import Games, shown
from arbitre.live.refusals import NoSuchGame
from arbitre.live.streams import Stream
from arbitre.schemas.live_games import read_new_game, read_write
from arbitre.schemas.sheets import game_setup, take_game_rules

EVENTS_A_PAGE = 1000

blueprint = Blueprint("games", __name__)


def _on_a_game(view: Callable[[Games, str], Response]) -> Callable[[str], Response]:
    @wraps(view)
    def routed(id: str) -> Response:
        with as_problems():
            if not GAME_ID.fullmatch(id):
                raise NoSuchGame
            return view(services().games, id)

    return routed


def _private(response: Response) -> Response:
    response.headers["Cache-Control"] = "private, no-cache"
    response.headers["Vary"] = "Accept, Accept-Language, Authorization"
    return response


@blueprint.post("/v1/games")
def create() -> Response:
    data = body()
    schema, fields = read_new_game(data)
    rules = take_game_rules(schema, fields, services().rulebooks)
    games = services().games
    with as_problems():
        if retry := retry_of(data):
            caller = Caller(request.headers.get("X-API-Key", ""), request.remote_addr or "")
            seconds = services().settings.game_ttl_seconds
            made = repeatable_credentials(games.store, retry, caller, seconds)
        else:
            made = fresh_credentials()
        version = games.create(rules, game_setup(fields), fields.get("events", []), made)
    response = answer(version.state("scorer", language()) | made._asdict(), 201)
    response.headers["Location"] = f"{request.script_root}/v1/games/{made.id}"
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.get("/v1/games/<id>")
@_on_a_game
def state(games: Games, id: str) -> Response:
    version = games.latest(id)
    role, spoken = caller_role(version), language()
    if wants_csv():
        response = _private(csv_answer(version.sheet_state(role), version.vocabulary))
    else:
        response = _private(answer(version.state(role, spoken)))
    # Made from what is shown, so it can give away nothing that is not.
    shown_digest = sha1(response.get_data(), usedforsecurity=False).hexdigest()[:20]
    response.set_etag(etag := f"{role}-{spoken}-{shown_digest}")
    if request.if_none_match.contains_weak(etag):
        response.status_code = 304
    return response


@blueprint.post("/v1/games/<id>/events")
@_on_a_game
def append(games: Games, id: str) -> Response:
    version = games.last_seen(id)
    check_may_write(version)
    data = body()
    fields = read_write(version.origin.header.game, data)
    version, again = games.append(version, fields["events"], fields.get("after"), retry_of(data))
    response = answer(version.state("scorer", language()))
    if again:
        response.headers["Idempotent-Replayed"] = "true"
    return response


@blueprint.get("/v1/games/<id>/events")
@_on_a_game
def log(games: Games, id: str) -> Response:
    version = games.latest(id)
    role = caller_role(version)
    after = number("after", request.args.get("after"), 0)
    limit = number("limit", request.args.get("limit"), EVENTS_A_PAGE, 1, EVENTS_A_PAGE)
    last = min(after + limit, version.seq)
    events = shown(version, role, version.origin.lines(after + 1, last), after)
    page = {"after": after, "seq": version.seq, "more": last < version.seq, "events": events}
    return _private(answer(page))


@blueprint.get("/v1/games/<id>/stream")
@_on_a_game
def stream(games: Games, id: str) -> Response:
    version = games.latest(id)
    role = caller_role(version)
    # A browser reconnects to the address that it first used, so the header wins.
    after = number("after", request.args.get("after"), 0)
    after = number("Last-Event-ID", request.headers.get("Last-Event-ID"), after)
    messages = Stream(services().streams, version, role, language(), after)
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return Response(messages, headers=headers, content_type="text/event-stream")


@blueprint.delete("/v1/games/<id>")
@_on_a_game
def delete(games: Games, id: str) -> Response:
    check_may_write(games.latest(id))
    games.delete(id)
    response = Response(status=204)
    del response.headers["Content-Type"]
    return response
