import re

from tests.belote.tables_in_docs import PAGE, current
from tests.support.contract import ROOT


def test_the_generated_tables_are_current():
    assert PAGE.read_text("utf-8") == current(), "python -m tests.belote.tables_in_docs"


def test_every_numbered_lanespirit_rule_has_its_row():
    text = (ROOT / "docs/coinche.md").read_text("utf-8").split("## The lanespirit rules")[1]
    sections = {"I": 7, "II": 6, "III": 11, "IV": 6}
    rules = [f"{part}.{n}" for part, count in sections.items() for n in range(1, count + 1)]
    assert re.findall(r"^\| ([IV]+\.\d+) ", text, re.MULTILINE) == rules
