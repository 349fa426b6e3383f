import re

import pytest

from tests.belote.tables_in_docs import PAGES, current


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_generated_tables_are_current(page):
    assert page.read_text("utf-8") == current(page), "python -m tests.belote.tables_in_docs"


def test_every_numbered_lanespirit_rule_has_its_row():
    text = PAGES[1].read_text("utf-8").split("## The lanespirit rules")[1].split("\n## ")[0]
    sections = {"I": 7, "II": 6, "III": 11, "IV": 6}
    rules = [f"{part}.{n}" for part, count in sections.items() for n in range(1, count + 1)]
    assert re.findall(r"^\| ([IV]+\.\d+) ", text, re.MULTILINE) == rules
