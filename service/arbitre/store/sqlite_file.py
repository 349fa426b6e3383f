"""Transactions on one SQLite file: durable, and never stalling the worker's other requests.

Every write, and so every checkpoint, holds a lock file. SQLite's own locks let one process
checkpoint while another commits, and from 3.7.0 to 3.51.2 that can lose a write: see "The
WAL-Reset Bug" in https://sqlite.org/wal.html.
"""

import fcntl
import logging
import os
import random
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import gevent
from gevent import monkey

from arbitre.store.locks import brief_lock
from arbitre.store.protocol import StoreUnavailable

T = TypeVar("T")

LOCK_TIMEOUT_SECONDS = 2.0
_FAILURES = (sqlite3.DatabaseError, OSError)
_PRAGMAS = """
-- Small pages, because a write copies each one that it touches to the write-ahead log.
PRAGMA page_size = 2048;
-- What is deleted is overwritten, and the file shrinks.
PRAGMA secure_delete = ON;
PRAGMA auto_vacuum = FULL;
PRAGMA journal_mode = WAL;
PRAGMA wal_autocheckpoint = 8000;
-- A commit waits for the disk. On macOS, only fullfsync gets past the drive's cache.
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;
PRAGMA temp_store = MEMORY;
PRAGMA foreign_keys = ON;
"""

_log = logging.getLogger(__name__)


@dataclass(eq=False)
class _Job:
    work: Callable[[sqlite3.Connection], None]
    done: bool = False
    error: Exception | None = None


class SqliteFile:
    """It is opened on first use. Each method raises ``StoreUnavailable`` if the file fails."""

    def __init__(self, path: Path, schema: str) -> None:
        self.path = path
        self._schema = schema
        self._reader: sqlite3.Connection | None = None
        self._reading = brief_lock()
        self._writer: sqlite3.Connection | None = None
        self._writing = threading.Lock()
        self._queue: list[_Job] = []
        self._down = False

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        def attempt() -> T:
            with self._reading:
                self._reader = self._reader or self._connect()
                with self._reader as db:
                    db.execute("BEGIN")
                    return work(db)

        if not self._writer:
            with suppress(*_FAILURES):
                return attempt()
            self.write(lambda db: None)  # The tables may not be there yet.
        with self._failures_reported():
            return _when_unlocked(attempt)

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Returns once the write is on disk.

        Writes that come during one commit share the next. So ``work`` refuses by what it returns:
        an exception fails them all.
        """
        answers: list[T] = []
        job = _Job(lambda db: answers.append(work(db)))
        self._queue.append(job)
        with self._failures_reported(), self._writing:
            if not job.done:
                self._commit_queue()
            if job.error:
                raise job.error
        self._down = False
        return answers[-1]

    def empty_log(self) -> None:
        """Checkpoint, and cut the write-ahead log to nothing: it has copies of deleted rows."""

        def attempt() -> None:
            with self._locked() as db:
                _off_the_loop(lambda: db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall())

        with self._failures_reported(), self._writing:
            _when_unlocked(attempt)

    def _commit_queue(self) -> None:
        jobs: list[_Job] = []

        def attempt() -> None:
            while self._queue:
                jobs.append(self._queue.pop(0))
            with self._locked() as db, db:
                db.execute("BEGIN IMMEDIATE")
                for job in jobs:
                    job.work(db)
                _off_the_loop(db.commit)

        failure: Exception | None = InterruptedError()
        try:
            _when_unlocked(attempt)
            failure = None
        except Exception as error:
            failure = error
        finally:
            for job in jobs:
                job.done, job.error = True, failure

    @contextmanager
    def _locked(self) -> Iterator[sqlite3.Connection]:
        """The connection for writes, while no other process may write or checkpoint."""
        if not self._writer:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = os.open(f"{self.path}-lock", os.O_RDWR | os.O_CREAT, 0o666)
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            self._writer = self._writer or self._open_writer()
            yield self._writer
        finally:
            # Closing alone would leave it locked while a child that is being started has a copy.
            fcntl.flock(lock, fcntl.LOCK_UN)
            os.close(lock)

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.path, timeout=0, isolation_level=None, check_same_thread=False)

    def _open_writer(self) -> sqlite3.Connection:
        db = self._connect()
        script = f"{_PRAGMAS} BEGIN IMMEDIATE; {self._schema} COMMIT;"
        try:
            _off_the_loop(lambda: db.executescript(script))
        except sqlite3.Error:
            db.close()
            raise
        return db

    @contextmanager
    def _failures_reported(self) -> Iterator[None]:
        try:
            yield
        except _FAILURES as error:
            if not self._down:
                _log.warning("%s is unavailable: %s", self.path, error)
            self._down = True
            raise StoreUnavailable from error


def _when_unlocked(attempt: Callable[[], T]) -> T:
    """Retry while the file is locked. SQLite's own wait would stall every request of the worker."""
    deadline, pause = time.monotonic() + LOCK_TIMEOUT_SECONDS, 0.0005
    while True:
        try:
            return attempt()
        except _FAILURES as error:
            busy = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
            if not (busy or isinstance(error, BlockingIOError)) or time.monotonic() > deadline:
                raise
        time.sleep(random.uniform(0, pause))
        pause = min(2 * pause, 0.02)


def _off_the_loop(wait_for_disk: Callable[[], object]) -> None:
    """Under gevent, run it in a real thread, so that other requests go on meanwhile."""

    def caught() -> sqlite3.Error | None:
        # gevent prints whatever one of its threads raises.
        try:
            wait_for_disk()
        except sqlite3.Error as error:
            return error
        return None

    under_gevent = monkey.is_module_patched("socket")
    if error := gevent.get_hub().threadpool.apply(caught) if under_gevent else caught():
        raise error
