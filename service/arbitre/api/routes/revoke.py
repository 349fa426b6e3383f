"""A bridge revoke, ruled from a few answers in place of the cards."""

from typing import get_args

from flask import Blueprint, Response, request

from arbitre.api.requests import body
from arbitre.api.responses import answer
from arbitre.bridge.board import TRICKS
from arbitre.bridge.disputes.revoke_facts import OFFENDERS, WINNERS
from arbitre.bridge.disputes.revoke_questions import rule_on_facts
from arbitre.bridge.events import Noticed
from arbitre.core.fold import Impossible
from arbitre.schemas.bridge.game import BRIDGE
from arbitre.schemas.fields import Field, one_of, switch, whole_number
from arbitre.schemas.game_schema import RequestReader, Shape, rules_shape, take_rules
from arbitre.schemas.notation_parsers import NotationParsers
from arbitre.schemas.problems import impossible, pointer

blueprint = Blueprint("revoke", __name__)

_SWITCHES = ("played_on", "repeat", "both_sides", "penalty_card", "dummy_lost_rights")


def _shape(parsers: NotationParsers) -> Shape:
    return {
        **rules_shape(),
        **{name: Field(field.read) for name, field in BRIDGE.score_shape(parsers).items()},
        **{name: Field(switch) for name in _SWITCHES},
        "offender": Field(one_of(*OFFENDERS)),
        "trick": Field(whole_number(1, TRICKS)),
        "won_by": Field(one_of(*WINNERS)),
        "later_tricks": Field(whole_number(0, TRICKS - 1)),
        "noticed": Field(one_of(*get_args(Noticed))),
    }


_read = RequestReader(BRIDGE, _shape)


@blueprint.post("/v1/bridge/revoke")
def rule_on_revoke() -> Response:
    # No body at all is the same as no facts: the first question follows.
    facts = _read(body() if request.get_data().strip() else {})
    rules = take_rules(BRIDGE.game, facts)
    try:
        return answer({"rules": rules.id, **rule_on_facts(facts)})
    except Impossible as error:
        raise impossible(pointer(error.field or ""), error.reason) from None
