"""A small file system that a test can fill."""

import errno
import subprocess
from contextlib import contextmanager

import pytest


@contextmanager
def small_disk(folder):
    folder.mkdir(exist_ok=True)
    mount = ["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", folder]
    if subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("A FULL DISK IS NOT TESTED: it needs the right to mount a tmpfs")
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


def fill(folder):
    """Take all the room that is left, and return the file that has it."""
    filler = folder / "filler"
    with pytest.raises(OSError, match=str(errno.ENOSPC)):
        filler.write_bytes(bytes(4 * 1024 * 1024))
    return filler
