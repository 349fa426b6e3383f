"""Live games."""

from collections.abc import Callable
from functools import lru_cache, wraps
from hashlib import sha1
from typing import Any

import orjson
from flask import Blueprint, Response, current_app, request
from flask.blueprints import BlueprintSetupState

from arbitre.api.live_requests import (
    MAX_SEQ,
    as_problems,
    caller_role,
    check_may_write,
    number,
    retry_of,
)
from arbitre.api.requests import body, language
from arbitre.api.responses import answer
from arbitre.core.phrases import say
from arbitre.core.reports import Report
from arbitre.live.access import GAME_ID, Caller, fresh_credentials, repeatable_credentials
from arbitre.live.games import Games, shown
from arbitre.live.refusals import NoSuchGame
from arbitre.live.streams import Stream, Streams
from arbitre.schemas.belote.coinche import COINCHE
from arbitre.schemas.bridge.game import BRIDGE
from arbitre.schemas.fields import Field, load, one_of, record, whole_number
from arbitre.schemas.game_schema import GameSchema, RequestReader
from arbitre.schemas.problems import invalid
from arbitre.schemas.sheets import events_field, game_shape, take_game_rules
from arbitre.store import open_store

EVENTS_A_PAGE = 1000
_SHORT_EVENTS_BYTES = 64

blueprint = Blueprint("games", __name__, url_prefix="/v1/games")

_SCHEMAS = {schema.game.name: schema for schema in (BRIDGE, COINCHE)}
_GAME = {"game": Field(one_of(*_SCHEMAS), required=True)}
_AFTER = {"after": Field(whole_number(0, MAX_SEQ))}


def _readers(schema: GameSchema) -> tuple[RequestReader, RequestReader]:
    return (
        RequestReader(schema, lambda _parsers: _GAME | game_shape(schema)),
        RequestReader(
            schema,
            lambda parsers: _AFTER | {"events": events_field(schema, parsers, required=True)},
        ),
    )


_READERS = {name: _readers(schema) for name, schema in _SCHEMAS.items()}
_read_game = record(_GAME)


def _read_write(game: str, data: Any) -> dict[str, Any]:
    """Nearly every write is a ``seq`` and one of a few hundred bare calls and cards."""
    if type(data) is dict and data.keys() <= {"after", "events"}:
        after, events = data.get("after"), orjson.dumps(data.get("events"))
        plain = after is None or (type(after) is int and 0 <= after <= MAX_SEQ)
        if plain and len(events) <= _SHORT_EVENTS_BYTES:
            return {"after": after, **_read_short(game, events)}
    return _READERS[game][1](data)


@lru_cache(maxsize=1024)
def _read_short(game: str, events: bytes) -> dict[str, Any]:
    return _READERS[game][1]({"events": orjson.loads(events)})


@blueprint.record_once
def _wire(setup: BlueprintSetupState) -> None:
    settings = setup.app.config["SETTINGS"]
    store = open_store(settings)
    kinds = [(schema.game, schema.scorer) for schema in _SCHEMAS.values()]
    games = Games(store, kinds, settings.max_events_per_game)
    streams = Streams(games, settings.max_streams, settings.heartbeat_seconds)
    setup.app.extensions.update(store=store, games=games, streams=streams)


def _on_a_game(view: Callable[[Games, str], Response]) -> Callable[[str], Response]:
    @wraps(view)
    def routed(id: str) -> Response:
        with as_problems():
            if not GAME_ID.fullmatch(id):
                raise NoSuchGame
            return view(current_app.extensions["games"], id)

    return routed


def _private(report: Report) -> Response:
    response = answer(report)
    response.headers["Cache-Control"] = "private, no-cache"
    response.headers["Vary"] = "Accept-Language, Authorization"
    return response


@blueprint.post("")
def create() -> Response:
    data = body()
    # The game comes first, since it says which other fields there are.
    name = load(_read_game, {"game": data.get("game")} if isinstance(data, dict) else data)["game"]
    fields = _READERS[name][0](data)
    rules = take_game_rules(_SCHEMAS[name], fields)
    games: Games = current_app.extensions["games"]
    with as_problems():
        if retry := retry_of(data):
            caller = Caller(request.headers.get("X-API-Key", ""), request.remote_addr or "")
            seconds = current_app.config["SETTINGS"].game_ttl_seconds
            made = repeatable_credentials(games.store, retry, caller, seconds)
        else:
            made = fresh_credentials()
        position = games.create(rules, fields.get("players", {}), made)
    response = answer(position.state("scorer", language()) | made._asdict(), 201)
    response.headers["Location"] = f"{request.script_root}/v1/games/{made.id}"
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.get("/<id>")
@_on_a_game
def state(games: Games, id: str) -> Response:
    position = games.latest(id)
    role, spoken = caller_role(position), language()
    response = _private(position.state(role, spoken))
    # Made from what is shown, so it can give away nothing that is not.
    shown_digest = sha1(response.get_data(), usedforsecurity=False).hexdigest()[:20]
    response.set_etag(etag := f"{role}-{spoken}-{shown_digest}")
    if request.if_none_match.contains_weak(etag):
        response.status_code = 304
    return response


@blueprint.post("/<id>/events")
@_on_a_game
def append(games: Games, id: str) -> Response:
    position = games.last_seen(id)
    check_may_write(position)
    data: Any = body()
    fields = _read_write(position.origin.record.game, data)
    if not fields["events"]:
        raise invalid("/events", say("games.no_events"))
    position, again = games.append(position, fields["events"], fields.get("after"), retry_of(data))
    response = answer(position.state("scorer", language()))
    if again:
        response.headers["Idempotent-Replayed"] = "true"
    return response


@blueprint.get("/<id>/events")
@_on_a_game
def log(games: Games, id: str) -> Response:
    position = games.latest(id)
    role = caller_role(position)
    after = number("after", request.args.get("after"), 0)
    limit = number("limit", request.args.get("limit"), EVENTS_A_PAGE, 1, EVENTS_A_PAGE)
    last = min(after + limit, position.seq)
    events = shown(position, role, position.origin.lines(after + 1, last), after)
    page = {"after": after, "seq": position.seq, "more": last < position.seq, "events": events}
    return _private(page)


@blueprint.get("/<id>/stream")
@_on_a_game
def stream(games: Games, id: str) -> Response:
    position = games.latest(id)
    role = caller_role(position)
    # A browser reconnects to the address that it first used, so the header wins.
    after = number("after", request.args.get("after"), 0)
    after = number("Last-Event-ID", request.headers.get("Last-Event-ID"), after)
    messages = Stream(current_app.extensions["streams"], position, role, language(), after)
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return Response(messages, headers=headers, content_type="text/event-stream")


@blueprint.delete("/<id>")
@_on_a_game
def delete(games: Games, id: str) -> Response:
    check_may_write(games.latest(id))
    games.delete(id)
    response = Response(status=204)
    del response.headers["Content-Type"]
    return response
