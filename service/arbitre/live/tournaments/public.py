"""What the public is shown of a tournament. Whatever is not listed here stays hidden."""

from collections.abc import Collection, Mapping

from arbitre.tournament.report import TournamentState

# Not the seed, from which anyone could work out the draws to come, nor the organiser's warnings.
STATE = (
    *("name", "format", "rounds_planned", "qualifiers", "consolation", "play_for_places"),
    *("ranking", "bye", "bye_wins", "walkover", "finished", "ended", "teams", "pools", "standings"),
)
ROUND = ("round", "finished", "bye", "byes", "bye_points")
TABLE = (
    *("table", "NS", "EW", "totals", "winner", "absent", "source", "rematch", "warnings"),
    *("belotes", "capots", "pool", "place", "bracket"),
)
EVERY_EVENT = ("type", "at")
EVENTS: Mapping[str, tuple[str, ...]] = {
    "enter": ("name", "team"),
    "rename": ("team", "name"),
    "withdraw": ("team",),
    "draw": ("round", "pairings"),
    "redraw": ("round", "pairings"),
    "add_round": (),
    "table_result": ("round", "table", "totals", "winner", "belotes", "capots", "source"),
    "walkover": ("round", "table", "absent"),
    # Not the note, which may name someone's fault.
    "award": ("team", "points"),
    "end": (),
    "undo": (),
}


def _only(part: Mapping[str, object], fields: Collection[str]) -> dict[str, object]:
    return {field: value for field, value in part.items() if field in fields}


def public_state(state: TournamentState) -> dict[str, object]:
    rounds = [
        _only(round, ROUND) | {"tables": [_only(table, TABLE) for table in round["tables"]]}
        for round in state["rounds"]
    ]
    return _only(state, STATE) | {"rounds": rounds}


def public_event(event: Mapping[str, object]) -> dict[str, object]:
    return _only(event, (*EVERY_EVENT, *EVENTS.get(str(event["type"]), ())))
