"""A live game and the stateless sheet agree on every prefix of a random log."""

import random
from dataclasses import fields

import pytest

from arbitre.api.services import services
from arbitre.schemas.belote.coinche import COINCHE
from arbitre.schemas.bridge.game import BRIDGE
from arbitre.schemas.game_schema import deal_event_shapes, parsers_for
from tests.live.tables import UNDO, Table, as_a_sheet, events_of, replica
from tests.support.dealing import bridge_deal, coinche_deal

GAMES = [
    ("bridge", {"scoring": "duplicate", "players": {"N": "<b>Zoé</b>"}}),
    ("bridge", {"scoring": "chicago"}),
    ("bridge", {"scoring": "rubber"}),
    ("coinche", {}),
    ("coinche", {"house_rules": {"target": 500}}),
]
STRAYS = [{"type": "attention"}, {"type": "end"}, {"type": "card", "card": "SA"}, {"type": "deal"}]
SLIPS = {
    "bridge": [
        {"type": "fault", "fault": "exposed_card", "card": "S2"},
        {"type": "attention", "trick": 1, "question": True},
        {"type": "claim", "declarer_tricks": 7},
        {"type": "choice", "option": "accept"},
        {"type": "adjust", "score_ns": 100},
    ],
    "coinche": [
        {"type": "belote", "seat": "N", "said": "belote"},
        {"type": "annonce", "seat": "E", "cards": ["SA", "SK", "SQ"]},
    ],
}
FAULTS = ["misdeal", "renonce", "table_talk", "slow_play", "bid_slip"]


def a_result(rng, game):
    declarer = {"declarer": rng.choice("NESW")}
    if game == "bridge":
        contract = rng.choice(["1C", "2H", "3NT", "4SX"])
        return declarer | {"contract": contract, "declarer_tricks": rng.randint(5, 12)}
    contract = rng.choice(["80S", "100H", "90DX"])
    return declarer | {"contract": contract, "declarer_points": rng.randint(40, 140)}


def a_decision(rng, game, state):
    side, score = rng.choice(["NS", "EW"]), {"NS": rng.randint(0, 160), "EW": 50}
    seqs = [line["seq"] for line in (*state["deals"], *state["faults"], *state["awards"])]
    strikes = [rng.choice([*seqs, state["current_seq"] or 1, state["seq"] or 1]) for _ in range(5)]
    return rng.choice(
        [
            *({"type": "strike", "seq": seq} for seq in strikes),
            {"type": "award", "side": side, "points": rng.choice([-50, 100]), "note": "Late"},
            {"type": "score", "score": score},
            {"type": "forfeit", "side": side},
            {"type": "rename", "teams": {side: f"Team {state['seq']}"}},
            {"type": "adjust" if game == "coinche" else "amend", "deal": 1, "score": score},
        ]
    )


def writes(rng, game, table):
    """Batches of events without end, many of them impossible."""
    script = []
    while True:
        roll = rng.random()
        if roll < 0.18:
            yield [UNDO] * rng.choice([1, 1, 1, 2, 5])
            script = []
        elif roll < 0.23:
            yield [a_decision(rng, game, table.get().json)]
        elif roll < 0.29:
            yield [{"type": "amend", "deal": rng.randint(1, 3), **a_result(rng, game)}]
        elif roll < 0.46:
            result = {"type": "result", **a_result(rng, game)}
            if contract := (table.get().json["current"] or {}).get("contract"):
                result |= {"contract": contract["code"], "declarer": contract["declarer"]}
            yield rng.choice([[result], [result, result], [UNDO, UNDO, result], [result, UNDO]])
            script = []
        elif roll < 0.5:
            yield [a_decision(rng, game, table.get().json)]
        elif roll < 0.54:
            yield [rng.choice(STRAYS + SLIPS[game])]
        elif roll < 0.62 and game == "coinche":
            yield [{"type": "fault", "fault": rng.choice(FAULTS), "seat": rng.choice("NESW")}]
        else:
            deal = bridge_deal if game == "bridge" else coinche_deal
            script = script or events_of(deal(rng, rng.choice([None, 2])).request)
            count = rng.choice([1, 1, 12, 30, 70])
            yield script[:count]
            script = script[count:]


@pytest.mark.parametrize(("game", "rules"), GAMES, ids=str)
def test_every_prefix(request, place, one, other, game, rules):
    rng = random.Random(request.node.name)  # Each store gets logs of its own.
    table, log, answers = Table(one, game, **rules), [], []
    for number, events in zip(range(30), writes(rng, game, table), strict=False):
        sheet = one.client.post(f"/v1/{game}/sheet", json={**rules, "events": log + events})
        live = table.send(*events, after=len(log), key=f"k{number}", via=rng.choice([one, other]))
        assert live.status_code == sheet.status_code, live.text
        if sheet.status_code != 200:
            assert (sheet.status_code, live.json["detail"]) == (422, sheet.json["detail"])
            continue
        assert as_a_sheet(live.json) == sheet.json
        assert table.get(via=rng.choice([one, other])).json == live.json
        answers.append((events, len(log), f"k{number}", live.json))
        log += events
    assert {"undo", "result"} <= {event["type"] for event in log}

    cold = replica(place)
    french = one.client.post(f"/v1/{game}/sheet?lang=fr", json={**rules, "events": log}).json
    assert as_a_sheet(table.get("?lang=fr", via=cold).json) == french
    for events, after, key, answer in answers:
        assert table.add(*events, after=after, key=key, via=cold) == answer


@pytest.mark.parametrize(("game", "deal"), [("bridge", bridge_deal), ("coinche", coinche_deal)])
def test_card_by_card_and_back_again(api, game, deal):
    events = [*events_of(deal(random.Random(5), 2).request), {"type": "deal"}]
    table = Table(api, game)
    states = [table.get().json]
    for count, event in enumerate(events, 1):
        states.append(table.add(event))
        sheet = api.client.post(f"/v1/{game}/sheet", json={"events": events[:count]}).json
        assert as_a_sheet(states[-1]) == sheet
    for state in reversed(states[:-1]):
        assert as_a_sheet(table.add(UNDO)) | {"seq": 0} == as_a_sheet(state) | {"seq": 0}


@pytest.mark.parametrize("schema", [BRIDGE, COINCHE], ids=["bridge", "coinche"])
def test_every_kind_of_event_comes_back_from_the_store_with_its_fields(api, schema):
    table = Table(api, schema.game.name)
    kinds = services(api.client.application).games.latest(table.id).origin.kinds
    for kind, shape in deal_event_shapes(schema, parsers_for(schema, "en")).items():
        assert set(shape) <= {field.name for field in fields(kinds[kind.type])}
