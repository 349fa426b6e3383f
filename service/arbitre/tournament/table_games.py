"""Tables that keep their own sheet in a live game, whose totals count once it is finished."""

from collections.abc import Mapping
from typing import NamedTuple

from arbitre.tournament.events import TableResult
from arbitre.tournament.records import Left, Round, Table, Tournament


class Seating(NamedTuple):
    """What a table's game belongs to. A draw that seats the teams alike finds the same game."""

    round: int
    table: int
    ns: int
    ew: int


def seatings(round: Round) -> dict[Seating, Table]:
    return {Seating(round.number, each.number, each.ns, each.ew): each for each in round.tables}


def open_tables(tournament: Tournament) -> dict[Seating, Table]:
    """Those whose games may still be written: the latest round's, until their totals are copied."""
    if tournament.ended or not tournament.rounds:
        return {}
    return {
        seating: table
        for seating, table in seatings(tournament.rounds[-1]).items()
        if not (isinstance(table.outcome, TableResult) and table.outcome.source == "game")
    }


def results_that_count(
    tournament: Tournament, finished: Mapping[Seating, TableResult | None]
) -> list[TableResult]:
    """A result or a walkover that the organiser has typed comes before the table's own."""
    return [
        result
        for seating, table in open_tables(tournament).items()
        if isinstance(table.outcome, Left | None) and (result := finished.get(seating))
    ]
