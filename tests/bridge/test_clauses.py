"""Every clause that the bridge code can cite has a title in both languages, and a test case."""

import ast
import re

import pytest

from tests.support.contract import ROOT

CLAUSE = re.compile(r"[1-9]\d?[A-F]\d?(\([a-z]+\))*|[1-9]\d")
# A bid such as 3C or 7D is spelled like a clause of the first seven Laws.
BID = re.compile(r"[1-8][CD]")


def strings(paths):
    return {
        node.value
        for path in paths
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }


RULES = (ROOT / "service/arbitre/bridge").rglob("*.py")
SOURCE = strings(path for path in RULES if path.name != "clauses.py")
CITED = {each for each in SOURCE if CLAUSE.fullmatch(each) and not BID.fullmatch(each)}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_has_a_title(api, language):
    listed = api.send("GET", f"/v1/bridge/laws?lang={language}").json["clauses"]
    assert {"27A1", "43B2(b)", "77"} <= CITED
    assert sorted(CITED - {each["clause"] for each in listed}) == []


def test_each_is_expected_by_a_test():
    paths = [path for path in (ROOT / "tests").rglob("test_*.py") if path.name != "test_clauses.py"]
    expected = {word for each in strings(paths) for word in each.split()}
    assert sorted(CITED - expected) == []


def test_the_table_of_laws_has_a_row_for_each_law():
    page = (ROOT / "docs/laws.md").read_text("utf-8")
    rows = re.findall(r"^\| (\d+)(?: to (\d+))? \|", page, re.MULTILINE)
    listed = [law for first, last in rows for law in range(int(first), int(last or first) + 1)]
    assert listed == list(range(1, 94))


def test_the_files_that_the_table_of_laws_names_exist():
    named = re.findall(r"`([\w./]+\.py)`", (ROOT / "docs/laws.md").read_text("utf-8"))
    assert "revoke/transfer.py" in named
    assert [each for each in named if not (ROOT / "service/arbitre/bridge" / each).exists()] == []
