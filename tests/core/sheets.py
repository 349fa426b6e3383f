"""Entries of a sheet, and short ways to send them. The game is coinche unless one is named."""

MADE = {"type": "result", "contract": "100", "declarer": "NS", "made": True}
DOWN = MADE | {"made": False}
COUNTED = {"type": "result", "contract": "100H", "declarer": "N", "declarer_points": 112}
PASSED = {"type": "result", "contract": "pass"}
GAME = {"type": "result", "contract": "4S", "declarer": "NS", "declarer_tricks": 10}
LITIGE = {"type": "result", "declarer": "NS", "declarer_points": 81}


def sheet(api, *events, game="coinche", lang="en", **setup):
    return api.post(f"/v1/{game}/sheet?lang={lang}", {**setup, "events": events})


def refused(api, *events, game="coinche", **setup):
    return api.refusal(f"/v1/{game}/sheet", {**setup, "events": events})[0]


def totals(state):
    return state["totals"]["NS"], state["totals"]["EW"]


def award(side, points, **more):
    return {"type": "award", "side": side, "points": points, **more}


def typed(ns, ew, **more):
    return {"type": "score", "score": {"NS": ns, "EW": ew}, **more}
