"""Waiting for a condition, however slow the machine."""

import time


def eventually(check, what, seconds=60):
    """Call ``check`` until it returns something true, and return that."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if answer := check():
            return answer
        time.sleep(0.02)
    raise AssertionError(f"Gave up waiting for {what}")
