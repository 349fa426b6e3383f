"""Reads ``ARBITRE_REDIS_URL``: one server, several nodes of a cluster, or Sentinels."""

import re
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

_SENTINEL_PORT = 26379
_URL = re.compile(
    r"(?P<scheme>rediss?)(?P<sentinel>\+sentinel)?://(?P<login>[^/?#]*@)?(?P<hosts>[^/?#]+)"
    r"(?(sentinel)/(?P<primary>[^/?#]+))(?P<db>/\d*)?(?:\?(?P<query>[^#]*))?(?:#.*)?"
)
_OPTION = r"db=\d+|(username|password|client_name|ssl_\w+)=.+"
_SENTINEL_OPTION = r"sentinel_(username|password)=.+"


@dataclass(frozen=True, repr=False)
class RedisUrl:
    scheme: str
    hosts: tuple[str, ...]
    # "user:password@", or nothing.
    login: str = ""
    db: str = ""
    options: tuple[str, ...] = ()
    # The name that Sentinels know the primary by. With one, ``hosts`` are those Sentinels.
    primary: str | None = None
    sentinel_options: tuple[str, ...] = ()

    def of_server(self, host: str) -> str:
        """One server's URL, as redis-py reads it."""
        return f"{self.scheme}://{self.login}{host}{self.db}?{'&'.join(self.options)}"

    def of_sentinel(self, host: str) -> str:
        """A Sentinel has its own login, and the same TLS options as the servers."""
        tls = [option for option in self.options if option.startswith("ssl_")]
        login = [option.removeprefix("sentinel_") for option in self.sentinel_options]
        port = "" if urlsplit(f"//{host}").port else f":{_SENTINEL_PORT}"
        return f"{self.scheme}://{host}{port}?{'&'.join(tls + login)}"


def read_redis_url(text: str) -> RedisUrl:
    """Raises ``ValueError`` at once for what redis-py would trip over when it first connects."""
    if (url := urlsplit(text) if text.startswith("unix:") else None) and url.path:
        return RedisUrl("unix", (url.netloc + url.path,), options=_options(url.query, _OPTION))
    # "$(" is a reference to a secret that Kubernetes could not fill in.
    if not (match := _URL.fullmatch(text)) or "$(" in text:
        raise ValueError
    hosts = tuple(host.strip() for host in match["hosts"].split(","))
    for host in hosts:
        address = urlsplit(f"//{host}")
        if not address.hostname or address.port == 0:
            raise ValueError
    allowed = f"{_OPTION}|{_SENTINEL_OPTION}" if match["sentinel"] else _OPTION
    options = _options(match["query"] or "", allowed)
    for_sentinels = tuple(option for option in options if option.startswith("sentinel_"))
    return RedisUrl(
        scheme=match["scheme"],
        hosts=hosts,
        login=match["login"] or "",
        db=match["db"] or "",
        options=tuple(option for option in options if option not in for_sentinels),
        primary=unquote(match["primary"]) if match["sentinel"] else None,
        sentinel_options=for_sentinels,
    )


def _options(query: str, allowed: str) -> tuple[str, ...]:
    options = tuple(filter(None, query.split("&")))
    if not all(re.fullmatch(allowed, option, re.IGNORECASE) for option in options):
        raise ValueError
    return options
