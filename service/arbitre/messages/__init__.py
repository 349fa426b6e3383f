"""Phrases into sentences, from the French and English catalogues."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

import orjson

from arbitre.core.phrases import Phrase
from arbitre.messages.catalogue import Catalogue

LANGUAGES = ("en", "fr")


@cache
def catalogue(language: str) -> Catalogue:
    return Catalogue(language)


@cache
def translator(language: str) -> Callable[[Phrase], str]:
    """A few hundred score lines make up most of what is ever said, so sentences are kept."""
    return lru_cache(maxsize=4096)(catalogue(language).sentence)


def render_json(report: Any, language: str) -> bytes:
    """A report as JSON, each of its phrases written out."""
    return orjson.dumps(report, default=translator(language))


def render_compact_json(report: Any, language: str) -> bytes:
    """The same, for holding many at once: orjson's own buffer is much larger than its text."""
    return bytes(memoryview(render_json(report, language)))
