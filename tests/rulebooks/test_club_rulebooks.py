"""A club's own rulebooks, in ARBITRE_RULEBOOKS_DIR."""

import os
import subprocess
import sys

import pytest

from arbitre.app import create_app
from arbitre.rulebooks.file import BadRulebook
from arbitre.rulebooks.loading import SHIPPED
from arbitre.schemas.games import open_rulebooks
from arbitre.settings import Settings
from tests.support.client import Api
from tests.support.contract import ROOT
from tests.support.service import serving

PAGAT = 'extends = "pagat"\n'
OPTIONS = f"{PAGAT}[options]\n"
CLUB = f"""{PAGAT}title = {{ en = "our {{club}}", fr = "Notre équipe {{0}}" }}
[options]
target = {{ value = 1500, clause = "Art. {{4}}" }}
failed_contract = {{ value = 200, clause = "Art. 5", assumed = "by {{custom}}" }}
highest_bid = {{ value = 180, clause = 6 }}
"""
FAILED = {"contract": "100H", "declarer": "N", "declarer_points": 60, "declarer_tricks": 3}


def club_api(folder, encoding="utf-8", **files):
    for name, text in files.items():
        (folder / f"{name}.toml").write_text(text, encoding)
    return Api(create_app(Settings(data_dir=folder, rulebooks_dir=folder)))


def get(api, id, language="en"):
    book = api.send("GET", f"/v1/rulesets/{id}?lang={language}").json
    return book | {"options": {each["name"]: each for each in book["options"]}}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_club_changes_some_options_and_keeps_its_own_words(tmp_path, encoding):
    api = club_api(tmp_path, encoding, Club=CLUB.replace("\n", "\r\n"))
    book, pagat = get(api, "club"), get(api, "pagat")
    assert (book["title"], get(api, "club", "fr")["title"]) == ("our {club}", "Notre équipe {0}")
    changed = {
        name: (each["value"], each["clause"], each["assumption"])
        for name, each in book["options"].items()
        if each != pagat["options"][name]
    }
    assert changed == {
        "target": (1500, "Art. {4}", None),
        "failed_contract": (200, "Art. 5", "by {custom}"),
        "highest_bid": (180, "6", None),
    }


def test_a_club_rulebook_scores_and_is_compared(tmp_path):
    api = club_api(tmp_path, club=CLUB, annex='extends = "Club"')
    result = api.post("/v1/coinche/score", FAILED | {"rules": "annex"})
    assert result["score"] == {"NS": 0, "EW": 200 + 100}
    assert "failed_contract" in [each["code"] for each in result["assumptions"]]
    compared = api.post("/v1/coinche/compare", FAILED)["results"]
    assert (compared["club"]["score"]["EW"], compared["pagat"]["score"]["EW"]) == (300, 260)


def test_a_bridge_club_exports_and_imports_under_its_rulebook(tmp_path):
    api = club_api(tmp_path, club='extends = "bridge-2017"')
    deal = api.post("/v1/bridge/sample", {"rules": "club"})
    file = api.client.post("/v1/bridge/export", json={"deals": [deal]})
    assert file.status_code == 200
    board = api.client.post("/v1/bridge/import", data=file.data).json["boards"][0]
    assert board["ruling"]["result"] == api.bridge(**deal)["result"]


def test_a_copy_of_a_shipped_file_is_a_whole_rulebook(tmp_path):
    api = club_api(tmp_path, copy=(SHIPPED / "pagat.toml").read_text("utf-8"))
    assert get(api, "copy") == get(api, "pagat") | {"id": "copy"}


def test_one_apps_rulebooks_are_not_anothers(tmp_path, api):
    assert get(club_api(tmp_path, club=CLUB), "club")["id"] == "club"
    assert api.send("GET", "/v1/rulesets/club").status_code == 404


def option(line):
    return OPTIONS + line


