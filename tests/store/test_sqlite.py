"""SQLite as a village hall runs it: power cuts, several workers, a full disk, old games."""

import fcntl
import shutil
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from subprocess import DEVNULL
from uuid import uuid4

import pytest

from arbitre.store.sqlite_file import SqliteFile
from tests.live.over_http import OPENING, RemoteTable, marked
from tests.live.tables import SCORED, Table, keyed, replica
from tests.support.disk import fill, mounted, small_disk
from tests.support.service import serving
from tests.support.waiting import eventually


def disk_of(image, folder):
    return mounted(folder, "-o", "loop", image, untested="A POWER CUT")


@pytest.mark.skipif(not shutil.which("mkfs.ext4"), reason="A POWER CUT IS NOT TESTED: no ext4")
def test_an_acknowledged_write_survives_a_power_cut(http, tmp_path):
    """A copy of a mounted disk's image has what reached the disk, and nothing that is cached."""
    image, after_the_cut = tmp_path / "disk", tmp_path / "disk-after"
    subprocess.run(["mkfs.ext4", "-q", image, "16M"], check=True, stdout=DEVNULL)
    events = [OPENING, *map(marked, range(5))]
    with (
        disk_of(image, tmp_path / "before") as disk,
        serving(1, {"ARBITRE_DATA_DIR": str(disk / "data")}, stdout=DEVNULL) as service,
    ):
        table = RemoteTable(http, service)
        for event in events:
            assert table.send(service, event).status_code == 200
        shutil.copy(image, after_the_cut)
    with (
        disk_of(after_the_cut, tmp_path / "after") as disk,
        serving(1, {"ARBITRE_DATA_DIR": str(disk / "data")}, stdout=DEVNULL) as service,
    ):
        assert table.log(service) == events


def test_each_commit_and_checkpoint_keeps_other_processes_from_writing(tmp_path):
    """The WAL-reset bug needs a commit in one connection during a checkpoint in another."""

    def note(statement):
        with open(tmp_path / "db-lock") as other:
            try:
                fcntl.flock(other, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                locked.append(statement)

    locked = []
    file = SqliteFile(tmp_path / "db", "")
    file.write(lambda db: db.set_trace_callback(note))
    file.empty_log()
    note("afterwards")
    assert locked == ["COMMIT", "PRAGMA wal_checkpoint(TRUNCATE)"]


def test_writes_that_share_a_commit_each_get_their_own_answer(http, tmp_path):
    def status(number):
        """On a busy machine, the lock may be held for longer than a write waits."""
        code = table.send(service, marked(number), after=1).status_code
        return code != 503 and code

    with serving(2, {"ARBITRE_DATA_DIR": str(tmp_path)}, stdout=DEVNULL) as service:
        table = RemoteTable(http, service)
        table.send(service, OPENING)
        with open(tmp_path / "games.sqlite3-lock") as lock, ThreadPoolExecutor(12) as pool:
            fcntl.flock(lock, fcntl.LOCK_EX)
            answers = pool.map(lambda n: eventually(lambda: status(n), "a write"), range(12))
            time.sleep(0.3)  # Writes pile up meanwhile. The answers are the same if none does.
            assert table.get(service).json()["seq"] == 1
            fcntl.flock(lock, fcntl.LOCK_UN)
            statuses = list(answers)
        assert sorted(statuses) == [200] + [409] * 11
        assert table.log(service) == [OPENING, marked(statuses.index(200))]


def test_a_full_disk_is_degraded_until_there_is_room(tmp_path):
    with small_disk(tmp_path) as disk:
        table = Table(api := replica({"data_dir": disk}))
        filler = fill(disk)
        seq = 0
        while (answer := table.send(SCORED)).status_code == 200:
            seq += 1
        assert answer.json["code"] == "store_unavailable"
        store = {"kind": "sqlite", "reachable": True, "writable": False}
        for worker in (api, replica({"data_dir": disk})):
            assert worker.send("GET", "/readyz").json == {"status": "degraded", "store": store}
            assert "arbitre_store_up 0.0" in worker.client.get("/metrics").text
            assert table.get(via=worker).json["seq"] == seq
        filler.unlink()
        assert api.send("GET", "/readyz").json["status"] == "ok"
        assert table.add(SCORED)["seq"] == seq + 1


def test_expired_games_leave_the_files_of_an_idle_service(http, tmp_path):
    def stored():
        return b"".join(file.read_bytes() for file in tmp_path.iterdir())

    env = {"ARBITRE_DATA_DIR": str(tmp_path), "ARBITRE_GAME_TTL_SECONDS": "1"}
    with serving(1, env, stdout=DEVNULL) as service:

        def create():
            game = {"game": "bridge", "players": {"N": "Zéphyrine"}}
            sent = http.post(f"{service.url}/v1/games", json=game, headers=keyed(str(uuid4())))
            assert sent.status_code == 201

        for _ in range(20):
            create()
        # On a busy machine, the last game may have expired already.
        eventually(lambda: b"phyrine" in stored() or create(), "the players' names to be stored")
        eventually(lambda: b"phyrine" not in stored(), "the players' names to go")
        with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as db:
            assert db.execute("PRAGMA freelist_count").fetchone() == (0,)
            assert db.execute("SELECT count(*) FROM log").fetchone() == (0,)
