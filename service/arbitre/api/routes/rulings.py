"""Rulings on one deal, with nothing stored."""

from copy import copy

from flask import Blueprint, Response
from orjson import Fragment

from arbitre.api.game_routes import post_for_each_game
from arbitre.api.requests import body, language
from arbitre.api.responses import answer
from arbitre.api.services import services
from arbitre.api.solver_budget import solve
from arbitre.api.vocabulary import vocabulary_asked
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.readings.allowance import Allowance
from arbitre.core.records import BadRecord, check_position
from arbitre.core.results import DealResult
from arbitre.core.rulings import Ruling, drop_scoring_assumptions
from arbitre.messages import in_vocabulary, render_compact_json
from arbitre.pacing import paced, pause
from arbitre.schemas.fields import load
from arbitre.schemas.game_schema import take_rules
from arbitre.schemas.problems import Problem, pointer, refused_record, refused_score
from arbitre.schemas.rulings import GameRequests, read_batch

# A few bytes of nonsense can earn a long finding. A thousand real deals take about 2 MB.
MAX_BATCH_ANSWER_BYTES = 16 * 1024 * 1024

blueprint = Blueprint("rulings", __name__)


@post_for_each_game(blueprint, "/v1/{game}/deal")
def deal(requests: GameRequests) -> Response:
    """POST /v1/bridge/deal, /v1/coinche/deal, /v1/belote/deal"""
    ruling, vocabulary = _ruling(requests, body(), Allowance(pause=pause))
    return answer(ruling, vocabulary=vocabulary)


@post_for_each_game(blueprint, "/v1/{game}/auction")
def auction(requests: GameRequests) -> Response:
    """POST /v1/bridge/auction, /v1/coinche/auction, /v1/belote/auction"""
    asked = requests.auction(body(), services().rulebooks)
    ruling = asked.ruling()
    drop_scoring_assumptions(ruling, requests.schema.scoring_assumptions)
    return answer(ruling, vocabulary=asked.rules.vocabulary)


@post_for_each_game(blueprint, "/v1/{game}/batch")
def batch(requests: GameRequests) -> Response:
    """POST /v1/bridge/batch, /v1/coinche/batch, /v1/belote/batch"""
    rulings, size, spoken = [], 0, language()
    allowance = Allowance(pause=pause)
    for index, data in paced(enumerate(load(read_batch, body())["deals"])):
        try:
            ruling, vocabulary = _ruling(requests, data, allowance)
            text = render_compact_json(ruling, in_vocabulary(spoken, vocabulary))
        except Problem as problem:
            vocabulary = vocabulary_asked(requests.schema, data)
            error = problem.document(within=pointer("deals", index))
            text = render_compact_json({"error": error}, in_vocabulary(spoken, vocabulary))
        size += len(text)
        if size > MAX_BATCH_ANSWER_BYTES:
            reason = say("invalid.batch_answer", most=MAX_BATCH_ANSWER_BYTES)
            raise Problem(413, "too_large", [(pointer("deals", index), reason)])
        rulings.append(Fragment(text))
    return answer({"rulings": rulings})


@post_for_each_game(blueprint, "/v1/{game}/legal-cards")
def legal_cards(requests: GameRequests) -> Response:
    """POST /v1/bridge/legal-cards, /v1/coinche/legal-cards, /v1/belote/legal-cards"""
    schema, fields = requests.schema, requests.position(body())
    rules = take_rules(schema, fields, services().rulebooks)
    hand, trick = fields["hand"], fields.get("trick", [])
    try:
        check_position(schema.game.pack, hand, trick)
    except BadRecord as error:
        raise refused_record(error) from None
    legal = schema.legal_cards(rules, fields.get("strain", ""), hand, trick)
    return answer({"rules": rules.id, "assumptions": [], **legal})


@post_for_each_game(blueprint, "/v1/{game}/score")
def score(requests: GameRequests) -> Response:
    """POST /v1/bridge/score, /v1/coinche/score, /v1/belote/score"""
    schema, fields = requests.schema, requests.score(body())
    rules = take_rules(schema, fields, services().rulebooks)
    try:
        return answer(schema.score(rules, fields), vocabulary=rules.vocabulary)
    except Impossible as error:
        raise refused_score(error) from None


def _ruling(
    requests: GameRequests, data: object, allowance: Allowance
) -> tuple[Ruling[DealResult], str]:
    """The ruling, and the vocabulary of its rules."""
    asked = requests.deal(data, services().rulebooks)
    same_allowance = copy(allowance) if asked.equity else None
    ruling = asked.ruling(allowance)
    if asked.equity and not ruling["legal"] and (judge := requests.schema.judge_with_equity):
        # A second pass, so that no solver time goes to a record that is then refused.
        ruling = asked.ruling(same_allowance, lambda table: judge(table, solve))
    return ruling, asked.rules.vocabulary
