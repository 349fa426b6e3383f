"""A tournament's events."""

import re

from arbitre.core.events import Event
from arbitre.core.phrases import say
from arbitre.core.results import BySide
from arbitre.core.seats import SIDES
from arbitre.core.sheet.events import End, Undo
from arbitre.notation.seats import read_side
from arbitre.notation.text import Unreadable, composed, squeezed
from arbitre.schemas.fields import (
    Field,
    json_object,
    keyed,
    listed,
    moment,
    one_of,
    record,
    refuse,
    text,
    whole_number,
    within,
)
from arbitre.schemas.game_schema import EventShapes
from arbitre.schemas.sheets import MAX_EVENTS_A_GAME, MAX_NAME_LENGTH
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
_MAX_NOTE_LENGTH = 500
_MAX_BONUSES = 200
# What a copy from a spreadsheet or a web page carries along unseen.
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u200b\ufeff]")

_read_team = whole_number(1, MAX_TEAMS)
_read_round = whole_number(1, MAX_ROUNDS)


def read_name(value: object) -> str | None:
    """A team's name as it is pasted from a spreadsheet. An empty cell gives None."""
    if type(value) is int:
        value = str(value)
    if isinstance(value, str):
        value = " ".join(_UNSEEN.sub(" ", composed(value)).split())
        if not value:
            return None
    return text(MAX_NAME_LENGTH)(value)


def _read_required_name(value: object) -> str:
    return read_name(value) or text(MAX_NAME_LENGTH)(None)


def _read_note(value: object) -> str | None:
    return None if isinstance(value, str) and not value.strip() else text(_MAX_NOTE_LENGTH)(value)


def _read_totals(value: object) -> BySide:
    """Penalties can leave a side below zero."""
    totals = keyed(read_side, whole_number(-MAX_POINTS, MAX_POINTS))(value)
    for side in SIDES:
        if side not in totals:
            raise Unreadable(say("invalid.required"), side)
    return {side: totals[side] for side in SIDES}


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
        "totals": Field(_read_totals, required=True),
        "winner": Field(read_side),
        "belotes": Field(whole_number(0, _MAX_BONUSES)),
        "capots": Field(whole_number(0, _MAX_BONUSES)),
        "source": Field(one_of("paper", "game")),
    },
    Walkover: _TABLE | {"absent": Field(_read_absent, required=True)},
    Award: _TEAM
    | {
        "points": Field(whole_number(-MAX_POINTS, MAX_POINTS), required=True),
        "note": Field(_read_note),
    },
    End: {},
    Undo: {},
}
_read_type = one_of(*(kind.type for kind in _SHAPES))
_COMMON = {"type": Field(_read_type), "at": Field(moment)}
_READERS = {kind.type: (kind, record(_COMMON | shape)) for kind, shape in _SHAPES.items()}


def _read_event(value: object) -> Event:
    kind, read_fields = _READERS[within("type", _read_type, json_object(value).get("type"))]
    fields = read_fields(value)
    del fields["type"]
    if kind is Enter and ("name" in fields) == ("team" in fields):
        both = say("invalid.either", one="name", another="team")
        raise refuse(both if "name" in fields else say("invalid.required"), "name")
    return kind.of(fields)


read_events = listed(_read_event, MAX_EVENTS_A_GAME)
