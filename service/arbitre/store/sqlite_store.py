"""Games in one SQLite file, which the workers of one machine share."""

import json
import logging
import random
import sqlite3
import time
from collections.abc import Callable, Collection, Set
from pathlib import Path
from typing import TypeVar

from arbitre.store.locks import brief_lock
from arbitre.store.protocol import POLL_SECONDS, AppendResult, Snapshot, StoreUnavailable, Write

T = TypeVar("T")

LOCK_TIMEOUT_SECONDS = 2.0
# Each new game clears away a few expired ones, so that no request pays for many.
_ROWS_PER_SWEEP = 3
# Database pages are small, because a write copies each one that it touches to the write-ahead log.
# Checkpoints are rare, because each waits for the disk.
_SCHEMA = """
PRAGMA page_size = 2048;
PRAGMA wal_autocheckpoint = 8000;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA foreign_keys = ON;
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS games (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, expires INTEGER NOT NULL, closed BLOB);
CREATE INDEX IF NOT EXISTS games_by_expiry ON games (expires);
CREATE TABLE IF NOT EXISTS log (
    game INTEGER REFERENCES games ON DELETE CASCADE, seq INTEGER, line BLOB NOT NULL,
    PRIMARY KEY (game, seq)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS pages (
    game INTEGER REFERENCES games ON DELETE CASCADE, place INTEGER, seq INTEGER NOT NULL,
    page BLOB NOT NULL, PRIMARY KEY (game, place));
CREATE TABLE IF NOT EXISTS receipts (
    game INTEGER REFERENCES games ON DELETE CASCADE, key TEXT, receipt BLOB NOT NULL,
    PRIMARY KEY (game, key)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS claims (
    name TEXT PRIMARY KEY, value BLOB NOT NULL, expires INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS claims_by_expiry ON claims (expires);
COMMIT;
"""
_SEQ = "(SELECT max(seq) FROM log WHERE game = number)"
# All that an append must know, in one statement.
_BEFORE_WRITING = """
SELECT number, expires, closed,
    (SELECT line FROM log WHERE game = number AND seq = ?3),
    (SELECT line FROM log WHERE game = number AND seq = ?3 + 1),
    EXISTS (SELECT 1 FROM receipts WHERE game = number AND key = ?4),
    EXISTS (SELECT 1 FROM pages WHERE game = number AND place = ?5)
FROM games WHERE id = ?1 AND expires >= ?2
"""

_log = logging.getLogger(__name__)


def _column(db: sqlite3.Connection, query: str, *values: object) -> list[bytes]:
    return [row[0] for row in db.execute(query, values)]


def _game(db: sqlite3.Connection, game: str) -> tuple[int, int, bytes | None] | None:
    """An unexpired game's row number, last seq and closed deal."""
    query = f"SELECT number, {_SEQ}, closed FROM games WHERE id = ? AND expires >= ?"
    return next(db.execute(query, (game, int(time.time()))), None)


def _line(db: sqlite3.Connection, number: int, seq: int) -> bytes | None:
    return next(iter(_lines(db, number, seq, seq)), None)


def _lines(db: sqlite3.Connection, number: int, first: int, last: int) -> list[bytes]:
    query = "SELECT line FROM log WHERE game = ? AND seq BETWEEN ? AND ? ORDER BY seq"
    return _column(db, query, number, first, last)


def _receipt(db: sqlite3.Connection, number: int, key: str) -> bytes | None:
    query = "SELECT receipt FROM receipts WHERE game = ? AND key = ?"
    return next(iter(_column(db, query, number, key)), None) if key else None


def _add(db: sqlite3.Connection, number: int, write: Write) -> None:
    lines = [(number, seq, line) for seq, line in enumerate(write.lines, write.after + 1)]
    db.executemany("INSERT INTO log VALUES (?, ?, ?)", lines)
    for place, page in enumerate(write.pages, write.pages_kept):
        db.execute("INSERT INTO pages VALUES (?, ?, ?, ?)", (number, place, *page))
    if write.key:
        db.execute("INSERT INTO receipts VALUES (?, ?, ?)", (number, write.key, write.receipt))


def _sweep(db: sqlite3.Connection, table: str, column: str, name: str) -> None:
    """Remove this row if it has expired, and a few others that have."""
    now = int(time.time())
    db.execute(f"DELETE FROM {table} WHERE {column} = ? AND expires < ?", (name, now))
    expired = f"SELECT {column} FROM {table} WHERE expires < ? LIMIT {_ROWS_PER_SWEEP}"
    db.execute(f"DELETE FROM {table} WHERE {column} IN ({expired})", (now,))


