"""A request whose body is read whole, or not at all."""

from io import BytesIO
from itertools import repeat
from typing import IO, cast

import flask
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, RequestTimeout
from werkzeug.utils import cached_property
from werkzeug.wsgi import get_content_length

from arbitre.api.memory_limit import LARGE_BYTES, RESERVED, Line, MemoryReservation
from arbitre.api.services import services
from arbitre.pacing import paced, pause


class _PacedBody(BytesIO):
    """A form's parser reads a piece at a time, and each is a chance to pause."""

    def read(self, size: int | None = -1, /) -> bytes:
        pause()
        return super().read(size)


class WholeRequest(flask.Request):
    # The body's JSON, once a view has asked for it, since parsing cannot pause.
    parsed: object = None
    _body: bytes | None = None
    _reservation: MemoryReservation | None = None

    @property
    def blueprints(self) -> list[str]:
        """Flask looks through these for hooks three times a request. All ours are the app's."""
        return []

    @cached_property
    def stream(self) -> IO[bytes]:
        return _PacedBody(self.whole_body())

    def whole_body(self) -> bytes:
        """Werkzeug's own stream hides a cut: a lost connection, or too many chunks."""
        if self._body is None:
            self._body = self._read_whole()
        return self._body

    def _read_whole(self) -> bytes:
        declared, limit = get_content_length(self.environ), self.max_content_length or 0
        if declared is None and "wsgi.input_terminated" not in self.environ:
            return b""
        if declared is not None and declared > limit:
            raise RequestEntityTooLarge
        wanted = limit + 1 if declared is None else declared
        data = self._read(min(wanted, LARGE_BYTES))
        if len(data) == LARGE_BYTES:
            data = self._read_large(data, wanted)
        if len(data) > limit:
            raise RequestEntityTooLarge
        if len(data) < (declared or 0):
            raise BadRequest
        if self._reservation:
            self._reservation.wait_for_turn(self._line)
            pause()
        return data

    @property
    def _line(self) -> Line:
        if self.path.startswith("/v1/games"):
            return "games"
        if self.path.startswith("/v1/tournaments"):
            return "tournaments"
        return "imports" if self.path.endswith("/import") else "others"

    def _read(self, size: int) -> bytes:
        try:
            return self.input_stream.read(size)
        except TimeoutError:
            raise RequestTimeout from None
        except Exception as error:
            # The server has its own kinds of error for bad chunks and trailers.
            raise BadRequest from error

    def _read_large(self, piece: bytes, wanted: int) -> bytes:
        self._reservation = MemoryReservation(services().memory_limit)
        self.environ[RESERVED] = True
        body = BytesIO()
        # A fast sender never leaves the socket empty, so reading alone gives nobody else a turn.
        for _ in paced(repeat(None)):
            if not piece:
                break
            self._reservation.hold(body.write(piece))
            piece = self._read(min(wanted - body.tell(), LARGE_BYTES))
        return body.getvalue()

    def close(self) -> None:
        if self._reservation:
            self._reservation.release()
        super().close()


# Flask's ``request``, with the type that it has in our app.
request = cast(WholeRequest, flask.request)
