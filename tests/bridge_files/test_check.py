import json
import os
import subprocess
import sys

import pytest

from arbitre.cli import main
from tests.support.contract import ROOT
from tests.support.files import CLUB, read


@pytest.fixture
def check(tmp_path, capsys):
    def run(text, *options):
        path = tmp_path / "club.pbn"
        path.write_text(text, "utf-8")
        return main(["check", *options, str(path)]), *capsys.readouterr()

    return run


def test_a_clean_file(check):
    status, out, err = check(CLUB)
    assert (status, err) == (0, "")
    assert out.splitlines()[2].split() == ["3", "1", "4S", "N", "11", "450"]


@pytest.mark.parametrize(
    ("text", "status", "says"),
    [
        (CLUB.replace("NS 450", "NS 420"), 1, "Contradictions : 1"),
        (CLUB.replace("HQ HA H2", "HQ HA C2"), 1, "Irrégularités : 1"),
        (CLUB.replace("E:AKQ2", "E:AKQ"), 1, "Est a 12 cartes"),
        ("\x1b[2JTitle\n" + CLUB, 0, "Notes de lecture : 1"),
    ],
    ids=["contradiction", "revoke", "damage", "note"],
)
def test_findings_decide_the_exit_status(check, text, status, says):
    got, out, _ = check(text, "--lang", "fr")
    assert (got, says in out, "\x1b" in out) == (status, True, False)


def test_brief_keeps_only_the_boards_with_a_remark(check):
    status, out, _ = check(CLUB.replace("NS 450", "NS 420"), "--brief")
    _, _, board, remark, summary, _ = out.splitlines()
    assert (status, board.split()[:3]) == (1, ["3", "1", "4S"])
    assert ("recorded as 420" in remark, "Contradictions: 1" in summary) == (True, True)


def test_json_is_the_routes_answer(check):
    answer = json.loads(check(CLUB, "--json")[1])
    assert answer.pop("file").endswith("club.pbn")
    assert answer == read(CLUB)


def test_a_file_that_cannot_be_read_does_not_stop_the_others(check):
    status, out, err = check(CLUB, "missing.pbn")
    assert (status, "missing.pbn: There is no such file" in err, "450" in out) == (
        2,
        True,
        True,
    )


def test_long_input_shows_progress(check):
    assert "1000 boards read" in check('[Board "1"]\n[Dealer "N"]\n\n' * 1001)[2]


def test_declaring_the_command_does_not_load_the_app():
    probe = "import sys, arbitre.cli.check; sys.exit('flask' in sys.modules)"
    environ = os.environ | {"PYTHONPATH": str(ROOT / "service")}
    assert subprocess.run([sys.executable, "-c", probe], env=environ).returncode == 0
