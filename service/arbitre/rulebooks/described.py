"""A preset, as a settings screen needs it."""

from collections.abc import Iterator
from typing import Any

from arbitre.core.fold import Game
from arbitre.core.phrases import say
from arbitre.core.reports import Report
from arbitre.core.rulesets import Ruleset
from arbitre.rulebooks import resolve, rulebooks


def presets_of(game: Game[Any, Any, Any]) -> list[str]:
    """The ids of a game's presets, the default first."""
    ids = [preset for preset, book in rulebooks().items() if book["game"] == game.name]
    return sorted(ids, key=lambda preset: preset != game.default_rulebook)


def described(game: Game[Any, Any, Any], preset: str) -> Report:
    book = rulebooks()[preset]
    return {
        "id": preset,
        "game": game.name,
        "default": preset == game.default_rulebook,
        "title": say(f"ruleset.{preset}.title"),
        "source": {
            "evidence": book["evidence"],
            "url": book.get("url"),
            "description": say(f"ruleset.{preset}.source"),
        },
        "options": list(_options(resolve(game, preset), book["options"])),
    }


def _options(rules: Ruleset, entries: dict[str, Any]) -> Iterator[Report]:
    for name, allowed in rules.options().items():
        group = rules.group_of(name)
        cited, reason = rules.cited(name), entries[name].get("assumed")
        option = {
            "name": name,
            "label": say(f"{rules.game}.option.{name}.label"),
            "group": group,
            "group_label": say(f"option_group.{group}"),
            "value": cited.value,
            "meaning": rules.meaning(name, cited.value),
            "clause": cited.clause,
            "assumed": reason is not None,
            "assumption": reason and say(f"assumed.{reason}"),
        }
        if allowed.choices:
            option["type"] = "switch" if isinstance(cited.value, bool) else "choice"
            option["choices"] = [
                {"value": choice, "label": rules.meaning(name, choice)}
                for choice in allowed.choices
            ]
        else:
            option["type"] = "number"
            option |= {"minimum": allowed.minimum, "maximum": allowed.maximum, "step": allowed.step}
        yield option
