"""The docs' requests and recipes run on a real service, and give what is shown under them."""

import json
import re
import subprocess
import sys

import pytest

from tests.support.contract import ROOT

PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]
REQUEST = re.compile(r"```sh\n(curl [^`]*?)```(?:\s*```json\n(.*?)```)?", re.DOTALL)
RECIPE = re.compile(r"```python\n(.*?)```\n```text\n(.*?)```", re.DOTALL)


def is_excerpt(shown, real):
    """The docs may leave fields out, but never an item of a list."""
    if isinstance(shown, dict):
        return all(key in real and is_excerpt(value, real[key]) for key, value in shown.items())
    if isinstance(shown, list):
        return len(shown) == len(real) and all(map(is_excerpt, shown, real))
    return shown == real


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        pytest.param(*request, id=f"{page.name} {number}")
        for page in PAGES
        for number, request in enumerate(REQUEST.findall(page.read_text("utf-8")), 1)
    ],
)
def test_a_request_in_the_docs(service, command, shown):
    command = command.replace("localhost:8000", f"127.0.0.1:{service.port}")
    output = subprocess.run(["sh", "-c", command], capture_output=True, check=True, cwd=ROOT).stdout
    if shown:
        assert is_excerpt(json.loads(shown), json.loads(output)), output.decode()
    else:
        assert output
        assert b'"errors":[{"pointer"' not in output


@pytest.mark.parametrize(
    ("program", "shown"),
    RECIPE.findall((ROOT / "docs/recipes.md").read_text("utf-8")),
    ids=["scorekeeping app", "game server"],
)
def test_a_recipe(service, program, shown):
    program = program.replace("localhost:8000", f"127.0.0.1:{service.port}")
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=False
    )
    assert done.stdout == shown, done.stderr


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)(.*?)\)", page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
