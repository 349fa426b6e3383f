"""The options with which a director settles how an event is read, such as ``reading_7_by_e``.

An option names the event and the alternatives, so it means the same however the record goes on.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from arbitre.core.events import Choice, Event

_PLAIN = "plain"
_THEN = "_then_"
_OPTION = re.compile(r"reading_([1-9][0-9]{0,5})_(\w+)")


class Settled(NamedTuple):
    """How the director reads one event."""

    event: int  # Its index in the record.
    names: tuple[str, ...]  # Of the alternatives, in lower case. Empty for the plain reading.


def option_for(event: int, names: Sequence[str]) -> str:
    return f"reading_{event + 1}_{_THEN.join(names).lower() or _PLAIN}"


def settled_by(event: Event) -> Settled | None:
    match = _OPTION.fullmatch(event.option.lower()) if isinstance(event, Choice) else None
    if not match:
        return None
    names = () if match[2] == _PLAIN else tuple(match[2].split(_THEN))
    return Settled(int(match[1]) - 1, names)
