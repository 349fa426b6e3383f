"""What a rule wants said, in no language: a catalogue key and its values."""

from collections.abc import Hashable
from typing import NamedTuple

SPEECH = "speech"
_MAX_QUOTE_LENGTH = 40


class Phrase(NamedTuple):
    """Stands anywhere in a report, and becomes a sentence when the report is written out."""

    key: str
    values: tuple[tuple[str, Hashable], ...] = ()


def say(key: str, /, **values: Hashable) -> Phrase:
    """Values are codes, numbers, phrases or tuples of them. ``count`` picks the plural."""
    return Phrase(key, tuple(values.items()))


def speech(*sentences: Phrase) -> Phrase:
    """Several whole sentences, read one after the other."""
    return sentences[0] if len(sentences) == 1 else say(SPEECH, sentences=sentences)


def first_sentence(phrase: Phrase) -> Phrase:
    sentences = dict(phrase.values).get("sentences") if phrase.key == SPEECH else None
    return first_sentence(sentences[0]) if isinstance(sentences, tuple) and sentences else phrase


def quoted(value: object) -> str:
    """A caller's value, cut short enough to show back in a sentence."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    text = "null" if value is None else str(value)
    return text if len(text) <= _MAX_QUOTE_LENGTH else text[:_MAX_QUOTE_LENGTH] + "…"
