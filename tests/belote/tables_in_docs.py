"""Writes the tables of docs/rulebooks.md: python -m tests.belote.tables_in_docs"""

import re

import orjson

from arbitre.messages import render_json
from arbitre.rulebooks.described import described
from arbitre.schemas.games import shipped_rulebooks
from tests.support.contract import ROOT

PAGE = ROOT / "docs/rulebooks.md"
COMPARED = {
    "coinche": [
        "target",
        "made_contract",
        "failure_adds_bid",
        "capot",
        "belote",
        "annonces",
        "undertrump",
        "sans_atout_tout_atout",
        "late_fault",
    ],
    "belote": ["deals", "pass_out_dealer", "renonce_penalty", "late_fault"],
}


def books(game):
    return [
        orjson.loads(render_json(described(book, "en", brief=False), "en"))
        for book in shipped_rulebooks().of_game(game)
    ]


def table(head, rows):
    lines = [head, ["---"] * len(head), *rows]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def code(value):
    return f"`{str(value).lower()}`"


def sources():
    def name(book):
        url, title = book["source"]["url"], book["title"]
        return f"{code(book['id'])}: " + (f"[{title}]({url})" if url else title)

    return "".join(
        f"- {name(book)}. {book['source']['description']}\n"
        for game in COMPARED
        for book in books(game)
    )


def comparison(game):
    def value(book, name):
        option = next(each for each in book["options"] if each["name"] == name)
        return code(option["value"]) + ("\\*" if option["assumed"] else "")

    shipped = books(game)
    rows = [[code(name), *(value(book, name) for book in shipped)] for name in COMPARED[game]]
    return table(["Option", *(book["id"] for book in shipped)], rows)


def current():
    def filled(match):
        text = sources() if match[2] == "sources" else comparison(match[2])
        return f"{match[1]}\n{text}\n{match[3]}"

    pattern = r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)"
    return re.sub(pattern, filled, PAGE.read_text("utf-8"), flags=re.DOTALL)


if __name__ == "__main__":
    PAGE.write_text(current(), "utf-8")
