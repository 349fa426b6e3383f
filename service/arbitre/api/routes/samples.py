"""Deals to test an app with."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response

from arbitre.api.requests import body
from arbitre.api.responses import answer
from arbitre.core.phrases import say
from arbitre.samples import FAULTS, sample
from arbitre.schemas.belote.coinche import COINCHE
from arbitre.schemas.bridge.game import BRIDGE
from arbitre.schemas.fields import Field, one_of, text
from arbitre.schemas.game_schema import GameSchema, RequestReader, rules_shape, take_rules
from arbitre.schemas.problems import invalid

blueprint = Blueprint("samples", __name__)


def _seed(value: Any) -> str:
    return text(100)(str(value) if type(value) is int else value)


def _view(schema: GameSchema) -> Callable[[], Response]:
    shape = {"seed": Field(_seed), "fault": Field(one_of("none", *FAULTS))}
    read = RequestReader(schema, lambda _parsers: rules_shape() | shape)

    def view() -> Response:
        fields = read(body())
        named = {field: fields[field] for field in rules_shape() if field in fields}
        rules, fault = take_rules(schema.game, fields), fields.get("fault")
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
        return answer(named | deal)

    return view


for _schema in (BRIDGE, COINCHE):
    _name = _schema.game.name
    blueprint.add_url_rule(f"/v1/{_name}/sample", _name, _view(_schema), methods=["POST"])
