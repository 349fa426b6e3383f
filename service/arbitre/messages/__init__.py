"""Phrases into sentences, from the French and English catalogues."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache

import orjson

from arbitre.core.names import NO_NAMES, Names
from arbitre.core.phrases import Phrase
from arbitre.core.seats import SEATS
from arbitre.messages.catalogue import Catalogue
from arbitre.messages.named import NamedCatalogue
from arbitre.messages.vocabulary import VOCABULARIES, reworded
from arbitre.pacing import paced

LANGUAGES = ("en", "fr")

_SHEET_LISTS = ("deals", "faults", "awards")
_LONG_LIST = 3  # One deal may have hundreds of findings.


def in_vocabulary(language: str, vocabulary: str) -> str:
    """A language in a table's own words, which the functions here take in place of a plain one."""
    return f"{language}/{vocabulary}" if vocabulary in VOCABULARIES.get(language, ()) else language


@cache
def catalogue(language: str) -> Catalogue:
    plain, _, vocabulary = language.partition("/")
    if vocabulary:
        return reworded(catalogue(plain), VOCABULARIES[plain][vocabulary])
    return Catalogue(language)


@cache
def translator(language: str) -> Callable[[Phrase], str]:
    """Turns a phrase into a sentence. It is cached, as the same score lines keep coming back."""
    return lru_cache(maxsize=4096)(catalogue(language).sentence)


def named_translator(language: str, names: Names) -> Callable[[Phrase], str]:
    """Most sentences name nobody, and come from the shared cache. No table's names are kept."""
    plain = translator(language)
    if not any(names):
        return plain
    names_a_seat, named = _seat_words(language).search, None

    def sentence(phrase: Phrase) -> str:
        nonlocal named
        if not names_a_seat(text := plain(phrase)):
            return text
        named = named or NamedCatalogue(catalogue(language), names)
        return named.sentence(phrase)

    return sentence


@cache
def _seat_words(language: str) -> re.Pattern[str]:
    """A side is called by its two seats, so this finds sides too."""
    return re.compile("|".join(catalogue(language).format_field(seat, "seat") for seat in SEATS))


def render_json(content: object, language: str, names: Names = NO_NAMES) -> bytes:
    """JSON in which each phrase is written out as a sentence."""
    return orjson.dumps(content, default=named_translator(language, names))


def render_items(items: Iterable[object], language: str, names: Names = NO_NAMES) -> bytes:
    """What goes between the brackets of a list, which may be long: it is written with pauses."""
    sentence, text = named_translator(language, names), bytearray()
    for each in paced(items):
        text += b"," if text else b""
        text += orjson.dumps(each, default=sentence)
    return bytes(text)


def with_names(content: Mapping[str, object], language: str, names: Names) -> dict[str, object]:
    """Part of an answer, with its sentences already written if they use names or own words.

    So are those of a sheet's long lists, with pauses.
    """
    content = dict(content)
    for field in _SHEET_LISTS:
        if isinstance(lines := content.get(field), list) and len(lines) > _LONG_LIST:
            content[field] = [orjson.Fragment(render_items(lines, language, names))]
    if not any(names) and language in LANGUAGES:
        return content
    sentence = named_translator(language, names)
    return {
        field: orjson.Fragment(orjson.dumps(value, default=sentence))
        if value and isinstance(value, dict | list | tuple | Phrase)
        else value
        for field, value in content.items()
    }


def render_compact_json(content: object, language: str) -> bytes:
    """``render_json`` for results kept in memory: a copy, without orjson's oversized buffer."""
    return bytes(memoryview(render_json(content, language)))
