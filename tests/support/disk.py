"""File systems of a test's own, which it can fill or copy."""

import errno
import subprocess
from contextlib import contextmanager

import pytest


@contextmanager
def mounted(folder, *source, untested):
    folder.mkdir(exist_ok=True)
    if subprocess.run(["mount", *source, folder], capture_output=True).returncode:
        pytest.skip(f"{untested} IS NOT TESTED: it needs the right to mount a disk")
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


def small_disk(folder):
    return mounted(folder, "-t", "tmpfs", "-o", "size=2m", "tmpfs", untested="A FULL DISK")


def fill(folder):
    """Take all the room that is left, and return the file that has it."""
    filler = folder / "filler"
    with pytest.raises(OSError, match=str(errno.ENOSPC)):
        filler.write_bytes(bytes(4 * 1024 * 1024))
    return filler
