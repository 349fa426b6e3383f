"""The rulebooks, and one coinche deal under each of them."""

from typing import Any

from flask import Blueprint, Response, request

from arbitre import bridge, rulebooks
from arbitre.api.requests import body
from arbitre.api.responses import answer
from arbitre.belote import coinche
from arbitre.belote.coinche.contract import ForbiddenContract
from arbitre.core.fold import Game, Impossible
from arbitre.core.phrases import quoted, say
from arbitre.core.reports import Report
from arbitre.rulebooks.described import described, presets_of
from arbitre.schemas.belote.coinche import COINCHE
from arbitre.schemas.game_schema import RequestReader, rules_shape, take_rules
from arbitre.schemas.problems import Problem, impossible, invalid, pointer

blueprint = Blueprint("rulesets", __name__)

_GAMES: dict[str, Game[Any, Any, Any]] = {game.name: game for game in (bridge.GAME, coinche.GAME)}
_read_score = RequestReader(COINCHE, lambda parsers: rules_shape() | COINCHE.score_shape(parsers))


@blueprint.get("/v1/rulesets")
def list_rulesets() -> Response:
    asked = request.args.get("game", "").strip().lower()
    if asked and asked not in _GAMES:
        raise invalid("", say("invalid.choice", text=quoted(asked), choices=tuple(_GAMES)))
    games = [game for name, game in _GAMES.items() if asked in ("", name)]
    return answer(
        {"rulesets": [described(game, preset) for game in games for preset in presets_of(game)]}
    )


@blueprint.get("/v1/rulesets/<name>")
def get_ruleset(name: str) -> Response:
    books, preset = rulebooks.rulebooks(), name.strip().lower()
    if preset not in books:
        reason = say("rules.no_such_ruleset", text=quoted(name), known=tuple(books))
        raise Problem(404, "not_found", [("", reason)])
    return answer(described(_GAMES[books[preset]["game"]], preset))


@blueprint.post("/v1/coinche/compare")
def compare() -> Response:
    fields, game = _read_score(body()), COINCHE.game
    has_house_rules = bool(fields.get("house_rules"))
    own = take_rules(game, fields)
    tables = {preset: rulebooks.resolve(game, preset) for preset in presets_of(game)}
    if has_house_rules:
        tables["house_rules"] = own
    results: dict[str, Report] = {}
    errors = []
    for name, rules in tables.items():
        try:
            results[name] = {"allowed": True, **COINCHE.score(rules, fields)}
        except Impossible as error:
            results[name] = {"allowed": False, "rules": rules.id, "message": error.reason}
            if isinstance(error, ForbiddenContract):
                results[name] |= {
                    "option": error.option,
                    "clauses": [rules.cited(error.option).clause],
                }
            else:
                errors.append(error)
    # A count can be impossible under one table of card values and possible under another.
    if errors and not any(result["allowed"] for result in results.values()):
        raise impossible(pointer(errors[0].field or "contract"), errors[0].reason)
    return answer({"results": results})
