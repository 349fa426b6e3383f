"""A client's socket, with deadlines so that a slow client cannot hold a worker's place."""

import errno
import socket
from contextlib import suppress
from time import monotonic

# Each part of a body extends its deadline at this rate, which a poor mobile link can keep up.
MIN_BYTES_PER_SECOND = 8192
_LINGER_SECONDS = 2
_CHUNK_BYTES = 65536


class Connection:
    def __init__(self, client: socket.socket, timeout: float) -> None:
        self._socket = client
        self._timeout = timeout
        self._deadline = 0.0
        self._in_body = False
        self._dropped = False
        # An answer's head waits for the start of its body, so that both take one system call.
        self._head_is_next = False
        self._head = b""
        self.since = monotonic()
        # Blocked until the client sends or reads.
        self.waiting = False
        # Between requests: no byte of the next one has come.
        self.idle = True

    def __getattr__(self, name: str) -> object:
        return getattr(self._socket, name)

    def gettimeout(self) -> float:
        return self._timeout

    def settimeout(self, seconds: float) -> None:
        """gunicorn puts its time-out back after each request. Each read and write sets its own."""

    def expect_request(self, seconds: float) -> None:
        self.since = monotonic()
        self._deadline = self.since + seconds
        self._in_body = False
        self.idle = True

    def expect_unread_body(self, seconds: float) -> None:
        self.expect_request(seconds)
        self.idle = False

    def expect_body(self) -> None:
        self._deadline = monotonic() + self._timeout
        self._in_body = self._head_is_next = True
        self.idle = False

    def recv(self, size: int, flags: int = 0) -> bytes:
        """Read within one deadline for the request, which a trickle of bytes cannot put off."""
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
        except OSError:
            # gevent wakes the reader of a socket that is shut down with "bad file descriptor".
            if not self._dropped:
                raise
            return b""
        finally:
            self.waiting = False
        if self._in_body:
            earned = self._deadline + len(data) / MIN_BYTES_PER_SECOND
            self._deadline = min(earned, monotonic() + self._timeout)
        elif self.idle:
            self.idle = False
            self._deadline = monotonic() + self._timeout
        return data

    def sendall(self, data: bytes) -> None:
        if self._head_is_next:
            self._head_is_next, self._head = False, data
        elif len(data) < _CHUNK_BYTES:
            head, self._head = self._head, b""
            self._send(head + data)
        else:
            self.flush()  # Joining them would copy a long body.
            self._send(data)

    def flush(self) -> None:
        """Send a head that no body has followed. What comes next is not held back."""
        self._head_is_next = False
        if self._head:
            self.sendall(b"")

    def _send(self, data: bytes) -> None:
        """Send in chunks, so that a long answer times out only when the client stops reading."""
        self._socket.settimeout(self._timeout)
        self.waiting = True
        try:
            sent = 0
            while sent < len(data):
                sent += self._socket.send(data[sent : sent + _CHUNK_BYTES])
        except TimeoutError:
            raise BrokenPipeError(errno.EPIPE, "The client has stopped reading") from None
        except OSError:
            if not self._dropped:
                raise
            raise BrokenPipeError(errno.EPIPE, "The client was dropped") from None
        finally:
            self.waiting = False

    def hang_up(self) -> None:
        """Shut the socket down, which wakes whatever is waiting on it."""
        self._dropped = True
        self.waiting = False
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        """Read what is left, then close. Unread data causes a reset, which would lose a 413."""
        self.expect_unread_body(_LINGER_SECONDS)
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_WR)
            while self.recv(_CHUNK_BYTES):
                pass
        self._socket.close()
