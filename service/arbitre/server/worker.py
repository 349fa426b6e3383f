"""gunicorn's gevent worker, changed to share time fairly, drop slow clients and stop quickly.

This is the one place that relies on a library's internals, so gunicorn's version is pinned. Before
an upgrade, read its ``workers/ggevent.py`` and ``workers/base_async.py``, and check that:

- ``run``, which we replace whole, has gained no step that we need;
- the methods that we override keep their arguments, and ``timeout_ctx`` is still entered before
  each request is read;
- a client's socket is used through ``recv`` and ``sendall``, which ``Connection`` times, and an
  answer's head is the first ``sendall`` for its request;
- a worker changes no setting once it has started;
- ``req.body`` still has ``read`` and ``failed``;
- errors for malformed requests are still defined in ``gunicorn.http.errors``, where those about
  our own answer have "Response" in their names.

Then run tests/operations, which tries the worker over real sockets.
"""

import os
import signal
import socket
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from http import HTTPStatus
from tempfile import TemporaryFile
from time import monotonic
from types import FrameType

import gevent
from gevent.event import Event
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn.app.base import BaseApplication
from gunicorn.config import Config
from gunicorn.glogging import Logger
from gunicorn.http import errors
from gunicorn.http.message import Request
from gunicorn.workers.ggevent import GeventWorker

from arbitre.core.phrases import say
from arbitre.messages import LANGUAGES, render_json
from arbitre.schemas.problems import Problem
from arbitre.server.connection import Connection

_Address = tuple[str, int]

_TOO_LONG = {errors.LimitRequestLine: 414, errors.LimitRequestHeaders: 431}
_DRAIN_POLL_SECONDS = 0.5
_STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT)
_QUIT_SECONDS = 1
_SWEEP_SECONDS = 60
# How long a connection may go from one request to the next before the others have a turn.
_TURN_SECONDS = 0.002


def _folder_for_heartbeat() -> str | None:
    """gunicorn makes an empty file for each worker that it starts, and ends if it cannot.

    ``tempfile`` would keep to a folder that has been removed, and refuse one that is only full.
    """
    for folder in filter(None, (os.environ.get("TMPDIR"), "/tmp", "/var/tmp", "/dev/shm", ".")):
        with suppress(OSError), TemporaryFile(dir=folder):
            return folder
    return None


