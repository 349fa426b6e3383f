"""Looking through a long text a block at a time, with a pause after each."""

import re
from collections.abc import Iterator

from arbitre.core.fold import Pause

BLOCK = 50_000


def blocks(text: str, start: int, end: int, pause: Pause) -> Iterator[slice]:
    """Each ends just before a line break, or else where the text does."""
    while start < end:
        stop = text.find("\n", start + BLOCK, end)
        stop = end if stop < 0 else stop
        yield slice(start, stop)
        start = stop
        pause()


def count(text: str, sought: str, start: int, end: int, pause: Pause) -> int:
    if end - start <= BLOCK:
        return text.count(sought, start, end)
    total = 0
    for at in range(start, end, BLOCK):
        total += text.count(sought, at, min(end, at + BLOCK + len(sought) - 1))
        pause()
    return total


def search(
    pattern: re.Pattern[str], text: str, start: int, end: int, pause: Pause
) -> re.Match[str] | None:
    """The first match that is shorter than a block."""
    for at in range(start, end, BLOCK):
        if match := pattern.search(text, at, min(end, at + 2 * BLOCK)):
            return match
        pause()
    return None
