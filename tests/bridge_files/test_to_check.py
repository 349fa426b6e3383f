"""Nothing is called clean that was not checked."""

import random
import re

import pytest

from arbitre.bridge_files.record import Refused
from tests.bridge_files.pbn_parts import AUCTION, FOUR_SPADES, HEAD, PLAY
from tests.support.client import codes
from tests.support.files import CLUB, HANDS, MATCH, only_board, read, warned

LIN_HEAD = "md|3ST863HA84DAKQCA65,S54H652D8743CT732,SAKQ2HK73DJ52CQ84,|sv|o|"
LIN_CALLS = {"Pass": "p", "X": "d", "XX": "r"}
TABLE = '[ScoreTable "Table;PairId_NS;PairId_EW;Contract;Declarer;Result;Score_NS"]\n'
HEADER = '% PBN 2.1\n[Event "Tuesday"]\n[Site "Club"]\n'
NOISE = random.Random(1).randbytes(300_000)


def is_cut(text):
    try:
        file = read(text)
    except Refused:
        return True
    said = {each["code"] for part in (file, *file["boards"]) for each in part["warnings"]}
    return file["to_check"] and "cut_short" in said


@pytest.mark.parametrize(
    ("text", "inside"),
    [
        pytest.param(CLUB, r"\[.*(?=\])", id="a tag"),
        pytest.param(CLUB, r"\{[^}]*", id="a comment"),
        pytest.param(CLUB, r"(?s)\n1NT.*?\$1 A", id="the auction"),
        pytest.param(CLUB, r"(?s)\nHQ.*?SQ\n", id="the play"),
        pytest.param(CLUB, r"(?m)(?<=^ )\d.*(?=.$)", id="a row"),
        pytest.param(MATCH, r"mb\|1N\|mb\|p\|mb\|3N\|mb\|d\|mb\|p\|mb\|p\|mb\|", id="LIN calls"),
        pytest.param(MATCH, r"pc\|hQ\|pc\|hA\|mc\|", id="LIN cards"),
        pytest.param(MATCH, r"qx\|c1.*CQ8", id="LIN hands"),
    ],
)
def test_a_file_cut_at_any_character_inside_a_part(text, inside):
    ends = [n + 1 for part in re.finditer(inside, text) for n in range(*part.span())]
    assert ends
    assert [text[:end][-20:] for end in ends if not is_cut(text[:end])] == []
    assert not read(text)["to_check"]


def test_what_is_left_of_a_row_is_not_scored():
    board = only_board(HEAD + '[ScoreTable "Table;Score_NS"]\n1 450\n2 42')
    assert (board["traveller"]["results"], warned(board)) == (
        [{"score_ns": 450}],
        [("cut_short", 5)],
    )


@pytest.mark.parametrize(
    ("tags", "end", "warnings"),
    [
        pytest.param('[Result "2"]', "", ["play_unfinished"], id="the tricks so far"),
        pytest.param('[Result "2"]', "*", [], id="the rest conceded"),
        pytest.param('[Result "2"]', "- - - -\n" * 11, ["play_unfinished"], id="only dashes"),
        pytest.param('[Result "2"]', "- - - -\n" * 11 + "*", [], id="dashes and a star"),
        pytest.param('[Result "10"]', "- - - -\n" * 11, [], id="dashes after a claim"),
        pytest.param('[Result "2"][ScoreMP "0"]', "", [], id="it has its matchpoints"),
        pytest.param('[Result "10"]', "", [], id="more than so far"),
        pytest.param('[Result "2"][Score "NS -400"]', "", [], id="the score confirms it"),
        pytest.param('[Result "10"][Score "NS 420"]', "+", [], id="even after a plus"),
    ],
)
def test_play_with_no_star(tags, end, warnings):
    board = only_board(f"{FOUR_SPADES}{tags}\n{PLAY}{end}\n")
    assert (codes(board["warnings"]), board["to_check"]) == (warnings, bool(warnings))


