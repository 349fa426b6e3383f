"""A card that a record lacks is a gap, and accuses nobody."""

import pytest

from tests.bridge_files.pbn_parts import FOUR_SPADES
from tests.support.client import codes
from tests.support.files import only_board

LIN_HEAD = "md|3ST863HA84DAKQCA65,S54H652D8743CT732,SAKQ2HK73DJ52CQ84,|sv|o|mb|1Sp4Sppp|"
# North makes eleven tricks in four spades. The columns are East, South, West and North.
ROWS = """HQ HA H2 H3,S7 S3 S4 SA,S9 S6 S5 SK,SJ S8 C2 SQ,D6 DA D3 D2,D9 DK D4 D5,DT DQ D7 DJ,
H9 H4 H5 HK,HT H8 H6 H7,HJ ST C3 C4,C9 CA C7 C8,CK C5 CT CQ,CJ C6 D8 S2"""
TRICKS = [row.split() for row in ROWS.split(",")]
LEADERS = ["ESWN".index(seat) for seat in "ESNNNSSSNESSE"]
CARDS = [card for row, at in zip(TRICKS, LEADERS, strict=True) for card in row[at:] + row[:at]]


def lin(cards, end="", head=LIN_HEAD):
    return only_board(head + "".join(f"pc|{card}|" for card in cards) + end + "pg||")


def pbn(rows, head=FOUR_SPADES):
    play = "".join(" ".join(row) + "\n" for row in rows)
    return only_board(f'{head}[Result "11"]\n[Play "E"]\n{play}')


def without(cards, *lost):
    return [card for card in cards if card not in lost]


def verdict(board):
    ruling = board["ruling"]
    score = ruling["result"] and ruling["result"]["score"]["NS"]
    return codes(ruling["findings"]), codes(board["warnings"]), board["to_check"], score


GAP = ([], ["play_gap"], True, 450)


def test_the_whole_play_is_clean():
    assert verdict(lin(CARDS)) == verdict(pbn(TRICKS)) == ([], [], False, 450)


def test_the_only_card_missing_from_lin_is_put_back():
    for lost in CARDS[:-1]:
        board = lin(without(CARDS, lost))
        assert (verdict(board), board["deal"]["cards"]) == (GAP, CARDS), lost


def test_a_card_missing_before_a_claim():
    for at, lost in enumerate(CARDS[:31]):
        board = lin(without(CARDS[:32], lost), "mc|11|")
        assert (verdict(board), board["deal"].get("cards", [])) == (GAP, CARDS[:at]), lost


@pytest.mark.parametrize("lost", [("HA", "HK"), ("S3", "S4"), ("HQ", "D9", "C5")])
def test_several_cards_missing(lost):
    assert verdict(lin(without(CARDS, *lost))) == ([], ["play_gap"], True, None)


@pytest.mark.parametrize(
    ("cards", "finding"),
    [
        ("HQ HA C2 H3 S3 S4 SA S7", "revoke"),
        ("HQ HA H2 C4", "revoke"),
        ("HQ HA H2 H3 S3 S4 S7 SA SK S9 S6 S5", "out_of_turn"),
    ],
)
def test_a_real_irregularity_is_still_found(cards, finding):
    findings, warnings, _, _ = verdict(lin(cards.split(), "mc|11|"))
    assert (findings, "play_gap" in warnings) == ([finding], False)


def test_a_revoke_before_a_missing_card_is_still_found():
    board = lin(["HQ", "HA", "C2", "H3", "S3", "S4", "SA", "S7", "SK", "S6", "S5"], "mc|11|")
    assert (verdict(board)[0], "play_gap" in verdict(board)[1]) == (["revoke"], True)


def test_an_irregularity_that_a_gap_would_explain_as_well_is_put_in_doubt():
    board = lin(["HQ", "HA", "H2", "H3", "S4"], "mc|11|")
    assert verdict(board)[:2] == (["out_of_turn"], ["play_gap"])


def test_a_pbn_row_that_lacks_a_card_is_read_as_with_a_dash():
    for lost in CARDS[:-4]:
        dashed = pbn([["-" if card == lost else card for card in row] for row in TRICKS])
        board = pbn([without(row, lost) for row in TRICKS])
        assert (board, verdict(board)) == (dashed, GAP), lost


