"""Deals to test an app with."""

from flask import Blueprint, Response

from arbitre.api.game_routes import post_for_each_game
from arbitre.api.requests import body
from arbitre.api.responses import answer
from arbitre.api.services import services
from arbitre.core.phrases import say
from arbitre.samples import sample
from arbitre.schemas.game_schema import rules_shape, take_rules
from arbitre.schemas.problems import invalid
from arbitre.schemas.rulings import GameRequests

blueprint = Blueprint("samples", __name__)


@post_for_each_game(blueprint, "/v1/{game}/sample")
def sample_deal(requests: GameRequests) -> Response:
    """POST /v1/bridge/sample, /v1/coinche/sample, /v1/belote/sample"""
    schema, fields = requests.schema, requests.sample(body())
    named = {field: fields[field] for field in rules_shape() if field in fields}
    rules, fault = take_rules(schema, fields, services().rulebooks), fields.get("fault")
    deal = sample(
        schema.game,
        rules,
        schema.sample_style,
        schema.legal_cards,
        fields.get("seed", "0"),
        None if fault == "none" else fault,
    )
    if deal is None:
        raise invalid("/fault", say("sample.no_room"))
    return answer({**named, **deal})