@pytest.mark.parametrize(
    ("result", "rows"),
    [
        pytest.param("EW 0", "HQ HA H2 H3", id="the defenders' tricks"),
        pytest.param("NS 1", "HQ HA H2 H3", id="declarer's side"),
        pytest.param("NS 1 EW 0", "HQ HA H2 H3", id="both sides"),
        pytest.param("EW 1", "HQ H4 H2 H3\nHJ HA H5 H7", id="one trick each"),
        pytest.param("1", "HQ HA - H3", id="a card unknown"),
        pytest.param("3", "HQ HA H2 H3\nS7 - S4 SA\nS9 S6 S5 SK", id="rows after an unknown card"),
        pytest.param("EW 0", "- - - -", id="before the lead"),
    ],
)
def test_a_result_so_far_in_each_of_its_forms(result, rows):
    """PBN 3.4.15: until the play ends, Result counts the completed tricks."""
    text = f'{FOUR_SPADES}[Result "{result}"]\n[Play "E"]\n{rows}\n'
    board = only_board(text + "\n")
    assert set(codes(board["warnings"])) - {"play_gap"} == {"play_unfinished"}
    assert board["to_check"]
    continued = only_board(text + "+\n")
    assert (continued["ruling"]["result"], continued["traveller"]) == (None, None)
    assert set(codes(continued["warnings"])) <= {"play_gap"}
    assert "play_unfinished" not in codes(only_board(text + "*\n")["warnings"])


@pytest.mark.parametrize("result", ["EW 3", "NS 10", "NS 10 EW 3"])
def test_a_final_result_after_play_that_is_to_be_continued_is_a_guess(result):
    """PBN 3.4.15: with a plus, Result is the tricks so far, and these cannot be."""
    board = only_board(f'{FOUR_SPADES}[Result "{result}"]\n{PLAY}+\n')
    assert (board["ruling"]["result"]["score"]["NS"], board["to_check"]) == (420, True)
    assert [(w["code"], w["kind"]) for w in board["warnings"]] == [("play_unfinished", "reading")]


@pytest.mark.parametrize("result", ["EW 3", "NS 10", "NS 10 EW 3"])
def test_a_result_beyond_the_tricks_so_far_is_final(result):
    board = only_board(f'{FOUR_SPADES}[Result "{result}"]\n{PLAY}\n')
    assert (board["ruling"]["result"]["score"]["NS"], board["warnings"]) == (420, [])


def test_play_that_is_mostly_left_out():
    board = only_board(FOUR_SPADES + PLAY.replace("HA", "-") + "*\n")
    assert (codes(board["warnings"]), board["to_check"]) == (["play_gap"], True)


@pytest.mark.parametrize(
    "text",
    [
        FOUR_SPADES + '[Result "10"]\n[Auction "N"]\n1S Pass X Pass 4S Pass Pass Pass\n',
        FOUR_SPADES + f'[Result "10"]\n[Auction "N"]\n1S Pass X Pass 4S AP\n{PLAY}*\n',
        LIN_HEAD + "mb|1S|mb|p|mb|d|mb|p|mb|4S|mb|p|mb|p|mb|p|pc|HQ|mc|10|",
        LIN_HEAD + "mb|1S|mb|p|mb|d|mb|p|mb|4S|mb|p|mb|p|mb|p|mc|10|",
    ],
    ids=["PBN result", "PBN play", "LIN play", "LIN claim"],
)
def test_a_double_of_partner_that_nobody_noticed(text):
    ruling = only_board(text)["ruling"]
    (finding,) = ruling["findings"]
    assert (finding["code"], "36C" in finding["clauses"]) == ("inadmissible_double", True)
    assert ruling["result"]["score"]["NS"] == 420


