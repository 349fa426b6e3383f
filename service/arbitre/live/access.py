"""A game's id and tokens: how they are made, and how a token is checked."""

import hmac
import re
from base64 import urlsafe_b64encode
from hashlib import sha256
from secrets import token_hex
from typing import Literal, NamedTuple

from arbitre.live.refusals import KeyReused, WrongToken
from arbitre.store.format import GameHeader
from arbitre.store.protocol import Store

Role = Literal["scorer", "spectator"]

GAME_ID = re.compile(r"[0-9a-f]{32}")
_SAFE_KEY_LENGTH = 22
_SAFE_KEY_VARIETY = 8
_WEAK_KEY_SECONDS = 600


class Retry(NamedTuple):
    """An idempotency key, and a digest of the request that it came with."""

    key: str
    request: str


class Caller(NamedTuple):
    service_key: str
    address: str


class Credentials(NamedTuple):
    id: str
    token: str
    spectator_token: str


def digest(text: str | bytes) -> str:
    """Tokens are random and long, so a fast hash is enough."""
    return sha256(text.encode() if isinstance(text, str) else text).hexdigest()


def role_of(header: GameHeader, token: str) -> Role:
    given = digest(token)
    scorer = hmac.compare_digest(given, header.token)
    spectator = hmac.compare_digest(given, header.spectator_token)
    if not (scorer or spectator):
        raise WrongToken
    return "scorer" if scorer else "spectator"


def fresh_credentials() -> Credentials:
    return _derived("", token_hex(32))


def repeatable_credentials(store: Store, retry: Retry, caller: Caller, seconds: int) -> Credentials:
    """The same for each retry of a creation, although the store never holds a token.

    They come from the caller's key, which is not stored, and a random seed, which never leaves the
    service. A key that could be guessed works only from one address, and not for long.
    """
    scope = [retry.key, caller.service_key]
    if len(retry.key) < _SAFE_KEY_LENGTH or len(set(retry.key)) < _SAFE_KEY_VARIETY:
        scope.append(caller.address)
        seconds = min(seconds, _WEAK_KEY_SECONDS)
    secret = "\n".join(scope)
    offer = f"{retry.request} {token_hex(32)}".encode()
    request, seed = store.claim(digest(f"creation\n{secret}"), offer, seconds).decode().split()
    if request != retry.request:
        raise KeyReused
    return _derived(secret, seed)


def _derived(secret: str, seed: str) -> Credentials:
    game, *tokens = (
        hmac.digest(seed.encode(), f"{part}\n{secret}".encode(), "sha256")
        for part in Credentials._fields
    )
    return Credentials(game[:16].hex(), *(urlsafe_b64encode(each[:24]).decode() for each in tokens))
