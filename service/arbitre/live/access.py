"""A game's id and tokens: how they are made, and how a token is checked."""

import hmac
import re
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from hashlib import sha256
from secrets import token_hex
from typing import Literal, NamedTuple

from arbitre.live.refusals import KeyReused, WrongToken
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


def role_of(token: str, scorer_digests: Iterable[str], spectator_digest: str) -> Role:
    given = digest(token)
    scorer = any(hmac.compare_digest(given, each) for each in scorer_digests)
    spectator = hmac.compare_digest(given, spectator_digest)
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


def derived_token(key: str, purpose: str) -> str:
    """The same for the same key and purpose, and no clue to the key or to any other token."""
    return urlsafe_b64encode(_mixed(key, purpose)[:24]).decode()


def _mixed(key: str, purpose: str) -> bytes:
    return hmac.digest(key.encode(), purpose.encode(), "sha256")


def _derived(secret: str, seed: str) -> Credentials:
    game, *tokens = (f"{part}\n{secret}" for part in Credentials._fields)
    return Credentials(
        _mixed(seed, game)[:16].hex(), *(derived_token(seed, each) for each in tokens)
    )
