"""Games in one SQLite file, which the workers of one machine share."""

import json
import os
import sqlite3
import time
from collections.abc import Set
from contextlib import suppress
from functools import partial
from pathlib import Path

from arbitre.store.polling import Poller
from arbitre.store.protocol import (
    POLL_SECONDS,
    AppendResult,
    Health,
    Snapshot,
    StoreUnavailable,
    Write,
)
from arbitre.store.sqlite_file import SqliteFile

# The tables whose rows expire, each with its key and how many rows one transaction removes.
_EXPIRING = (("games", "id", 3), ("claims", "name", 500))
# Between those transactions, so that other workers get their turn to write.
_SWEEP_PAUSE_SECONDS = 0.02
# More than a card's write takes, so that a disk with no room for a card fails the health check.
_PROBE_BYTES = 16 * 1024
_SCHEMA = """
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
CREATE TABLE IF NOT EXISTS probe (number INTEGER PRIMARY KEY, filler BLOB NOT NULL);
"""
_SEQ = "(SELECT max(seq) FROM log WHERE game = number)"
_SEQS = f"""
SELECT id, {_SEQ} FROM games WHERE id IN (SELECT value FROM json_each(?)) AND expires >= ?
"""
# All that an append must know, in one statement.
_BEFORE_WRITING = """
SELECT number, expires, closed,
    (SELECT line FROM log WHERE game = number AND seq = ?3),
    (SELECT line FROM log WHERE game = number AND seq = ?3 + 1),
    EXISTS (SELECT 1 FROM receipts WHERE game = number AND key = ?4),
    EXISTS (SELECT 1 FROM pages WHERE game = number AND place = ?5)
FROM games WHERE id = ?1 AND expires >= ?2
"""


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


def _remove_if_expired(db: sqlite3.Connection, table: str, key: str, name: str) -> None:
    db.execute(f"DELETE FROM {table} WHERE {key} = ? AND expires < ?", (name, int(time.time())))


def _remove_expired(table: str, key: str, rows: int, db: sqlite3.Connection) -> int:
    expired = f"SELECT {key} FROM {table} WHERE expires < ? LIMIT ?"
    query = f"DELETE FROM {table} WHERE {key} IN ({expired})"
    return db.execute(query, (int(time.time()), rows)).rowcount


class SqliteStore:
    kind = "sqlite"

    def __init__(self, path: Path, ttl_seconds: int) -> None:
        self._file = SqliteFile(path, _SCHEMA)
        self._ttl = ttl_seconds

    def health(self) -> Health:
        probe = "REPLACE INTO probe VALUES (1, ?)"
        with suppress(StoreUnavailable):
            self._file.write(lambda db: db.execute(probe, (os.urandom(_PROBE_BYTES),)).rowcount)
            return Health.UP
        with suppress(StoreUnavailable):
            self._file.read(lambda db: _game(db, ""))
            return Health.REFUSES_WRITES
        return Health.DOWN

    def sweep(self) -> None:
        if not self._file.path.exists():
            return
        with suppress(StoreUnavailable):
            for table, key, rows in _EXPIRING:
                while self._file.write(partial(_remove_expired, table, key, rows)) == rows:
                    time.sleep(_SWEEP_PAUSE_SECONDS)
        with suppress(StoreUnavailable):
            self._file.empty_log()

    def claim(self, name: str, value: bytes, seconds: int) -> bytes:
        def work(db: sqlite3.Connection) -> bytes:
            _remove_if_expired(db, "claims", "name", name)
            row = name, value, int(time.time()) + seconds
            db.execute("INSERT OR IGNORE INTO claims VALUES (?, ?, ?)", row)
            return _column(db, "SELECT value FROM claims WHERE name = ?", name)[0]

        return self._file.write(work)

    def create(self, game: str, record: bytes) -> bytes:
        def work(db: sqlite3.Connection) -> bytes:
            if found := _game(db, game):
                return _lines(db, found[0], 0, 0)[0]
            _remove_if_expired(db, "games", "id", game)
            row = game, int(time.time()) + self._ttl
            number = db.execute("INSERT INTO games VALUES (NULL, ?, ?, NULL)", row).lastrowid
            db.execute("INSERT INTO log VALUES (?, 0, ?)", (number, record))
            return record

        return self._file.write(work)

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

        return self._file.read(work)

    def lines(self, game: str, first: int, last: int) -> list[bytes]:
        def work(db: sqlite3.Connection) -> list[bytes]:
            found = _game(db, game)
            return _lines(db, found[0], first, last) if found else []

        return self._file.read(work)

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

        return self._file.write(work)

    def delete(self, game: str) -> None:
        query = "DELETE FROM games WHERE id = ?"
        self._file.write(lambda db: db.execute(query, (game,)).rowcount)

    def listener(self) -> Poller:
        return Poller(self.seqs, POLL_SECONDS)

    def seqs(self, games: Set[str]) -> dict[str, int]:
        asked = json.dumps([*games]), int(time.time())
        return self._file.read(lambda db: dict(db.execute(_SEQS, asked)))
