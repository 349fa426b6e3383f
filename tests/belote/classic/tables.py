"""Deals and games for the tests of classic belote."""

from tests.belote.tables import HANDS, acts, event, pair

CONCOURS = "belote-concours"
# North takes in the first round. `WHOLE` then gives North-South 116, and South the belote.
TAKEN = {"dealer": "W", "hands": HANDS, "turned": "H9", "calls": ["H"]}
PASS_OUT = event("result", contract="pass")


def took(declarer, points=None, **more):
    counted = {} if points is None else {"declarer_points": points}
    return event("result", declarer=declarer, **counted, **more)


def begun(cards="", hands=HANDS):
    """The events of the deal `TAKEN`, as far as these cards."""
    deal = event("deal", dealer="W", hands=hands, turned="H9")
    return [deal, *acts("call", "H"), *acts("card", cards)]


def score(api, **fields):
    return api.post("/v1/belote/score", {"declarer": "N", **fields})


def sheet(api, *events, **rules):
    return api.post("/v1/belote/sheet", {"events": list(events), **rules})


def standing(state):
    return *pair(state["totals"]), state["held"]
