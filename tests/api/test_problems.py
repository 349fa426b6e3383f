import random
from copy import deepcopy

import pytest

from tests.support.contract import json_examples

HAND = ["SA", "SK", "SQ", "SJ", "ST", "S9", "S8", "S7"]
PLAY = {"contract": "4S", "declarer": "S"}


@pytest.mark.parametrize(
    ("route", "body", "pointer", "words"),
    [
        ("bridge/deal", {"dealr": "N"}, "/dealr", "“dealer”"),
        ("bridge/deal", {"a/b": 1}, "/a~1b", "no field"),
        ("bridge/deal", [], "", "object"),
        ("bridge/deal", {"dealer": "Z"}, "/dealer", "N, E, S or W"),
        ("bridge/deal", PLAY | {"cards": ["HK", "H1"]}, "/cards/1", "not a card"),
        ("bridge/deal", PLAY | {"cards": ["HK", "HK"]}, "/cards/1", "already played"),
        (
            "bridge/deal",
            PLAY | {"tricks": [{"cards": ["HK", "HK"]}]},
            "/tricks/0/cards/1",
            "already",
        ),
        ("bridge/deal", PLAY | {"events": [{"type": "crad"}]}, "/events/0/type", "card"),
        ("bridge/deal", PLAY | {"calls": ["1S"]}, "/contract", "1S, not 4S"),
        ("bridge/deal", {"contract": "4S"}, "/declarer", "declarer"),
        ("bridge/deal", {"rules": "lanespirit"}, "/rules", "bridge-2017"),
        ("bridge/score", PLAY, "/declarer_tricks", "0 to 13"),
        ("bridge/score", PLAY | {"declarer_tricks": True}, "/declarer_tricks", "0 to 13"),
        ("coinche/deal", {"hands": {"N": HAND, "S": HAND}}, "/hands/S/0", "North's and South"),
        ("coinche/deal", {"hands": {"N": HAND[1:]}}, "/hands/N", "7 cards"),
        ("coinche/deal", {"cards": ["S2"]}, "/cards/0", "32-card"),
        ("coinche/deal", {"house_rules": {"undertrum": 1}}, "/house_rules/undertrum", "undertrump"),
        ("coinche/score", {"contract": "80H", "declarer_points": 163}, "/declarer_points", "162"),
        ("coinche/score", {"contract": "80NT", "declarer": "N"}, "/contract", "do not allow"),
    ],
)
def test_bad_input_is_pointed_at(api, route, body, pointer, words):
    at, detail = api.refusal(f"/v1/{route}", body)
    assert at == pointer
    assert words in detail


@pytest.mark.parametrize("body", [b"", b"{", b"\xff\xfe{", b"[" * 5000, b'{"a": NaN}'])
def test_an_unreadable_body(api, body):
    response = api.send("POST", "/v1/bridge/deal", data=body)
    assert (response.status_code, response.json["code"]) == (400, "unreadable_body")


def test_wrong_path_method_and_size(api):
    assert api.send("GET", "/v1/poker/deal").json["code"] == "not_found"
    assert "POST" in api.send("GET", "/v1/bridge/deal").headers["Allow"]
    assert api.send("POST", "/v1/bridge/deal", data=b" " * 40_000_000).status_code == 413


def test_a_bad_deal_does_not_cost_the_rest_of_its_batch(api):
    deals = [{"calls": ["1S"]}, {"calls": ["1Z"]}, 7, {"calls": ["2S"]}]
    first, second, third, last = api.post("/v1/bridge/batch", {"deals": deals})["rulings"]
    assert (first["contract"]["code"], last["contract"]["code"]) == ("1S", "2S")
    assert second["error"]["errors"][0]["pointer"] == "/deals/1/calls/0"
    assert third["error"]["status"] == 422


def test_a_batch_of_nonsense_cannot_order_an_endless_answer(api, monkeypatch):
    monkeypatch.setattr("arbitre.api.routes.rulings.MAX_BATCH_ANSWER_BYTES", 100_000)
    body = {"deals": [{"calls": ["N:1C", "E:1C", "S:1C", "W:1C"] * 75}] * 10}
    response = api.send("POST", "/v1/bridge/batch", json=body)
    assert (response.status_code, response.json["code"]) == (413, "too_large")


JUNK = [
    None,
    True,
    -1,
    0,
    1.5,
    10**18,
    "",
    " ",
    "²",
    "N:",
    "\x00",
    "é" * 300,
    [],
    [[]],
    {},
    {"": {}},
]


def spoil(rng, node):
    key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
    if node[key] and isinstance(node[key], dict | list) and rng.random() < 0.7:
        spoil(rng, node[key])
    elif rng.random() < 0.2:
        del node[key]
    else:
        node[key] = rng.choice(JUNK)


@pytest.mark.parametrize(("path", "example"), [each for each in json_examples() if each[1]])
def test_no_spoiled_example_gives_a_500(api, path, example):
    rng = random.Random(path)
    for _ in range(80):
        body = deepcopy(example)
        spoil(rng, body)
        assert api.send("POST", f"{path}?lang=fr", json=body).status_code < 500, body
