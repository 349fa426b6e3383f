"""A file is read in pieces, and where they are cut changes nothing."""

import re

import pytest

from arbitre.bridge_files import encoding
from arbitre.bridge_files.long_text import LongText
from arbitre.core.fold import no_pause
from tests.bridge_files.pbn_parts import FOUR_SPADES
from tests.support.files import CLUB, MATCH, only_board, read

NAME = "Zoé 🂡 𠮷田"
DEAL = "md|3ST863HA84DAKQCA65,S54H652D8743CT732,SAKQ2HK73DJ52CQ84,|"


def test_it_answers_as_one_string_would():
    pieces = ["ab\n", "", "c🂡", "\n", "ab", ""]
    text, whole = LongText(pieces, no_pause), "".join(pieces)
    for start in range(len(whole) + 1):
        for end in range(start, len(whole) + 1):
            part = whole[start:end]
            assert text.between(start, end) == part
            assert text.count("\na", start, end) == part.count("\na")
            assert text.find("\n", start, end) == start + len(part.partition("\n")[0])
            found = start + part.index("🂡\n") if "🂡\n" in part else None
            assert text.search(re.compile("🂡\n"), start, end) == found


@pytest.mark.parametrize("text", [CLUB, MATCH], ids=["PBN", "LIN"])
def test_small_pieces_give_the_same_answer(monkeypatch, text):
    whole = read(text)
    monkeypatch.setattr(encoding, "_CHUNK", 7)
    assert read(text) == whole


def test_no_piece_is_long_or_widened_by_an_emoji_in_another():
    text, _ = encoding.decode(("x" * 1_000_000 + "🂡").encode(), no_pause)
    *plain, last = text.parts(0, text.length)
    assert all(piece.isascii() for piece in plain)
    assert max(map(len, [*plain, last])) < 300_000


def test_a_pbn_board_after_long_comments():
    comments = "{" + "🂡\n" * 150_000 + "}\n;" + "x" * 300_000 + "\n"
    board = only_board(f'% PBN 2.1\n{comments}{FOUR_SPADES}[North "{NAME}"]\n')
    assert (board["line"], board["recorded"]["players"]) == (150_004, {"N": NAME})


def test_lin_boards_between_long_comments():
    board = f"pn|{NAME}|{DEAL}nt|{'x' * 400_000}|\n"
    boards = read(board * 8 + f"https://example.org/handviewer.html?lin=pn|{NAME}|{DEAL}")["boards"]
    assert [(each["line"], each["recorded"]["players"]) for each in boards] == [
        (line, {"S": NAME}) for line in range(1, 10)
    ]
