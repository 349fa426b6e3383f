"""A file's text, kept in pieces and looked through with pauses.

As one string it could not be made with pauses, and one emoji would make it four bytes a character.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate

from arbitre.core.fold import Pause

BLOCK = 50_000


class LongText:
    """Places count from the start of the whole text, wherever its pieces were cut."""

    def __init__(self, pieces: Iterable[str], pause: Pause) -> None:
        self._pieces = list(pieces)
        self._starts = [0, *accumulate(map(len, self._pieces))]
        self._pause = pause
        self.length = self._starts[-1]
        self._searched = "", 0

    def parts(self, start: int, end: int) -> Iterator[str]:
        """The text from ``start`` to ``end``, a piece at a time."""
        index = bisect_right(self._starts, start) - 1
        while index < len(self._pieces) and (at := self._starts[index]) < end:
            yield self._pieces[index][max(0, start - at) : end - at]
            index += 1

    def between(self, start: int, end: int) -> str:
        """For a short stretch."""
        return "".join(self.parts(start, end))

    def find(self, character: str, start: int, end: int) -> int:
        """Its first place; or else ``end``, or the end of the text."""
        index = bisect_right(self._starts, start) - 1
        while index < len(self._pieces) and (at := self._starts[index]) < end:
            if (found := self._pieces[index].find(character, max(0, start - at), end - at)) >= 0:
                return at + found
            index += 1
            self._pause()
        return min(end, self.length)

    def count(self, sought: str, start: int, end: int) -> int:
        total = 0
        for at in range(start, end, BLOCK):
            total += self.between(at, min(end, at + BLOCK + len(sought) - 1)).count(sought)
            self._pause()
        return total

    def search(self, pattern: re.Pattern[str], start: int, end: int) -> int | None:
        """The place of the first match that is shorter than a block."""
        for at in range(start, end, BLOCK):
            text, offset = self._around(at)
            if match := pattern.search(text, at - offset, min(end, at + 2 * BLOCK) - offset):
                return offset + match.start()
            self._pause()
        return None

    def _around(self, at: int) -> tuple[str, int]:
        """Two blocks or more from here, and their place. Kept for the next search."""
        text, offset = self._searched
        if at < offset or min(at + 2 * BLOCK, self.length) > offset + len(text):
            self._searched = self.between(at, at + 3 * BLOCK), at
        return self._searched
