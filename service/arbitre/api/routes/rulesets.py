"""The rulebooks, and one deal's score under each of them."""

from flask import Blueprint, Response, request

from arbitre.api.game_routes import post_for_each_game
from arbitre.api.requests import body, language, wants_brief
from arbitre.api.responses import answer
from arbitre.api.services import services
from arbitre.core.comparison import compare_scores
from arbitre.core.fold import Impossible
from arbitre.core.names import NO_NAMES
from arbitre.core.phrases import quoted, say
from arbitre.messages import in_vocabulary, with_names
from arbitre.rulebooks.described import described
from arbitre.rulebooks.library import OWN_RULES
from arbitre.schemas.game_schema import take_rules
from arbitre.schemas.games import GAMES
from arbitre.schemas.problems import Problem, invalid, refused_score
from arbitre.schemas.rulings import GameRequests

blueprint = Blueprint("rulesets", __name__)


@blueprint.get("/v1/rulesets")
def list_rulesets() -> Response:
    asked = request.args.get("game", "").strip().lower()
    if asked and asked not in GAMES:
        raise invalid("", say("invalid.choice", text=quoted(asked), choices=tuple(GAMES)))
    games = [asked] if asked else list(GAMES)
    books = [book for game in games for book in services().rulebooks.of_game(game)]
    brief = wants_brief()
    return answer({"rulesets": [described(book, language(), brief=brief) for book in books]})


@blueprint.get("/v1/rulesets/<name>")
def get_ruleset(name: str) -> Response:
    rulebooks = services().rulebooks
    book = rulebooks.find(name)
    if book is None:
        known = tuple(each.rules.id for each in rulebooks)
        reason = say("rules.no_such_ruleset", text=quoted(name), known=known)
        raise Problem(404, "not_found", [("", reason)])
    return answer(described(book, language(), brief=wants_brief()))


@post_for_each_game(blueprint, "/v1/{game}/compare", only=lambda schema: schema.has_compare)
def compare(requests: GameRequests) -> Response:
    """POST /v1/coinche/compare, /v1/belote/compare"""
    schema, fields, rulebooks = requests.schema, requests.score(body()), services().rulebooks
    has_house_rules = bool(fields.get("house_rules"))
    own = take_rules(schema, fields, rulebooks)
    candidates = {book.rules.id: book.rules for book in rulebooks.of_game(schema.game.name)}
    if has_house_rules:
        candidates[OWN_RULES] = own
    try:
        results = compare_scores(
            candidates, lambda rules: schema.score(rules, fields), schema.barring_option
        )
    except Impossible as error:
        raise refused_score(error) from None
    worded = {
        name: with_names(result, in_vocabulary(language(), candidates[name].vocabulary), NO_NAMES)
        for name, result in results.items()
    }
    return answer({"results": worded})
