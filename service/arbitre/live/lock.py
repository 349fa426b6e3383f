"""The lines that a tournament writes in a table's game. They are no part of the sheet.

A lock is a line of the game's own log, so a write that races with it comes wholly before it, and
is copied, or after it, and is refused.
"""

from dataclasses import dataclass

from arbitre.core.events import Event, by_type


@dataclass(frozen=True, slots=True, kw_only=True)
class Lock(Event):
    """While it is the last line, the game takes no event."""

    type = "lock"

    # The tournament's seq before the write that closes the table.
    tournament_seq: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Unlock(Event):
    """The table is open again, since that write was undone or never made."""

    type = "unlock"


LOCK_EVENTS = by_type([Lock, Unlock])