class SqliteStore:
    kind = "sqlite"

    def __init__(self, path: Path, ttl_seconds: int) -> None:
        self._path = path
        self._ttl = ttl_seconds
        self._db: sqlite3.Connection | None = None
        self._lock = brief_lock()
        self._down = False

    def ping(self) -> bool:
        try:
            self._atomically(lambda db: _game(db, ""))
        except StoreUnavailable:
            return False
        return True

    def claim(self, name: str, value: bytes, seconds: int) -> bytes:
        def work(db: sqlite3.Connection) -> bytes:
            _sweep(db, "claims", "name", name)
            row = name, value, int(time.time()) + seconds
            db.execute("INSERT OR IGNORE INTO claims VALUES (?, ?, ?)", row)
            return _column(db, "SELECT value FROM claims WHERE name = ?", name)[0]

        return self._atomically(work, "IMMEDIATE")

    def create(self, game: str, record: bytes) -> bytes:
        def work(db: sqlite3.Connection) -> bytes:
            if found := _game(db, game):
                return _lines(db, found[0], 0, 0)[0]
            _sweep(db, "games", "id", game)
            row = game, int(time.time()) + self._ttl
            number = db.execute("INSERT INTO games VALUES (NULL, ?, ?, NULL)", row).lastrowid
            db.execute("INSERT INTO log VALUES (?, 0, ?)", (number, record))
            return record

        return self._atomically(work, "IMMEDIATE")

    def read(self, game: str, known: int = 0, key: str = "") -> Snapshot | None:
        def work(db: sqlite3.Connection) -> Snapshot | None:
            if not (found := _game(db, game)):
                return None
            number, seq, closed = found
            top = "SELECT place + 1, seq FROM pages WHERE game = ? ORDER BY place DESC LIMIT 1"
            count, frozen_by = db.execute(top, (number,)).fetchone() or (0, 0)
            newer = "SELECT page FROM pages WHERE game = ? AND seq > ? ORDER BY place"
            return Snapshot(
                seq=seq,
                known_line=_line(db, number, known),
                page_count=count,
                pages=_column(db, newer, number, known) if frozen_by > known else [],
                lines=_lines(db, number, max(known + 1, frozen_by), seq),
                closed=closed,
                receipt=_receipt(db, number, key),
            )

        return self._atomically(work)

    def lines(self, game: str, first: int, last: int) -> list[bytes]:
        def work(db: sqlite3.Connection) -> list[bytes]:
            found = _game(db, game)
            return _lines(db, found[0], first, last) if found else []

        return self._atomically(work)

    def append(self, game: str, write: Write) -> AppendResult:
        def work(db: sqlite3.Connection) -> AppendResult:
            now = int(time.time())
            asked = game, now, write.after, write.key, write.pages_kept
            if not (found := db.execute(_BEFORE_WRITING, asked).fetchone()):
                return AppendResult.MOVED
            number, expires, closed, line, next_line, key_used, pages_to_drop = found
            if next_line == write.lines[0]:
                return AppendResult.APPENDED
            if key_used:
                return AppendResult.KEY_USED
            if next_line or line != write.last_line:
                return AppendResult.MOVED
            if pages_to_drop:
                query = "DELETE FROM pages WHERE game = ? AND place >= ?"
                db.execute(query, (number, write.pages_kept))
            _add(db, number, write)
            if (expires, closed) != (now + self._ttl, write.closed):
                query = "UPDATE games SET expires = ?, closed = ? WHERE number = ?"
                db.execute(query, (now + self._ttl, write.closed, number))
            return AppendResult.APPENDED

        return self._atomically(work, "IMMEDIATE")

    def delete(self, game: str) -> None:
        query = "DELETE FROM games WHERE id = ?"
        self._atomically(lambda db: db.execute(query, (game,)), "IMMEDIATE")

    def listener(self) -> "_Poller":
        return _Poller(self._seqs)

    def _seqs(self, games: Set[str]) -> dict[str, int]:
        query = f"SELECT id, {_SEQ} FROM games WHERE id IN (SELECT value FROM json_each(?))"
        return self._atomically(lambda db: dict(db.execute(query, (json.dumps([*games]),))))

    def _atomically(self, work: Callable[[sqlite3.Connection], T], mode: str = "DEFERRED") -> T:
        """Run ``work`` in a transaction, and retry while the file is locked.

        The wait is a sleep here, because SQLite's own would stall every request of the worker.
        """
        deadline, pause = time.monotonic() + LOCK_TIMEOUT_SECONDS, 0.0005
        while True:
            try:
                with self._lock, self._db or self._open() as db:
                    db.execute(f"BEGIN {mode}")
                    answer = work(db)
            except (sqlite3.DatabaseError, OSError) as error:
                busy = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
                if not busy or time.monotonic() > deadline:
                    if not self._down:
                        _log.warning("%s is unavailable: %s", self._path, error)
                    self._down = True
                    raise StoreUnavailable from error
            else:
                self._down = False
                return answer
            time.sleep(random.uniform(0, pause))
            pause = min(2 * pause, 0.02)

    def _open(self) -> sqlite3.Connection:
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        db = sqlite3.connect(self._path, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            db.executescript(_SCHEMA)
        except sqlite3.Error:
            db.close()
            raise
        self._db = db
        return db


class _Poller:
    """Polls for changes, once for all of a worker's streams: SQLite has no notifications."""

    def __init__(self, seqs: Callable[[Set[str]], dict[str, int]]) -> None:
        self._seqs = seqs
        self._seen: dict[str, int | None] = {}

    def poll(self, games: Set[str]) -> Collection[str]:
        time.sleep(POLL_SECONDS)
        before, self._seen = self._seen, dict.fromkeys(games) | self._seqs(games)
        return [game for game, seq in self._seen.items() if before.get(game, -1) != seq]

    def close(self) -> None:
        self._seen = {}
