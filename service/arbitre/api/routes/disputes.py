"""A dispute, settled from a few answers in place of the cards."""

from flask import Blueprint, Response

from arbitre.api.game_routes import post_for_each_game
from arbitre.api.requests import facts_body, language
from arbitre.api.responses import answer
from arbitre.api.services import services
from arbitre.core.disputes.interview import Clash
from arbitre.core.disputes.settling import settle
from arbitre.core.fold import Impossible
from arbitre.messages import in_vocabulary, with_names
from arbitre.schemas.disputes import refused_facts
from arbitre.schemas.problems import refused_score
from arbitre.schemas.rulings import GameRequests

blueprint = Blueprint("disputes", __name__)


@post_for_each_game(blueprint, "/v1/{game}/dispute", only=lambda schema: schema.situations)
def dispute(requests: GameRequests) -> Response:
    """POST /v1/bridge/dispute, /v1/coinche/dispute, /v1/belote/dispute"""
    data = facts_body()
    schema = requests.schema
    try:
        rules, given, context, names = requests.dispute(data, services().rulebooks)
        report = settle(schema.game.name, schema.situations, given, context)
    except Clash as clash:
        raise refused_facts(clash) from None
    except Impossible as error:
        raise refused_score(error) from None
    spoken = in_vocabulary(language(), rules.vocabulary)
    return answer(with_names({"rules": rules.id, **report}, spoken, names))
