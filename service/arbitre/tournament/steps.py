"""What each event does to a tournament. An impossible one raises ``Impossible``."""

from collections.abc import Sequence
from dataclasses import replace

from arbitre.core.events import Event
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.seats import SIDES
from arbitre.core.sheet.events import End
from arbitre.tournament import draws, pools
from arbitre.tournament.events import (
    AddRound,
    Award,
    Draw,
    Enter,
    Pairing,
    Redraw,
    Rename,
    TableResult,
    Walkover,
    Withdraw,
)
from arbitre.tournament.records import Left, Round, Table, Team, Tournament
from arbitre.tournament.setup import MAX_ROUNDS, MAX_TEAMS, MIN_TEAMS

_TABLES_NAMED = 10


class RoundUnfinished(Impossible):
    """A draw or the end must wait for these tables."""

    def __init__(self, round: Round) -> None:
        self.tables = round.unfinished
        named = tuple(self.tables[:_TABLES_NAMED])
        key = "unfinished" if len(named) == len(self.tables) else "unfinished_many"
        values = {"round": round.number, "tables": named, "count": len(self.tables)}
        super().__init__(say(f"tournament.{key}", **values))


def step(tournament: Tournament, event: Event) -> Tournament:
    match event:
        case TableResult() | Walkover():
            round, table = _table(tournament, event.round, event.table)
            return tournament.with_outcome(round, table, event)
        case Draw():
            return _draw(tournament, event)
        case Enter():
            return _enter(tournament, event)
        case Withdraw():
            return _withdraw(tournament, _team(tournament, event.team))
        case Rename():
            return tournament.with_team(_team(tournament, event.team)._replace(name=event.name))
        case Award():
            team = _team(tournament, event.team)
            return tournament.with_team(team._replace(awarded=team.awarded + event.points))
        case AddRound():
            return _add_round(tournament)
        case End():
            _check_not_ended(tournament)
            check_round_finished(tournament)
            return replace(tournament, ended=True)
    raise TypeError(event)


def check_round_finished(tournament: Tournament) -> None:
    if tournament.rounds and tournament.rounds[-1].unfinished:
        raise RoundUnfinished(tournament.rounds[-1])


def _check_not_ended(tournament: Tournament) -> None:
    if tournament.ended:
        raise Impossible(say("tournament.ended"))


def _team(tournament: Tournament, number: int) -> Team:
    if number > len(tournament.teams):
        reason = say("tournament.no_such_team", team=number, count=len(tournament.teams))
        raise Impossible(reason, "team")
    return tournament.teams[number - 1]


def _table(tournament: Tournament, round_number: int, number: int) -> tuple[Round, Table]:
    if round_number > len(tournament.rounds):
        raise Impossible(say("tournament.no_such_round", round=round_number), "round")
    round = tournament.rounds[round_number - 1]
    if number > len(round.tables):
        values = {"round": round_number, "table": number, "count": len(round.tables)}
        raise Impossible(say("tournament.no_such_table", **values), "table")
    return round, round.tables[number - 1]


def _enter(tournament: Tournament, event: Enter) -> Tournament:
    _check_not_ended(tournament)
    if event.team:
        team = _team(tournament, event.team)
        if not team.withdrawn:
            raise Impossible(say("tournament.not_withdrawn", team=team.number), "team")
    elif len(tournament.teams) < MAX_TEAMS:
        team = Team(len(tournament.teams) + 1, event.name or "")
    else:
        raise Impossible(say("tournament.too_many_teams", most=MAX_TEAMS))
    later = tournament.with_team(team._replace(withdrawn=False))
    if later.rounds and later.rounds_planned is None and not _all_have_a_seat(later):
        raise Impossible(say(f"tournament.too_late.{tournament.setup.format}"))
    return later


def _all_have_a_seat(tournament: Tournament) -> bool:
    """Whether pools or a knockout that are under way have room for every team that is here."""
    rounds, members = tournament.rounds, pools.pools_of(tournament)
    seated = {team for round in rounds for each in round.pairings for team in each["teams"]}
    if members and pools.rounds_left(tournament, members):
        seated.update(*members.values())
    return seated.issuperset(tournament.present)


def _withdraw(tournament: Tournament, team: Team) -> Tournament:
    """Its table in the latest round becomes a walkover, unless that has a result."""
    if team.withdrawn:
        raise Impossible(say("tournament.already_withdrawn", team=team.number), "team")
    later = tournament.with_team(team._replace(withdrawn=True))
    for round in later.rounds[-1:]:
        for table in round.tables:
            if table.outcome is None and team.number in (table.ns, table.ew):
                return later.with_outcome(round, table, implied_walkover(later, table))
    return later


def implied_walkover(tournament: Tournament, table: Table) -> Left | None:
    gone = [side for side in SIDES if tournament.teams[table.team(side) - 1].withdrawn]
    return Left("both" if len(gone) > 1 else gone[0]) if gone else None


def _add_round(tournament: Tournament) -> Tournament:
    planned = tournament.rounds_planned
    if planned is None:
        raise Impossible(say("tournament.fixed_rounds"))
    if tournament.ended:
        planned = len(tournament.rounds)
    if planned >= MAX_ROUNDS:
        raise Impossible(say("tournament.too_many_rounds", most=MAX_ROUNDS))
    return replace(tournament, rounds_planned=planned + 1, ended=False)


def _draw(tournament: Tournament, event: Draw) -> Tournament:
    _check_not_ended(tournament)
    replaced = None
    if isinstance(event, Redraw):
        if not tournament.rounds:
            raise Impossible(say("tournament.nothing_to_redraw"))
        *earlier, replaced = tournament.rounds
        tournament = replace(tournament, rounds=tuple(earlier))
    check_round_finished(tournament)
    number, redraws = len(tournament.rounds) + 1, replaced.redraws + 1 if replaced else 0
    if event.round not in (None, number):
        raise Impossible(say("tournament.other_round", round=number), "round")
    if number > MAX_ROUNDS:
        raise Impossible(say("tournament.too_many_rounds", most=MAX_ROUNDS))
    if len(tournament.present) < MIN_TEAMS:
        raise Impossible(say("tournament.too_few_teams"))
    stage = draws.next_stage(tournament)
    if stage is None:
        key = "decided" if tournament.rounds_planned is None else "all_rounds_played"
        raise Impossible(say(f"tournament.{key}"))
    if event.pairings is not None:
        draws.check_pairings(tournament, stage, event.pairings)
    pairings = event.pairings or draws.next_pairings(tournament, stage, redraws)
    return tournament.with_round(Round(number, pairings, _tables(pairings, replaced), redraws))


def tables_of(pairings: Sequence[Pairing]) -> tuple[Table, ...]:
    seated = (pairing["teams"] for pairing in pairings if len(pairing["teams"]) == len(SIDES))
    return tuple(Table(number, ns, ew) for number, (ns, ew) in enumerate(seated, 1))


def _tables(pairings: Sequence[Pairing], replaced: Round | None) -> tuple[Table, ...]:
    """A redraw loses no result: a table that has been played must be in it, as it was."""
    tables = list(tables_of(pairings))
    for old in replaced.tables if replaced else ():
        if isinstance(old.outcome, TableResult | Walkover):
            if old._replace(outcome=None) in tables[old.number - 1 : old.number]:
                tables[old.number - 1] = old
            elif isinstance(old.outcome, TableResult):
                raise Impossible(say("tournament.redraw_loses_result", table=old.number))
    return tuple(tables)
