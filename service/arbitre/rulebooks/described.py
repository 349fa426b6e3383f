"""A rulebook, as a settings screen needs it."""

from typing import Literal, NotRequired, TypedDict

from arbitre.core.phrases import Phrase, say
from arbitre.core.rulesets import Allowed, OptionValue
from arbitre.messages import catalogue
from arbitre.rulebooks.library import Evidence, Prose, Rulebook


class DescribedChoice(TypedDict):
    value: OptionValue
    label: Phrase


class DescribedOption(TypedDict):
    name: str
    label: Phrase
    group: str
    group_label: Phrase
    value: OptionValue
    meaning: Phrase
    clause: str
    assumed: bool
    assumption: Phrase | str | None
    type: Literal["choice", "switch", "number"]
    choices: NotRequired[list[DescribedChoice]]
    minimum: NotRequired[int]
    maximum: NotRequired[int]
    step: NotRequired[int]


class DescribedSource(TypedDict):
    evidence: Evidence
    url: str | None
    description: Phrase | str


class DescribedRulebook(TypedDict):
    id: str
    game: str
    default: bool
    title: Phrase | str
    source: DescribedSource
    options: NotRequired[list[DescribedOption]]


def described(book: Rulebook, language: str, *, brief: bool) -> DescribedRulebook:
    description: DescribedRulebook = {
        "id": book.rules.id,
        "game": book.rules.game,
        "default": book.is_default,
        "title": _words(book.title, language),
        "source": {
            "evidence": book.evidence,
            "url": book.url,
            "description": _words(book.source, language),
        },
    }
    if not brief:
        options = book.rules.options().items()
        description["options"] = [_option(book, *option, language) for option in options]
    return description


def _words(prose: Prose, language: str) -> Phrase | str:
    """A file's own words go out as they are, never through a template."""
    return prose if isinstance(prose, Phrase) else prose[language]


def _group_label(game: str, group: str) -> Phrase:
    own = f"{game}.option_group.{group}"
    return say(own if own in catalogue("en").messages else f"option_group.{group}")


def _option(book: Rulebook, name: str, allowed: Allowed, language: str) -> DescribedOption:
    rules = book.rules
    cited, group, reason = rules.cited(name), rules.group_of(name), book.reasons.get(name)
    option: DescribedOption = {
        "name": name,
        "label": say(f"{rules.game}.option.{name}.label"),
        "group": group,
        "group_label": _group_label(rules.game, group),
        "value": cited.value,
        "meaning": rules.meaning(name, cited.value),
        "clause": cited.clause,
        "assumed": reason is not None,
        "assumption": _words(reason, language) if reason else None,
        "type": "number",
    }
    if allowed.choices:
        option["type"] = "switch" if isinstance(cited.value, bool) else "choice"
        option["choices"] = [
            {"value": choice, "label": rules.meaning(name, choice)} for choice in allowed.choices
        ]
    else:
        option.update({"minimum": allowed.minimum, "maximum": allowed.maximum})
        option["step"] = allowed.step
    return option