class Worker(GeventWorker):  # type: ignore[misc]
    def __init__(
        self,
        age: int,
        ppid: int,
        sockets: list[socket.socket],
        app: BaseApplication,
        timeout: float,
        cfg: Config,
        log: Logger,
    ) -> None:
        cfg.set("worker_tmp_dir", _folder_for_heartbeat())
        super().__init__(age, ppid, sockets, app, timeout, cfg, log)

    def init_process(self) -> None:
        # Until gunicorn sets its own, the master's handlers would swallow these signals.
        for number in _STOP_SIGNALS:
            signal.signal(number, lambda *_: os._exit(0))
        # gunicorn looks up some twenty settings for each request, and none changes from here on.
        self.cfg.__dict__.update({name: each.get() for name, each in self.cfg.settings.items()})
        self._grace_seconds = self.cfg.graceful_timeout
        self._connections: dict[object, Connection] = {}  # By greenlet.
        self._stopping = Event()
        self._turn_ends = 0.0
        super().init_process()

    def run(self) -> None:
        pool = Pool(self.worker_connections + 1)
        servers = []
        for listener in self.sockets:
            listener.setblocking(True)
            server = StreamServer(listener, partial(self.handle, listener), spawn=pool)
            if self.cfg.workers > 1:
                # Accept one at a time, or one worker would take a whole burst of connections.
                server.max_accept = 1
            server.start()
            servers.append(server)
        gevent.spawn(self._sweep)
        while self.alive:
            self.notify()
            self._stopping.wait(1)
            # The pool may have filled at a moment when no client was slow enough to drop.
            if pool.full():
                self._make_room()
        for server in servers:
            server.close()
        self._drain(pool)
        # Python drops its handlers as it exits, and the master's SIGQUIT would then dump core.
        for number in _STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)

    def _sweep(self) -> None:
        """Expired games leave the store, even if nobody calls the service."""
        services = self.wsgi.extensions.get("arbitre")
        while services and self.alive:
            services.store.sweep()
            self._stopping.wait(min(self.app.settings.game_ttl_seconds, _SWEEP_SECONDS))

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        gevent.spawn(self._stopping.set)

    def handle_quit(self, sig: int, frame: FrameType | None) -> None:
        """Ctrl-C is a SIGTERM with little patience. gunicorn's way prints tracebacks."""
        self._grace_seconds = _QUIT_SECONDS
        self.handle_exit(sig, frame)

    def _drain(self, pool: Pool) -> None:
        """Requests finish, each with `Connection: close`. Streams end, so that clients resume."""
        started = monotonic()
        if services := self.wsgi.extensions.get("arbitre"):
            services.streams.close()
        while not pool.join(_DRAIN_POLL_SECONDS) and monotonic() < started + self._grace_seconds:
            self.notify()
            for connection in self._connections.values():
                if connection.idle and connection.waiting:
                    connection.hang_up()

    def handle(self, listener: socket.socket, client: socket.socket, addr: _Address) -> None:
        if len(self._connections) >= self.worker_connections:
            self._make_room()
        connection = Connection(client, self.app.settings.client_timeout_seconds)
        self._connections[gevent.getcurrent()] = connection
        try:
            super().handle(listener, connection, addr)
        finally:
            del self._connections[gevent.getcurrent()]

    def _make_room(self) -> None:
        """A full worker drops the client that has kept it waiting longest, not the newcomer."""
        if slow := [each for each in self._connections.values() if each.waiting]:
            min(slow, key=lambda each: each.since).hang_up()

    def timeout_ctx(self) -> AbstractContextManager[None]:
        """gunicorn enters this to wait for the next request."""
        self._connections[gevent.getcurrent()].expect_request(self.cfg.keepalive)
        return nullcontext()

    def handle_request(
        self, listener_name: _Address, req: Request, sock: Connection, addr: _Address
    ) -> None:
        sock.expect_body()
        try:
            super().handle_request(listener_name, req, sock, addr)
        finally:
            sock.flush()
        # Discard the unread body of a refused request, or it would be read as the next request.
        sock.expect_unread_body(self.app.settings.client_timeout_seconds)
        while not req.body.failed and req.body.read(65536):
            gevent.sleep(0)
        # Without this, one busy keep-alive connection starves the rest of its worker.
        if monotonic() > self._turn_ends:
            gevent.sleep(0)
            self._turn_ends = monotonic() + _TURN_SECONDS

    def handle_error(
        self, req: Request | None, client: Connection, addr: _Address, exc: BaseException
    ) -> None:
        """Answer with a problem document. gunicorn sends HTML, and may log a URL's token."""
        if not isinstance(exc, Exception):
            return
        if type(exc).__module__ == errors.__name__ and "Response" not in type(exc).__name__:
            self.log.info("Refused malformed HTTP from %s: %s", addr[0], type(exc).__name__)
            status = _TOO_LONG.get(type(exc), 400)
            reason = say("http.bad_request") if status == 400 else say("http.head_too_large")
            problem = Problem(status, "bad_request", [("", reason)])
        else:
            self.log.error("Unhandled error in the server", exc_info=exc)
            problem = Problem(500, "internal_error", [("", say("http.internal_error"))])
        body = render_json(problem.document(), LANGUAGES[0])
        head = (
            f"HTTP/1.1 {problem.status} {HTTPStatus(problem.status).phrase}\r\n"
            "Content-Type: application/problem+json\r\n"
            f"Content-Length: {len(body)}\r\nConnection: close\r\n\r\n"
        )
        with suppress(OSError):
            client.sendall(head.encode() + body)
