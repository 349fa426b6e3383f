"""Other programs' files, against boards and travellers that were read from them independently."""

import re
from collections import defaultdict
from functools import cache

import pytest

from arbitre.bridge_files.encoding import decode
from arbitre.bridge_files.pbn.games import games
from arbitre.bridge_files.record import FileContext
from arbitre.core.fold import no_pause
from tests.support.files import read
from tests.support.records import RECORDS, lines_of, needs_records

pytestmark = needs_records

FAULTS = RECORDS.parent / "cases" / "files"


@cache
def imported(name):
    return read((RECORDS / name).read_bytes())


@cache
def by_game(name):
    """The boards under the reference's index, which also counts a game that is only a header."""
    file = imported(name)
    if file["format"] == "lin":
        return file["boards"]
    text, _ = decode((RECORDS / name).read_bytes(), no_pause)
    boards = {board["line"]: board for board in file["boards"]}
    return [boards.get(game.line) for game in games(text, FileContext(no_pause))]


def by_file(name):
    grouped = defaultdict(list)
    for line in lines_of(name):
        grouped[line["file"]].append(line)
    return grouped


def test_every_board_is_read_as_the_reference_has_it():
    for name, lines in by_file("boards.jsonl").items():
        for line in lines:
            board, where = by_game(name)[line["index"]], (name, line["index"])
            assert board["error"] is None, where
            deal, ruling = board["deal"], board["ruling"]
            contract, result = ruling["contract"] or {}, ruling["result"] or {}
            got = {
                "dealer": deal["dealer"],
                "vulnerable": deal["vulnerable"],
                "hands": deal["hands"],
                "calls": deal.get("calls", []),
                "cards": deal.get("cards", []),
                "contract": contract.get("code"),
                "declarer": contract.get("declarer"),
                "declarer_tricks": result.get("declarer_tricks"),
                "score_ns": result["score"]["NS"] if result else None,
            }
            assert got == {fact: line[fact] for fact in got}, where
            assert ruling["legal"], where
            assert "contradiction" not in [each["kind"] for each in board["warnings"]], where


def test_only_the_boards_known_to_be_wrong_have_errors():
    damaged = {
        path.name
        for path in RECORDS.glob("*/*.[pl][bi]n")
        if path.name != "errors_21.pbn"  # It holds no board.
        for board in imported(str(path.relative_to(RECORDS)))["boards"]
        if board["error"]
    }
    assert damaged == {"errors_10.pbn", "errors_20.pbn", "tenace-7nt-south.lin"}


@pytest.mark.parametrize(
    ("version", "games", "treatment"),
    [
        (10, "9 10 11 12 13 14 15 17 19 22 30 47 48 49 73", {"error"}),
        (10, "32 33 34 44", {"finding"}),
        (10, "29", {"dealer_mismatch"}),
        (10, "36 37 39 40 41 42 43", {"contract_mismatch"}),
        (10, "38 50 51 52 53 58", {"mark_mismatch"}),
        (10, "54 59 60", {"result_mismatch"}),
        (10, "20 21 26 55 63 64 65 66", {"ignored_value"}),
        (10, "1 4 5 6 7 8 16 18 24 25 27 31 35 45 46 56 57 67 68 69 70 72", set()),
        (20, "10 11", {"error"}),
        (20, "8", {"play_gap"}),
        (20, "12", {"repaired_value"}),
        (20, "14 17", {"cut_short"}),
        (20, "19", {"unclosed_comment", "cut_short"}),
        (20, "1 2 3 4 5 6 7 9 15 16 18 20 21 22 23", set()),
        (21, "1 2", set()),
    ],
)
def test_errors_against_the_standard_are_treated_as_the_docs_say(version, games, treatment):
    text = (RECORDS / f"conformance/errors_{version}.pbn").read_text("latin-1")
    numbered = re.split(r"% =+ game \d+ =+", text)
    for number in map(int, games.split()):
        # Some games hold only the tag at fault, and need a number to be a board.
        game = numbered[number]
        if "[Board" not in game and "[Deal " not in game:
            game = re.sub(r"(?m)^\[", '[Board "1"] [', game, count=1)
        (board,) = read(game)["boards"]
        got = {each["code"] for each in board["warnings"]}
        got |= {"error"} if board["error"] else set() if board["ruling"]["legal"] else {"finding"}
        assert got == treatment, number


