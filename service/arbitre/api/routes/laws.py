"""The titles of the clauses that bridge rulings cite."""

import re

from flask import Blueprint, Response

from arbitre.api.responses import answer
from arbitre.core.phrases import say
from arbitre.messages import catalogue

blueprint = Blueprint("laws", __name__)


@blueprint.get("/v1/bridge/laws")
def laws() -> Response:
    found = (re.fullmatch(r"law\.((\d+).*)", key) for key in catalogue("en").messages)
    clauses = sorted((int(each[2]), each[1]) for each in found if each)
    return answer(
        {"clauses": [{"clause": each, "title": say(f"law.{each}")} for _, each in clauses]}
    )
