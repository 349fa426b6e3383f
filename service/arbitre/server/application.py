"""gunicorn, with the settings that the service needs."""

import gc
import logging
import os
import resource
from contextlib import suppress
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.config import Config
from gunicorn.glogging import Logger
from gunicorn.util import import_app
from gunicorn.workers.base import Worker

from arbitre import logs
from arbitre.counters import COUNTERS, OPEN_STREAMS, Table
from arbitre.schemas.games import open_rulebooks
from arbitre.settings import Settings

GRACE_SECONDS = 25

# Tables of counters for each worker: at a SIGHUP, new workers start before the old ones end.
_TABLES_A_WORKER = 8
# Open files kept for the store, the solver and the page's assets.
_SPARE_FILES = 128


class _JsonLogger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Config) -> None:
        self.error_log.propagate = True
        # At the debug level, gunicorn logs each path as it was sent, and one may hold a token.
        self.error_log.setLevel(max(logging.INFO, logging.getLogger().level))

    def access(self, *request: object) -> None:
        """The app logs each request itself."""


def _give_counters(arbiter: Arbiter, worker: Worker) -> None:
    """A table that no living worker has. With none left, the worker goes uncounted."""
    taken = [each.counters for each in arbiter.WORKERS.values()]
    free = (table for table in COUNTERS.tables if table not in taken)
    COUNTERS.own = worker.counters = next(free, None) or Table()


def _forget_streams(arbiter: Arbiter, worker: Worker) -> None:
    worker.counters.reset(OPEN_STREAMS)


def _connections_allowed(connections: int) -> int:
    """Raise the limit on open files, often 256 or 1,024, and say how many connections fit."""
    allowed, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = connections + _SPARE_FILES
    if 0 <= allowed < needed:
        with suppress(ValueError, OSError):
            raised = needed if hard_limit == resource.RLIM_INFINITY else min(needed, hard_limit)
            resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard_limit))
            allowed = raised
        if allowed < needed:
            connections = max(allowed - _SPARE_FILES, allowed // 2)
            logging.getLogger(__name__).warning(
                "The limit on open files keeps each worker to %d connections", connections
            )
    return connections


class Server(BaseApplication):  # type: ignore[misc]
    """Each worker imports the app itself, after gevent has patched the standard library."""

    def __init__(self, host: str, port: int, workers: int, app: str | None = None) -> None:
        self.settings = Settings.from_environment(os.environ)
        logs.configure(self.settings.log_level)
        self._app = app
        # Read once, so that a worker that starts later has the same ones, whatever the files say.
        self._rulebooks = open_rulebooks(self.settings.rulebooks_dir)
        self._options = {
            "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
            "workers": workers,
            "worker_class": "arbitre.server.worker.Worker",
            "worker_connections": _connections_allowed(
                self.settings.max_connections + self.settings.max_streams
            ),
            "keepalive": self.settings.idle_timeout_seconds,
            "graceful_timeout": GRACE_SECONDS,
            "forwarded_allow_ips": ",".join(map(str, self.settings.trusted_proxies)),
            "forwarder_headers": "",
            # Files go out as any other answer does, under the same time limit.
            "sendfile": False,
            "logger_class": _JsonLogger,
            # The default prepares a debug line for each request.
            "pre_request": lambda worker, request: None,
            "pre_fork": _give_counters,
            "child_exit": _forget_streams,
            "control_socket_disable": True,
        }
        COUNTERS.make_room_for(workers * _TABLES_A_WORKER)
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        from arbitre.app import create_app

        app: WSGIApplication = (
            import_app(self._app) if self._app else create_app(self.settings, self._rulebooks)
        )
        # Collect garbage seldom, and skip the app's own objects: requests leave few cycles.
        gc.freeze()
        gc.set_threshold(20_000)
        return app