@pytest.mark.parametrize(
    ("lead", "declarer", "clause", "score"), [("HQ", "N", "36B", 420), ("SA", "W", "36C", -420)]
)
def test_the_lead_shows_who_called_after_a_double_of_partner(lead, declarer, clause, score):
    """South replaced his double with four spades (36B), or West bid them over it (36C)."""
    ruling = only_board(f"{LIN_HEAD}mb|1Spd4Sppp|pc|{lead}|mc|10|")["ruling"]
    (finding,) = ruling["findings"]
    assert (finding["seat"], clause in finding["clauses"]) == ("S", True)
    assert (ruling["contract"]["declarer"], ruling["result"]["score"]["NS"]) == (declarer, score)


@pytest.mark.parametrize(
    ("calls", "offenders"),
    [
        ("1S Pass X 4S", "S"),
        ("1S Pass XX 4S", "S"),
        ("1S Pass 2S XX Pass 4S", "W"),
        ("1S Pass 1H 4S", "S"),
        ("1S 1H 2H 4S", "E"),
        ("1C 1C 2C 1H 2H Pass 4S", "ES"),
    ],
)
def test_a_call_that_its_maker_replaced(calls, offenders):
    """27B, 36B. North plays four spades, as the result or the lead shows."""
    bids = "".join(f"mb|{LIN_CALLS.get(call, call)}|" for call in calls.split())
    pbn = f'{FOUR_SPADES}[Result "10"]\n[Auction "N"]\n{calls} AP\n'
    for text in (pbn, f"{LIN_HEAD}{bids}mb|ppp|pc|HQ|mc|10|"):
        ruling = only_board(text)["ruling"]
        assert "".join(each["seat"] for each in ruling["findings"]) == offenders
        assert ruling["result"]["score"]["NS"] == 420


def test_calls_that_are_left_out_keep_their_finding():
    board = only_board(FOUR_SPADES + '[Result "10"]\n[Auction "N"]\n1S 1H *\n')
    assert codes(board["warnings"]) == ["irregular_auction", "auction_unfinished"]
    assert "insufficient" in board["warnings"][0]["message"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        pytest.param(b"\xff\xd8\xff\xe0" + NOISE + b" md|1|", "JPEG", id="JPEG"),
        pytest.param(b"\x89PNG\r\n\x1a\n" + NOISE, "PNG", id="PNG"),
        pytest.param(b"GIF89a" + NOISE, "GIF", id="GIF"),
        pytest.param(b"junk md|1|" + NOISE, "binary", id="no signature"),
        pytest.param(b"% PBN 2.1\r\n% EXPORT\r\n", "PBN file is empty", id="a header"),
        pytest.param(b"% PBN 2.1", "PBN file is empty", id="half a header"),
        pytest.param(HEADER.encode(), "PBN file is empty", id="an event and a site"),
        pytest.param(b'[Event "Tuesday"]', "PBN file is empty", id="one tag"),
        pytest.param(b'[Board ""]\n[Deal "?"]\n', "PBN file is empty", id="tags with no value"),
    ],
)
def test_a_file_with_no_board_is_named(api, content, words):
    response = api.send("POST", "/v1/bridge/import", data=content)
    assert (response.status_code, words in response.json["errors"][0]["detail"]) == (400, True)


def test_a_header_is_no_board_but_keeps_its_tags_and_its_warnings():
    file = read(f'{HEADER}[Date "##2025.03.04"]\nWelcome\n\n{FOUR_SPADES}[Result "10"]\n')
    (board,) = file["boards"]
    assert (board["recorded"]["date"], board["traveller_index"]) == ("2025.03.04", 0)
    assert warned(file) == [("stray_text", 5)]


def test_a_title_is_not_taken_for_a_signature():
    assert len(read("BMW Cup\n" + CLUB)["boards"]) == 2


def test_a_wrong_row_names_its_table():
    (warning,) = only_board(f"{HEAD}{TABLE}3 5 6 4S N 10 450\n")["warnings"]
    assert (warning["line"], warning["row"]) == (4, {"table": "3", "ns": "5", "ew": "6"})


