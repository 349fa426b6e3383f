import re

import pytest

from tests.bridge_files.pbn_parts import AUCTION, FOUR_SPADES, HEAD, PLAY
from tests.support.client import codes
from tests.support.files import CLUB, HANDS, only_board, read, rulings, warned

CARDS = ["HQ", "HA", "H2", "H3", "S3", "S4", "SA", "S7"]


def test_a_played_board():
    board = read(CLUB)["boards"][0]
    assert " ".join(board["deal"]["calls"]) == "1NT pass 2C pass 2S pass 4S pass pass pass"
    assert board["deal"]["cards"] == [*CARDS, "SK", "S9", "S6", "S5", "SQ", "SJ", "S8"]
    assert board["ruling"]["result"]["score"]["NS"] == 450
    assert board["recorded"]["notes"] == [{"call": "1NT", "index": 0, "text": "15 to 17"}]
    assert (board["line"], board["warnings"]) == (3, [])


def test_tags_are_inherited():
    recorded = read(CLUB)["boards"][1]["recorded"]
    assert (recorded["event"], recorded["site"]) == ("Tuesday pairs", "Salle Hélène")
    assert recorded["players"] == {}


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(CLUB.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(CLUB.replace("\n", "\r"), id="CR"),
        pytest.param(CLUB.replace("\n", "\r\r\n"), id="CRLF converted twice"),
        pytest.param(CLUB.replace("\n", "\n\n"), id="double spaced"),
        pytest.param(CLUB.replace("\n", "  \n"), id="trailing spaces"),
        pytest.param(CLUB.replace("\n[", "\n\t["), id="indented"),
        pytest.param(CLUB.replace("]\n[", "] ["), id="tags on one line"),
        pytest.param(CLUB.replace("*\n\n", "*\n"), id="no blank line between games"),
        pytest.param(CLUB.replace("\n[Play", "\n\n[Play"), id="blank line before the play"),
        pytest.param(CLUB.replace("\nS9", "\n\nS9"), id="blank line within the play"),
        pytest.param(CLUB.replace("\n 5 ", "\n\n 5 "), id="blank line within a table"),
        pytest.param(CLUB.replace(" 3N ", "\n3N "), id="a row on two lines"),
        pytest.param('Results [final] of "Tuesday"\n' + CLUB, id="title"),
        pytest.param("Results {draft\n\n" + CLUB, id="title with a brace"),
        *(
            pytest.param(title + CLUB, id=title.strip())
            for title in ("[Result of Monday]\n\n", "[PLAY OF THE WEEK]\n", "[Deal of the day\n")
        ),
        pytest.param(CLUB.replace("AKQ2.K73.J52.Q84", "SAKQ2.HK73.DJ52.CQ84"), id="suit letters"),
        pytest.param(CLUB.replace("AKQ2.K73.J52.Q84", "♠AKQ2.♥K73.♦J52.♣Q84"), id="suit symbols"),
        pytest.param(CLUB.replace(".Q84 ", ".Q84. "), id="a dot after the clubs"),
        pytest.param(CLUB.rstrip() + "\x1a", id="DOS end of file"),
        pytest.param(CLUB.replace('"4S"', "“4S”").replace('"11"', "11"), id="odd quotes"),
        *(
            pytest.param(CLUB.encode(name), id=name)
            for name in ("utf-8-sig", "latin-1", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
    ],
)
def test_the_way_a_file_is_saved_changes_nothing(saved):
    assert rulings(saved) == rulings(CLUB)
    assert read(saved)["boards"][1]["recorded"]["site"] == "Salle Hélène"


@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_letter_case_changes_nothing(case):
    text = re.sub(r'"Table 1 \w+"', '""', CLUB)
    assert rulings(case(text)) == rulings(text)


@pytest.mark.parametrize("hand", ["HK73.SAKQ2.DJ52.CQ84", "AKQ2.K73.J52..Q84", "AKQ2.K73.J52Q84"])
def test_a_hand_whose_suits_are_in_doubt_is_an_error(hand):
    error = read(CLUB.replace("AKQ2.K73.J52.Q84", hand))["boards"][0]["error"]
    assert (error["line"], hand in error["message"]) == (13, True)


@pytest.mark.parametrize(
    "tag", ["[Vulnerable Game all]", "[Vulnerable All]", "[Dealer S ]\n[Vulnerable All]"]
)
def test_a_first_tag_with_no_quotes_is_not_a_title(tag):
    assert only_board(f"{tag}\n{HEAD}")["deal"]["vulnerable"] == "both"


def test_a_declared_code_page_is_used():
    text = f'%Content-type: text/x-pbn; charset=ISO-8859-2\n[Site "Łódź"]\n{HEAD}'
    assert only_board(text.encode("iso-8859-2"))["recorded"]["site"] == "Łódź"


@pytest.mark.parametrize(
    ("tags", "score", "warnings"),
    [
        ('[Result "10"]\n[Score "420"]', 420, []),
        ('[Result "EW 3"]\n[Score "EW -420"]', 420, []),
        ('[Result "NS 9 EW 4"]\n[Score "NS -50 EW 50"]', -50, []),
        ('[Result "+1"]', 450, [("repaired_value", 5)]),
        ('[Result "10"]\n[Score "NS 620"]', 420, [("score_mismatch", 6)]),
        ('[Result "10"]\n[Score "NS 420 EW 50"]', 420, [("score_mismatch", 6)]),
        ('[Result "10"]\n[Score "lots"]', 420, [("ignored_value", 6)]),
        ('[Result "NS 10 EW 2"]', 420, [("result_mismatch", 5)]),
        (f'[Result "1"]\n{PLAY}', None, [("result_mismatch", 5)]),
        (f'[Result "2"]\n{PLAY}+', None, []),
        (f'[Result "2"]\n{PLAY}*', -400, []),
        ('[Result "10"]\n[Auction "N"]\n1S Pass 3S AP', 170, [("contract_mismatch", 4)]),
        ('[Result "10"]\n[Auction "N"]\n1C Pass 4S AP', 420, [("contract_mismatch", 3)]),
        ('[Result "10"]\n[Auction "N"]\n1S Pass 4S Pass\n\n', 420, [("auction_unfinished", 7)]),
        ('[Result "10"]\n[Auction "N"]\n1S Pass *', 420, [("auction_unfinished", 7)]),
        (f'[Dealer "W"]\n[Result "10"]\n{AUCTION}', 420, [("dealer_mismatch", 7)]),
        ('[Auction "N"]\n1S Pass ^I 4S AP', None, [("mark_mismatch", 6)]),
        ('[Play "E"]\nHQ ^R HA H2 H3', None, [("mark_mismatch", 6)]),
        ('[Play "E"]\n^L HQ HA H2 H3', None, [("mark_mismatch", 6)]),
        ('[Play "E"]\nHQ - H2 H3', None, [("play_gap", 6)]),
    ],
)
def test_the_audit(tags, score, warnings):
    board = only_board(FOUR_SPADES + tags)
    result = board["ruling"]["result"]
    assert (result and result["score"]["NS"], warned(board)) == (score, warnings)


def test_a_bare_score_is_declarers():
    board = only_board(HEAD + '[Declarer "E"][Contract "1H"][Result "5"][Score "-100"]')
    assert (board["recorded"]["score_ns"], board["warnings"]) == (100, [])


def test_play_that_fits_only_the_stated_contract_is_not_charged_with_faults():
    board = only_board(FOUR_SPADES + '[Auction "N"]\nPass 1H AP\n' + PLAY)
    assert (board["ruling"]["contract"]["code"], board["ruling"]["legal"]) == ("4S", True)
    assert codes(board["warnings"]) == ["contract_mismatch", "play_order"]


@pytest.mark.parametrize(
    "play",
    [
        pytest.param('[Play "E"]\nHQ HA H2 H3\nS3 S4 SA S7', id="rows in playing order"),
        pytest.param('[Play "E"]\nH2 H3 HQ HA\nS4 SA S7 S3', id="wrong first column"),
        pytest.param('[Play "W"]\nH2 H3 HQ HA\nS4 SA S7 S3', id="first column does not lead"),
    ],
)
def test_play_laid_out_another_way_is_put_right_and_reported(play):
    board = only_board(FOUR_SPADES + play)
    assert (board["deal"]["cards"], codes(board["warnings"])) == (CARDS, ["play_order"])


@pytest.mark.parametrize(
    ("section", "finding"),
    [
        ('[Auction "N"]\n1S ^I 1H 4S AP', ("insufficient_bid", "E")),
        ('[Auction "N"]\n1S ^S 4S AP', ("out_of_turn", "S")),
        ('[Play "E"]\nHQ HA ^R C2 H3\nS7 S3 S4 SA', ("revoke", "W")),
        ('[Play "E"]\nHQ HA C2 H3\nS7 S3 S4 SA', ("revoke", "W")),
        ('[Play "E"]\nHQ HA H2 H3\nS7 S3 S4 ^L SA', ("out_of_turn", "N")),
    ],
)
def test_irregularities_are_ruled_on(section, finding):
    board = only_board(FOUR_SPADES + section)
    assert [(each["code"], each["seat"]) for each in board["ruling"]["findings"]] == [finding]
    assert board["warnings"] == []


def test_declarer_and_dummy_changed_places():
    board = only_board(HEAD + '[Declarer "^S"]\n' + AUCTION + '[Play "W"]\nH2 H3 HQ HA')
    (finding,) = board["ruling"]["findings"]
    assert (board["ruling"]["contract"]["declarer"], board["warnings"]) == ("S", [])
    assert "54A" in finding["clauses"]


@pytest.mark.parametrize(
    ("score", "warning"),
    [("NS 420", []), ("NS -50", ["transfer_assumed", "score_mismatch"])],
)
def test_a_revoke_that_the_score_leaves_out(score, warning):
    revoke = '[Play "E"]\nHQ HA C2 H3\nS7 S3 S4 SA\n*'
    board = only_board(FOUR_SPADES + f'[Result "9"]\n[Score "{score}"]\n' + revoke)
    assert (board["ruling"]["result"]["score"]["NS"], codes(board["warnings"])) == (420, warning)


@pytest.mark.parametrize(
    ("tags", "mark", "tricks", "warnings"),
    [
        ('[Result "10"][Score "NS 420"]', "^R", (9, 10), ["transfer_assumed"]),
        ('[Result "^10"]', "", (9, 10), ["transfer_assumed"]),
        ('[Result "^10"][Score "420"]', "^R", (9, 10), ["transfer_assumed"]),
        ('[Result "9"][Score "NS 420"]', "^R", (9, 10), []),
        ('[Result "9"]', "^R", (9, 10), ["transfer_assumed"]),
    ],
)
def test_a_revoke_transfer_is_made_once(tags, mark, tricks, warnings):
    board = only_board(FOUR_SPADES + tags + f'[Play "E"]\nHQ HA {mark} C2 H3\nS7 S3 S4 SA\n*')
    result = board["ruling"]["result"]
    assert (result["table_tricks"], result["declarer_tricks"]) == tricks
    assert codes(board["warnings"]) == warnings


def test_a_result_that_only_the_transfer_can_reach_includes_it():
    # West revokes on the first trick and East wins the second, so declarer cannot win 13.
    board = only_board(FOUR_SPADES + '[Result "13"][Play "E"]\nHQ HA C2 H3\nCK C5 C3 C4\n*')
    result = board["ruling"]["result"]
    assert (result["table_tricks"], result["declarer_tricks"]) == (12, 13)
    assert codes(board["warnings"]) == ["transfer_assumed"]


@pytest.mark.parametrize(
    ("text", "contract", "score", "warnings"),
    [
        (FOUR_SPADES + '{ a line of its own }\n[Result "10"]', "4S", 420, []),
        (FOUR_SPADES + '{ a\n\n% b\n}\n[Result "10"] ; c', "4S", 420, []),
        (HEAD + '[Declarer "?"][Contract "?"][Result "?"]', None, None, []),
        (HEAD + '[Declarer "--"][Contract "--"][Result "--"]', None, None, []),
        (HEAD + "\nGenerated 40 hands\nProduced 1 hands\n", None, None, ["stray_text"]),
        (HEAD + '[Declarer ""][Contract "Pass"][Result ""][Auction "N"]\nAP', None, 0, []),
        (HEAD + '{ open\n[Contract "3S"]\n{ shut }\n' + AUCTION, "4S", None, ["unclosed_comment"]),
        (HEAD + '[Vulnerable "N-S "][Declarer "N"][Contract "3N"][Result "9"]', "3NT", 600, []),
        (
            HEAD + '[Vulnerable "Game All"][Declarer "E"][Contract "1Cx"][Result "6"]',
            "1CX",
            200,
            [],
        ),
        (HEAD + '[Auction "W"]\n- 1N* $1 P =1= 3N ! {x} All Pass\n[Result "9"]', "3NT", 400, []),
        (FOUR_SPADES.replace(HANDS, "N:") + '[Result "10"][Score "E-W -420"]', "4S", 420, []),
        (FOUR_SPADES + '[Result "10"][Play "E"]\n- - - -\n*', "4S", 420, []),
    ],
)
def test_the_habits_of_other_programs(text, contract, score, warnings):
    file = read(text)
    (board,) = file["boards"]
    found, result = board["ruling"]["contract"], board["ruling"]["result"]
    assert (found and found["code"], result and result["score"]["NS"]) == (contract, score)
    assert codes(file["warnings"] + board["warnings"]) == warnings


@pytest.mark.parametrize(
    ("damage", "line", "says"),
    [
        (HEAD.replace("AKQ2", "AKQ"), 2, "North has 12 cards"),
        (HEAD.replace("AKQ2", "AKQJ"), 2, "jack of spades is in both"),
        (HEAD.replace("AKQ2", "AKQx"), 2, "not a hand"),
        (HEAD[:-20] + "\n", 2, "cut short"),
        (HEAD + '[Vulnerable "E"]\n', 3, "not a vulnerability"),
        (FOUR_SPADES + '[Result "14"]\n', 5, "0 to 13"),
        (FOUR_SPADES + '[Contract "3S"]\n', 5, "two Contract tags"),
        (HEAD + '[Auction "N"]\n1S Pass\n4Z AP\n', 5, "“4Z” is not a call"),
        (HEAD + '[Auction "N"]\n1S Pass\n' + PLAY, 4, "stops short"),
        (FOUR_SPADES + PLAY + "S9 S6 S5 SA\n", 8, "already played"),
        (FOUR_SPADES + PLAY + "S9 S5 S6 SK\n", 8, "not dealt it"),
    ],
)
def test_a_damaged_board_gets_its_line_and_costs_no_other(damage, line, says):
    first, damaged, last = read(f"{FOUR_SPADES}\n{damage}\n{FOUR_SPADES}")["boards"]
    assert (damaged["error"]["line"] - 5, damaged["ruling"]) == (line, None)
    assert says in damaged["error"]["message"]
    assert first["ruling"] == last["ruling"] == only_board(FOUR_SPADES)["ruling"]


def test_a_comment_that_is_never_closed_does_not_swallow_the_next_games():
    boards = read(f"{HEAD}{{oops\n\n{FOUR_SPADES}\n{FOUR_SPADES}{{fine}}\n")["boards"]
    assert [warned(board) for board in boards] == [[("unclosed_comment", 3)], [], []]


def test_a_second_table_may_leave_the_deal_out():
    game = '[Declarer "N"]\n[Contract "4S"]\n[Result "{}"]\n\n'
    first, second = read(HEAD + game.format(10) + game.format(9))["boards"]
    assert (second["deal"]["hands"], warned(second)) == (first["deal"]["hands"], [("inherited", 7)])
    assert [each["score_ns"] for each in first["traveller"]["results"]] == [420, -50]
    assert (second["traveller"], second["traveller_index"]) == (None, 0)


def test_a_score_table_is_ready_to_post(api):
    traveller = read(CLUB)["boards"][1]["traveller"]
    results = traveller["results"]
    assert [each.get("score_ns") for each in results] == [-450, -400, 100, 0, None, None]
    assert results[4:] == [
        {"ns": "9", "ew": "10", "artificial": {"NS": "A+", "EW": "A-"}},
        {"ns": "11", "bye": True},
    ]
    scored = api.post("/v1/bridge/traveller", traveller | {"factoring": "none"})
    assert [each["points"]["NS"] for each in scored["results"][:4]] == [0, 2, 6, 4]


@pytest.mark.parametrize(
    ("table", "results", "warnings"),
    [
        ('Score_NS;Multiplicity"]\n420 2\n-50 1', [420, 420, -50], []),
        ('Contract;Declarer;Result"]\n4S N 10\n4S N -1', [420, -50], []),
        ('Contract;Declarer;Result;Score_NS"]\n4S N 10 450', [450], [("score_mismatch", 4)]),
        ('Contract;Declarer;Result;Score_NS"]\n4S N 10 ^450', [450], []),
        (
            'Table;Score_NS"]\n1 420\n2\n3 50\n4\n5 90',
            [420, 50, 90],
            [("ignored_value", 5), ("ignored_value", 7)],
        ),
        ('Table;Score_NS"]\n1 420\n2 425', [420, 425], [("score_mismatch", 5)]),
        ('PairId_NS;Score_NS;Names_NS"]\n1 420 Two words\n2 50 One', [420, 50], []),
    ],
)
def test_score_tables_of_other_shapes(table, results, warnings):
    board = only_board(HEAD + '[ScoreTable "' + table)
    assert [each["score_ns"] for each in board["traveller"]["results"]] == results
    assert warned(board) == warnings


@pytest.mark.parametrize(
    ("row", "entry"),
    [
        ("- ^ ^ 60 40", {"artificial": {"NS": 60, "EW": 40}}),
        ("4S ^ - 60 40", {"artificial": {"NS": 60, "EW": 40}}),
        ("ADJ 0 0 60 60", {"artificial": {"NS": 60, "EW": 60}}),
        ("- A60 A40 - -", {"artificial": {"NS": 60, "EW": 40}}),
        ("- A+ 50 - -", {"split": {"NS": {"artificial": "A+"}, "EW": {"score_ns": -50}}}),
        ("Pass 0 0 60 40", {"contract": "pass", "score_ns": 0}),
        ("- ^ ^ - -", None),
        ("ADJ 0 0 - -", None),
    ],
)
def test_an_adjusted_score_is_never_read_as_a_pass_out(row, entry):
    columns = "Contract;Score_NS;Score_EW;Percentage_NS;Percentage_EW"
    board = only_board(HEAD + f'[ScoreTable "{columns}"]\n- 420 - - -\n{row}')
    assert board["traveller"]["results"][1:] == ([entry] if entry else [])
    assert warned(board) == ([] if entry else [("ignored_value", 5)])


@pytest.mark.parametrize("hands", ["", HANDS.replace("AKQ2", "AKQ")], ids=["missing", "damaged"])
def test_a_table_without_its_hands_stays_on_the_traveller(hands):
    odd = FOUR_SPADES.replace(HANDS, hands) + '[Result "9"]\n\n'
    boards = read(odd + FOUR_SPADES + '[Result "10"]\n\n' + odd)["boards"]
    assert [each["score_ns"] for each in boards[0]["traveller"]["results"]] == [-50, 420, -50]


def test_a_damaged_deal_keeps_its_score_table():
    board = only_board(HEAD.replace("AKQ2", "AKQ") + '[ScoreTable "Score_NS"]\n420\n-50')
    assert board["error"]["line"] == 2
    assert board["traveller"]["results"] == [{"score_ns": 420}, {"score_ns": -50}]


def test_pairs_that_share_a_number_are_told_apart():
    board = only_board(HEAD + '[ScoreTable "PairId_NS;PairId_EW;Score_NS"]\n1 2 420\n2 1 50')
    names = [(each["ns"], each["ew"]) for each in board["traveller"]["results"]]
    assert names == [("1 NS", "2 EW"), ("2 NS", "1 EW")]


@pytest.mark.parametrize("contract", ["4SN+1", "4S by N +1", "4s-n+1"])
def test_a_contract_that_holds_its_declarer_and_result(contract):
    board = only_board(HEAD + f'[Contract "{contract}"]')
    assert board["ruling"]["result"]["score"]["NS"] == 450
    assert set(warned(board)) == {("repaired_value", 3)}


def test_a_trick_played_to_declarers_lead_is_ruled_as_the_deal_route_rules_it(api):
    board = only_board(FOUR_SPADES + '[Result "10"]\n[Play "E"]\nS7 S3 S4 ^L SA\n*')
    assert [each["code"] for each in board["ruling"]["findings"]] == ["out_of_turn"]
    assert board["ruling"] == api.bridge(**board["deal"])
