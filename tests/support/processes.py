"""Processes, as Linux lists them in /proc."""

import os
import sys
from pathlib import Path

import pytest

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="processes are found in /proc")


def _status(pid):
    try:
        state, parent = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[:2]
    except OSError:
        return "Z", 0
    return state, int(parent)


def has_ended(pid):
    return _status(pid)[0] == "Z"


def is_stopped(pid):
    return _status(pid)[0] == "T"


def children(parent):
    """Those that have not ended."""
    pids = [int(name) for name in os.listdir("/proc") if name.isdigit()]
    return {pid for pid in pids if _status(pid)[1] == parent and not has_ended(pid)}
