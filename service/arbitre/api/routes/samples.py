"""Deals to test an app with."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response

from arbitre.api.responses import answer, body
from arbitre.core.phrases import say
from arbitre.samples import FAULTS, sample
from arbitre.schemas.belote.coinche import COINCHE
from arbitre.schemas.bridge.game import BRIDGE
from arbitre.schemas.fields import Field, one_of, text
from arbitre.schemas.game_schema import Dialect, RequestReader, rules_shape, take_rules
from arbitre.schemas.problems import invalid

blueprint = Blueprint("samples", __name__)


def _seed(value: Any) -> str:
    return text(100)(str(value) if type(value) is int else value)


def _view(dialect: Dialect) -> Callable[[], Response]:
    shape = {"seed": Field(_seed), "fault": Field(one_of("none", *FAULTS))}
    read = RequestReader(dialect, lambda _words: rules_shape() | shape)

    def view() -> Response:
        fields = read(body())
        named = {field: fields[field] for field in rules_shape() if field in fields}
        rules, fault = take_rules(dialect.game, fields), fields.get("fault")
        deal = sample(
            dialect.game,
            rules,
            dialect.pack,
            dialect.legal_cards,
            fields.get("seed", "0"),
            None if fault == "none" else fault,
        )
        if deal is None:
            raise invalid("/fault", say("sample.no_room"))
        return answer(named | deal)

    return view


for _dialect in (BRIDGE, COINCHE):
    _name = _dialect.game.name
    blueprint.add_url_rule(f"/v1/{_name}/sample", _name, _view(_dialect), methods=["POST"])
