"""Teams as people paste them."""

import pytest
from playwright.sync_api import expect

from tests.web.tournament.organiser import LAPTOP, state_of

TWO = ["Les As", "Dix de der"]
PLAYERS = ["Anne & Paul", "Zoé & Léo"]
PASTED = {
    "a column, with blank rows and CRLF": ("\r\nLes As\r\n\r\n  Dix de der \r\n\r\n", TWO),
    "a heading": ("Nom de l’équipe\nLes As\nDix de der", TWO),
    "a title, a heading and a total": (
        "Concours du 12 mars\n\nTeams\nLes As\nDix de der\nTotal : 2",
        TWO,
    ),
    "a column of numbers, some unused": ("N°\tÉquipe\n1\tLes As\n2\tDix de der\n3\t\n4\t", TWO),
    "numbers and no heading": ("1\tLes As\n2\tDix de der", TWO),
    "a numbered list": ("1. Les As\n2) Dix de der", TWO),
    "bare numbers": ("1 Les As\n2 Dix de der", TWO),
    "bullets": ("- Les As\n• Dix de der", TWO),
    "names that begin with a number": ("10 de der\n4 Valets", ["10 de der", "4 Valets"]),
    "teams known by number": ("Équipe 1\nÉquipe 2", ["Équipe 1", "Équipe 2"]),
    "only numbers": ("1\n2\n3", ["1", "2", "3"]),
    "two players": ("Joueur 1\tJoueur 2\nAnne\tPaul\nZoé\tLéo", PLAYERS),
    "players, phones and fees": (
        "Anne\tPaul\t06 12 34 56 78\t16 €\toui\nZoé\tLéo\t\t\tnon",
        PLAYERS,
    ),
    "a player with no partner yet": ("Anne\tPaul\nZoé\t", ["Anne & Paul", "Zoé"]),
    "a team's name, else its players": (
        "Team\tPlayer 1\tPlayer 2\tClub\nLes As\tAnne\tPaul\tViry\n\tZoé\tLéo\tViry",
        ["Les As", "Zoé & Léo"],
    ),
    "first names and surnames": (
        "Prénom\tNom\tPrénom\tNom\nAnne\tRoy\tPaul\tBlanc",
        ["Anne Roy & Paul Blanc"],
    ),
    "two lines in one cell": ('"Anne\nPaul"\r\n"Zoé\nLéo"', PLAYERS),
    "a spreadsheet's quotes": ('"Les ""As"""\n"Dix de der"', ['Les "As"', "Dix de der"]),
    "a name's own quotes": ('"Les As" de pique\nDix de der', ['"Les As" de pique', "Dix de der"]),
    "a French CSV": ("\ufeffN°;Équipe\r\n1;Les As\r\n2;Dix de der", TWO),
    "an English CSV": ('No,Team\n1,"Roy, Blanc"\n2,Dix de der', ["Roy, Blanc", "Dix de der"]),
    "commas in names": ("Roy, Blanc\nPetit, Grand", ["Roy, Blanc", "Petit, Grand"]),
    "unseen characters": ("Les\u00a0As\u200b\nDix  de der", TWO),
    "too long a name": ("a" * 90, ["a" * 79 + "…"]),
    "nothing": (" \n\t\n", []),
}
READ = """async (texts) => {
  const { readTeams } = await import("./web/js/tournament/paste.js");
  return texts.map((text) => readTeams(text).teams.map(({ name }) => name));
}"""


@pytest.fixture
def page(visit):
    return visit("/#tournament", viewport=LAPTOP)


def test_each_way_of_pasting_gives_the_teams(page):
    read = page.evaluate(READ, [text for text, _ in PASTED.values()])
    assert dict(zip(PASTED, read, strict=True)) == {
        way: names for way, (_, names) in PASTED.items()
    }


def test_the_reading_is_shown_and_can_be_overruled(page):
    page.locator("[name=teams]").fill("Équipe\tClub\nLes As\tViry\n<b>Étoile\tViry\nLES AS\tAude")
    expect(page.locator(".pasted li")).to_have_text(["1Les As", "2<b>Étoile", "LES ASRepeated"])
    page.get_by_label("“LES AS” is repeated").check()
    expect(page.locator(".pasted [role=status]")).to_have_text("3 teams")
    page.get_by_label("Club").check()
    page.get_by_role("button", name="Create the tournament").click()
    expect(page.locator(".status.good")).to_be_visible()
    names = [team["name"] for team in state_of(page)["teams"]]
    assert names == ["Les As & Viry", "<b>Étoile & Viry", "LES AS & Aude"]
