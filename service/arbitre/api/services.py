"""What one app has opened, for its routes to use."""

from dataclasses import dataclass

from flask import Flask, current_app

from arbitre.api.memory_limit import MemoryLimit
from arbitre.live.games import Games
from arbitre.live.streams import Streams
from arbitre.live.tournaments.tournaments import Tournaments
from arbitre.rulebooks.library import Rulebooks
from arbitre.settings import Settings
from arbitre.solver import Solver
from arbitre.store.protocol import Store

_EXTENSION = "arbitre"


@dataclass(frozen=True, kw_only=True)
class Services:
    settings: Settings
    rulebooks: Rulebooks
    solver: Solver
    store: Store
    games: Games
    tournaments: Tournaments
    streams: Streams
    memory_limit: MemoryLimit

    def attach(self, app: Flask) -> None:
        app.extensions[_EXTENSION] = self


def services(app: Flask = current_app) -> Services:
    """By default, those of the app that is handling this request."""
    attached: Services = app.extensions[_EXTENSION]
    return attached
