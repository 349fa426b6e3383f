"""No sentence of a belote answer speaks of a bid, a coinche or a générale."""

import random
import re

import pytest

from tests.belote.classic.tables import CONCOURS, TAKEN, begun, took
from tests.belote.tables import WHOLE, acts, event, fault
from tests.support.dealing import belote_deal

FOREIGN = re.compile(r"\bbid(s|ding|der)?\b|auction|coinch|ench[eè]r|générale", re.IGNORECASE)
PROSE = ("message", "detail", "label", "group_label", "meaning", "assumption", "description")
FAULTS = ["misdeal", "renonce", "table_talk", "slow_play", "bid_slip", "signalling"]


def sentences(answer):
    if isinstance(answer, dict):
        yield from (
            text for name, text in answer.items() if name in PROSE and isinstance(text, str)
        )
    if isinstance(answer, dict | list):
        for each in answer.values() if isinstance(answer, dict) else answer:
            yield from sentences(each)


def requests():
    for deal in (
        {"cards": ["SA"]},
        {"calls": ["pass"], "contract": "H"},
        {"calls": ["pass"] * 8, "cards": ["SA"]},
        {"dealer": "N", "packets": [8], "shuffled": False, "cutter": "E"},
        TAKEN | {"contract": "S"},
        TAKEN | {"declarer": "S"},
        TAKEN | {"events": [fault("misdeal"), *acts("card", "SA")]},
        TAKEN | {"calls": "E:H S NT H S", "cards": WHOLE},
        TAKEN | {"events": [fault("bid_slip", "N")], "house_rules": {"bid_slip_tolerated": 1}},
    ):
        yield "deal", deal
    rng = random.Random(9)
    for rules in ("ffb-belote-2016", CONCOURS):
        yield "deal", belote_deal(rng, 1).request | {"rules": rules}
        for kind in FAULTS:
            events = [fault(kind, "E"), *begun(), fault(kind, "N")]
            yield "sheet", {"rules": rules, "events": events}
        results = [took("N", 81), took("E", 0), took("N", declarer_tricks=8, belote="EW")]
        yield "sheet", {"rules": rules, "events": [*results, took("N", 81), event("end")]}
        yield "sheet", {"rules": rules, "events": [*begun(), took("E", 90)]}
    for result in (took("NS", made=True), took("NS", made=False, annonces={"NS": 200})):
        yield "sheet", {"events": [result], "house_rules": {"annonces": True}}
    yield "compare", {"contract": "AT", "declarer": "N", "declarer_points": 90}
    yield "score", {"declarer": "N"}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_belote_is_spoken_of_in_its_own_words(api, language):
    answers = [api.send("GET", f"/v1/rulesets?game=belote&lang={language}").json]
    for route, body in requests():
        answers.append(api.send("POST", f"/v1/belote/{route}?lang={language}", json=body).json)
    said = set(sentences(answers))
    assert len(said) > 300
    assert [text for text in said if FOREIGN.search(text)] == []


def test_french_uses_the_players_words(api):
    events = [took("N", 81), took("N", 60), took("N", 100)]
    said = " ".join(sentences(api.post("/v1/belote/sheet?lang=fr", {"events": events})))
    assert all(word in said for word in ("preneurs", "dedans", "litige", "dix de der"))
