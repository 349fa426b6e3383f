"""The application factory."""

import os

from flask import Flask

from arbitre.api.middleware import cors, errors, guards, request_log
from arbitre.api.middleware.memory_limit import MemoryLimit
from arbitre.api.middleware.whole_request import WholeRequest
from arbitre.api.routes import blueprints
from arbitre.settings import Settings


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_environment(os.environ)
    app = Flask("arbitre", static_folder=None)
    app.request_class = WholeRequest
    app.config.update(SETTINGS=settings, MAX_CONTENT_LENGTH=settings.max_body_bytes)
    app.extensions["memory_limit"] = MemoryLimit(settings.max_buffered_bytes)
    errors.register(app)
    request_log.register(app, settings)
    cors.register(app, settings)
    guards.register(app, settings)
    for blueprint in blueprints():
        app.register_blueprint(blueprint)
    return app
