"""gunicorn, with the settings that the service needs."""

import gc
import logging
import os
import resource
import shutil
import tempfile
from contextlib import suppress
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.config import Config
from gunicorn.glogging import Logger
from gunicorn.util import import_app
from gunicorn.workers.base import Worker

from arbitre import logs
from arbitre.schemas.games import open_rulebooks
from arbitre.settings import Settings

GRACE_SECONDS = 25

_METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
# Open files kept for the store, the solver and the page's assets.
_SPARE_FILES = 128


class _JsonLogger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Config) -> None:
        self.error_log.propagate = True
        # At the debug level, gunicorn logs each path as it was sent, and one may hold a token.
        self.error_log.setLevel(max(logging.INFO, logging.getLogger().level))


def _forget_gauges(arbiter: Arbiter, worker: Worker) -> None:
    # Imported late: the library looks for its folder when it is first imported.
    from prometheus_client.multiprocess import mark_process_dead

    mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]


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
            "child_exit": _forget_gauges,
            "control_socket_disable": True,
        }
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

    def run(self) -> None:
        """Workers keep their metrics in one folder, so that any of them can give the totals."""
        master = os.getpid()
        folder = os.environ[_METRICS_FOLDER] = tempfile.mkdtemp(prefix="arbitre-metrics-")
        try:
            super().run()
        finally:
            if os.getpid() == master:
                shutil.rmtree(folder, ignore_errors=True)
