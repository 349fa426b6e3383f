"""Requests that compare tables: a traveller, an event's standings and a team match."""

from collections.abc import Sequence
from dataclasses import fields as fields_of
from dataclasses import replace
from typing import Any

from arbitre.bridge.comparing.entries import Award, Entry
from arbitre.bridge.comparing.limits import MAX_MATCH_BOARDS, MAX_RESULTS
from arbitre.bridge.comparing.match import Rooms, score_match
from arbitre.bridge.comparing.standings import Standings, same_name
from arbitre.bridge.comparing.traveller import (
    FACTORINGS,
    MATCHPOINTS,
    METHODS,
    Conditions,
    Traveller,
    tables_of,
)
from arbitre.core.assumptions import assumption
from arbitre.core.phrases import quoted, say
from arbitre.core.reports import Report
from arbitre.core.seats import SIDES
from arbitre.notation.text import Unreadable
from arbitre.pacing import paced
from arbitre.schemas.bridge.entries import EntryScorer, Fields, entry_reader, markings_shape
from arbitre.schemas.bridge.game import BRIDGE
from arbitre.schemas.fields import (
    Field,
    Reader,
    listed,
    one_of,
    record,
    switch,
    whole_number,
    within,
)
from arbitre.schemas.game_schema import RequestReader, Shape
from arbitre.schemas.notation_parsers import NotationParsers
from arbitre.schemas.problems import impossible, invalid

MAX_EVENT_RESULTS = 100_000
MAX_BOARDS = 1000

_CONDITIONS = [field.name for field in fields_of(Conditions)]


def _some(read: Reader[Fields], most: int) -> Field:
    """A list that may be long, and may not be empty."""
    read_list = listed(lambda each: each, most)

    def read_some(value: Any) -> list[Fields]:
        if not read_list(value):
            raise Unreadable(say("comparing.empty"))
        return [within(index, read, each) for index, each in paced(enumerate(value))]

    return Field(read_some, required=True)


