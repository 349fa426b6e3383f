"""Writes the tables of docs/ that come from the presets: python -m tests.belote.tables_in_docs"""

import re
from itertools import groupby

import orjson

from arbitre.core.phrases import say
from arbitre.messages import render_json
from arbitre.rulebooks.described import described
from arbitre.schemas.games import shipped_rulebooks
from tests.support.contract import ROOT

BOOKS, BELOTE_BOOKS = (
    [
        orjson.loads(render_json(described(book, "en", brief=False), "en"))
        for book in shipped_rulebooks().of_game(game)
    ]
    for game in ("coinche", "belote")
)


def table(head, rows):
    lines = [head, ["---"] * len(head), *rows]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def code(value):
    return f"`{str(value).lower()}`"


def sources():
    rows = []
    for book in BOOKS + BELOTE_BOOKS:
        url, title = book["source"]["url"], book["title"]
        rows.append(
            [code(book["id"]), f"[{title}]({url})" if url else title, book["source"]["description"]]
        )
    return table(["Preset", "Text", "How well it is known"], rows)


def cited(option):
    return f"{code(option['value'])} ({'assumed' if option['assumed'] else option['clause']})"


def meanings(option):
    if option["type"] == "number":
        return f"{option['label']}: {option['minimum']} to {option['maximum']}."
    return "<br>".join(f"{code(each['value'])}: {each['label']}" for each in option["choices"])


def belote():
    """Belote's own options, and the shared ones on which its presets differ from coinche's FFB."""
    coinche = {each["name"]: each for each in BOOKS[1]["options"]}
    rows = []
    for row in zip(*(book["options"] for book in BELOTE_BOOKS), strict=True):
        shared = coinche.get(row[0]["name"], {})
        own = not shared or row[0]["name"] in ("capot", "sans_atout_tout_atout")
        if own or any(each["value"] != shared["value"] for each in row):
            rows.append([code(row[0]["name"]), *map(cited, row), meanings(row[0]) if own else ""])
    return table(["Option", *(book["id"] for book in BELOTE_BOOKS), "Values"], rows)


def values():
    parts, rows = [], zip(*(book["options"] for book in BOOKS), strict=True)
    for label, group in groupby(rows, key=lambda row: row[0]["group_label"]):
        cells = [[code(row[0]["name"]), *map(cited, row)] for row in group]
        parts.append(f"### {label}\n\n" + table(["Option", *(book["id"] for book in BOOKS)], cells))
    return "\n".join(parts)


def choices():
    rows = [[code(option["name"]), meanings(option)] for option in BOOKS[0]["options"]]
    return table(["Option", "Values"], rows)


def readings():
    reasons = shipped_rulebooks().find(BOOKS[0]["id"]).reasons
    rows = [
        [each["clause"], each["meaning"], each["assumption"], code(each["name"])]
        for each in BOOKS[0]["options"]
        if reasons.get(each["name"]) not in (None, say("assumed.moot"))
    ]
    return table(
        ["Clause", "Reading", "Why", "Option"], sorted(rows, key=lambda row: row[0].split("."))
    )


TABLES = {each.__name__: each for each in (sources, values, choices, belote, readings)}
PAGES = [ROOT / "docs" / name for name in ("rulebooks.md", "coinche.md")]


def current(page):
    return re.sub(
        r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)",
        lambda match: f"{match[1]}\n{TABLES[match[2]]()}\n{match[3]}",
        page.read_text("utf-8"),
        flags=re.DOTALL,
    )


if __name__ == "__main__":
    for each in PAGES:
        each.write_text(current(each), "utf-8")
