"""The application factory."""

import os

from flask import Flask

from arbitre.api.application import Application
from arbitre.api.memory_limit import MemoryLimit
from arbitre.api.middleware import cors, errors, guards, large_answers, request_log
from arbitre.api.routes import (
    comparisons,
    disputes,
    files,
    games,
    health,
    laws,
    qr,
    reference,
    revoke,
    rulesets,
    rulings,
    samples,
    sheets,
    table,
    tournaments,
)
from arbitre.api.services import Services
from arbitre.live.games import Games
from arbitre.live.streams import Streams
from arbitre.live.tournaments.tournaments import Tournaments
from arbitre.rulebooks.library import Rulebooks
from arbitre.schemas.games import GAMES, open_rulebooks
from arbitre.settings import Settings
from arbitre.solver import Solver
from arbitre.store import open_store

BLUEPRINTS = (
    rulings.blueprint,
    disputes.blueprint,
    revoke.blueprint,
    sheets.blueprint,
    games.blueprint,
    tournaments.blueprint,
    rulesets.blueprint,
    laws.blueprint,
    comparisons.blueprint,
    files.blueprint,
    samples.blueprint,
    qr.blueprint,
    table.blueprint,
    reference.blueprint,
    health.blueprint,
)


def create_app(settings: Settings | None = None, rulebooks: Rulebooks | None = None) -> Flask:
    """``arbitre serve`` reads the rulebooks once, and gives the same ones to every worker."""
    settings = settings or Settings.from_environment(os.environ)
    app = Application("arbitre")
    app.config["MAX_CONTENT_LENGTH"] = settings.max_body_bytes

    store = open_store(settings)
    kinds = [(schema.game, schema.scorer) for schema in GAMES.values()]
    for_tournaments = settings.cache_bytes // 5
    for_games = settings.cache_bytes - for_tournaments
    live_games = Games(
        store, kinds, settings.max_events_per_game, settings.game_ttl_seconds, for_games
    )
    Services(
        settings=settings,
        rulebooks=rulebooks or open_rulebooks(settings.rulebooks_dir),
        solver=Solver(),
        store=store,
        games=live_games,
        tournaments=Tournaments(live_games, for_tournaments),
        streams=Streams(store, settings.max_streams, settings.heartbeat_seconds),
        memory_limit=MemoryLimit(settings.max_buffered_bytes),
    ).attach(app)

    errors.register(app)
    request_log.register(app, settings)
    cors.register(app, settings)
    large_answers.register(app)
    guards.register(app, settings)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    return app
