"""The requests that a baseline records: every route, and the main paths of each game."""

import random

from tests.support.contract import json_examples, spec
from tests.support.dealing import DEALERS, without_hands

PBN = """[Board "1"]
[Dealer "N"]
[Vulnerable "None"]
[Deal "N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765"]
[Declarer "N"]
[Contract "2S"]
[Result "8"]
"""
STORED = ("/v1/games", "/v1/tournaments")
RESULTS = {
    "bridge": {"contract": "4S", "declarer": "S", "board": 1, "declarer_tricks": 10},
    "coinche": {"contract": "100H", "declarer": "N", "declarer_points": 112},
    "belote": {"contract": "H", "declarer": "N", "declarer_points": 100},
}
_REVOKE = {"situation": "revoke", "offender": "defender", "noticed": "in_time", "played_on": True}
_REVOKE |= {"trick": 4, "won_later": True}
_RENONCE = {"situation": "renonce", "mistake": "did_not_follow", "seat": "E"}
# For each game: facts that are enough for a ruling, an answer that nobody knows, and a bad one.
DISPUTES = {
    "bridge": [_REVOKE | {"won_by": each} for each in ("offender", "unknown", "me")],
    "coinche": [
        _RENONCE | {"earlier_faults": 1, "seen_at_once": each} for each in (True, "unknown", "me")
    ],
    "belote": [
        _RENONCE | {"rules": "belote-concours", "takers": "NS", "mistake": each}
        for each in ("did_not_follow", "unknown", "me")
    ],
}


def _get(path):
    return {"method": "GET", "path": path}


def _post(path, body):
    return {"method": "POST", "path": path, "json": body}


def _live_game(game, deal):
    events = "/v1/games/{id}/events"
    start = {key: deal[key] for key in ("board", "dealer", "hands", "turned") if key in deal}
    calls = [{"type": "call", "call": call} for call in deal["calls"]]
    cards = [{"type": "card", "card": card} for card in deal["cards"][:6]]
    yield _post("/v1/games", {"game": game})
    yield _post(events, {"after": 0, "events": [{"type": "result", **RESULTS[game]}]})
    yield _post(events, {"after": 0, "events": [{"type": "undo"}]})
    yield _post(events, {"events": [{"type": "deal", **start}, *calls, *cards]})
    yield _post(events, {"events": [{"type": "undo"}]})
    yield _get("/v1/games/{id}")
    yield _get(f"{events}?after=1")
    yield {"method": "GET", "path": "/v1/games/{id}/stream", "headers": {"Authorization": ""}}
    yield {"method": "DELETE", "path": "/v1/games/{id}"}
    yield _get("/v1/games/{id}")


def _corrected_game(game):
    """A result entered twice and struck, then the referee's decisions."""
    events, result = "/v1/games/{id}/events", {"type": "result", **RESULTS[game]}
    yield _post("/v1/games", {"game": game, "teams": ["A", "B"], "events": [result, result]})
    for event in (
        {"type": "strike", "seq": 2},
        {"type": "strike", "seq": 2},
        {"type": "award", "side": "EW", "points": -50, "note": "Late"},
        {"type": "score", "score": {"NS": 90, "EW": 70}},
        {"type": "rename", "teams": {"NS": "C"}},
        {"type": "forfeit", "side": "NS"},
    ):
        yield _post(f"{events}?view=brief", {"events": [event]})
    yield _get("/v1/games/{id}?view=brief")
    yield _get("/v1/games/{id}")


def _stored_tournament():
    path, draw = "/v1/tournaments/{id}", {"type": "draw"}
    result = {"type": "table_result", "round": 1, "table": 1, "totals": {"NS": 1000, "EW": 964}}
    setup = {"game": "belote", "rules": "belote-concours", "seed": 1, "teams": ["A", "B", "C"]}
    yield _post("/v1/tournaments", setup)
    for events in ([draw], [draw], [result, draw]):
        yield _post(f"{path}/events", {"events": events})
    yield _get(path)
    yield _get(f"{path}/events")
    yield {"method": "GET", "path": f"{path}/stream", "headers": {"Authorization": ""}}
    yield {"method": "DELETE", "path": path}


def _reference_paths():
    for path, operations in spec()["paths"].items():
        if "get" in operations and path.startswith("/v1/") and not path.startswith(STORED):
            parameters = [
                each for each in operations["get"].get("parameters", ()) if "example" in each
            ]
            yield path.format(**{each["name"]: each["example"] for each in parameters})


def requests():
    yield from (_post(path, example) for path, example in json_examples())
    yield {"method": "POST", "path": "/v1/bridge/import", "data": PBN}
    for path in (*_reference_paths(), "/v1/rulesets?view=brief", "/v1/poker", "/v1/bridge/deal"):
        yield _get(path)
    yield from _stored_tournament()
    rng = random.Random(1)
    for game, dealt in DEALERS.items():
        path = f"/v1/{game}/deal"
        legal, revoked = dealt(rng).request, dealt(rng, revoke_from=2).request
        for deal in (legal, revoked, without_hands(revoked), legal | {"cards": legal["cards"][:6]}):
            yield _post(path, deal)
        led_twice = legal | {"cards": legal["cards"][:1] * 2}
        for refused in ({"dealr": "N"}, {"rules": "mine"}, led_twice):
            yield _post(path, refused)
        yield {"method": "POST", "path": path, "data": "{"}
        yield from _live_game(game, legal)
        yield from _corrected_game(game)
        yield from (_post(f"/v1/{game}/dispute", facts) for facts in DISPUTES[game])
