"""Numbers that each worker keeps and any of them can add up, in memory that they share.

prometheus_client's own way is a file for each worker. A full temporary folder then kills the
workers, and a cleaned one loses their counts.
"""

import mmap
from collections import defaultdict
from collections.abc import Iterator

# A metric's name, then the values of its labels. No part has a tab or a line break.
Series = tuple[str, ...]

_MAX_SERIES = 16_384
_VALUE_BYTES = 8 * (_MAX_SERIES + 1)
_NAME_BYTES = 128 * _MAX_SERIES


class Table:
    """One worker's numbers: a value for each series, then their names, one a line.

    Only that worker writes. The system gives it memory as it is used.
    """

    def __init__(self) -> None:
        self._memory = mmap.mmap(-1, _VALUE_BYTES + _NAME_BYTES)
        self._values = memoryview(self._memory)[:_VALUE_BYTES].cast("d")
        self._rows: dict[Series, int] = {}

    def add(self, series: Series, amount: float = 1) -> None:
        row = self._rows.get(series)
        self._values[self._row(series) if row is None else row] += amount

    def reset(self, series: Series) -> None:
        if series in (names := self._names()):
            self._values[names.index(series)] = 0

    def items(self) -> Iterator[tuple[Series, float]]:
        return zip(self._names(), self._values, strict=False)

    def _row(self, series: Series) -> int:
        if not self._rows:
            # A worker that replaces another goes on from its counts.
            self._rows = {name: row for row, name in enumerate(self._names())}
        if series not in self._rows:
            line, start = "\t".join(series).encode() + b"\n", self._end_of_names()
            if len(self._rows) >= _MAX_SERIES or start + len(line) >= len(self._memory):
                return _MAX_SERIES  # A spare value, which nobody reads.
            self._memory[start : start + len(line)] = line
            self._rows[series] = len(self._rows)
        return self._rows[series]

    def _end_of_names(self) -> int:
        """Just past the last whole line: another process may be half-way through the next."""
        unused = self._memory.find(b"\0", _VALUE_BYTES)
        return self._memory.rfind(b"\n", _VALUE_BYTES, unused) + 1 or _VALUE_BYTES

    def _names(self) -> list[Series]:
        lines = self._memory[_VALUE_BYTES : self._end_of_names()].decode().splitlines()
        return [tuple(line.split("\t")) for line in lines]


class Counters:
    """The tables of all workers, and the one that this process writes to."""

    def __init__(self) -> None:
        self.own = Table()
        self.tables = [self.own]

    def make_room_for(self, workers: int) -> None:
        """Call it before any worker is forked, so that each sees the tables of all."""
        self.tables = [Table() for _ in range(workers)]

    def totals(self) -> dict[Series, float]:
        totals: dict[Series, float] = defaultdict(float)
        for table in self.tables:
            for series, value in table.items():
                totals[series] += value
        return dict(totals)


COUNTERS = Counters()
# The one number that goes down too, and that ends with its worker.
OPEN_STREAMS: Series = ("open_streams",)
