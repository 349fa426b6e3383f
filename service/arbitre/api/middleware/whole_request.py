"""A request whose body is read whole, or not at all."""

from io import BytesIO
from typing import IO, Any

from flask import Request, after_this_request, current_app
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, RequestTimeout
from werkzeug.utils import cached_property

from arbitre.api.middleware.memory_limit import LARGE_BYTES, MemoryLimit, MemoryReservation


class WholeRequest(Request):
    _reservation: MemoryReservation | None = None

    @cached_property
    def stream(self) -> IO[bytes]:
        """Werkzeug's own passes off a cut body as whole, be it dropped or chunked and too long."""
        declared, limit = self.content_length, self.max_content_length or 0
        if declared is None and "wsgi.input_terminated" not in self.environ:
            return BytesIO()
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
            self._reservation.wait_for_turn(is_file=self.path.endswith("/import"))
        return BytesIO(data)

    def _read(self, size: int) -> bytes:
        try:
            return self.environ["wsgi.input"].read(size)  # type: ignore[no-any-return]
        except TimeoutError:
            raise RequestTimeout from None
        except Exception as error:
            # The server has its own kinds of error for bad chunks and trailers.
            raise BadRequest from error

    def _read_large(self, piece: bytes, wanted: int) -> bytes:
        memory_limit: MemoryLimit = current_app.extensions["memory_limit"]
        self._reservation = MemoryReservation(memory_limit)
        after_this_request(memory_limit.count_answer)
        body = BytesIO()
        while piece:
            self._reservation.hold(body.write(piece))
            piece = self._read(min(wanted - body.tell(), LARGE_BYTES))
        return body.getvalue()

    def _get_file_stream(self, *_: Any, **__: Any) -> IO[bytes]:
        """Werkzeug would use the temporary folder, which in a container two uploads can fill."""
        return BytesIO()

    def close(self) -> None:
        if self._reservation:
            self._reservation.release()
        super().close()
