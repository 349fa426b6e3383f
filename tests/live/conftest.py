import subprocess
from contextlib import ExitStack

import pytest

from tests.live.tables import replica
from tests.support.redis import redis_cluster, redis_server
from tests.support.service import environment, serving


@pytest.fixture(scope="session")
def lone_redis():
    with redis_server() as server:
        yield server


@pytest.fixture(scope="session")
def cluster():
    with redis_cluster() as nodes:
        yield nodes


@pytest.fixture(scope="session", params=["sqlite", "redis", "cluster"])
def place(request, tmp_path_factory):
    """The settings that choose a store. Each test that takes it is part of the contract."""
    if request.param == "sqlite":
        return {"data_dir": tmp_path_factory.mktemp("games")}
    if request.param == "redis":
        return {"redis_url": request.getfixturevalue("lone_redis").url}
    return {"redis_url": request.getfixturevalue("cluster")[0].url}


@pytest.fixture(scope="session")
def one(place):
    return replica(place)


@pytest.fixture(scope="session")
def other(place):
    return replica(place)


@pytest.fixture(scope="module")
def pair(place):
    """Heartbeats are an hour apart, so a stream moves only when it is told of a write."""
    env = environment(place) | {"ARBITRE_HEARTBEAT_SECONDS": "3600"}
    with ExitStack() as stack:
        yield [stack.enter_context(serving(1, env, stderr=subprocess.DEVNULL)) for _ in range(2)]