def _conditions_shape() -> Shape:
    read_method = one_of(*METHODS)
    return {
        "method": Field(lambda v: read_method(v.replace("-", "_") if isinstance(v, str) else v)),
        "factoring": Field(one_of(*FACTORINGS)),
        "expected": Field(whole_number(1, 1_000_000)),
        "drop": Field(whole_number(0, MAX_RESULTS // 2)),
        "average": Field(switch),
    }


def _traveller_shape(parsers: NotationParsers) -> Shape:
    results = _some(entry_reader(parsers), MAX_RESULTS)
    return _conditions_shape() | markings_shape() | {"results": results}


def _standings_shape(parsers: NotationParsers) -> Shape:
    boards = _some(record(_traveller_shape(parsers)), MAX_BOARDS)
    return _conditions_shape() | {"by_direction": Field(switch), "boards": boards}


def _match_shape(parsers: NotationParsers) -> Shape:
    read = entry_reader(parsers)
    rooms = {"open": Field(read, required=True), "closed": Field(read, required=True)}
    boards = _some(record(markings_shape() | rooms), MAX_MATCH_BOARDS)
    return {"knockout": Field(switch), "boards": boards}


_read_traveller = RequestReader(BRIDGE, _traveller_shape)
_read_standings = RequestReader(BRIDGE, _standings_shape)
_read_match = RequestReader(BRIDGE, _match_shape)


def traveller(data: Any) -> Report:
    fields = _read_traveller(data)
    conditions = Conditions(**{name: fields.get(name) for name in _CONDITIONS})
    scorer = EntryScorer(at_imps=conditions.scoring != MATCHPOINTS)
    entries = _entries(scorer, fields, "")
    _check_expected(conditions, tables_of(entries))
    board = Traveller(entries, conditions)
    return {
        "method": conditions.scoring,
        **board.heading(),
        "results": [board.line(entry) for entry in paced(entries)],
        "clauses": board.clauses(),
        "assumptions": scorer.assumptions + board.assumptions(),
    }


def standings(data: Any) -> Report:
    _check_size(data)
    fields = _read_standings(data)
    boards, by_direction = fields["boards"], fields.get("by_direction", False)
    conditions = Conditions(**{name: _condition(name, fields) for name in _CONDITIONS})
    scorer = EntryScorer(at_imps=conditions.scoring != MATCHPOINTS)
    travellers = []
    for index, board in paced(enumerate(boards)):
        travellers.append(_entries(scorer, board, f"/boards/{index}"))
        _check_names(travellers[-1], f"/boards/{index}/results", by_direction)
    most = max(map(tables_of, travellers))
    _check_expected(conditions, most)
    conditions = replace(conditions, expected=conditions.expected or most)
    event = Standings(conditions.scoring, by_direction=by_direction)
    for entries in paced(travellers):
        event.add(Traveller(entries, conditions), paced(entries))
    report = {"method": conditions.scoring, **event.close()}
    report["assumptions"] = scorer.assumptions + report["assumptions"] + _repeats(boards)
    return report


def match(data: Any) -> Report:
    fields = _read_match(data)
    scorer = EntryScorer(at_imps=True)
    boards = [
        Rooms(
            board.get("board"),
            scorer.entry(board["open"], board, f"/boards/{index}/open"),
            scorer.entry(board["closed"], board, f"/boards/{index}/closed"),
        )
        for index, board in paced(enumerate(map(_marked, fields["boards"])))
    ]
    report = score_match(boards, knockout=fields.get("knockout", False))
    report["assumptions"] = scorer.assumptions + report["assumptions"]
    return report


def _marked(board: Fields) -> Fields:
    """Both rooms play one board, so a marking given for either holds for the other."""
    known = board["closed"] | board["open"] | board
    return board | {name: known[name] for name in ("board", "vulnerable") if name in known}


def _entries(scorer: EntryScorer, board: Fields, at: str) -> list[Entry]:
    results = paced(enumerate(board["results"]))
    return [scorer.entry(each, board, f"{at}/results/{index}") for index, each in results]


def _condition(name: str, event: Fields) -> Any:
    """The event's own word; failing that, what its travellers agree on."""
    if name in event:
        return event[name]
    stated = [(index, board[name]) for index, board in enumerate(event["boards"]) if name in board]
    for index, value in stated:
        if value != stated[0][1]:
            raise invalid(f"/boards/{index}/{name}", say("comparing.conditions_differ", field=name))
    return stated[0][1] if stated else None


def _check_size(event: Any) -> None:
    """Before any entry is read, so that the refusal is quick."""
    if isinstance(event, dict) and isinstance(boards := event.get("boards"), list):
        results = [each.get("results") for each in boards[:MAX_BOARDS] if isinstance(each, dict)]
        if sum(len(each) for each in results if isinstance(each, list)) > MAX_EVENT_RESULTS:
            raise invalid("/boards", say("comparing.too_many_results", most=MAX_EVENT_RESULTS))


def _check_expected(conditions: Conditions, tables: int) -> None:
    if conditions.expected and conditions.expected < tables:
        raise invalid("/expected", say("comparing.expected", tables=tables))


def _check_names(entries: Sequence[Entry], at: str, by_direction: bool) -> None:
    seen = set()
    for index, entry in paced(enumerate(entries)):
        for side in SIDES:
            place = f"{at}/{index}/{side.lower()}"
            if name := entry.names.get(side):
                identity = same_name(name), by_direction and side
                if identity in seen:
                    key = "pair_twice" if by_direction else "pair_twice_or_mitchell"
                    raise impossible(place, say(f"comparing.{key}", text=quoted(name)))
                seen.add(identity)
            # A pair that sits out has no opponents, even when it is given an artificial score.
            elif entry.scores and not (entry.names and isinstance(entry.scores[side], Award)):
                raise invalid(place, say("comparing.no_name"))


def _repeats(boards: Sequence[Fields]) -> list[Report]:
    numbers = [board["board"] for board in boards if "board" in board]
    return [assumption("repeated_boards")] if len(set(numbers)) < len(numbers) else []
