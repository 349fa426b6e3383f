"""A match between two teams. Home sits North-South in the open room, East-West in the closed."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from arbitre.bridge.clauses import cite
from arbitre.bridge.comparing.answers import MatchLine, ScoredMatch, Team
from arbitre.bridge.comparing.entries import AWARD_IMPS, Award, Entry, Score, adjustments
from arbitre.bridge.comparing.figures import nearest, shown
from arbitre.bridge.comparing.imps import swing
from arbitre.bridge.comparing.limits import Pacer
from arbitre.bridge.comparing.reported import EntryScorer, OneBoard, ReportedEntry, ReportedMarkings
from arbitre.bridge.comparing.traveller import clauses_for
from arbitre.bridge.comparing.victory_points import victory_points
from arbitre.core.assumptions import assumption
from arbitre.core.codes import ComparingAssumption

TEAMS: tuple[Team, ...] = ("home", "away")

_MAX_AWARDED = max(AWARD_IMPS.values())


class ReportedRooms(NamedTuple):
    markings: ReportedMarkings
    open: ReportedEntry
    closed: ReportedEntry


class Rooms(NamedTuple):
    board: int | None
    open: Entry
    closed: Entry


def score_match(reported: Sequence[ReportedRooms], paced: Pacer, *, knockout: bool) -> ScoredMatch:
    scorer = EntryScorer(at_imps=True)
    boards = [
        _rooms(scorer, each, f"/boards/{index}") for index, each in paced(enumerate(reported))
    ]
    numbers = [rooms.board for rooms in boards]
    for index, number in enumerate(numbers):
        if number and numbers.index(number) < index:
            scorer.warnings.add(f"/boards/{index}", "repeated_board", board=number)
    swings = [_swings(rooms) for rooms in paced(boards)]
    unbalanced = any(each and sum(each.values()) for each in swings)
    if knockout:
        swings = [each and _averaged(each) for each in swings]
    played = [each for each in swings if each]
    margins = {team: sum(each[team] for each in played) for team in TEAMS}
    won = {team: sum(each[team] for each in played if each[team] > 0) for team in TEAMS}
    points = {
        team: shown(victory_points(nearest(margin), len(played)))
        for team, margin in margins.items()
        if played and not knockout
    }
    adjusted = {
        kind for each in boards for kind in adjustments(each.open) | adjustments(each.closed)
    }
    applies: dict[ComparingAssumption, bool] = {
        "artificial_board": "artificial" in adjusted,
        "unplayed_boards": len(played) < len(boards),
        "unbalanced_match": unbalanced and not knockout,
        "whole_margin": bool(points) and any(each.denominator > 1 for each in margins.values()),
        "wbf_scale": bool(points),
    }
    assumptions = [assumption(code, count=len(played)) for code in applies if applies[code]]
    clauses = clauses_for("78B", adjusted)
    if knockout and unbalanced:
        clauses += cite("12C4")
    return {
        "boards": [_line(rooms, each) for rooms, each in zip(boards, swings, strict=True)],
        "imps": {team: shown(total) for team, total in won.items()},
        "margin": {team: shown(margin) for team, margin in margins.items()},
        "victory_points": points or None,
        "clauses": clauses,
        "assumptions": scorer.assumptions + assumptions,
        "warnings": scorer.warnings,
    }


def _rooms(scorer: EntryScorer, board: ReportedRooms, at: str) -> Rooms:
    # Both rooms play one board, so a marking given for either holds for the other.
    markings = board.markings.or_else(board.open.markings).or_else(board.closed.markings)
    one_board = OneBoard(scorer.warnings, markings.board, board.markings.vulnerable)
    one_board.check(board.open, markings, f"{at}/open")
    one_board.check(board.closed, markings, f"{at}/closed")
    return Rooms(
        markings.board,
        scorer.entry(board.open, markings, f"{at}/open"),
        scorer.entry(board.closed, markings, f"{at}/closed"),
    )


def _swings(rooms: Rooms) -> dict[Team, Fraction]:
    """Each team's IMPs by its own two scores. Empty when there is nothing to compare."""
    opened, closed = rooms.open.scores, rooms.closed.scores
    home = _swing(opened.get("NS"), closed.get("EW"))
    away = _swing(closed.get("NS"), opened.get("EW"))
    return {} if home is None or away is None else {"home": home, "away": away}


def _swing(north_south: Score | None, east_west: Score | None) -> Fraction | None:
    if isinstance(north_south, Award) or isinstance(east_west, Award):
        awards = [each for each in (north_south, east_west) if isinstance(each, Award)]
        total = sum(AWARD_IMPS[each.percent] for each in awards)
        # One lost board is made good once, even if both rooms report it.
        return Fraction(max(-_MAX_AWARDED, min(_MAX_AWARDED, total)))
    return swing(north_south, east_west) if north_south and east_west else None


def _averaged(swings: dict[Team, Fraction]) -> dict[Team, Fraction]:
    """A knockout needs one winner, so scores that do not balance are averaged (12C4)."""
    home = (swings["home"] - swings["away"]) / 2
    return {"home": home, "away": -home}


def _line(rooms: Rooms, swings: dict[Team, Fraction]) -> MatchLine:
    imps = shown(swings["home"]) if swings else None
    line: MatchLine = {"board": rooms.board, "imps": imps} if rooms.board else {"imps": imps}
    if sum(swings.values()):
        line["away_imps"] = shown(swings["away"])
    return line
