"""Every path through every situation of every game, under its default rules."""

import pytest

from arbitre.schemas.games import GAMES
from tests.support.disputes import walk_with_assumptions

SITUATIONS = [
    pytest.param(game, situation, id=f"{game} {situation.name}")
    for game, schema in GAMES.items()
    for situation in schema.situations
]


@pytest.mark.parametrize(("game", "situation"), SITUATIONS)
def test_each_offered_answer_leads_to_a_ruling(api, game, situation):
    paths = walk_with_assumptions(game, {"situation": situation.name})
    assert [facts for facts, _, ruling in paths if not ruling["clauses"]] == []
    for facts, _, ruling in (paths[0], paths[-1]):
        assert api.post(f"/v1/{game}/dispute", facts) == ruling
