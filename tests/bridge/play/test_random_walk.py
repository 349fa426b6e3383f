"""Seeded walks through auction and play, by four careless players and a director."""

import random

import orjson
import pytest

from arbitre import bridge
from arbitre.bridge.board import Setup
from arbitre.core.events import Call, Play, event_from_json
from arbitre.core.fold import Impossible, record, replay
from arbitre.messages import render_json
from arbitre.schemas.games import shipped_rulebooks
from tests.support.contract import check_response
from tests.support.dealing import BRIDGE_RANKS, SEATS, bridge_deal, shuffled_hands

RULES = shipped_rulebooks().resolve(bridge.GAME, None, None)
CALLS = ["pass", "X", "XX", "1C", "1S", "2H", "3D", "3NT", "8C"]
FAULTS = ["named_card", "missed_trick", "dummy_lost_rights", "dummy_unbidden", "told_to_lead"]
FAULTS += ["dummy_misnamed", "no_penalty_card"]
CARD_FAULTS = ["exposed_card", "fifth_card", "second_card", "extra_card"]
MAX_STEPS = 400


def legal_move(rng, coming):
    if "options" in coming:
        return {"type": "choice", "option": rng.choice(coming["options"])}
    if calls := coming["calls"]:
        eager = "pass" not in calls or rng.random() < 0.4
        call = rng.choice(calls[:6]) if eager else "pass"
        return {"type": "call", "seat": coming["seat"], "call": call}
    return {"type": "card", "seat": coming["seat"], "card": rng.choice(coming["cards"])}


def slip(rng, ruling, hands):
    seat = rng.choice([ruling["next"]["seat"], rng.choice(SEATS)])
    played = {card for trick in ruling["tricks"] for card in trick["cards"]}
    card = rng.choice([card for card in hands[seat] if card not in played] or hands[seat])
    slips = [
        (8, {"type": "card", "card": card}),
        (5, {"type": "attention"}),
        (2, {"type": "fault", "fault": rng.choice(CARD_FAULTS), "card": card}),
        (2, {"type": "fault", "fault": rng.choice(FAULTS)}),
        (0.3, {"type": "claim", "declarer_tricks": rng.randint(3, 10)}),
        (30 if ruling["phase"] == "auction" else 0, {"type": "call", "call": rng.choice(CALLS)}),
    ]
    weights, kinds = zip(*slips, strict=True)
    return {"seat": seat, **rng.choices(kinds, weights)[0]}


def accusations(ruling, move):
    act = move["type"]
    return sum(
        (each["seat"], each.get(act)) == (move["seat"], move[act]) for each in ruling["findings"]
    )


def walk(seed):
    """Each ruling on the way, and the last of them for a table that replays the whole log."""
    rng = random.Random(seed)
    hands = shuffled_hands(rng, BRIDGE_RANKS)
    setup, carelessness = Setup(board=rng.randint(1, 16), hands=hands), rng.choice([0.1, 0.3])
    table, log = bridge.GAME.table(RULES, setup), []
    ruling = table.judge()
    for step in range(MAX_STEPS):
        yield ruling
        careless = step < MAX_STEPS / 2 and rng.random() < carelessness
        if ruling["phase"] == "complete":
            if not (careless and ruling["contract"]):
                assert replay(bridge.GAME, RULES, setup, log) == ruling
                return
            move = {"type": "attention", "seat": rng.choice(SEATS), "about": None}
            move["about"] = "claim" if "claim" in ruling and rng.random() < 0.5 else None
        else:
            move = slip(rng, ruling, hands) if careless else legal_move(rng, ruling["next"])
        bare = not careless and step % 2 and ruling["phase"] != "complete"
        event = event_from_json(bridge.GAME.events, move | {"seat": None} if bare else move)
        try:
            table.step(event)
        except Impossible:
            assert careless, (seed, move)
            table = bridge.GAME.table(RULES, setup)
            record(table, log)
            continue
        log.append(event)
        before, ruling = ruling, table.judge()
        if not careless and move["type"] != "choice":
            assert accusations(ruling, move) <= accusations(before, move), (seed, move)
    raise AssertionError(f"Walk {seed} does not end")


@pytest.mark.parametrize("first", range(0, 300, 100))
def test_every_walk_ends_with_a_score_and_every_listed_move_is_legal(first):
    for seed in range(first, first + 100):
        *way, last = walk(seed)
        assert last["result"]["score"]["NS"] == -last["result"]["score"]["EW"]
        assert 0 <= (last["result"]["declarer_tricks"] or 0) <= 13
        for ruling in [*way[seed % 7 :: 7], last]:
            render_json(ruling, "fr")
            body = orjson.loads(render_json(ruling, "en"))
            check_response("POST", "/v1/bridge/deal", 200, "application/json", body)


def test_whole_tricks_at_a_step_give_the_ruling_of_one_card_at_a_time():
    rng = random.Random(3)
    for _ in range(150):
        deal = bridge_deal(rng, revoke_from=rng.choice([None, 3, 11])).request
        setup = Setup(board=deal["board"], hands=rng.choice([deal["hands"], {}]))
        log = [Call(call=call) for call in deal["calls"]]
        log += [Play(card=card) for card in deal["cards"][: rng.choice([52, rng.randrange(52)])]]
        table = bridge.GAME.table(RULES, setup)
        for event in log:
            table.step(event)
        assert table.judge() == replay(bridge.GAME, RULES, setup, log)
