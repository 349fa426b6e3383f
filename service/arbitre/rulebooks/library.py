"""The rulebooks that one app knows, and the rules that a request asks for."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from arbitre.core.fold import Game, RulesT, SetupT
from arbitre.core.phrases import Phrase, quoted, say
from arbitre.core.results import ResultT
from arbitre.core.rulesets import HOUSE_RULE, Cited, OptionValue, Ruleset
from arbitre.rulebooks.values import BadRules, checked_value

# What a comparison calls a table's own rules, so no rulebook may have this id.
OWN_RULES = "house_rules"
MAX_ID_LENGTH = 80

Evidence = Literal["original", "digest", "transcription", "translation", "second_hand"]
# A sentence of the catalogues, or a file's own words by language.
Prose = Phrase | Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class Rulebook:
    rules: Ruleset
    is_default: bool
    title: Prose
    source: Prose
    evidence: Evidence
    url: str | None
    reasons: Mapping[str, Prose]  # Why each assumed option had to be assumed.


def rulebook_id(name: str) -> str:
    """Case does not matter, nor how a file system stores an accent."""
    return unicodedata.normalize("NFC", name.strip().lower())


class Rulebooks:
    def __init__(self, books: Iterable[Rulebook]) -> None:
        self._books = {book.rules.id: book for book in books}
        # Tables with the same house rules share one ruleset, and so whatever is derived from it.
        self._with_house_rules = lru_cache(maxsize=256)(_with_house_rules)

    def __iter__(self) -> Iterator[Rulebook]:
        return iter(self._books.values())

    def find(self, name: str) -> Rulebook | None:
        return self._books.get(name) or self._books.get(rulebook_id(name))

    def of_game(self, game: str) -> list[Rulebook]:
        """A game's rulebooks, the default first."""
        books = [book for book in self if book.rules.game == game]
        return sorted(books, key=lambda book: not book.is_default)

    def resolve(
        self,
        game: Game[RulesT, SetupT, ResultT],
        name: str | None = None,
        house_rules: Mapping[str, object] | None = None,
    ) -> RulesT:
        """The rules that a request asks for."""
        book = self.find(name or game.default_rulebook)
        if book is None or book.rules.game != game.name:
            known = tuple(each.rules.id for each in self if each.rules.game == game.name)
            raise BadRules(say("rules.unknown_preset", text=quoted(name), known=known))
        rules = book.rules
        if house_rules:
            options = rules.options()
            checked = ((key, checked_value(options, key, house_rules[key])) for key in house_rules)
            rules = self._with_house_rules(rules, tuple(sorted(checked)))
        assert isinstance(rules, game.rules)
        return rules


def _with_house_rules(base: Ruleset, house_rules: tuple[tuple[str, OptionValue], ...]) -> Ruleset:
    overrides = {
        option: Cited(value, HOUSE_RULE, "house_rule")
        for option, value in house_rules
        # A settings screen sends every option back. What the text already says keeps its clause.
        if base.cited(option).value != value or base.cited(option).source != "text"
    }
    values = {option: base.cited(option) for option in base.options()}
    rules = base.build(base.id, values | overrides)
    for options, reason in rules.clashes():
        raise BadRules(reason, next(option for option in options if option in overrides))
    return rules
