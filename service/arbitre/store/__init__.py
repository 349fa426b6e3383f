"""Where live games are kept: Redis or SQLite behind one protocol, and the format they hold."""

from arbitre.settings import Settings
from arbitre.store.protocol import Store
from arbitre.store.redis_store import RedisStore
from arbitre.store.sqlite_store import SqliteStore


def open_store(settings: Settings) -> Store:
    """The store that the settings name. It connects only when it is first used."""
    if settings.redis_url:
        return RedisStore(settings.redis_url, settings.game_ttl_seconds)
    return SqliteStore(settings.data_dir / "games.sqlite3", settings.game_ttl_seconds)
