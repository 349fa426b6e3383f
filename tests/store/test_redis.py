"""Redis as it is really run: with few rights, full, read-only, clustered, behind Sentinels."""

import re
from contextlib import contextmanager
from subprocess import DEVNULL, run

import pytest

from arbitre.redis_url import read_redis_url
from tests.live.over_http import OPENING, RemoteTable, marked, next_data
from tests.live.tables import SCORED, Table, replica
from tests.support.contract import ROOT
from tests.support.redis import redis_cluster, redis_server, redis_with_sentinels
from tests.support.service import free_port, serving
from tests.support.waiting import eventually

MANUAL = (ROOT / "docs/operations.md").read_text("utf-8")
RIGHTS = re.search(r"ACL SETUSER arbitre (.*)", MANUAL)[1]


@pytest.fixture(scope="module")
def lone():
    with redis_server() as server:
        yield [server]


@pytest.fixture(scope="module")
def cluster():
    with redis_cluster() as nodes:
        yield nodes


def hosts(servers):
    return ",".join(f"127.0.0.1:{server.port}" for server in servers)


def service_on(url):
    # A heartbeat also looks for news, so there is none while a test runs.
    env = {"ARBITRE_HEARTBEAT_SECONDS": "3600", "ARBITRE_RATE_LIMIT": "9999/second"}
    return serving(1, {"ARBITRE_REDIS_URL": url, **env}, stdout=DEVNULL)


@pytest.mark.parametrize(
    ("servers", "less"),
    [
        ("lone", ""),
        ("lone", "resetchannels"),
        ("lone", "-publish"),
        ("cluster", ""),
        ("cluster", "resetchannels"),
    ],
)
def test_the_rights_in_the_manual_are_enough_and_channels_are_optional(
    request, http, servers, less
):
    nodes = request.getfixturevalue(servers)
    for node in nodes:
        node.client.execute_command("ACL SETUSER", "arbitre", "reset", *f"{RIGHTS} {less}".split())
        node.client.acl_log_reset()
    with service_on(f"redis://arbitre:password@{hosts(nodes)}") as service:
        assert http.get(f"{service.url}/readyz").json()["status"] == "ok"
        table = RemoteTable(http, service)
        with table.stream(service) as messages:
            for seq, event in enumerate([OPENING, marked(1), marked(2)], 1):
                assert table.send(service, event, key=f"k{seq}").json()["seq"] == seq
                assert next_data(messages)["data"]["event"] == event
            assert http.delete(service.url + table.path, headers=table.scorer).status_code == 204
            assert next_data(messages)["event"] == "deleted"
    refused = {entry["object"] for node in nodes for entry in node.client.acl_log()}
    assert bool(refused) == bool(less)
    assert all(each == "publish" or each.startswith("arbitre:changed:") for each in refused)


@contextmanager
def configured(server, name, value):
    (before,) = server.client.config_get(name).values()
    server.client.config_set(name, value)
    try:
        yield
    finally:
        server.client.config_set(name, before)


@contextmanager
def read_only(server):
    server.client.replicaof("127.0.0.1", free_port())
    try:
        yield
    finally:
        server.client.replicaof("NO", "ONE")


def health(api):
    gauge = re.search(r"^arbitre_store_up (.*)", api.client.get("/metrics").text, re.MULTILINE)
    ready = api.send("GET", "/readyz").json
    return ready["status"], ready["store"]["reachable"], ready["store"]["writable"], gauge[1]


@pytest.mark.parametrize(
    "fault",
    [
        pytest.param(lambda server: configured(server, "maxmemory", 1), id="full"),
        pytest.param(read_only, id="read-only"),
        pytest.param(lambda server: configured(server, "min-replicas-to-write", 1), id="alone"),
    ],
)
def test_a_redis_that_refuses_writes_is_degraded(lone, fault):
    table = Table(api := replica({"redis_url": lone[0].url}))
    with fault(lone[0]):
        assert table.send(SCORED).status_code == 503
        assert table.get().status_code == 200
        assert health(api) == ("degraded", True, False, "0.0")
    assert health(api) == ("ok", True, True, "1.0")
    assert table.add(SCORED)["seq"] == 1


