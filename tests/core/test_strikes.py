"""A sheet with entries struck equals the sheet that never had them."""

import random

import pytest

from tests.live.tables import UNDO, events_of
from tests.support.dealing import coinche_deal

GAMES = {
    "lanespirit": ("coinche", {"house_rules": {"target": 700}}),
    "ffb": ("coinche", {"rules": "ffb-coinche-2015", "house_rules": {"deals": 7}}),
    "belote": ("belote", {"house_rules": {"deals": 6}}),
    "duplicate": ("bridge", {}),
    "chicago": ("bridge", {"scoring": "chicago"}),
    "rubber": ("bridge", {"scoring": "rubber"}),
}
FAULTS = ["misdeal", "renonce", "table_talk", "table_talk", "slow_play", "signalling"]


def an_entry(rng, game):
    """The events of one line of the sheet."""
    roll, side = rng.random(), rng.choice(["NS", "EW"])
    if roll < 0.12:
        return [{"type": "award", "side": side, "points": rng.choice([-80, 50, 200])}]
    if roll < 0.2:
        return [{"type": "score", "score": {"NS": rng.randint(0, 160), "EW": 60}}]
    if roll < 0.27:
        return [{"type": "result", "contract": "pass"}]
    result = {"type": "result", "declarer": rng.choice([side, side[0]])}
    if game == "bridge":
        contract = rng.choice(["1NT", "2H", "4SX"])
        return [result | {"contract": contract, "declarer_tricks": rng.randint(6, 11)}]
    if roll < 0.6:
        return [{"type": "fault", "fault": rng.choice(FAULTS), "seat": rng.choice("NE")}]
    if roll < 0.66 and game == "coinche":
        return events_of(coinche_deal(rng, rng.choice([None, 2])).request)
    result |= {"declarer_points": rng.choice([60, 81, 81, 112])}
    result |= {"late_faults": [side]} if roll > 0.95 else {}
    return [result | {"contract": "90H"} if game == "coinche" else result]


def outcome(state):
    deals = [(d["score"], d["totals"], d["dealer"], d.get("board")) for d in state["deals"]]
    faults = [(f["fault"], f["seat"], f["sanction"], f["points"]) for f in state["faults"]]
    ending = [state.get(name) for name in ("totals", "winner", "finished", "next_deal", "held")]
    return ending, deals, faults, state.get("tolerances")


@pytest.mark.parametrize("name", GAMES)
def test_struck_is_as_never_entered(api, name):
    (game, setup), rng, compared = GAMES[name], random.Random(name), 0

    def state(events):
        response = api.client.post(f"/v1/{game}/sheet", json={**setup, "events": events})
        assert response.status_code in (200, 422)
        return response.json if response.status_code == 200 else None

    for _ in range(12):
        log, entries = [], {}
        for _ in range(20):
            if entries and rng.random() < 0.3:
                before = state(log)
                del entries[seq := rng.choice([*entries])]
                log.append({"type": "strike", "seq": seq})
                assert outcome(state([*log, UNDO])) == outcome(before)
            elif state(log + (events := an_entry(rng, game))):
                entries[len(log) + 1] = events
                log += events
            # A strike can end the game earlier, and then no sheet could have had the rest.
            if never := state([event for events in entries.values() for event in events]):
                assert outcome(state(log)) == outcome(never), log
                compared += len(log) > sum(map(len, entries.values()))
    assert compared > 100
