"""The listener for a store that cannot notify: SQLite, or a Redis user with no channels."""

import time
from collections.abc import Callable, Collection, Mapping, Set


class Poller:
    """Asks how far each watched game has got, once for all of a worker's streams."""

    def __init__(self, lengths: Callable[[Set[str]], Mapping[str, int]], seconds: float) -> None:
        self._lengths = lengths
        self._seconds = seconds
        self._seen: dict[str, int | None] = {}

    def poll(self, games: Set[str]) -> Collection[str]:
        time.sleep(self._seconds)
        before, self._seen = self._seen, {**dict.fromkeys(games), **self._lengths(games)}
        return [game for game, length in self._seen.items() if before.get(game, -1) != length]

    def close(self) -> None:
        self._seen = {}
