"""The rulebooks that ship as TOML files, and a table's house rules on top of them."""

import tomllib
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from arbitre.core.fold import Game, RulesT
from arbitre.core.phrases import Phrase, quoted, say
from arbitre.core.rulesets import HOUSE_RULE, Allowed, Cited, Ruleset


class BadRules(Exception):
    """``option`` is the house rule at fault, or None when the preset's name is."""

    def __init__(self, reason: Phrase, option: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.option = option


@cache
def rulebooks() -> dict[str, dict[str, Any]]:
    """Every preset's file, by id."""
    return {
        path.name.removesuffix(".toml"): tomllib.loads(path.read_text("utf-8"))
        for path in sorted(files(__name__).iterdir(), key=str)
        if path.name.endswith(".toml")
    }


def resolve(
    game: Game[RulesT, Any, Any],
    name: str | None = None,
    house_rules: Mapping[str, Any] | None = None,
) -> RulesT:
    """The rules that a request asks for."""
    shape: Any = game.rules
    rules: RulesT = _preset(shape, name or game.default_rulebook)
    if house_rules:
        options = game.rules.options()
        checked = sorted((key, _checked(options, key, house_rules[key])) for key in house_rules)
        rules = _with_house_rules(rules, tuple(checked))
    return rules


@lru_cache(maxsize=64)
def _preset(shape: type[Ruleset], name: str) -> Any:
    known = [each for each, book in rulebooks().items() if book["game"] == shape.game]
    preset = name.strip().lower()
    if preset not in known:
        raise BadRules(say("rules.unknown_preset", text=quoted(name), known=tuple(known)))
    options = shape.options()
    cited = {
        option: Cited(
            _checked(options, option, entry["value"]),
            entry["clause"],
            "assumed" if "assumed" in entry else "text",
        )
        for option, entry in rulebooks()[preset].get("options", {}).items()
    }
    return shape.build(preset, cited)


@lru_cache(maxsize=256)
def _with_house_rules(preset: Ruleset, house_rules: tuple[tuple[str, Any], ...]) -> Any:
    overrides: dict[str, Any] = {
        option: Cited(value, HOUSE_RULE, "house_rule")
        for option, value in house_rules
        # A settings screen sends every option back. What the text already says keeps its clause.
        if preset.cited(option).value != value or preset.cited(option).source != "text"
    }
    values = {option: preset.cited(option) for option in preset.options()}
    rules = preset.build(preset.id, values | overrides)
    for options, reason in rules.clashes():
        raise BadRules(reason, next(option for option in options if option in overrides))
    return rules


def _checked(options: Mapping[str, Allowed], option: str, value: object) -> Any:
    if option not in options:
        nearest = get_close_matches(option[:80].lower(), options, n=1, cutoff=0.5)
        key = "rules.unknown_option_near" if nearest else "rules.unknown_option"
        raise BadRules(say(key, text=quoted(option), nearest=tuple(nearest)), option)
    allowed = options[option]
    text = str(value).strip().lower()
    if allowed.choices:
        names = {str(choice).lower(): choice for choice in allowed.choices}
        if value is not None and text in names:
            return names[text]
        raise BadRules(say("rules.bad_choice", option=option, choices=tuple(names)), option)
    digits = text.removesuffix(".0")
    if (
        digits.isdecimal()
        and len(digits) < 10
        and allowed.minimum <= int(digits) <= allowed.maximum
    ):
        if int(digits) % allowed.step:
            raise BadRules(say("rules.bad_step", option=option, step=allowed.step), option)
        return int(digits)
    reason = say("rules.bad_number", option=option, least=allowed.minimum, most=allowed.maximum)
    raise BadRules(reason, option)
