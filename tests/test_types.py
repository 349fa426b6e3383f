"""The slips that matter most in a rule are caught by the type check."""

import os
import re
import subprocess
import sys

from tests.support.contract import ROOT

PREAMBLE = """\
from arbitre.belote.options import BeloteRules
from arbitre.bridge.clauses import cite
from arbitre.core.events import Fault
from arbitre.core.findings import Finding, finding
from arbitre.core.rulesets import OptionsUsed
def rule(each: Finding, event: Fault, rules: BeloteRules, used: OptionsUsed) -> None:
"""
# A line, a word in it, and that word misspelt.
SLIPS = [
    ('print(each["action"])', "action", "acton"),
    ('print(event.fault == "misdeal")', "misdeal", "misdael"),
    ('print(each["code"] == "misdeal")', "misdeal", "misdael"),
    ("used.read(rules.faults.late_misdeal)", "late_misdeal", "late_misdael"),
    ('print(used.read(rules.faults.late_misdeal) == "void")', "void", "viod"),
    ('cite("43B3")', "43B3", "43B33"),
    ('finding("revoke", "N", cite("43B3"), each["message"])', 'cite("43B3")', '["43B33"]'),
]


def test_mypy_refuses_each_slip_and_accepts_its_correction(tmp_path):
    wrong = [line.replace(word, slip) for line, word, slip in SLIPS]
    lines = [line for line, _, _ in SLIPS] + wrong
    module = tmp_path / "slips.py"
    module.write_text(PREAMBLE + "".join(f"    {line}\n" for line in lines))
    command = [sys.executable, "-m", "mypy", "--strict", module.name]
    environ = os.environ | {"MYPYPATH": str(ROOT / "service")}
    output = subprocess.run(command, cwd=tmp_path, env=environ, capture_output=True, text=True)
    numbers = map(int, re.findall(r"^slips\.py:(\d+): error", output.stdout, re.MULTILINE))
    assert {lines[number - PREAMBLE.count("\n") - 1] for number in numbers} == set(wrong)
