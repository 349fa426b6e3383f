"""The requests that create a stored tournament and append to it."""

from arbitre.core.phrases import say
from arbitre.schemas.fields import Field, Fields, load, one_of, record
from arbitre.schemas.game_schema import GameSchema
from arbitre.schemas.games import GAMES
from arbitre.schemas.live_games import AFTER
from arbitre.schemas.problems import invalid
from arbitre.schemas.tournaments.events import read_events
from arbitre.schemas.tournaments.setup import NOTATION, SETUP_SHAPE, has_tournaments

_GAMES = [name for name, schema in GAMES.items() if has_tournaments(schema)]
_read_new = record({"game": Field(one_of(*_GAMES), required=True)} | SETUP_SHAPE)
_read_write = record(AFTER | NOTATION | {"events": Field(read_events, required=True)})


def read_new_tournament(data: object) -> tuple[GameSchema, Fields]:
    fields = load(_read_new, data)
    return GAMES[fields["game"]], fields


def read_tournament_write(data: object) -> Fields:
    """The ``events`` to append, and the ``after`` that they expect."""
    fields = load(_read_write, data)
    if not fields["events"]:
        raise invalid("/events", say("games.no_events"))
    return fields
