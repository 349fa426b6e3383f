"""Debian's WebKit and Firefox, which Playwright cannot drive.

Both take the commands of W3C WebDriver: WebKit over HTTP, and Firefox over its own Marionette
socket, since Debian has no geckodriver.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import pytest

from tests.support.service import free_port
from tests.support.waiting import eventually

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
PATIENCE_S = 60
# A name that only our Firefox resolves, to this machine. Unlike localhost, it is no secure context.
PLAIN_HOST = "club.test"


class DriverError(Exception):
    """A command that the browser refused, such as a click on something that is covered."""


def program(name):
    if not shutil.which(name):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"THE PAGE IS NOT TESTED IN THIS BROWSER: there is no {name} on PATH")
    return name


@contextmanager
def running(*command, stdout=subprocess.DEVNULL, **env):
    """Runs a program with a home of its own, and ends it with all that it has started."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        process = subprocess.Popen(
            command,
            env={"PATH": os.environ["PATH"], "HOME": home, "LANG": "C.UTF-8", **env},
            stdout=stdout,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        with process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGTERM)


def wait_for_port(port):
    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    eventually(listening, "the browser's driver to listen")


class WebKit:
    def __init__(self, client):
        self.client, self.session = client, "/session"
        self.session += "/" + self.send("", capabilities={})["sessionId"]
        self.send("/window/rect", width=500, height=900)

    def send(self, path, **body):
        response = self.client.post(self.session + path, json=body)
        if response.is_error:
            raise DriverError(response.text)
        return response.json()["value"]

    def open(self, url):
        self.send("/url", url=url)

    def run(self, script, *args):
        return self.send("/execute/sync", script=script, args=args)

    def click(self, element):
        self.send(f"/element/{element[ELEMENT]}/click")

    def keys(self, element, text):
        self.send(f"/element/{element[ELEMENT]}/value", text=text)


class Firefox:
    def __init__(self, stream):
        self.stream = stream
        self.receive()  # The greeting.
        self.send("NewSession")
        self.send("SetWindowRect", width=500, height=900)

    def receive(self):
        """A message is its length, a colon and JSON."""
        length = b""
        while (byte := self.stream.read(1)).isdigit():
            length += byte
        return json.loads(self.stream.read(int(length)))

    def send(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        if error:
            raise DriverError(error["message"])
        return result

    def open(self, url):
        self.send("Navigate", url=url)

    def run(self, script, *args):
        return self.send("ExecuteScript", script=script, args=args)["value"]

    def click(self, element):
        self.send("ElementClick", id=element[ELEMENT])

    def keys(self, element, text):
        self.send("ElementSendKeys", id=element[ELEMENT], text=text)


@contextmanager
def webkit():
    driver, port = program("WebKitWebDriver"), free_port()
    # Xvfb takes a free display, and writes its number.
    screen = ("-displayfd", "1", "-screen", "0", "800x1000x24", "-nolisten", "tcp")
    with running(program("Xvfb"), *screen, stdout=subprocess.PIPE) as xvfb:
        display = f":{int(xvfb.stdout.readline())}"
        url = f"http://127.0.0.1:{port}"
        with (
            running(driver, f"--port={port}", DISPLAY=display, WEBKIT_DISABLE_COMPOSITING_MODE="1"),
            httpx.Client(base_url=url, timeout=PATIENCE_S, trust_env=False) as client,
        ):
            wait_for_port(port)
            yield WebKit(client)


@contextmanager
def firefox():
    browser, port = program("firefox-esr"), free_port()
    preferences = {
        "marionette.port": port,
        "network.dns.localDomains": PLAIN_HOST,
        "network.proxy.type": 0,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "dom.security.https_first": False,
        "intl.accept_languages": "en-GB",
    }
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        lines = (
            f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items()
        )
        Path(profile, "user.js").write_text("\n".join(lines))
        with running(browser, "--headless", "--marionette", "--no-remote", "--profile", profile):
            wait_for_port(port)
            with (
                socket.create_connection(("127.0.0.1", port), PATIENCE_S) as connection,
                connection.makefile("rwb") as stream,
            ):
                yield Firefox(stream)
