"""Sentences that call players and teams by their names."""

import re

from arbitre.core.names import Names
from arbitre.core.seats import SIDES
from arbitre.messages.catalogue import Catalogue

_VOWEL = re.compile("[aeiouàâäéèêëîïôöùûüœ]", re.IGNORECASE)


class NamedCatalogue(Catalogue):
    """A name is only ever a value, never part of a template, so it stays text."""

    def __init__(self, plain: Catalogue, names: Names) -> None:
        vars(self).update(vars(plain))
        self._words: dict[str, dict[str, str]] = {}
        players: dict[str, str] = {str(seat): name for seat, name in names.players.items()}
        sides = {
            str(side): names.teams.get(side)
            or self._fill("list.and", first=players[side[0]], last=players[side[1]])
            for side in SIDES
            if side in names.teams or set(side) <= players.keys()
        }
        owners = {
            seat: self._fill("term.of_vowel" if _VOWEL.match(name) else "term.of_name", name=name)
            for seat, name in players.items()
        }
        self._words = {"seat": players, "of_seat": owners, "side": sides}
        self._names = (*players.values(), *sides.values())

    def _capitalised(self, text: str) -> str:
        return text if text.startswith(self._names) else super()._capitalised(text)

    def format_field(self, value: object, format_spec: str) -> str:
        name = self._words.get(format_spec, {}).get(value) if isinstance(value, str) else None
        return name or super().format_field(value, format_spec)
