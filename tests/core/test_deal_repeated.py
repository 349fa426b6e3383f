"""A result sent after the last card is the next deal's, which its sender may not have meant."""

import random

import pytest

from tests.live.tables import events_of
from tests.support.dealing import DEALERS


def warnings_after(api, game, **changes):
    log = events_of(DEALERS[game](random.Random(1), None).request)
    (played,) = api.post(f"/v1/{game}/sheet", {"events": log})["deals"]
    outcome = {"declarer_tricks": 7} if game == "bridge" else {"made": True}
    contract = {"contract": played["contract"]["code"], "declarer": played["contract"]["declarer"]}
    result = {"type": "result", **contract, **outcome, **changes}
    _, second = api.post(f"/v1/{game}/sheet", {"events": [*log, result]})["deals"]
    return [each["code"] for each in second.get("warnings", [])]


@pytest.mark.parametrize("game", ["bridge", "coinche"])
def test_a_result_that_says_the_played_deal_again_gets_a_warning(api, game):
    assert warnings_after(api, game) == ["deal_repeated"]


@pytest.mark.parametrize("changes", [{"contract": "7NTXX"}, {"board": 99}])
def test_another_contract_or_another_board_is_another_deal(api, changes):
    assert warnings_after(api, "bridge", **changes) == []
