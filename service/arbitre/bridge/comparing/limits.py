"""What the scoring routes accept, and so what an imported traveller must keep to."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

T = TypeVar("T")

HIGHEST_SCORE = 7600  # Thirteen down, redoubled and vulnerable.
MAX_NAME_LENGTH = 120
MAX_MATCH_BOARDS = 256
MAX_OUTCOMES = 10
MAX_PENALTIES = 1000
MAX_RESULTS = 20_000


class Pacer(Protocol):
    """Wraps each long loop, so that the caller can let other work run during it."""

    def __call__(self, items: Iterable[T], /) -> Iterable[T]: ...
