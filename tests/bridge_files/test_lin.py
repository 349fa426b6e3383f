from urllib.parse import quote

import pytest

from tests.support.files import MATCH, only_board, read, rulings, warned

DEAL = "md|3ST863HA84DAKQCA65,S54H652D8743CT732,SAKQ2HK73DJ52CQ84,|"
BOARD = f"pn|S,W,N,E|st||{DEAL}ah|Board 1|sv|o|mb|1S|mb|p|mb|4S|mb|p|mb|p|mb|p|pc|HQ|pc|HA|mc|10|"
VIEWER = "https://viewer.example/handviewer.html?"


def test_a_team_match(api):
    file = read(MATCH)
    assert [board["ruling"]["result"]["score"]["NS"] for board in file["boards"]] == [450, 550]
    assert [warned(part) for part in (file, *file["boards"])] == [[], [], []]
    first, second = (board["recorded"] for board in file["boards"])
    assert (first["event"], first["players"]["N"]) == ("Club cup, final", "N1")
    assert (second["room"], second["players"]["N"], second["contract"]) == ("Closed", "N2", "3NTX")
    assert first["notes"] == [{"call": "1NT", "index": 0, "text": "15 to 17"}]
    # A difference of 100 is 3 IMPs.
    assert api.post("/v1/bridge/match", file["match"])["imps"] == {"home": 0, "away": 3}


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(MATCH.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(MATCH.replace("\n", ""), id="one line"),
        pytest.param(MATCH.replace("|", "|\n\n"), id="a line a field"),
        pytest.param("Club cup\nFinal | first half\n\n" + MATCH, id="title"),
        pytest.param(MATCH.replace("|pg||", "|pg|||"), id="a bar too many"),
        pytest.param(MATCH.replace("|st||", "|st|"), id="a bar too few"),
        pytest.param(MATCH.replace("|\n", "\n"), id="no bar at the end of a line"),
        pytest.param(MATCH.replace("15 to 17", "15|ok"), id="a bar within a note"),
        pytest.param(MATCH.encode("latin-1"), id="Latin-1"),
        pytest.param(MATCH.encode("utf-16"), id="UTF-16"),
    ],
)
def test_the_way_a_file_is_saved_changes_nothing(saved):
    assert rulings(saved) == rulings(MATCH)


@pytest.mark.parametrize(
    "written",
    [
        BOARD.upper(),
        BOARD.lower(),
        BOARD.replace("mb|1S|mb|p|mb|4S|mb|p|mb|p|mb|p|", "mb|1Sp4Sppp|"),
        BOARD.replace("pc|HA|", "pc|H4|up|1|pc|HA|"),
        BOARD.replace("CQ84,", "CQ84,SJ97HQJ109D1096CKJ9"),
        BOARD.replace("mb|p|mb|p|mb|p|", "mb|ap|"),
        VIEWER + "lin=" + BOARD,
        VIEWER + "lin=" + BOARD.replace("mb|1S|", 'mb|1S|an|"natural", <20|'),
        VIEWER + "bbo=y&lin=" + quote(BOARD),
        f'<a href="{VIEWER}bbo=y&amp;lin={quote(quote(BOARD))}">Board 1</a>',
        VIEWER + "s=sT863hA84dAKQcA65&w=s54h652d8743cT732&n=sAKQ2hK73dJ52cQ84"
        "&d=n&v=-&b=1&a=1s(five%20cards)p4s{enough}ppp&p=hqha&c=10",
    ],
)
def test_other_spellings_of_one_board(written):
    board = only_board(written)
    assert (board["deal"], board["warnings"]) == (only_board(BOARD)["deal"], [])
    assert board["ruling"]["result"]["score"]["NS"] == 420


def test_a_title_that_starts_with_a_number_is_not_the_board():
    assert only_board("qx|o3|" + BOARD.replace("Board 1", "2024 final"))["deal"]["board"] == 3


def test_a_match_counts_the_results_that_only_its_header_lists(api):
    open_room = MATCH[: MATCH.index("qx|c1|")]
    file = read(open_room.replace("3NNx=", "3NNx=,4SN=,4SN-1,PASS,"))
    assert (len(file["boards"]), warned(file)) == (1, [("repaired_value", 2)])
    scored = api.post("/v1/bridge/match", file["match"])
    # 450 against 550; then 620 against -100, vulnerable; and a board played in one room.
    assert [each["imps"] for each in scored["boards"]] == [-3, 12, None]


def test_boards_with_no_marker_between_them_keep_their_own_facts():
    second = BOARD.replace("pn|S", "pn|Other").replace("sv|o", "sv|b")
    boards = read(f"{BOARD}\n{second}\n")["boards"]
    assert [
        (each["line"], each["recorded"]["players"]["S"], each["deal"]["vulnerable"])
        for each in boards
    ] == [(1, "S", "none"), (2, "Other", "both")]


def test_play_that_stops_with_no_claim_has_no_result():
    ruling = only_board(BOARD.removesuffix("mc|10|"))["ruling"]
    assert (ruling["result"], ruling["next"]["seat"]) == (None, "W")


@pytest.mark.parametrize(
    ("listed", "warning"),
    [
        ("4SN=", ("result_mismatch", 8)),
        ("4SS+1", ("contract_mismatch", 2)),
        ("?!", ("ignored_value", 2)),
    ],
)
def test_the_list_of_results_is_audited(listed, warning):
    board = read(MATCH.replace("4SN+1", listed))["boards"][0]
    assert (warned(board), board["ruling"]["result"]["score"]["NS"]) == ([warning], 450)


@pytest.mark.parametrize(
    ("damage", "says"),
    [
        (BOARD.replace("ST863", "ST86"), "South has 12 cards"),
        (BOARD.replace("mb|4S", "mb|4Z"), "not a call"),
        (BOARD.replace("pc|HA", "pc|HQ"), "already played"),
        (BOARD.replace("mc|10", "mc|15"), "0 to 13"),
        (BOARD[:30], "South has 8 cards"),
        (VIEWER + "linurl=https://viewer.example/1.lin", "without holding it"),
    ],
)
def test_a_damaged_board_gets_its_line_and_costs_no_other(damage, says):
    first, damaged, last = read(f"{BOARD}\n{damage}\n{BOARD}\n")["boards"]
    assert (damaged["error"]["line"], says in damaged["error"]["message"]) == (2, True)
    assert first["ruling"] == last["ruling"] == only_board(BOARD)["ruling"]


def test_names_that_come_before_the_room_go_with_the_next_board():
    acts = "mb|p|" * 4
    text = "".join(
        f"pn|{name},W,N,E|sv|{vul}|qx|o{n}|{DEAL}{acts}\n"
        for n, name, vul in ((1, "A", "b"), (2, "B", "e"))
    )
    found = [
        (each["recorded"]["players"]["S"], each["deal"]["vulnerable"])
        for each in read(text)["boards"]
    ]
    assert found == [("A", "both"), ("B", "EW")]


def test_a_claim_that_may_be_cut_short_is_not_scored():
    board = only_board(BOARD.removesuffix("0|"))
    assert (board["ruling"]["result"], warned(board)) == (None, [("cut_short", 1)])
