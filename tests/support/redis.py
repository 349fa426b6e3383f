"""A real redis-server, a cluster of three, or Sentinels, on free local ports."""

import os
import shutil
import signal
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.service import free_port
from tests.support.waiting import eventually

SLOTS = 16384


class RedisServer:
    def __init__(self, directory, options, config):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.Redis("127.0.0.1", self.port, retry=Retry(NoBackoff(), 0))
        (file := Path(directory, "redis.conf")).write_text(config)
        self._command = ["redis-server", str(file), "--bind", "127.0.0.1", "--port", str(self.port)]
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
        except redis.AuthenticationError:
            return True
        except redis.ConnectionError:
            return False


@contextmanager
def redis_server(*options, config=""):
    if not shutil.which("redis-server"):
        if os.environ.get("CI"):
            pytest.fail("redis-server is not installed, and CI must test on it")
        pytest.skip("REDIS IS NOT TESTED: install redis-server")
    with TemporaryDirectory() as directory:
        server = RedisServer(directory, options, config)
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


@contextmanager
def redis_with_sentinels(name, sentinel_password):
    """A primary, its replica, and three Sentinels that fail over after a second of silence."""
    with ExitStack() as stack:
        primary = stack.enter_context(redis_server("--repl-diskless-sync-delay", "0"))
        replica = stack.enter_context(redis_server("--replicaof", "127.0.0.1", str(primary.port)))
        eventually(lambda: replica.client.info()["master_link_status"] == "up", "the replica")
        config = f"""
            requirepass {sentinel_password}
            sentinel monitor {name} 127.0.0.1 {primary.port} 2
            sentinel down-after-milliseconds {name} 1000
            sentinel failover-timeout {name} 2000
        """
        sentinels = [
            stack.enter_context(redis_server("--sentinel", config=config)) for _ in range(3)
        ]
        for each in sentinels:
            each.client = redis.Redis("127.0.0.1", each.port, password=sentinel_password)

        def knows_all(sentinel):
            state = sentinel.client.sentinel_master(name)
            return (state["num-slaves"], state["num-other-sentinels"]) == (1, 2)

        eventually(lambda: all(map(knows_all, sentinels)), "the Sentinels to meet")
        yield primary, replica, sentinels


def _sees_every_slot(node):
    info = node.client.execute_command("CLUSTER INFO")
    return info["cluster_state"] == "ok"
