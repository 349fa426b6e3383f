"""Scoring a pairs event from its reported results: one traveller, or all of them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from arbitre.bridge.comparing.answers import CountedBoard, ScoredEvent, ScoredTraveller
from arbitre.bridge.comparing.conditions import Conditions, event_conditions
from arbitre.bridge.comparing.entries import Award, Entry
from arbitre.bridge.comparing.errors import ImpossibleResults, InvalidResults
from arbitre.bridge.comparing.limits import Pacer
from arbitre.bridge.comparing.reported import EntryScorer, OneBoard, ReportedEntry, ReportedMarkings
from arbitre.bridge.comparing.standings import Penalty, Standings, name_key
from arbitre.bridge.comparing.traveller import Traveller, tables_of
from arbitre.bridge.comparing.warnings import ResultsWarnings
from arbitre.core.assumptions import assumption
from arbitre.core.phrases import quoted, say
from arbitre.core.seats import SIDES


class ReportedTraveller(NamedTuple):
    conditions: Conditions
    markings: ReportedMarkings
    results: Sequence[ReportedEntry]

    def shared_markings(self) -> ReportedMarkings:
        return self.markings.with_those_of(self.results)


def score_traveller(board: ReportedTraveller, paced: Pacer) -> ScoredTraveller:
    scorer = EntryScorer(at_imps=board.conditions.scoring != "matchpoints")
    entries = _entries(scorer, board, "", paced)
    board.conditions.check_expected(tables_of(entries))
    _warn_of_repeated_pairs(entries, scorer.warnings, paced)
    traveller = Traveller(entries, board.conditions, paced)
    return {
        **traveller.heading(),
        "results": [traveller.line(entry, traveller.rates(entry)) for entry in paced(entries)],
        "clauses": traveller.clauses(),
        "assumptions": scorer.assumptions + traveller.assumptions(),
        "warnings": scorer.warnings,
    }


def score_event(
    boards: Sequence[ReportedTraveller],
    stated: Conditions,
    penalties: Sequence[Penalty],
    paced: Pacer,
    *,
    by_direction: bool,
) -> ScoredEvent:
    conditions = event_conditions(stated, [board.conditions for board in boards])
    scorer = EntryScorer(at_imps=conditions.scoring != "matchpoints")
    travellers = []
    for index, board in paced(enumerate(boards)):
        travellers.append(_entries(scorer, board, f"/boards/{index}", paced))
        _check_names(travellers[-1], f"/boards/{index}/results", by_direction, paced)
    tables = max(map(tables_of, travellers))
    conditions.check_expected(tables)
    conditions = replace(conditions, expected=conditions.expected or tables)
    standings = Standings(conditions.scoring, paced, by_direction=by_direction)
    compared = [Traveller(entries, conditions, paced) for entries in paced(travellers)]
    for index, traveller in paced(enumerate(compared)):
        standings.add(traveller, f"/boards/{index}/results")
    for index, penalty in enumerate(penalties):
        standings.penalise(penalty, f"/penalties/{index}")
    ranking = standings.close(scorer.warnings)
    assumptions = scorer.assumptions + standings.assumptions
    numbers = [board.shared_markings().board for board in paced(boards)]
    named = [number for number in numbers if number]
    if len(set(named)) < len(named):
        assumptions.append(assumption("repeated_boards"))
        _warn_of_repeated_boards(numbers, travellers, scorer.warnings, paced)
    return {
        "method": conditions.scoring,
        "ranking": ranking,
        "boards": [
            _as_counted(traveller, number, standings, paced)
            for traveller, number in paced(zip(compared, numbers, strict=True))
        ],
        "clauses": standings.clauses(),
        "assumptions": assumptions,
        "warnings": scorer.warnings,
    }


def _as_counted(
    board: Traveller, number: int | None, standings: Standings, paced: Pacer
) -> CountedBoard:
    lines = [board.line(entry, standings.rates(board, entry)) for entry in paced(board.entries)]
    return {"board": number, **board.heading(), "results": lines}


def _entries(scorer: EntryScorer, board: ReportedTraveller, at: str, paced: Pacer) -> list[Entry]:
    stated, shared = board.markings, board.shared_markings()
    one_board = OneBoard(scorer.warnings, shared.board, stated.vulnerable)
    # An entry that neither it nor its traveller marks takes the markings of the other entries.
    unmarked = stated if any(stated) else shared._replace(borrowed=True)
    entries = []
    for index, each in paced(enumerate(board.results)):
        place = f"{at}/results/{index}"
        markings = stated if each.board or each.vulnerable else unmarked
        one_board.check(each, markings, place)
        entries.append(scorer.entry(each, markings, place))
    return entries


def _warn_of_repeated_pairs(
    entries: Sequence[Entry], warnings: ResultsWarnings, paced: Pacer
) -> None:
    """Only within one direction, since a Mitchell uses the same numbers in both."""
    seen = set()
    for index, entry in paced(enumerate(entries)):
        for side, name in entry.names.items() if entry.scores else ():
            if (pair := (name_key(name), side)) in seen:
                warnings.add(f"/results/{index}/{side.lower()}", "repeated_pair", text=quoted(name))
            seen.add(pair)


def _warn_of_repeated_boards(
    numbers: Sequence[int | None],
    travellers: Sequence[Sequence[Entry]],
    warnings: ResultsWarnings,
    paced: Pacer,
) -> None:
    """Another section or session may use a number again, but seldom with the same opponents."""
    seen: set[tuple[int, str, str]] = set()
    for index, (number, entries) in enumerate(zip(numbers, travellers, strict=True)):
        if number:
            tables = {
                (number, name_key(entry.names["NS"]), name_key(entry.names["EW"]))
                for entry in paced(entries)
                if len(entry.names) == len(SIDES)
            }
            if not seen.isdisjoint(tables):
                warnings.add(f"/boards/{index}", "repeated_board", board=number)
            seen |= tables


def _check_names(entries: Sequence[Entry], at: str, by_direction: bool, paced: Pacer) -> None:
    """Each pair that has a score on this board is named, and plays it only once."""
    seen = set()
    for index, entry in paced(enumerate(entries)):
        for side in SIDES:
            place = f"{at}/{index}/{side.lower()}"
            if name := entry.names.get(side):
                identity = name_key(name), by_direction and side
                if identity in seen:
                    key = "pair_twice" if by_direction else "pair_twice_or_mitchell"
                    raise ImpossibleResults(place, say(f"comparing.{key}", text=quoted(name)))
                seen.add(identity)
            # A pair that sits out has no opponents, even when it is given an artificial score.
            elif entry.scores and not (entry.names and isinstance(entry.scores[side], Award)):
                raise InvalidResults(place, say("comparing.no_name"))
