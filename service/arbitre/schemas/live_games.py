"""The requests that create a live game and append to it."""

from functools import lru_cache

import orjson

from arbitre.core.phrases import say
from arbitre.schemas.fields import Field, Fields, load, one_of, record, whole_number
from arbitre.schemas.game_schema import GameSchema, RequestReader
from arbitre.schemas.games import GAMES
from arbitre.schemas.problems import invalid
from arbitre.schemas.sheets import MAX_SEQ, events_field, game_shape

_SHORT_EVENTS_BYTES = 64

_GAME = {"game": Field(one_of(*GAMES), required=True)}
AFTER = {"after": Field(whole_number(0, MAX_SEQ))}


def _new_game_reader(schema: GameSchema) -> RequestReader:
    return RequestReader(
        schema,
        lambda parsers: _GAME | game_shape(schema) | {"events": events_field(schema, parsers)},
    )


def _write_reader(schema: GameSchema) -> RequestReader:
    return RequestReader(
        schema, lambda parsers: AFTER | {"events": events_field(schema, parsers, required=True)}
    )


_read_game = record(_GAME)
_NEW_GAME_READERS = {name: _new_game_reader(schema) for name, schema in GAMES.items()}
_WRITE_READERS = {name: _write_reader(schema) for name, schema in GAMES.items()}


def read_new_game(data: object) -> tuple[GameSchema, Fields]:
    """``game`` is read first, since it says which other fields there are."""
    name = load(_read_game, {"game": data.get("game")} if isinstance(data, dict) else data)["game"]
    return GAMES[name], _NEW_GAME_READERS[name](data)


def read_write(game: str, data: object) -> Fields:
    """The ``events`` to append, and the ``after`` that they expect."""
    fields = _read_short_write(game, data) or _WRITE_READERS[game](data)
    if not fields["events"]:
        raise invalid("/events", say("games.no_events"))
    return fields


def _read_short_write(game: str, data: object) -> Fields | None:
    """Nearly every write is a ``seq`` and one of a few hundred bare calls and cards."""
    if type(data) is dict and data.keys() <= {"after", "events"}:
        after, events = data.get("after"), orjson.dumps(data.get("events"))
        plain = after is None or (type(after) is int and 0 <= after <= MAX_SEQ)
        if plain and len(events) <= _SHORT_EVENTS_BYTES:
            return {"after": after, **_read_short_events(game, events)}
    return None


@lru_cache(maxsize=1024)
def _read_short_events(game: str, events: bytes) -> Fields:
    return _WRITE_READERS[game]({"events": orjson.loads(events)})
