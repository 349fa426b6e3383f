"""One solver for a worker, which its requests share in turn and within limits."""

import logging
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from arbitre.bridge.revoke.positions import SolverPosition, Unavailable
from arbitre.solver.process import SolverProcess, libraries

MAX_WAITING = 64
POSITION_SECONDS = 10
REQUEST_SECONDS = 20
REQUEST_POSITIONS = 200

_log = logging.getLogger(__name__)


class Solver:
    """Starts its process at the first position. ``names`` are the DDS libraries to try."""

    def __init__(
        self,
        names: Sequence[str] | None = None,
        *,
        seconds: float = POSITION_SECONDS,
        max_waiting: int = MAX_WAITING,
    ) -> None:
        self._names = names
        self._seconds = seconds
        self._max_waiting = max_waiting
        self._process: SolverProcess | None = None
        self._no_library = False
        self._queue_lock = threading.Lock()
        self._queue: deque[threading.Event] = deque()

    def tricks(self, position: SolverPosition, timeout: float = REQUEST_SECONDS) -> int:
        """The tricks that the side on turn takes. ``timeout`` is the longest wait in the queue."""
        if not position.is_sound():
            raise Unavailable("irregular_play")
        with self._turn(timeout):
            # A process that was killed while idle is only found out now: try a new one.
            for _ in range(2 if self._process else 1):
                started = time.monotonic()
                try:
                    return self._ask(position)
                except OSError as error:
                    _log.warning("The double-dummy solver failed: %r", error)
                    if time.monotonic() - started >= self._seconds:
                        raise Unavailable("over_budget") from None
            raise Unavailable("solver_failed")

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.stop()

    def _ask(self, position: SolverPosition) -> int:
        try:
            return (self._process or self._start()).tricks(position)
        except BaseException:
            # Whatever cut the exchange short, its late answer must not reach the next caller.
            self.close()
            raise

    def _start(self) -> SolverProcess:
        if not self._no_library:
            names = libraries() if self._names is None else self._names
            self._process = SolverProcess(names, self._seconds)
            if self._process.has_library():
                return self._process
            self._no_library = True
            _log.warning("No DDS library could be loaded, so equity advice is unavailable")
        raise Unavailable("no_library")

    @contextmanager
    def _turn(self, timeout: float) -> Iterator[None]:
        """Wait in a first-come queue. With a plain lock, a batch would keep taking it back."""
        ticket = threading.Event()
        with self._queue_lock:
            if len(self._queue) > self._max_waiting:
                raise Unavailable("busy")
            self._queue.append(ticket)
            self._queue[0].set()
        try:
            if not ticket.wait(timeout):
                raise Unavailable("busy")
            yield
        finally:
            with self._queue_lock:
                self._queue.remove(ticket)
                if self._queue:
                    self._queue[0].set()


class SolverBudget:
    """The solver as one request sees it, limited in positions and in time."""

    def __init__(
        self, solver: Solver, positions: int = REQUEST_POSITIONS, seconds: float = REQUEST_SECONDS
    ) -> None:
        self._solver = solver
        self._positions = positions
        self._deadline = time.monotonic() + seconds

    def __call__(self, position: SolverPosition) -> int:
        timeout = self._deadline - time.monotonic()
        if self._positions <= 0 or timeout <= 0:
            raise Unavailable("over_budget")
        self._positions -= 1
        return self._solver.tricks(position, timeout)
