"""One language's messages, merged from the TOML files in its folder.

A message is a ``str.format`` template, or a table of ``zero``, ``one`` and ``other`` forms that
``count`` chooses from. A format spec names a table of words: ``{seat:seat}`` gives "West" from
``words.seat.W``. A tuple is listed with "and", or with "or" as in ``{cards:card|or}``.
``{NS:side_NS}`` names that side, in a message whose values are only its score.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from importlib.resources import files
from string import Formatter

from arbitre.core.calls import PASS, split_contract
from arbitre.core.phrases import SPEECH, Phrase

# A game that shares another's rules has its sentences too, but for those that it words itself.
_BORROWS_FROM = {"belote.": "coinche."}
_PLURAL_FORMS = {"zero", "one", "other"}
_BID = re.compile(r"(\d+|capot|generale)(\w*)")


# A template, or one for each plural form.
_Message = str | dict[str, str]
_Table = Mapping[str, "str | _Table"]


def _flattened(table: _Table, prefix: str = "") -> Iterator[tuple[str, _Message]]:
    """Each message of a TOML table, under its dotted key."""
    for name, entry in table.items():
        if isinstance(entry, str):
            yield prefix + name, entry
        elif "other" in entry and entry.keys() <= _PLURAL_FORMS:
            yield prefix + name, {form: str(template) for form, template in entry.items()}
        else:
            yield from _flattened(entry, f"{prefix}{name}.")


class Catalogue(Formatter):
    def __init__(self, language: str) -> None:
        self.messages: dict[str, _Message] = {}
        for path in (files(__package__) / language).iterdir():
            for key, message in _flattened(tomllib.loads(path.read_text("utf-8"))):
                if self.messages.setdefault(key, message) is not message:
                    raise ValueError(f"{key} is defined twice in {language}")
        for borrower, lender in _BORROWS_FROM.items():
            for key in [key for key in self.messages if key.startswith(lender)]:
                self.messages.setdefault(borrower + key.removeprefix(lender), self.messages[key])
        # French says "0 levée", English "0 tricks".
        self._singular = (0, 1, -1) if language == "fr" else (1, -1)

    def sentence(self, phrase: Phrase) -> str:
        if phrase.key == SPEECH and isinstance(sentences := phrase.values[0][1], tuple):
            return " ".join(map(self.sentence, sentences))
        return self._capitalised(self._fill(phrase.key, **dict(phrase.values)))

    def _capitalised(self, text: str) -> str:
        return text[:1].upper() + text[1:]

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Phrase):
            return self.sentence(value)
        if isinstance(value, tuple):
            spec, _, link = format_spec.partition("|")
            *first, last = [self.format_field(each, spec) for each in value] or [""]
            return (
                self._fill(f"list.{link or 'and'}", first=", ".join(first), last=last)
                if first
                else last
            )
        if not format_spec:
            return str(value)
        if format_spec.startswith("side_"):
            return self.format_field(format_spec.removeprefix("side_"), "side")
        if format_spec == "card" and isinstance(value, str):
            return self._fill("term.card", suit=value[0], rank=value[1])
        if format_spec == "contract":
            return self._contract(str(value))
        if format_spec in ("call", "coinche_call"):
            return self._call(str(value), format_spec)
        return self._fill(f"words.{format_spec}.{value}")

    def _contract(self, code: str) -> str:
        """A contract of any game: a suit alone, a bridge level from 1 to 7, or a coinche bid."""
        if code == PASS:
            return self._fill("term.passed_out")
        if not (match := _BID.match(code)):
            return self._fill(f"words.strain.{code}") if code else ""
        return self._call(code, "call" if len(match[1]) == 1 else "coinche_call")

    def _call(self, code: str, term: str) -> str:
        bid, doubling = split_contract(code)
        match = _BID.fullmatch(bid)
        if match is None:
            return self._fill(f"term.{term}.{doubling or PASS}")
        level, strain = match.groups()
        if not strain:
            text = level if level.isdigit() else self._fill(f"words.goal.{level}")
        elif level.isdigit():
            text = self._fill(f"term.{term}.bid", count=int(level), strain=strain)
        else:
            text = self._fill(f"term.{term}.{level}", strain=strain)
        doubled = "generale" if level == "generale" else "bid"  # Feminine, in French.
        return self._fill(f"term.{term}.{doubled}_{doubling}", bid=text) if doubling else text

    def _fill(self, key: str, /, **values: object) -> str:
        message = self.messages[key]
        if not isinstance(message, str):
            count = values["count"]
            if count == 0 and "zero" in message:
                message = message["zero"]
            else:
                message = message["one" if count in self._singular else "other"]
        return self.vformat(message, (), values) if "{" in message else message
