"""A tournament's state, as an answer gives it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from arbitre.core.phrases import say
from arbitre.core.results import BySide
from arbitre.core.rulesets import OptionValue, Ruleset
from arbitre.core.seats import Side
from arbitre.tournament import knockout
from arbitre.tournament.draws import next_stage
from arbitre.tournament.events import Absent, TableResult, Walkover
from arbitre.tournament.records import Left, Round, Table, Tournament
from arbitre.tournament.setup import Criterion, Format, UnplayedPoints
from arbitre.tournament.standings import PoolStandings, Standing, pool_standings, standings
from arbitre.tournament.tallies import bye_points
from arbitre.tournament.warnings import TournamentWarning, check_totals, same_names

Source = Literal["paper", "game", "walkover", "withdrawal"]


class TeamLine(TypedDict):
    team: int
    name: str
    withdrawn: bool


class TableGame(TypedDict):
    id: str
    token: str
    spectator_token: str


class TableLine(TypedDict):
    table: int
    NS: int
    EW: int
    totals: BySide | None
    winner: Side | None
    absent: Absent | None
    source: Source | None
    rematch: bool
    warnings: list[TournamentWarning]
    belotes: NotRequired[int]
    capots: NotRequired[int]
    pool: NotRequired[int]
    place: NotRequired[int]
    bracket: NotRequired[knockout.BracketName]
    # In a stored tournament, for its organiser.
    game: NotRequired[TableGame]


class RoundLine(TypedDict):
    round: int
    finished: bool
    bye: int | None
    byes: list[int]
    bye_points: int | None
    tables: list[TableLine]


class Heading(TypedDict):
    id: str | None
    seq: int
    game: str
    rules: str
    house_rules: Mapping[str, OptionValue]


class TournamentState(TypedDict):
    name: str | None
    seed: int | str
    format: Format
    rounds_planned: int | None
    qualifiers: int | None
    consolation: bool
    play_for_places: bool
    ranking: Sequence[Criterion]
    bye: UnplayedPoints
    bye_wins: bool
    walkover: UnplayedPoints
    finished: bool
    ended: bool
    teams: list[TeamLine]
    rounds: list[RoundLine]
    pools: list[PoolStandings]
    standings: list[Standing]
    warnings: list[TournamentWarning]


def heading(id: str | None, seq: int, rules: Ruleset) -> Heading:
    house_rules = rules.house_rules
    return {"id": id, "seq": seq, "game": rules.game, "rules": rules.id, "house_rules": house_rules}


def state(
    tournament: Tournament, paced: Callable[[Iterable[Round]], Iterable[Round]] = iter
) -> TournamentState:
    """``paced`` lets a server pause between one round and the next."""
    setup, rounds = tournament.setup, tournament.rounds
    played = bool(rounds) and not rounds[-1].unfinished
    return {
        "name": setup.name,
        "seed": setup.seed,
        "format": setup.format,
        "rounds_planned": tournament.rounds_planned,
        "qualifiers": setup.qualifiers,
        "consolation": setup.consolation,
        "play_for_places": setup.play_for_places,
        "ranking": setup.ranking,
        "bye": setup.bye,
        "bye_wins": setup.bye_wins,
        "walkover": setup.walkover,
        "finished": tournament.ended or (played and next_stage(tournament) is None),
        "ended": tournament.ended,
        "teams": [
            {"team": team.number, "name": team.name, "withdrawn": team.withdrawn}
            for team in tournament.teams
        ],
        "rounds": list(_round_lines(tournament, paced(rounds))),
        "pools": pool_standings(tournament),
        "standings": standings(tournament),
        "warnings": list(same_names(tournament.teams)),
    }


def _round_lines(tournament: Tournament, rounds: Iterable[Round]) -> Iterator[RoundLine]:
    met: set[frozenset[int]] = set()
    for round in rounds:
        byes = round.byes
        yield {
            "round": round.number,
            "finished": not round.unfinished,
            "bye": byes[0] if len(byes) == 1 else None,
            "byes": byes,
            "bye_points": bye_points(tournament, round),
            "tables": list(_table_lines(tournament, round, met)),
        }
        met.update(frozenset((table.ns, table.ew)) for table in round.tables)


def _table_lines(
    tournament: Tournament, round: Round, met: set[frozenset[int]]
) -> Iterator[TableLine]:
    names, following = knockout.bracket_names(tournament), tournament.rounds[round.number :]
    overturned = knockout.overturned(round, following[0]) if round.is_knockout and following else ()
    for pairing, table in round.seated():
        if table is None:
            continue
        line = _table_line(tournament, table, rematch=frozenset(pairing["teams"]) in met)
        if "pool" in pairing:
            line["pool"] = pairing["pool"]
        if "place" in pairing:
            line["place"], line["bracket"] = pairing["place"], names.get(pairing["place"], "places")
            if table.tied:
                message = say("tournament.warning.winner_needed")
                line["warnings"].append({"code": "winner_needed", "message": message})
        if table.number in overturned:
            message = say("tournament.warning.drawn_before_correction")
            line["warnings"].append({"code": "drawn_before_correction", "message": message})
        yield line


def _table_line(tournament: Tournament, table: Table, *, rematch: bool) -> TableLine:
    line: TableLine = {
        "table": table.number,
        "NS": table.ns,
        "EW": table.ew,
        "totals": None,
        "winner": table.winner,
        "absent": None,
        "source": None,
        "rematch": rematch,
        "warnings": [],
    }
    match outcome := table.outcome:
        case TableResult():
            line["totals"], line["source"] = outcome.totals, outcome.source or "paper"
            line["warnings"] += check_totals(tournament.rules, outcome)
            if outcome.belotes is not None:
                line["belotes"] = outcome.belotes
            if outcome.capots is not None:
                line["capots"] = outcome.capots
        case Walkover():
            line["absent"], line["source"] = outcome.absent, "walkover"
        case Left():
            line["absent"], line["source"] = outcome.absent, "withdrawal"
    return line
