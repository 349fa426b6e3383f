"""A tournament's events."""

from arbitre.core.events import Event
from arbitre.core.phrases import say
from arbitre.core.seats import SIDES
from arbitre.core.sheet.events import End, Undo
from arbitre.notation.seats import read_side
from arbitre.notation.text import INVISIBLE, composed, squeezed
from arbitre.schemas.fields import (
    Field,
    both_sides,
    listed,
    one_of,
    record,
    refuse,
    signed_number,
    text,
    whole_number,
)
from arbitre.schemas.game_schema import EventShapes, event_fields_reader
from arbitre.schemas.sheets import MAX_EVENTS_A_GAME, MAX_NAME_LENGTH, read_note
from arbitre.tournament.events import (
    Absent,
    AddRound,
    Award,
    Draw,
    Enter,
    Redraw,
    Rename,
    TableResult,
    Walkover,
    Withdraw,
)
from arbitre.tournament.setup import MAX_ROUNDS, MAX_TEAMS

MAX_POINTS = 1_000_000
_MAX_BONUSES = 200

# Penalties can leave a side below zero.
_read_points = signed_number(MAX_POINTS)
_read_team = whole_number(1, MAX_TEAMS)
_read_round = whole_number(1, MAX_ROUNDS)


def read_name(value: object) -> str | None:
    """A team's name as it is pasted from a spreadsheet. An empty cell gives None."""
    if type(value) is int:
        value = str(value)
    if isinstance(value, str):
        value = " ".join(INVISIBLE.sub(" ", composed(value)).split())
        if not value:
            return None
    return text(MAX_NAME_LENGTH)(value)


def _read_required_name(value: object) -> str:
    return read_name(value) or text(MAX_NAME_LENGTH)(None)


def _read_absent(value: object) -> Absent:
    return "both" if squeezed(value) == "BOTH" else read_side(value)


_TEAM = {"team": Field(_read_team, required=True)}
_TABLE = {
    "round": Field(_read_round, required=True),
    "table": Field(whole_number(1, MAX_TEAMS // 2), required=True),
}
_PAIRING = {
    "teams": Field(listed(_read_team, len(SIDES)), required=True),
    "pool": Field(_read_team),
    "place": Field(_read_team),
}
_DRAW = {"round": Field(_read_round), "pairings": Field(listed(record(_PAIRING), MAX_TEAMS))}
_SHAPES: EventShapes = {
    Enter: {"name": Field(_read_required_name), "team": Field(_read_team)},
    Rename: _TEAM | {"name": Field(_read_required_name, required=True)},
    Withdraw: _TEAM,
    Draw: _DRAW,
    Redraw: _DRAW,
    AddRound: {},
    TableResult: _TABLE
    | {
        "totals": Field(both_sides(_read_points), required=True),
        "winner": Field(read_side),
        "belotes": Field(whole_number(0, _MAX_BONUSES)),
        "capots": Field(whole_number(0, _MAX_BONUSES)),
        "source": Field(one_of("paper", "game")),
    },
    Walkover: _TABLE | {"absent": Field(_read_absent, required=True)},
    Award: _TEAM
    | {
        "points": Field(_read_points, required=True),
        "note": Field(read_note),
    },
    End: {},
    Undo: {},
}
_read_fields = event_fields_reader(_SHAPES)


def _read_event(value: object) -> Event:
    kind, fields = _read_fields(value)
    if kind is Enter and ("name" in fields) == ("team" in fields):
        both = say("invalid.either", one="name", another="team")
        raise refuse(both if "name" in fields else say("invalid.required"), "name")
    return kind.of(fields)


read_events = listed(_read_event, MAX_EVENTS_A_GAME)
