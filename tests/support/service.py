"""A real ``arbitre serve`` on a free local port."""

import os
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from arbitre.testing import _free_port as free_port
from tests.support.contract import ROOT


class Service:
    def __init__(self, process, port):
        self.process = process
        self.port = port
        self.url = f"http://127.0.0.1:{port}"

    def wait_until_up(self):
        deadline = time.monotonic() + 90
        while time.monotonic() < deadline and self.process.poll() is None:
            try:
                urllib.request.urlopen(f"{self.url}/healthz", timeout=30).close()
                return
            except OSError:
                time.sleep(0.05)
        raise RuntimeError("The service did not start")


def environment(settings):
    """Settings by their short names, as the variables that give them."""
    return {f"ARBITRE_{name.upper()}": str(value) for name, value in settings.items()}


@contextmanager
def serving(workers=1, env=None, command=("arbitre", "serve"), **popen):
    """Run the service with the settings in ``env``, and none of the caller's ARBITRE_ ones."""
    port = free_port()
    with TemporaryDirectory() as data:
        environ = {key: value for key, value in os.environ.items() if "ARBITRE_" not in key}
        path = os.pathsep.join((str(ROOT / "service"), str(ROOT)))
        environ |= {"PYTHONPATH": path, "ARBITRE_DATA_DIR": data, **(env or {})}
        arguments = [sys.executable, "-m", *command, "--port", str(port), "--workers", str(workers)]
        service = Service(subprocess.Popen(arguments, env=environ, **popen), port)
        try:
            service.wait_until_up()
            yield service
        finally:
            service.process.terminate()
            service.process.wait(60)
