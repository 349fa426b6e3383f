"""A bridge revoke, ruled from a few answers in place of the cards."""

from flask import Blueprint, Response

from arbitre.api.requests import facts_body
from arbitre.api.responses import answer
from arbitre.api.services import services
from arbitre.bridge.disputes.revoke_questions import rule_on_facts
from arbitre.core.fold import Impossible
from arbitre.schemas.bridge.revoke import read_revoke
from arbitre.schemas.problems import impossible, pointer

blueprint = Blueprint("revoke", __name__)


@blueprint.post("/v1/bridge/revoke")
def rule_on_revoke() -> Response:
    data = facts_body()
    rules, facts = read_revoke(data, services().rulebooks)
    try:
        return answer({"rules": rules.id, **rule_on_facts(facts)})
    except Impossible as error:
        raise impossible(pointer(error.field or ""), error.reason) from None
