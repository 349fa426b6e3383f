"""A strict game refuses an illegal move instead of ruling on it."""

import pytest

from tests.core.sheets import award
from tests.live.tables import Table
from tests.support.client import codes


@pytest.mark.parametrize(
    ("game", "legal", "move", "code"),
    [
        ("bridge", ["1S"], {"type": "call", "call": "1H"}, "insufficient_bid"),
        ("bridge", ["1S", "pass", "pass", "pass"], {"type": "card", "card": "W:SA"}, "out_of_turn"),
        ("coinche", ["90S"], {"type": "call", "call": "80H"}, "insufficient_bid"),
        ("belote", [], {"type": "call", "call": "W:H"}, "out_of_turn"),
    ],
)
def test_a_strict_game_refuses_an_illegal_move(api, game, legal, move, code):
    table = Table(api, game, strict=True)
    before = table.add({"type": "deal"}, *({"type": "call", "call": call} for call in legal))
    problem = table.send(award("NS", 1), move).json
    assert (problem["code"], codes(problem["findings"])) == ("illegal_move", [code])
    assert (problem["errors"][0]["pointer"], table.get().json) == ("/events/1", before)


@pytest.mark.parametrize("game", ["bridge", "coinche", "belote"])
def test_a_strict_game_takes_a_whole_deal_but_no_revoke(api, game):
    for planted, status in (({}, 200), ({"fault": "revoke"}, 422)):
        deal = api.post(f"/v1/{game}/sample", {"seed": 3, **planted})
        events = [
            {"type": "deal", **{k: deal[k] for k in ("dealer", "hands", "turned") if k in deal}},
            *({"type": "call", "call": call} for call in deal["calls"]),
            *({"type": "card", "card": card} for card in deal["cards"]),
        ]
        response = Table(api, game, strict=True).send(*events)
        assert response.status_code == status
        assert codes(response.json.get("findings", [])) == [*planted.values()]
