"""A real redis-server, or a cluster of three, on free local ports."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory

import pytest
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.service import free_port

SLOTS = 16384


def eventually(check, what, seconds=60):
    """Call ``check`` until it returns something true, and return that."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if answer := check():
            return answer
        time.sleep(0.02)
    raise AssertionError(f"Gave up waiting for {what}")


class RedisServer:
    def __init__(self, directory, options):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.Redis("127.0.0.1", self.port, retry=Retry(NoBackoff(), 0))
        self._command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port)]
        self._command += ["--dir", directory, "--save", "", "--appendonly", "yes", *options]

    def start(self):
        """Start the server. After ``kill``, it keeps the same port and the same files."""
        self.process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)
        eventually(self._answers, "redis-server")

    def kill(self):
        self.process.kill()
        self.process.wait()

    @contextmanager
    def frozen(self):
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def _answers(self):
        assert self.process.poll() is None, "redis-server stopped"
        try:
            return self.client.ping()
        except redis.ConnectionError:
            return False


@contextmanager
def redis_server(*options):
    if not shutil.which("redis-server"):
        if os.environ.get("CI"):
            pytest.fail("redis-server is not installed, and CI must test on it")
        pytest.skip("REDIS IS NOT TESTED: install redis-server")
    with TemporaryDirectory() as directory:
        server = RedisServer(directory, options)
        try:
            server.start()
            yield server
        finally:
            server.kill()


@contextmanager
def redis_cluster():
    """Three primaries. The URL of any of them leads to all."""
    with ExitStack() as stack:
        nodes = []
        for place in range(3):
            bus = str(free_port())
            options = ("--cluster-enabled", "yes", "--cluster-port", bus)
            nodes.append(node := stack.enter_context(redis_server(*options)))
            slots = SLOTS * place // 3, SLOTS * (place + 1) // 3 - 1
            node.client.execute_command("CLUSTER", "ADDSLOTSRANGE", *slots)
            node.client.execute_command("CLUSTER", "SET-CONFIG-EPOCH", place + 1)
            for other in nodes[:-1]:
                other.client.execute_command("CLUSTER", "MEET", "127.0.0.1", node.port, bus)
        eventually(lambda: all(map(_sees_every_slot, nodes)), "the cluster")
        yield nodes


def _sees_every_slot(node):
    info = node.client.execute_command("CLUSTER INFO")
    return info["cluster_state"] == "ok"
