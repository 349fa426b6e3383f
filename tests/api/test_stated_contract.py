"""Apps send all that they know: the calls, and the contract that they ended in."""

import pytest

BRIDGE = {"dealer": "N", "calls": ["1S", "X", "pass", "pass", "pass"]}
COINCHE = {"dealer": "W", "calls": ["80H", "pass", "pass", "pass", "pass"]}
PASSED = {"dealer": "N", "calls": ["pass"] * 4}


@pytest.mark.parametrize(
    ("game", "deal", "stated"),
    [
        ("bridge", BRIDGE, {"contract": "1sx", "declarer": "north"}),
        ("bridge", BRIDGE, {"declarer": "N"}),
        ("bridge", PASSED, {"contract": "pass", "declarer": "S"}),
        ("coinche", COINCHE, {"contract": "80H", "declarer": "N"}),
    ],
)
def test_a_contract_that_agrees_with_the_calls_changes_nothing(api, game, deal, stated):
    assert api.post(f"/v1/{game}/deal", deal | stated) == api.post(f"/v1/{game}/deal", deal)


@pytest.mark.parametrize(
    ("deal", "at", "says"),
    [
        (BRIDGE | {"contract": "1S", "declarer": "N"}, "/contract", "1SX, not 1S"),
        (
            {"calls": "N:1S E:X S:pass W:pass N:pass", "contract": "1SX", "declarer": "S"},
            "/declarer",
            "North the declarer, not South",
        ),
        (PASSED | {"contract": "1S"}, "/contract", "pass, not 1S"),
        ({"calls": ["pass"], "contract": "pass"}, "/contract", "no contract yet"),
    ],
)
def test_one_that_disagrees_is_refused_with_both_values(api, deal, at, says):
    pointer, detail = api.refusal("/v1/bridge/deal", deal)
    assert pointer == at
    assert says in detail