def test_claims_alerts_and_teams():
    match = read(MATCH)
    first = match["boards"][0]["recorded"]
    assert match["teams"] == {"home": "Hirondelles", "away": "Aigles"}
    assert (first["claim"], first["alerts"]) == (11, [2])
    board = only_board(f'{FOUR_SPADES}[Result "11"]\n{AUCTION.replace("4S", "4S*")}{PLAY}*')
    assert (board["recorded"]["claim"], board["recorded"]["alerts"]) == (11, [2])
    assert (board["dealer"], board["vulnerable"]) == ("N", "none")


def test_an_assigned_score_comes_back_from_an_export(api):
    deal = {"board": 1, "hands": HANDS, "calls": "1S pass 4S pass pass pass", "declarer_tricks": 9}
    deal["events"] = [{"type": "adjust", "score_ns": 425}]
    text = api.send("POST", "/v1/bridge/export", json={"deals": [deal]}).text
    assert only_board(text)["traveller"]["results"] == [{"score_ns": 425}]
    assert re.findall(r"(?m)^\[(\w+)", text)[-4:] == ["Result", "Score", "Auction", "ArbitreTable"]


def test_a_long_table_is_read_whole():
    rows = "".join(f"{n} {2 * n} {2 * n + 1} 4S N 10 420\r\n" for n in range(12_000))
    board = only_board(HEAD + TABLE + rows)
    assert (len(board["traveller"]["results"]), board["warnings"]) == (12_000, [])


LIN_AUCTION = LIN_HEAD + "mb|1S|mb|p|mb|4S|mb|p|mb|p|mb|p|"
LIN_PLAY = (
    "HQ HA H2 H3  S3 S4 SA S7  SK S9 S6 S5  SQ SJ S8 C2  D2 D6 DA D3  DK D4 D5 D9  DQ D7 DJ DT "
    "H4 H5 HK H9  H7 HT H8 H6  HJ ST C3 S2  CA C7 C4 C9  C5 CT CQ CK  CJ C6 D8 C8"
)


def lin_to_card(count):
    return LIN_AUCTION + "".join(f"pc|{card}|" for card in LIN_PLAY.split()[:count])


@pytest.mark.parametrize("count", [47, 48, 49, 50, 51])
def test_a_lin_file_cut_at_the_last_trick(count):
    board = only_board(lin_to_card(count))
    assert (board["ruling"]["result"], board["to_check"]) == (None, True)
    assert codes(board["warnings"]) == ["cut_short"]


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(lin_to_card(52), id="every card"),
        pytest.param(lin_to_card(50) + "mc|11|", id="a claim"),
        pytest.param("rs|4SN+1,|qx|o1|" + lin_to_card(50), id="the list of results"),
        pytest.param(LIN_AUCTION, id="a bidding record"),
    ],
)
def test_a_lin_board_that_lacks_nothing(text):
    assert only_board(text)["warnings"] == []


@pytest.mark.parametrize("count", [1, 26, 48, 51])
@pytest.mark.parametrize("after", ["pg||", "\n" + lin_to_card(52)], ids=["a pause", "a board"])
def test_lin_play_that_stops_with_no_result(count, after):
    board = read(lin_to_card(count) + after)["boards"][0]
    assert (codes(board["warnings"]), board["to_check"]) == (["no_result"], True)


@pytest.mark.parametrize(
    ("rows", "cut"),
    [
        (" 1  450 10\n 2  420  9", False),
        (" 1  450 10\n 2  450 1", True),
        (" 1  450 1", True),
        ("1 450 10\n2 420 9", False),
    ],
)
def test_the_widths_of_the_columns_show_a_cut_in_the_last_cell(rows, cut):
    board = only_board(HEAD + '[ScoreTable "Table\\2R;Score_NS\\4R;MP_NS\\2R"]\n' + rows)
    assert any(each["code"] == "cut_short" for each in board["warnings"]) == cut
