"""A tournament's set-up, with the defaults that follow from its format and its rules."""

from arbitre.belote.classic.rules import ClassicRules
from arbitre.belote.options import BeloteRules
from arbitre.belote.outcome import BELOTE
from arbitre.belote.play.values import ALL_POINTS
from arbitre.core.phrases import say
from arbitre.core.rulesets import Ruleset
from arbitre.notation.text import NOTATIONS, Unreadable
from arbitre.schemas.fields import Field, Fields, listed, one_of, record, switch, text, whole_number
from arbitre.schemas.game_schema import GameSchema, rules_shape
from arbitre.schemas.problems import invalid
from arbitre.schemas.tournaments.events import MAX_POINTS, read_events, read_name
from arbitre.tournament.setup import (
    CRITERIA,
    DEFAULT_RANKING,
    DEFAULT_ROUNDS,
    FORMATS,
    MAX_ROUNDS,
    MAX_TEAMS,
    MIN_TEAMS,
    Setup,
    TableRules,
    UnplayedPoints,
)

# The largest whole number that JavaScript keeps exactly.
MAX_SEED = 2**53 - 1
_MAX_SEED_LENGTH = 80
# A pasted column has empty rows too.
_MAX_ROWS = 4 * MAX_TEAMS

_ROUNDS, _BRACKETS = ("swiss", "random"), ("pools", "knockout")
_FORMATS_OF = {
    "rounds": _ROUNDS,
    "qualifiers": ("pools",),
    "consolation": _BRACKETS,
    "play_for_places": _BRACKETS,
}


def has_tournaments(schema: GameSchema) -> bool:
    return issubclass(schema.game.rules, BeloteRules)


def _read_teams(value: object) -> tuple[str, ...]:
    rows = listed(lambda row: None if row is None else read_name(row), _MAX_ROWS)(value)
    names = tuple(filter(None, rows))
    if len(names) > MAX_TEAMS:
        raise Unreadable(say("tournament.too_many_teams", most=MAX_TEAMS))
    return names


def _read_seed(value: object) -> int | str:
    read = text(_MAX_SEED_LENGTH) if isinstance(value, str) else whole_number(-MAX_SEED, MAX_SEED)
    return read(value)


def _read_ranking(value: object) -> tuple[str, ...]:
    criteria = listed(one_of(*CRITERIA), len(CRITERIA))(value)
    if not criteria or len(set(criteria)) < len(criteria):
        raise Unreadable(say("tournament.bad_ranking", choices=CRITERIA))
    return tuple(criteria)


def _read_unplayed_points(value: object) -> int | str:
    named = isinstance(value, str) and not value.strip().isdecimal()
    try:
        return one_of("half", "mean")(value) if named else whole_number(0, MAX_POINTS)(value)
    except Unreadable:
        raise Unreadable(say("tournament.bad_allowance", most=MAX_POINTS)) from None


# A tournament names no card, but an app may say its notation in every request.
NOTATION = {"notation": Field(one_of(*NOTATIONS))}
SETUP_SHAPE = rules_shape() | {
    **NOTATION,
    "name": Field(read_name),
    "seed": Field(_read_seed),
    "teams": Field(_read_teams),
    "format": Field(one_of(*FORMATS)),
    "rounds": Field(whole_number(1, MAX_ROUNDS)),
    "qualifiers": Field(whole_number(MIN_TEAMS, MAX_TEAMS)),
    "consolation": Field(switch),
    "play_for_places": Field(switch),
    "ranking": Field(_read_ranking),
    "bye": Field(_read_unplayed_points),
    "bye_wins": Field(switch),
    "walkover": Field(_read_unplayed_points),
    "events": Field(read_events),
}
read_tournament = record(SETUP_SHAPE)


def setup_of(fields: Fields, default_seed: int) -> Setup:
    format = fields.get("format", "swiss")
    for field, formats in _FORMATS_OF.items():
        if fields.get(field) and format not in formats:
            raise invalid(f"/{field}", say("tournament.other_format", field=field, formats=formats))
    ranking = fields.get("ranking", DEFAULT_RANKING)
    bye: UnplayedPoints = fields.get("bye", "half")
    return Setup(
        name=fields.get("name"),
        seed=fields.get("seed", default_seed),
        teams=fields.get("teams", ()),
        format=format,
        rounds=fields.get("rounds", DEFAULT_ROUNDS) if format in _ROUNDS else None,
        qualifiers=fields.get("qualifiers"),
        consolation=fields.get("consolation", False),
        play_for_places=fields.get("play_for_places", False),
        ranking=ranking,
        bye=bye,
        # Where wins come first, a bye that was not one would be a defeat.
        bye_wins=fields.get("bye_wins", ranking[0] == "wins"),
        walkover=fields.get("walkover", bye),
    )


def table_rules(rules: Ruleset) -> TableRules:
    if not isinstance(rules, BeloteRules):
        raise TypeError(f"{rules.game} has no tournaments")
    deals, target = rules.ending.deals.value, rules.ending.target.value
    if not isinstance(rules, ClassicRules):
        return TableRules(deals=deals, target=target)
    return TableRules(
        deals=deals,
        target=target,
        deal_points=ALL_POINTS,
        belote=0 if rules.bonuses.belote.value == "none" else BELOTE,
        capot=rules.score.capot.value - ALL_POINTS,
        annonces=rules.bonuses.annonces.value,
        exact=rules.score.rounding.value == "none" and rules.score.dedans.value == ALL_POINTS,
        litige=rules.score.tie.value == "litige",
    )
