"""Reading the requests that compare tables: a traveller, an event's standings and a team match."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields as fields_of
from typing import TypeVar, get_args

from arbitre.bridge.comparing.answers import ScoredEvent, ScoredMatch, ScoredTraveller
from arbitre.bridge.comparing.conditions import Conditions, Factoring, Method
from arbitre.bridge.comparing.errors import ImpossibleResults, InvalidResults
from arbitre.bridge.comparing.limits import MAX_MATCH_BOARDS, MAX_PENALTIES, MAX_RESULTS
from arbitre.bridge.comparing.match import ReportedRooms, score_match
from arbitre.bridge.comparing.pairs_event import ReportedTraveller, score_event, score_traveller
from arbitre.bridge.comparing.reported import ReportedMarkings
from arbitre.core.phrases import say
from arbitre.notation.text import Unreadable
from arbitre.pacing import paced
from arbitre.schemas.bridge.entries import entry_reader, markings_shape, read_penalty
from arbitre.schemas.bridge.game import BRIDGE
from arbitre.schemas.fields import (
    Field,
    Fields,
    Reader,
    listed,
    one_of,
    record,
    switch,
    whole_number,
)
from arbitre.schemas.game_schema import RequestReader, Shape
from arbitre.schemas.notation_parsers import NotationParsers
from arbitre.schemas.problems import impossible, invalid

T = TypeVar("T")

MAX_EVENT_RESULTS = 100_000
MAX_BOARDS = 1000

_CONDITIONS = [field.name for field in fields_of(Conditions)]


def _long_list(read: Reader[T], maximum: int) -> Field:
    """A list that may not be empty."""
    read_list = listed(read, maximum)

    def read_items(value: object) -> list[T]:
        if not (items := read_list(value)):
            raise Unreadable(say("comparing.empty"))
        return items

    return Field(read_items, required=True)


def _conditions_shape() -> Shape:
    read_method = one_of(*get_args(Method))
    return {
        "method": Field(lambda v: read_method(v.replace("-", "_") if isinstance(v, str) else v)),
        "factoring": Field(one_of(*get_args(Factoring))),
        "expected": Field(whole_number(1, 1_000_000)),
        "drop": Field(whole_number(0, MAX_RESULTS // 2)),
        "average": Field(switch),
    }


def _traveller_shape(parsers: NotationParsers) -> Shape:
    results = _long_list(entry_reader(parsers), MAX_RESULTS)
    return _conditions_shape() | markings_shape() | {"results": results}


def _standings_shape(parsers: NotationParsers) -> Shape:
    boards = _long_list(record(_traveller_shape(parsers)), MAX_BOARDS)
    penalties = Field(listed(read_penalty, MAX_PENALTIES))
    return _conditions_shape() | {
        "by_direction": Field(switch),
        "boards": boards,
        "penalties": penalties,
    }


def _match_shape(parsers: NotationParsers) -> Shape:
    read = entry_reader(parsers)
    rooms = {"open": Field(read, required=True), "closed": Field(read, required=True)}
    boards = _long_list(record(markings_shape() | rooms), MAX_MATCH_BOARDS)
    return {"knockout": Field(switch), "boards": boards}


_read_traveller = RequestReader(BRIDGE, _traveller_shape)
_read_standings = RequestReader(BRIDGE, _standings_shape)
_read_match = RequestReader(BRIDGE, _match_shape)


def traveller(data: object) -> ScoredTraveller:
    board = _traveller(_read_traveller(data))
    with _as_problems():
        return score_traveller(board, paced)


def standings(data: object) -> ScoredEvent:
    _check_size(data)
    fields = _read_standings(data)
    boards = [_traveller(board) for board in fields["boards"]]
    penalties, by_direction = fields.get("penalties", []), fields.get("by_direction", False)
    with _as_problems():
        return score_event(boards, _conditions(fields), penalties, paced, by_direction=by_direction)


def match(data: object) -> ScoredMatch:
    fields = _read_match(data)
    boards = [
        ReportedRooms(_markings(board), board["open"], board["closed"])
        for board in fields["boards"]
    ]
    with _as_problems():
        return score_match(boards, paced, knockout=fields.get("knockout", False))


def _traveller(fields: Fields) -> ReportedTraveller:
    return ReportedTraveller(_conditions(fields), _markings(fields), fields["results"])


def _conditions(fields: Fields) -> Conditions:
    return Conditions(**{name: fields[name] for name in _CONDITIONS if name in fields})


def _markings(fields: Fields) -> ReportedMarkings:
    return ReportedMarkings(fields.get("board"), fields.get("vulnerable"))


@contextmanager
def _as_problems() -> Iterator[None]:
    try:
        yield
    except ImpossibleResults as error:
        raise impossible(error.pointer, error.reason) from None
    except InvalidResults as error:
        raise invalid(error.pointer, error.reason) from None


def _check_size(event: object) -> None:
    """Count an event's results before any is read, so that too many are refused quickly."""
    if isinstance(event, dict) and isinstance(boards := event.get("boards"), list):
        results = [each.get("results") for each in boards[:MAX_BOARDS] if isinstance(each, dict)]
        if sum(len(each) for each in results if isinstance(each, list)) > MAX_EVENT_RESULTS:
            raise invalid("/boards", say("comparing.too_many_results", most=MAX_EVENT_RESULTS))
