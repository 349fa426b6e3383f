"""Routes that each game has."""

from collections.abc import Callable
from functools import partial

from flask import Blueprint, Response

from arbitre.api.vocabulary import vocabulary_asked, word_refusals_in
from arbitre.api.whole_request import request
from arbitre.schemas.game_schema import GameSchema
from arbitre.schemas.games import GAMES
from arbitre.schemas.problems import Problem
from arbitre.schemas.rulings import GameRequests

GameView = Callable[[GameRequests], Response]

_REQUESTS = {name: GameRequests(schema) for name, schema in GAMES.items()}


def _run(view: GameView, requests: GameRequests) -> Response:
    try:
        return view(requests)
    except Problem as problem:
        if problem.status == 422:
            word_refusals_in(vocabulary_asked(requests.schema, request.parsed))
        raise


def post_for_each_game(
    blueprint: Blueprint, path: str, only: Callable[[GameSchema], object] | None = None
) -> Callable[[GameView], GameView]:
    """Adds a route for each game, or for those that ``only`` keeps, with ``{game}`` filled in.

    The view's docstring spells its URLs out, so that a search for one finds it.
    """

    def register(view: GameView) -> GameView:
        for name, requests in _REQUESTS.items():
            if only is None or only(requests.schema):
                url, endpoint = path.format(game=name), f"{name}_{view.__name__}"
                blueprint.add_url_rule(
                    url, endpoint, partial(_run, view, requests), methods=["POST"]
                )
        return view

    return register
