"""The solver's real process, through its failures."""

import json
import os
import signal
import socket
import subprocess
import sys
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from arbitre.api.services import services
from arbitre.app import create_app
from arbitre.bridge.revoke.positions import SolverPosition, Unavailable
from arbitre.settings import Settings
from arbitre.solver import Solver, SolverBudget, child
from arbitre.solver.process import libraries
from tests.support.client import Api
from tests.support.double_dummy import by_endplay, deals_with_a_revoke, figures
from tests.support.processes import children, has_ended, is_stopped, on_linux
from tests.support.service import serving
from tests.support.waiting import eventually

# South leads towards the ace and queen, with the king on his left.
HANDS = {"N": ["SA", "SQ"], "E": ["S4", "S5"], "S": ["S2", "S3"], "W": ["SK", "S6"]}
FINESSE = SolverPosition("NT", "S", (), HANDS)


def started(solver):
    before = children(os.getpid())
    assert solver.tricks(FINESSE) == 2
    (pid,) = children(os.getpid()) - before
    return pid


def reason(solve, *arguments):
    with pytest.raises(Unavailable) as caught:
        solve(*arguments)
    return caught.value.reason


def ask(service, deal):
    body = json.dumps(deal.request | {"equity": True}).encode()
    with urllib.request.urlopen(f"{service.url}/v1/bridge/deal", body, timeout=60) as response:
        equity = json.load(response)["findings"][0]["equity"]
    return [equity["without_revoke"], equity["after_revoke"]]


@pytest.mark.parametrize(
    "change",
    [
        {"hands": HANDS | {"N": ["SA"]}},
        {"hands": HANDS | {"N": ["SA", "SK"]}},
        {"hands": HANDS | {"N": ["SA", "S1"]}},
        {"hands": dict.fromkeys("NESW", ())},
        {"trick": ("S7",)},
        {"strain": "AT"},
    ],
)
def test_an_impossible_position_never_reaches_the_library(change):
    assert reason(Solver([]).tricks, FINESSE._replace(**change)) == "irregular_play"


def test_the_next_library_is_tried_when_one_cannot_be_loaded(tmp_path):
    with closing(Solver([str(tmp_path / "libdds.so"), *libraries()])) as solver:
        assert solver.tricks(FINESSE) == 2


@pytest.mark.parametrize("name", ["libdds.so", "libdds.dylib"], ids=["Linux", "macOS"])
def test_the_library_is_found_under_its_name_in_each_wheel(name, tmp_path, monkeypatch):
    library = tmp_path / "endplay/_dds" / name
    library.parent.mkdir(parents=True)
    library.symlink_to(libraries()[0])
    (record := tmp_path / "endplay-0.5.12.dist-info/RECORD").parent.mkdir()
    record.write_text(f"endplay/_dds/{name},,\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert libraries()[0] == str(library)
    with closing(Solver(libraries()[:1])) as solver:
        assert solver.tricks(FINESSE) == 2


def test_with_no_library_the_ruling_stands(tmp_path):
    app = create_app(Settings(data_dir=tmp_path))
    replace(services(app), solver=Solver([])).attach(app)
    api, deal = Api(app), deals_with_a_revoke(1, 1, 9)[0].request
    ruling = api.bridge(**deal, equity=True)
    assert ruling["findings"][0].pop("equity")["unavailable"] == "no_library"
    assert ruling == api.bridge(**deal)


def test_a_position_that_the_library_refuses_leaves_no_file(tmp_path):
    nonsense = " ".join(["0"] * 8 + ["4"] * 16) + "\n"
    ours, theirs = socket.socketpair()
    with ours, theirs:
        ours.sendall(nonsense.encode())
        command = [sys.executable, child.__file__, "30", *libraries()]
        run = subprocess.run(command, stdin=theirs, cwd=tmp_path, capture_output=True, timeout=60)
    assert b"refused a position" in run.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_request_out_of_time_solves_no_more():
    assert reason(SolverBudget(Solver([]), seconds=0), FINESSE) == "over_budget"


@on_linux
def test_a_stuck_process_is_ended_the_queue_is_bounded_and_the_next_caller_is_served():
    with closing(Solver(seconds=2, max_waiting=0)) as solver, ThreadPoolExecutor() as pool:
        os.kill(pid := started(solver), signal.SIGSTOP)
        eventually(lambda: is_stopped(pid), "the solver to stop")
        callers = [pool.submit(reason, solver.tricks, FINESSE) for _ in range(2)]
        assert sorted(each.result() for each in callers) == ["busy", "over_budget"]
        assert has_ended(pid)
        assert solver.tricks(FINESSE) == 2


@on_linux
def test_on_gunicorn_sixteen_callers_a_crash_and_the_end_of_the_worker(tmp_path):
    deals = deals_with_a_revoke(32, 1, 6, seed=2)
    expected = [figures(deal, by_endplay) for deal in deals]
    with serving(cwd=tmp_path) as service, ThreadPoolExecutor(16) as pool:
        (worker,) = children(service.process.pid)
        assert children(worker) == set()
        assert list(pool.map(lambda deal: ask(service, deal), deals)) == expected
        assert "libdds" not in Path(f"/proc/{worker}/maps").read_text()

        (solver,) = children(worker)
        os.kill(solver, signal.SIGSTOP)
        waiting = pool.submit(ask, service, deals[0])
        for _ in range(20):
            urllib.request.urlopen(f"{service.url}/v1/bridge/deal", b"{}", timeout=60).close()
        assert not waiting.done()
        os.kill(solver, signal.SIGKILL)
        assert waiting.result() == expected[0]

        (solver,) = children(worker)
        os.kill(worker, signal.SIGKILL)
        eventually(lambda: has_ended(solver), "the solver to end with its worker")
        assert ask(service, deals[1]) == expected[1]
    assert list(tmp_path.iterdir()) == []
