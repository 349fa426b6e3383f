"""One rulebook's file: its TOML, read key by key so that each fault names its key."""

import codecs
import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import TypeVar, get_args

from arbitre.core.phrases import Phrase, quoted, say
from arbitre.messages import LANGUAGES, catalogue, translator
from arbitre.rulebooks.library import Evidence, Prose

T = TypeVar("T", bound=str)

_KEYS = ("game", "extends", "title", "source", "evidence", "url", "options")
_OPTION_KEYS = ("value", "clause", "assumed")
_EVIDENCE: tuple[Evidence, ...] = get_args(Evidence)


class BadRulebook(Exception):
    """Its text is one line, which names the file and the key."""

    def __init__(self, path: Path, key: str, reason: str | Phrase) -> None:
        words = reason if isinstance(reason, str) else translator("en")(reason)
        line = ": ".join(filter(None, (str(path), key, words)))
        super().__init__("".join(each if each.isprintable() else repr(each)[1:-1] for each in line))


@dataclass(frozen=True)
class OptionEntry:
    value: object  # Checked once the game is known.
    clause: str
    assumed: Prose | None


class RulebookFile:
    """What a file says by itself, before `extends` fills in the rest."""

    def __init__(self, path: Path, games: Collection[str]) -> None:
        self.path = path
        top = self._table("", self._parsed(), _KEYS)
        self.game = self._choice("game", top["game"], games) if "game" in top else None
        self.extends = self._text("extends", top["extends"]) if "extends" in top else None
        self.title = self._prose("title", top["title"]) if "title" in top else None
        self.source = self._prose("source", top["source"]) if "source" in top else None
        self.url = self._text("url", top["url"]) if "url" in top else None
        self.evidence = (
            self._choice("evidence", top["evidence"], _EVIDENCE) if "evidence" in top else None
        )
        entries = top.get("options", {})
        if not isinstance(entries, dict):
            raise self.fault("options", "This must be a table, under the line [options].")
        self.options = {name: self._option(name, entry) for name, entry in entries.items()}

    def fault(self, key: str, reason: str | Phrase) -> BadRulebook:
        return BadRulebook(self.path, key, reason)

    def _parsed(self) -> object:
        try:
            raw = self.path.read_bytes()
            # Notepad may start a file with a byte order mark, in UTF-8 or in UTF-16.
            wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            return tomllib.loads(raw.decode("utf-16" if wide else "utf-8-sig"))
        except OSError as error:
            raise self.fault("", f"The file cannot be read. {error.strerror}.") from None
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise self.fault("", f"Line {line} is not UTF-8. Save the file as UTF-8.") from None
        except ValueError as error:
            raise self.fault("", f"This is not valid TOML. {error}.") from None

    def _option(self, name: str, given: object) -> OptionEntry:
        key = f"options.{name}"
        if name in _KEYS:
            raise self.fault(key, "This key goes above the line [options].")
        if not isinstance(given, dict):
            raise self.fault(key, 'Write an option as { value = 1500, clause = "Art. 4" }.')
        entry = self._table(f"{key}.", given, _OPTION_KEYS)
        for needed in ("value", "clause"):
            if needed not in entry:
                raise self.fault(f"{key}.{needed}", "This key is missing.")
        clause = str(entry["clause"]) if type(entry["clause"]) is int else entry["clause"]
        assumed = self._reason(f"{key}.assumed", entry["assumed"]) if "assumed" in entry else None
        return OptionEntry(entry["value"], self._text(f"{key}.clause", clause), assumed)

    def _reason(self, key: str, value: object) -> Prose:
        """The name of one of the catalogues' stock reasons, or else the file's own words."""
        stock = f"assumed.{value}"
        return say(stock) if stock in catalogue("en").messages else self._prose(key, value)

    def _prose(self, key: str, value: object) -> Prose:
        """One string, or one for each language. A language that is left out gets the other's."""
        if not isinstance(value, dict) or not value:
            return dict.fromkeys(LANGUAGES, self._text(key, value))
        table = self._table(f"{key}.", value, LANGUAGES)
        given = {name: self._text(f"{key}.{name}", each) for name, each in table.items()}
        return dict.fromkeys(LANGUAGES, next(iter(given.values()))) | given

    def _table(self, prefix: str, value: object, known: Collection[str]) -> Mapping[str, object]:
        assert isinstance(value, dict)
        for name in value:
            if name not in known:
                nearest = get_close_matches(name.lower(), known, n=1)
                advice = f"Did you mean {nearest[0]}?" if nearest else f"Use {', '.join(known)}."
                raise self.fault(prefix + name, f"There is no such key. {advice}")
        return value

    def _text(self, key: str, value: object) -> str:
        if not isinstance(value, str) or not value.strip():
            raise self.fault(key, "This must be some text, in quotes.")
        return value.strip()

    def _choice(self, key: str, value: object, choices: Collection[T]) -> T:
        for choice in choices:
            if choice == self._text(key, value).lower():
                return choice
        raise self.fault(key, say("invalid.choice", text=quoted(value), choices=tuple(choices)))
