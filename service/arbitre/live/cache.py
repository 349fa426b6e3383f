"""What a worker keeps between requests, within a number of bytes."""

from collections import OrderedDict
from typing import Generic, TypeVar

from arbitre.store.locks import brief_lock

T = TypeVar("T")


class Cache(Generic[T]):
    """The entry put longest ago leaves first. The newest stays, even if it alone is too large."""

    def __init__(self, max_bytes: int) -> None:
        self.bytes = 0
        self._max_bytes = max_bytes
        self._entries: OrderedDict[str, tuple[T, int]] = OrderedDict()
        self._lock = brief_lock()

    def get(self, id: str) -> T | None:
        entry = self._entries.get(id)
        return entry[0] if entry else None

    def put(self, id: str, value: T, size: int) -> list[T]:
        """Returns the values that had to leave."""
        evicted = []
        with self._lock:
            self._remove(id)
            self._entries[id] = value, size
            self.bytes += size
            while self.bytes > self._max_bytes and len(self._entries) > 1:
                _, (oldest, freed) = self._entries.popitem(last=False)
                self.bytes -= freed
                evicted.append(oldest)
        return evicted

    def remove(self, id: str) -> None:
        with self._lock:
            self._remove(id)

    def _remove(self, id: str) -> None:
        if entry := self._entries.pop(id, None):
            self.bytes -= entry[1]
