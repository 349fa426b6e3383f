import pytest

from arbitre.schemas.games import GAMES, shipped_rulebooks
from tests.support.client import codes


@pytest.mark.parametrize(
    ("preset", "fault"),
    [
        (book.rules.id, fault)
        for book in shipped_rulebooks()
        for fault in (None, *GAMES[book.rules.game].sample_style.faults)
    ],
)
def test_a_sample_is_a_whole_deal_with_just_the_fault_asked_for(api, preset, fault):
    game = shipped_rulebooks().find(preset).rules.game
    for seed in range(4):
        deal = api.post(f"/v1/{game}/sample", {"seed": seed, "fault": fault, "rules": preset})
        ruling = api.post(f"/v1/{game}/deal", deal)
        assert (ruling["rules"], ruling["phase"]) == (preset, "complete")
        assert codes(ruling["findings"]) == ([fault] if fault else [])


@pytest.mark.parametrize("game", GAMES)
def test_the_seed_alone_decides_the_deal(api, http, service, game):
    here = api.post(f"/v1/{game}/sample", {"seed": 7, "fault": "revoke"})
    elsewhere = http.post(f"{service.url}/v1/{game}/sample", json={"seed": "7", "fault": "revoke"})
    assert elsewhere.json() == here
    assert api.post(f"/v1/{game}/sample", {"seed": 8, "fault": "revoke"}) != here
