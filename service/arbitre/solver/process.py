"""Starting the solver's process, and talking to it."""

import socket
import subprocess
import sys
from collections.abc import Sequence
from importlib import metadata

from arbitre.bridge.contract import NO_TRUMPS
from arbitre.bridge.revoke.positions import SolverPosition
from arbitre.core.cards import RANKS, SUITS
from arbitre.core.seats import SEATS
from arbitre.solver import child

_LIBRARY_NAMES = ("libdds.so.0", "libdds.so", "libdds.dylib")
_STRAINS = (*SUITS, NO_TRUMPS)
_RANK = {rank: 14 - place for place, rank in enumerate(RANKS)}


def libraries() -> list[str]:
    """Where DDS may be: among the files that endplay installs, then on the system.

    endplay itself is never imported, which would take seconds.
    """
    try:
        installed = metadata.files("endplay") or []
    except metadata.PackageNotFoundError:
        installed = []
    bundled = [str(file.locate()) for file in installed if file.name in _LIBRARY_NAMES]
    return [*bundled, *_LIBRARY_NAMES]


def _numbers(position: SolverPosition) -> list[int]:
    padding = [0] * (len(SEATS) - 1 - len(position.trick))
    return [
        _STRAINS.index(position.strain),
        SEATS.index(position.leader),
        *[SUITS.index(card[0]) for card in position.trick] + padding,
        *[_RANK[card[1]] for card in position.trick] + padding,
        *(
            sum(1 << _RANK[card[1]] for card in position.hands[seat] if card[0] == suit)
            for seat in SEATS
            for suit in SUITS
        ),
    ]


class SolverProcess:
    """The child process, for one caller at a time. After an ``OSError`` it must be stopped.

    It is reached through a socket because gevent lets other requests run while one waits there.
    """

    def __init__(self, names: Sequence[str], seconds: float) -> None:
        self._socket, theirs = socket.socketpair()
        command = [sys.executable, "-I", "-S", "-B", child.__file__, str(seconds), *names]
        with theirs:
            self._process = subprocess.Popen(
                command, stdin=theirs.fileno(), stdout=subprocess.DEVNULL
            )
        self._socket.settimeout(seconds)

    def has_library(self) -> bool:
        """Whether the process could load DDS, which is the first line that it sends."""
        return self._line() == child.READY

    def tricks(self, position: SolverPosition) -> int:
        self._socket.sendall(" ".join(map(str, _numbers(position))).encode() + b"\n")
        return int(self._line())

    def stop(self) -> None:
        self._socket.close()
        self._process.kill()
        self._process.wait()

    def _line(self) -> str:
        line = b""
        while not line.endswith(b"\n"):
            if not (more := self._socket.recv(64)):
                raise ConnectionResetError("The solver's process has ended")
            line += more
        return line.decode().strip()
