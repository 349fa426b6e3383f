"""The child process that loads DDS. It reads a position a line, and answers with its tricks.

It runs as a script, on the standard library alone, and ends when its worker hangs up.
Arguments: the seconds that a position may take, then the libraries to try.
"""

import ctypes
import os
import resource
import signal
import sys

READY, NO_LIBRARY = "ready", "no library"

_MEGABYTES = 100
_NO_FAULT = 1


class _Deal(ctypes.Structure):
    # Strain, leader, the open trick's three suits and three ranks, then sixteen holdings.
    _fields_ = (("numbers", ctypes.c_int * 24),)


class _FutureTricks(ctypes.Structure):
    # Nodes, a count of cards, then the suit, the rank and the equals of thirteen.
    _fields_ = (("cards", ctypes.c_int * 41), ("score", ctypes.c_int * 13))


def _load(names: list[str]) -> ctypes.CDLL | None:
    for name in names:
        try:
            library = ctypes.CDLL(name)
            library.SetResources(_MEGABYTES, 1)
        except (OSError, AttributeError):
            continue
        return library
    return None


def _tricks(library: ctypes.CDLL, line: str) -> int:
    deal, future = _Deal(tuple(map(int, line.split()))), _FutureTricks()
    # The most tricks (-1), by one best card (1), searched even when the card is forced (1).
    if (fault := library.SolveBoard(deal, -1, 1, 1, ctypes.byref(future), 0)) != _NO_FAULT:
        sys.exit(f"DDS refused a position, with code {fault}")
    return int(future.score[0])


def main(seconds: float, names: list[str]) -> None:
    # Answers go back on the socket that is standard input, where the library never prints.
    os.set_blocking(0, True)
    os.nice(5)
    for number in (signal.SIGINT, signal.SIGPIPE, signal.SIGALRM):
        signal.signal(number, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    library = _load(names)
    # The library writes dump.txt on an error, so forbid it to open any file.
    resource.setrlimit(resource.RLIMIT_NOFILE, (0, 0))
    os.write(0, f"{READY if library else NO_LIBRARY}\n".encode())
    while library and (line := sys.stdin.readline()):
        # The alarm ends a search that runs away, even if the worker is no longer there to do it.
        signal.setitimer(signal.ITIMER_REAL, seconds)
        tricks = _tricks(library, line)
        signal.setitimer(signal.ITIMER_REAL, 0)
        os.write(0, b"%d\n" % tricks)


if __name__ == "__main__":
    main(float(sys.argv[1]), sys.argv[2:])
