"""Serve the API."""

import os
import socket
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from arbitre.rulebooks.file import BadRulebook
from arbitre.server.application import Server
from arbitre.settings import BadSetting


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    parser.add_argument(
        "--workers", type=int, default=min(os.cpu_count() or 1, 4), help="default: %(default)s"
    )


def run(arguments: Namespace) -> int:
    try:
        if arguments.workers < 1:
            raise BadSetting("--workers must be 1 or more.")
        server = Server(arguments.host, arguments.port, arguments.workers)
        if not server.settings.redis_url:
            _check_folder(server.settings.data_dir)
        _check_address(arguments.host, arguments.port)
    except (BadSetting, BadRulebook) as error:
        print(f"arbitre: {error}", file=sys.stderr)
        return 2
    server.run()
    return 0


def _check_folder(folder: Path) -> None:
    """Without making it: a service that stores no game leaves nothing behind."""
    folder = folder.absolute()
    nearest = next(each for each in (folder, *folder.parents) if os.path.exists(each))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        raise BadSetting(f"ARBITRE_DATA_DIR must be a folder that can be written to, not {folder}.")


def _check_address(host: str, port: int) -> None:
    """gunicorn would try for five seconds, and log each attempt."""
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
    except (OSError, OverflowError) as error:
        reason = getattr(error, "strerror", "The port must be from 0 to 65535")
        raise BadSetting(f"Cannot listen on {host}:{port}. {reason}.") from None
