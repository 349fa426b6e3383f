import ast
import re
from string import Formatter

import pytest

from arbitre.messages import catalogue
from tests.support.contract import ROOT

ENGLISH, FRENCH = catalogue("en").messages, catalogue("fr").messages


def values_used(message):
    forms = [message] if isinstance(message, str) else message.values()
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name} - {"count"}


def test_both_languages_have_every_message_with_the_same_values():
    assert ENGLISH.keys() == FRENCH.keys()
    assert [key for key in ENGLISH if values_used(ENGLISH[key]) != values_used(FRENCH[key])] == []


def test_every_key_that_the_code_spells_out_exists():
    keys = {
        node.args[0].value
        for path in (ROOT / "service/arbitre").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") == "say"
        and isinstance(node.args[0], ast.Constant)
    }
    assert keys
    assert keys - ENGLISH.keys() == set()


@pytest.mark.parametrize(
    ("query", "header", "language"),
    [
        ("", None, "en"),
        ("?lang=fr", "en", "fr"),
        ("", "de, fr-CA;q=0.8, en;q=0.5", "fr"),
        ("", "fr;q=0", "en"),
        ("?lang=de", "fr", "fr"),
    ],
)
def test_only_the_prose_follows_the_language(api, query, header, language):
    headers = {"Accept-Language": header} if header else {}
    body = {"dealer": "N", "calls": ["1S", "1H"]}
    response = api.send("POST", f"/v1/bridge/auction{query}", json=body, headers=headers)
    (finding,) = response.json["findings"]
    assert (response.headers["Content-Language"], finding["code"]) == (language, "insufficient_bid")
    assert re.search("1 cœur.*insuffisante" if language == "fr" else "1 heart", finding["message"])