def test_no_whole_file_is_taken_for_an_unfinished_one():
    for name in by_file("boards.jsonl"):
        for part in (imported(name), *imported(name)["boards"]):
            assert not {"cut_short", "play_unfinished"} & {w["code"] for w in part["warnings"]}, (
                name
            )


def test_a_butler_evening_names_its_pairs():
    assert imported("pairs/ruter-butler-2012.pbn")["pairs"]["16"] == "Player003 - Player004"


def test_a_claim_that_the_list_of_results_contradicts():
    board = imported("teams/bbo-vugraph-2007-spingold-final.lin")["boards"][13]
    assert [each["code"] for each in board["warnings"]] == ["result_mismatch"]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("pairs/bbo-acbl-speedball-2013.pbn", {"factoring": "none"}),
        ("pairs/bbo-wronie-2013.pbn", {"factoring": "none"}),
        ("pairs/bbo-skyclub-2013.pbn", {"method": "cross_imps"}),
        ("pairs/jfr-pary-2012-08-02.pbn", {"factoring": "none"}),
        ("pairs/jfr-pary-2013-08-01.pbn", {}),
        ("pairs/kops-pch1003.pbn", {"expected": 22}),
        ("conformance/correct_20.pbn", {"method": "matchpoints", "factoring": "ascherman"}),
    ],
)
def test_each_imported_traveller_gives_its_published_figures(api, name, options):
    travellers = {
        tuple(sorted(e["score_ns"] for e in traveller["results"] if "score_ns" in e)): traveller
        for board in imported(name)["boards"]
        if (traveller := board["traveller"])
    }
    for line in by_file("travellers.jsonl")[name]:
        real = [each for each in line["results"] if not each.get("artificial")]
        traveller = travellers[tuple(sorted(each["score_ns"] for each in real))]
        scored = api.post("/v1/bridge/traveller", traveller | options)["results"]
        ours = {each["score_ns"]: (each["percent"] or each["points"])["NS"] for each in scored}
        # The program that factors its boards rounds the matchpoints before it divides them.
        slack = 0.501 / 10 ** line["decimals"] + 0.012 * ("expected" in options)
        for each in real if line["reproduced"] else ():
            assert abs(ours[each["score_ns"]] - each["published_ns"]) <= slack, line["board"]


def test_a_butler_evening_gives_its_published_imps(api):
    boards = imported("pairs/ruter-butler-2012.pbn")["boards"]
    published = by_file("travellers.jsonl")["pairs/ruter-butler-2012.pbn"]
    for board, line in zip(boards, published, strict=True):
        scored = api.post("/v1/bridge/traveller", board["traveller"])
        assert scored["datum"] == line["published_datum"]
        assert [each["points"]["NS"] for each in scored["results"]] == [
            each["published_ns"] for each in line["results"]
        ]


@pytest.mark.skipif(not FAULTS.is_dir(), reason="the reported files are not beside the records")
@pytest.mark.parametrize(
    ("number", "boards", "warnings"),
    [
        ("01", [("1NT", 0, 120)], []),
        ("02", [(None, 0, None)], []),
        ("03", [(None, 0, None)], ["stray_text"]),
        ("05", [("1NT", 6, None)], ["no_result"]),
        ("08", [(None, 0, 0), ("1NT", 4, 120)], []),
        ("09", [("1NT", 4, 120), ("1NT", 4, 90)], []),
        ("11", [(None, 0, None)], []),
        ("12", [("1NT", 0, 120), ("1NT", 0, 90)], ["inherited"]),
        ("13", [(None, 0, None)], []),
        ("14", [("1NT", 4, None)], ["unclosed_comment"]),
    ],
)
def test_faults_reported_against_other_readers(number, boards, warnings):
    (path,) = FAULTS.glob(f"{number}-*")
    file = read(path.read_bytes())
    for board, (contract, cards, score) in zip(file["boards"], boards, strict=True):
        ruling = board["ruling"]
        assert (len(board["deal"]["hands"]), ruling["legal"]) == (4, True)
        assert (ruling["contract"] and ruling["contract"]["code"]) == contract
        assert len(board["deal"].get("cards", [])) == cards
        assert (ruling["result"] and ruling["result"]["score"]["NS"]) == score
    assert [
        each["code"] for part in (file, *file["boards"]) for each in part["warnings"]
    ] == warnings