FAULTS = {
    "unknown key": (PAGAT + 'titel = "x"', "titel: There is no such key. Did you mean title?"),
    "unknown language": (PAGAT + 'title = { de = "x" }', "title.de: "),
    "title not text": (PAGAT + "title = 3", "title: "),
    "title below options": (option('title = "x"'), "options.title: This key goes above"),
    "misspelt assumed": (
        option('target = { value = 1500, clause = "4", asumed = "silent" }'),
        "options.target.asumed: ",
    ),
    "assumed not text": (
        option('target = { value = 1500, clause = "4", assumed = false }'),
        "options.target.assumed: ",
    ),
    "unknown option": (option('targt = { value = 1500, clause = "4" }'), "options.targt: "),
    "bad value": (option('target = { value = "lots", clause = "4" }'), "options.target: "),
    "bare value": (option("target = 1500"), "options.target: "),
    "no clause": (option("target = { value = 1500 }"), "options.target.clause: "),
    "clash": (
        option('failed_contract = { value = 0, clause = "4" }\n')
        + 'failure_adds_bid = { value = false, clause = "4" }',
        "options.failed_contract: ",
    ),
    "missing option": ('game = "bridge"', "options.scoring: "),
    "unknown game": ('game = "tarot"', "game: "),
    "another game": (PAGAT + 'game = "bridge"', "game: "),
    "empty file": ("", "extends: "),
    "unknown base": ('extends = "pagatt"', "extends: "),
    "extends itself": ('extends = "club"', "extends: A rulebook cannot extend itself"),
    "bad TOML": ("extends = pagat", "This is not valid TOML"),
    "not UTF-8": (PAGAT + 'title = "Équipe"', "Line 2 is not UTF-8"),
    "line break in a key": (PAGAT + '"a\\nb" = 1', "a\\nb: "),
}


@pytest.mark.parametrize(("text", "start"), FAULTS.values(), ids=FAULTS)
def test_a_fault_names_the_file_and_the_key(tmp_path, text, start):
    (tmp_path / "club.toml").write_text(text, "cp1252")
    with pytest.raises(BadRulebook) as raised:
        open_rulebooks(tmp_path)
    assert str(raised.value).startswith(f"{tmp_path / 'club.toml'}: {start}")
    assert "\n" not in str(raised.value)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        pytest.param({"Pagat": PAGAT}, "Pagat.toml: .* a shipped rulebook", id="shipped id"),
        pytest.param({"house_rules": PAGAT}, "cannot be an id", id="reserved id"),
        pytest.param(
            {"a": 'extends = "b"', "b": 'extends = "a"'}, "a extends b extends a", id="cycle"
        ),
    ],
)
def test_ids_must_fit_together(tmp_path, files, words):
    with pytest.raises(BadRulebook, match=words):
        club_api(tmp_path, **files)


@pytest.mark.parametrize(
    ("folder", "words"), [(".", "club.toml: titel"), ("gone", "RULEBOOKS_DIR")]
)
def test_a_fault_stops_the_service_with_one_line(tmp_path, folder, words):
    (tmp_path / "club.toml").write_text(PAGAT + 'titel = "x"')
    environ = {name: value for name, value in os.environ.items() if "ARBITRE_" not in name} | {
        "PYTHONPATH": str(ROOT / "service"),
        "ARBITRE_RULEBOOKS_DIR": str(tmp_path / folder),
    }
    command = [sys.executable, "-m", "arbitre", "serve", "--port", "0"]
    run = subprocess.run(
        command, env=environ, capture_output=True, text=True, timeout=60, check=False
    )
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert words in run.stderr


def test_a_stored_game_goes_on_once_its_rulebook_is_gone(http, tmp_path):
    file = tmp_path / "club.toml"
    file.write_text(CLUB, "utf-8")
    env = {"ARBITRE_DATA_DIR": str(tmp_path), "ARBITRE_RULEBOOKS_DIR": str(tmp_path)}
    write = {"events": [{"type": "result", **FAILED}]}
    with serving(env=env) as service:
        game = http.post(
            f"{service.url}/v1/games", json={"game": "coinche", "rules": "club"}
        ).json()
        path, headers = f"/v1/games/{game['id']}", {"Authorization": f"Bearer {game['token']}"}
        before = http.post(f"{service.url}{path}/events", json=write, headers=headers).json()
    file.unlink()
    with serving(env=env) as service:
        assert http.get(f"{service.url}/v1/rulesets/club").status_code == 404
        assert http.get(service.url + path, headers=headers).json() == before
        after = http.post(f"{service.url}{path}/events", json=write, headers=headers).json()
    assert (after["rules"], after["totals"]) == ("club", {"NS": 0, "EW": 600})
