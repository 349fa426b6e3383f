"""A catalogue in a table's own words, such as "contre" for "coinche"."""

import re
import tomllib
from collections.abc import Mapping
from copy import copy
from importlib.resources import files

from arbitre.messages.catalogue import Catalogue

# By language, then by vocabulary: the catalogue's words and the table's.
VOCABULARIES: dict[str, dict[str, dict[str, str]]] = tomllib.loads(
    (files(__package__) / "vocabularies.toml").read_text("utf-8")
)


def reworded(plain: Catalogue, words: Mapping[str, str]) -> Catalogue:
    """The templates change, and never their values, so a name or a note stays as typed."""
    choices = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    pattern = re.compile(rf"(?:(?<![\w{{:/])|(?<=\bsur))(?:{choices})\b", re.IGNORECASE)

    def swap(found: re.Match[str]) -> str:
        word = words[found[0].lower()]
        return word.capitalize() if found[0][0].isupper() else word

    own = copy(plain)
    own.messages = {
        key: pattern.sub(swap, message)
        if isinstance(message, str)
        else {form: pattern.sub(swap, template) for form, template in message.items()}
        for key, message in plain.messages.items()
    }
    return own
