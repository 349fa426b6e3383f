"""The service's settings, read once from the environment. docs/operations.md describes them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from ipaddress import IPv4Network, IPv6Network, ip_network
from os.path import expanduser, isdir
from pathlib import Path
from typing import Any, NamedTuple

from arbitre.redis_url import read_redis_url

PREFIX = "ARBITRE_"

Network = IPv4Network | IPv6Network

_PERIODS = {"second": 1, "minute": 60, "hour": 3600, "day": 24 * 3600}


class BadSetting(Exception):
    """Its text is one line, which never repeats the value: that may be a secret."""


class Rate(NamedTuple):
    amount: int
    period: str

    @property
    def seconds(self) -> int:
        return _PERIODS[self.period]


@dataclass(frozen=True, kw_only=True)
class Settings:
    redis_url: str | None = field(default=None, repr=False)
    require_redis: bool = False
    data_dir: Path = Path("arbitre-data")
    rulebooks_dir: Path | None = None
    game_ttl_seconds: int = 30 * 24 * 3600
    max_events_per_game: int = 10_000
    max_streams: int = 1000
    max_streams_per_client: int | None = None
    heartbeat_seconds: int = 15
    max_body_bytes: int = 2 * 1024 * 1024
    max_buffered_bytes: int = 128 * 1024 * 1024
    cache_bytes: int = 320 * 1024 * 1024
    max_connections: int = 1000
    client_timeout_seconds: int = 20
    # Longer than the minute for which most proxies keep a connection, so that they close first.
    idle_timeout_seconds: int = 75
    api_keys: tuple[str, ...] = field(default=(), repr=False)
    rate_limit: tuple[Rate, ...] = ()
    trusted_proxies: tuple[Network, ...] = ()
    cors_origins: tuple[str, ...] = ()
    log_level: str = "info"

    @classmethod
    def from_environment(cls, environ: Mapping[str, str]) -> "Settings":
        values: dict[str, Any] = {}
        for variable, text in environ.items():
            name = variable.removeprefix(PREFIX).lower()
            if not variable.startswith(PREFIX) or not text.strip():
                continue
            if name not in _READERS:
                _refuse_misspelling(variable, name)
                continue
            read, expected = _READERS[name]
            try:
                values[name] = read(text.strip())
            except ValueError:
                raise BadSetting(f"{variable} must be {expected}.") from None
        settings = cls(**values)
        if settings.require_redis and not settings.redis_url:
            raise BadSetting(f"{PREFIX}REQUIRE_REDIS is on, but {PREFIX}REDIS_URL is not set.")
        return settings


def _refuse_misspelling(variable: str, name: str) -> None:
    """A typo must not leave the service open. Other names pass, as Kubernetes adds its own."""
    if nearest := get_close_matches(name, _READERS, n=1, cutoff=0.8):
        meant = PREFIX + nearest[0].upper()
        raise BadSetting(f"{variable} is not a setting. Did you mean {meant}?")


_Reader = tuple[Callable[[str], object], str]


def _number(minimum: int, maximum: int) -> _Reader:
    def read(text: str) -> int:
        if not minimum <= int(text) <= maximum:
            raise ValueError
        return int(text)

    return read, f"a whole number from {minimum} to {maximum}"


def _matching(pattern: str, tidy: Callable[[str], str] = str.lower) -> Callable[[str], str]:
    def read(text: str) -> str:
        if not re.fullmatch(pattern, tidy(text), re.ASCII):
            raise ValueError
        return tidy(text)

    return read


def _list(read_item: Callable[[str], object], expected: str) -> _Reader:
    def read(text: str) -> tuple[object, ...]:
        items = [item.strip() for item in re.split(r"[,\n]", text) if item.strip()]
        if not items:
            raise ValueError
        return tuple(map(read_item, items))

    return read, f"{expected}, with commas between them"


def _folder(text: str) -> Path:
    return Path(expanduser(text))


def _existing_folder(text: str) -> Path:
    if not isdir(folder := _folder(text)):
        raise ValueError
    return folder


def _switch(text: str) -> bool:
    return _matching("true|yes|on|1|false|no|off|0")(text) in ("true", "yes", "on", "1")


def _redis_url(text: str) -> str:
    read_redis_url(text)
    return text


def _rate(text: str) -> Rate:
    pattern = rf"([1-9][0-9]{{0,8}}) ?(?:/|per) ?({'|'.join(_PERIODS)})"
    if not (match := re.fullmatch(pattern, text.lower())):
        raise ValueError
    return Rate(int(match[1]), match[2])


_origin = _matching(
    r"\*|[a-z][a-z\d+.-]*://[\w.:\[\]-]+", lambda text: text.lower().removesuffix("/")
)

_REDIS_URLS = (
    "a URL such as redis://:password@host:6379/0 or redis+sentinel://host,host/primary, "
    "percent-encoded"
)

_READERS: dict[str, _Reader] = {
    "redis_url": (_redis_url, _REDIS_URLS),
    "require_redis": (_switch, "true or false"),
    "data_dir": (_folder, "a folder"),
    "rulebooks_dir": (_existing_folder, "a folder that exists"),
    "game_ttl_seconds": _number(1, 100 * 365 * 24 * 3600),
    "max_events_per_game": _number(1, 1_000_000),
    "max_streams": _number(0, 1_000_000),
    "max_streams_per_client": _number(1, 1_000_000),
    "heartbeat_seconds": _number(1, 3600),
    "max_body_bytes": _number(1, 1024**3),
    "max_buffered_bytes": _number(1, 1024**4),
    "cache_bytes": _number(1, 1024**4),
    "max_connections": _number(2, 1_000_000),
    "client_timeout_seconds": _number(1, 3600),
    "idle_timeout_seconds": _number(1, 3600),
    "api_keys": _list(_matching(r"[!-~]+", str), "keys in ASCII without spaces"),
    "rate_limit": _list(_rate, "rates such as 50/second or 1200/minute"),
    "trusted_proxies": _list(ip_network, "addresses or networks such as 10.0.0.0/8"),
    "cors_origins": _list(_origin, "* or origins such as https://app.example.com"),
    "log_level": (_matching("debug|info|warning|error"), "debug, info, warning or error"),
}
