import random

import pytest

from tests.support.dealing import bridge_deal
from tests.support.files import as_lin, as_pbn, read, rulings
from tests.support.fuzzing import check, damaged, seeds


@pytest.mark.parametrize("write", [as_pbn, as_lin])
def test_random_boards_come_back_as_they_were_played(write):
    rng = random.Random(1)
    deals = [bridge_deal(rng, rng.choice([None, rng.randint(1, 11)])) for _ in range(150)]
    for board, played in zip(read("".join(map(write, deals)))["boards"], deals, strict=True):
        deal, sent = board["deal"], played.request
        assert (deal["calls"], deal["cards"]) == (sent["calls"], sent["cards"])
        assert all(set(deal["hands"][seat]) == set(hand) for seat, hand in sent["hands"].items())
        found = [
            (each["seat"], each["trick"], each["card"]) for each in board["ruling"]["findings"]
        ]
        assert (found, board["warnings"]) == ([played.revoke] if played.revoke else [], [])


@pytest.mark.parametrize("seed", range(4))
def test_any_damage_gets_a_sound_answer(api, seed):
    rng = random.Random(seed)
    text = seeds(rng)[seed]
    for _ in range(250):
        for board in check(damaged(rng, text))[-1:]:
            if board["traveller"]:
                assert (
                    api.client.post("/v1/bridge/traveller", json=board["traveller"]).status_code
                    == 200
                )


@pytest.mark.parametrize("write", [as_pbn, as_lin])
def test_a_board_cut_short_anywhere_costs_neither_neighbour(write):
    rng = random.Random(2)
    first, middle, last = (write(bridge_deal(rng)) for _ in range(3))
    expected = rulings(first + last)
    for length in range(len(middle)):
        got = rulings(f"{first}{middle[:length]}\n\n{last}")
        assert [got[0], got[-1]] == expected, length
