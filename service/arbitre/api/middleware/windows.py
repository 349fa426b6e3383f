"""One rate, counted in this worker, at a cost that does not grow with the number of callers."""

import math
from collections import OrderedDict
from collections.abc import Hashable

from arbitre.settings import Rate

# About 15 MB. Past it, the caller whose window would end first starts afresh.
MAX_CALLERS = 50_000


class Windows:
    """Each caller's fixed window, which starts with its first request."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        # When each ends, and its count. All are as long, so the oldest ends first.
        self._open: OrderedDict[Hashable, tuple[float, int]] = OrderedDict()

    def __len__(self) -> int:
        return len(self._open)

    def count(self, caller: Hashable, now: float) -> int:
        """Count one request. Returns the seconds that its caller must wait, or 0."""
        ends, count = self._open.get(caller, (now, 0))
        if ends <= now:
            self._open.pop(caller, None)
            self._make_room(now)
            ends, count = now + self._rate.seconds, 0
        self._open[caller] = ends, count + 1
        return math.ceil(ends - now) if count >= self._rate.amount else 0

    def _make_room(self, now: float) -> None:
        """Two at most leave for each that comes, so no request pays for a crowd that has gone."""
        for _ in range(min(2, len(self._open))):
            ends, _count = next(iter(self._open.values()))
            if ends <= now or len(self._open) >= MAX_CALLERS:
                self._open.popitem(last=False)
