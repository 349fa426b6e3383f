"""Random choices that are the same for a seed on every version of Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Built on ``random()`` alone: Python promises its sequence, and not that of ``shuffle``."""

    def __init__(self, seed: str) -> None:
        self._next = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self._next() * limit)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._next())
