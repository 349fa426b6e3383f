"""A client's socket, which never waits on that client for long."""

import errno
import socket
from contextlib import suppress
from time import monotonic
from typing import Any

# A large upload earns time as it arrives, at a pace that a poor mobile link keeps up.
SLOWEST_BYTES_A_SECOND = 8192
_LINGER_SECONDS = 2
_SLICE = 65536


class Connection:
    def __init__(self, client: socket.socket, patience: float) -> None:
        self._socket = client
        self._patience = patience
        self._deadline = 0.0
        self._in_body = False
        self._dropped = False
        self.since = monotonic()
        # Whether the next move is the client's, and whether no request has even begun.
        self.waiting = False
        self.idle = True

    def __getattr__(self, name: str) -> Any:
        return getattr(self._socket, name)

    def expect_request(self, seconds: float) -> None:
        self.since = monotonic()
        self._deadline = self.since + seconds
        self._in_body = False
        self.idle = True

    def expect_leftovers(self, seconds: float) -> None:
        self.expect_request(seconds)
        self.idle = False

    def expect_body(self) -> None:
        self._deadline = monotonic() + self._patience
        self._in_body = True
        self.idle = False

    def recv(self, size: int, flags: int = 0) -> bytes:
        """The deadline is for the whole request, or a byte now and then would put it off."""
        # A client that always has more to send never makes the socket time out.
        if not self._in_body and monotonic() > self._deadline:
            self.hang_up()
        if self._dropped:
            return b""
        self._socket.settimeout(max(self._deadline - monotonic(), 0.001))
        self.waiting = True
        try:
            data = self._socket.recv(size, flags)
        except TimeoutError:
            if self._in_body:
                raise
            self.hang_up()
            return b""
        finally:
            self.waiting = False
        if self._in_body:
            earned = self._deadline + len(data) / SLOWEST_BYTES_A_SECOND
            self._deadline = min(earned, monotonic() + self._patience)
        elif self.idle:
            self.idle = False
            self._deadline = monotonic() + self._patience
        return data

    def sendall(self, data: bytes) -> None:
        """In slices, so that a long answer fails only when it stops moving."""
        self._socket.settimeout(self._patience)
        self.waiting = True
        try:
            for start in range(0, len(data), _SLICE):
                self._socket.sendall(data[start : start + _SLICE])
        except TimeoutError:
            raise BrokenPipeError(errno.EPIPE, "The client has stopped reading") from None
        finally:
            self.waiting = False

    def hang_up(self) -> None:
        """Whatever waits on this socket wakes, and finds it closed."""
        self._dropped = True
        self.waiting = False
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        """Closing on unread data resets the connection, and the client would lose its 413."""
        self.expect_leftovers(_LINGER_SECONDS)
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_WR)
            while self.recv(_SLICE):
                pass
        self._socket.close()