def test_one_full_node_degrades_a_cluster(cluster):
    api = replica({"redis_url": cluster[0].url})
    for node in cluster:
        with configured(node, "maxmemory", 1):
            assert health(api) == ("degraded", True, False, "0.0")
    assert health(api) == ("ok", True, True, "1.0")


def test_a_worker_starts_with_one_seed_dead_and_one_silent(cluster, http):
    with redis_server() as dead, redis_server() as silent, silent.frozen():
        dead.kill()
        with service_on(f"redis://{hosts([dead, silent, cluster[0]])}") as service:
            eventually(
                lambda: http.get(f"{service.url}/readyz").json()["status"] == "ok", "the store"
            )
            assert RemoteTable(http, service).send(service, OPENING).status_code == 200


def test_several_hosts_that_are_no_cluster_are_refused(lone, caplog):
    api = replica({"redis_url": f"redis://{hosts(lone * 2)}"})
    assert api.send("POST", "/v1/games", json={"game": "bridge"}).status_code == 503
    assert "several hosts must be a cluster" in caplog.text


def test_a_game_and_its_stream_go_on_through_a_failover(http):
    with redis_with_sentinels("games", "hunter2") as (primary, second, sentinels):
        sentinels[0].kill()
        url = f"redis+sentinel://{hosts(sentinels)}/games?sentinel_password=hunter2"
        with service_on(url) as service:
            table = RemoteTable(http, service)
            table.send(service, OPENING)
            with table.stream(service, "&after=1") as messages:
                (log,) = primary.client.keys("arbitre:game:*:log")
                lines = primary.client.llen(log)
                eventually(lambda: second.client.llen(log) == lines, "the replica's whole copy")
                primary.kill()
                eventually(
                    lambda: table.send(service, marked(1), key="k").status_code == 200,
                    "the failover",
                )
                assert next_data(messages)["data"]["event"] == marked(1)
            for each in sentinels:
                each.kill()
            assert table.send(service, marked(2)).status_code == 200
            assert table.log(service) == [OPENING, marked(1), marked(2)]


def test_a_deposed_primary_that_still_takes_writes_is_left(http):
    with redis_with_sentinels("games", "hunter2") as (primary, second, sentinels):
        url = f"redis+sentinel://{hosts(sentinels)}/games?sentinel_password=hunter2"
        with service_on(url) as service:

            def is_written_to_the_second():
                game = RemoteTable(http, service).created["id"]
                return not primary.client.exists(f"arbitre:game:{{{game}}}:log")

            assert not is_written_to_the_second()
            sentinels[0].client.execute_command("SENTINEL", "FAILOVER", "games")
            eventually(is_written_to_the_second, "the new primary")
            assert [each.client.info()["role"] for each in (primary, second)] == ["master"] * 2


def test_a_sentinel_has_its_own_login_and_port():
    url = read_redis_url(
        "rediss+sentinel://me:p,w@a, [::1]:7/my%20games/2?ssl_ca_certs=/ca&sentinel_password=s"
    )
    assert url.primary == "my games"
    assert list(map(url.of_sentinel, url.hosts)) == [
        "rediss://a:26379?ssl_ca_certs=/ca&password=s",
        "rediss://[::1]:7?ssl_ca_certs=/ca&password=s",
    ]
    assert url.of_server("b:6380") == "rediss://me:p,w@b:6380/2?ssl_ca_certs=/ca"


def test_tls(http, tmp_path):
    key, certificate, port = str(tmp_path / "key"), str(tmp_path / "certificate"), free_port()
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test"
    request += f" -addext subjectAltName=IP:127.0.0.1 -keyout {key} -out {certificate}"
    run(request.split(), check=True, capture_output=True)
    options = f"--tls-port {port} --tls-auth-clients no"
    options += f" --tls-cert-file {certificate} --tls-key-file {key}"
    with (
        redis_server(*options.split()),
        service_on(f"rediss://127.0.0.1:{port}?ssl_ca_certs={certificate}") as service,
    ):
        assert RemoteTable(http, service).send(service, OPENING).status_code == 200


def test_a_unix_socket(tmp_path_factory):
    path = tmp_path_factory.mktemp("s") / "s"
    with redis_server("--unixsocket", str(path)):
        assert Table(replica({"redis_url": f"unix://{path}?db=2"})).add(SCORED)["seq"] == 1