def test_a_short_row_with_no_hands_ends_the_play():
    head = '[Board "1"]\n[Declarer "N"]\n[Contract "4S"]\n'
    board = pbn([without(row, "S9") for row in TRICKS], head)
    assert (verdict(board), board["deal"]["cards"]) == (GAP, CARDS[:8])


@pytest.mark.parametrize("width", [1, 2, 3, 5, 52])
def test_lines_need_not_be_rows(width):
    cells = [card for row in TRICKS for card in row]
    lines = [cells[at : at + width] for at in range(0, len(cells), width)]
    for head in (FOUR_SPADES, '[Board "1"]\n[Declarer "N"]\n[Contract "4S"]\n'):
        assert verdict(pbn(lines, head)) == ([], [], False, 450)


def accuses(board):
    """Whether it has findings that no warning casts doubt on."""
    doubted = any("really happened" in each["message"] for each in board["warnings"])
    return bool(board["ruling"]["findings"]) and not (doubted and board["to_check"])


NO_HANDS_LIN = "md|3|sv|o|mb|1Sp4Sppp|"
NO_HANDS_PBN = '[Board "1"]\n[Declarer "N"]\n[Contract "4S"]\n'


@pytest.mark.parametrize("lost", [*([n] for n in range(12)), [1, 6], [3, 4]])
def test_whole_tricks_missing(lost):
    rows = [row for n, row in enumerate(TRICKS) if n not in lost]
    cards = [card for at, card in enumerate(CARDS) if at // 4 not in lost]
    boards = pbn(rows), pbn(rows, NO_HANDS_PBN), lin(cards), lin(cards, head=NO_HANDS_LIN)
    assert not any(map(accuses, boards))


def test_a_missing_trick_that_would_make_several_players_revoke():
    assert verdict(pbn([*TRICKS[:7], *TRICKS[8:], ["*"]])) == GAP
    assert verdict(lin(CARDS[:28] + CARDS[32:], "mc|11|")) == GAP


@pytest.mark.parametrize("lost", [["HA"], ["S9"], ["D2", "H9"], ["S3", "S4", "SA"]])
def test_cards_missing_from_lin_with_no_hands(lost):
    assert not accuses(lin(without(CARDS, *lost), head=NO_HANDS_LIN))


def test_a_lead_out_of_turn_that_a_missing_trick_would_explain_is_put_in_doubt():
    board = lin(["HQ", "HA", "H2", "H3", "SA", "S7", "S3", "S4"], "mc|11|")
    assert verdict(board)[:3] == (["out_of_turn"], ["play_gap"], True)


def test_a_marked_lead_out_of_turn_is_not_in_doubt():
    board = pbn([TRICKS[0], ["S7", "S3", "S4", "^L SA"], ["*"]])
    assert verdict(board)[:2] == (["out_of_turn"], [])


def test_a_revoke_in_a_whole_play_is_not_in_doubt():
    swap = {"H2": "C2", "C2": "H2"}
    cards = [swap.get(card, card) for card in CARDS]
    rows = [[swap.get(card, card) for card in row] for row in TRICKS]
    for board in pbn(rows), pbn(rows, NO_HANDS_PBN), lin(cards), lin(cards, head=NO_HANDS_LIN):
        assert (verdict(board)[0], accuses(board)) == (["revoke"], True)


@pytest.mark.parametrize("end", [[], ["*"], ["\n*"]])
@pytest.mark.parametrize("lost", TRICKS[-1])
def test_a_short_thirteenth_row_with_no_hands_is_a_gap(lost, end):
    board = pbn([*TRICKS[:-1], without(TRICKS[-1], lost) + end], NO_HANDS_PBN)
    assert (verdict(board)[0], board["deal"]["cards"]) == ([], CARDS[:-4])
    assert ("play_gap" in verdict(board)[1], verdict(board)[2:]) == (True, (True, 450))


def test_a_short_last_row_before_a_claim_proves_no_revoke():
    for count in range(1, len(TRICKS)):
        for lost in TRICKS[count]:
            rows = [*TRICKS[:count], without(TRICKS[count], lost), ["*"]]
            assert not pbn(rows, NO_HANDS_PBN)["ruling"]["findings"], lost
