"""Waiting for a condition, however slow the machine."""

import time

PATIENCE_SECONDS = 60


def eventually(check, what):
    """Call ``check`` until it returns something true, and return that."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        if answer := check():
            return answer
        time.sleep(0.02)
    raise AssertionError(f"Gave up waiting for {what}")
