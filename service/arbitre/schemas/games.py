"""The one list of games. An entry here gives a game its routes, rulebooks and live games."""

from functools import cache
from pathlib import Path

from arbitre.rulebooks.library import Rulebooks
from arbitre.rulebooks.loading import load_rulebooks
from arbitre.schemas.belote.classic import BELOTE
from arbitre.schemas.belote.coinche import COINCHE
from arbitre.schemas.bridge.game import BRIDGE

GAMES = {schema.game.name: schema for schema in (BRIDGE, COINCHE, BELOTE)}


def open_rulebooks(folder: Path | None) -> Rulebooks:
    """Every game's shipped rulebooks, and those of a club's folder."""
    return load_rulebooks((schema.game for schema in GAMES.values()), folder)


@cache
def shipped_rulebooks() -> Rulebooks:
    """For code that runs with no app, such as ``arbitre check``."""
    return open_rulebooks(None)
