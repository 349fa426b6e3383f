"""The check of one option's value, whether it comes from a file or from a house rule."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches

from arbitre.core.phrases import Phrase, quoted, say
from arbitre.core.rulesets import Allowed, OptionValue


class BadRules(Exception):
    """``option`` is the option at fault, or None when the rulebook's name is."""

    def __init__(self, reason: Phrase, option: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.option = option


def checked_value(options: Mapping[str, Allowed], option: str, value: object) -> OptionValue:
    """The value in its canonical form: ``"1500"`` is 1500, and ``"Never"`` is ``"never"``."""
    if option not in options:
        nearest = _nearest(option[:80].lower(), options)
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


def _nearest(typed: str, options: Collection[str]) -> list[str]:
    """The option that is this name misspelt, or else the shortest that has all of its words."""
    if misspelt := get_close_matches(typed, options, n=1, cutoff=0.75):
        return misspelt
    words = set(re.split(r"[\W_]+", typed))
    return sorted((each for each in options if words <= set(each.split("_"))), key=len)[:1]
