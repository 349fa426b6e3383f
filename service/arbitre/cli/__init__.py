"""The ``arbitre`` command. Each module here is a subcommand, with ``declare`` and ``run``."""

import importlib
import pkgutil
import signal
import sys
from argparse import ArgumentParser
from collections.abc import Sequence

from arbitre import __version__


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return _run(argv)
    except KeyboardInterrupt:
        return 128 + signal.SIGINT


def _run(argv: Sequence[str] | None) -> int:
    parser = ArgumentParser(prog="arbitre", description="A referee for bridge, coinche and belote.")
    parser.add_argument("--version", action="version", version=__version__)
    subcommands = parser.add_subparsers(required=True, metavar="COMMAND")
    argv = sys.argv[1:] if argv is None else argv
    names = [module.name for module in pkgutil.iter_modules(__path__)]
    # Only the chosen one is imported: `serve` must not load the app before gevent is set up.
    for name in [name for name in argv[:1] if name in names] or names:
        command = importlib.import_module(f"{__name__}.{name}")
        subparser = subcommands.add_parser(name, help=command.__doc__)
        command.declare(subparser)
        subparser.set_defaults(run=command.run)
    arguments = parser.parse_args(argv)
    status: int = arguments.run(arguments)
    return status
