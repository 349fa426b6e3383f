"""Phrases into sentences, from the French and English catalogues."""

from collections.abc import Callable
from functools import cache, lru_cache

import orjson

from arbitre.core.phrases import Phrase
from arbitre.messages.catalogue import Catalogue

LANGUAGES = ("en", "fr")


@cache
def catalogue(language: str) -> Catalogue:
    return Catalogue(language)


@cache
def translator(language: str) -> Callable[[Phrase], str]:
    """Turns a phrase into a sentence. It is cached, as the same score lines keep coming back."""
    return lru_cache(maxsize=4096)(catalogue(language).sentence)


def render_json(content: object, language: str) -> bytes:
    """JSON in which each phrase is written out as a sentence."""
    return orjson.dumps(content, default=translator(language))


def render_compact_json(content: object, language: str) -> bytes:
    """``render_json`` for results kept in memory: a copy, without orjson's oversized buffer."""
    return bytes(memoryview(render_json(content, language)))
