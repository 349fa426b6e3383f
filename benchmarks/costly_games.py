"""The costliest requests that we know for the routes of deals, games and tournaments."""

import random

from tests.live.tables import SCORED, UNDO, events_of
from tests.support.dealing import DEALERS
from tests.tournament.evening import DRAW, names, result

PLAYERS = ["Nord", "Est", "Sud", "Ouest"]
ATTENTION = {"type": "attention"}
TALK = {"type": "fault", "fault": "table_talk", "seat": "N"}
TYPED = {"type": "score", "score": {"NS": 0, "EW": 0}}
MISSPELT = {f"declarer_trick{number}": 0 for number in range(20)}
_WEIGHTED = {"weighted": [{"weight": 10, "score_ns": 10 * each} for each in range(10)]}
_SPLIT = {"type": "adjust", "split": {"NS": _WEIGHTED, "EW": _WEIGHTED}}
_NOTE = "\N{PLAYING CARD ACE OF SPADES}" * 40


def played(game, seed=1, revoke_from=None):
    return events_of(DEALERS[game](random.Random(seed), revoke_from).request)


def irregular_auction(game):
    """At bridge, each double is inadmissible and may have been by any player."""
    if game != "bridge":
        return {"dealer": "N", "calls": ["N:pass", "N:80H" if game == "coinche" else "N:H"] * 250}
    events = [{"type": "call", "call": "X"}, ATTENTION] * 500
    return {"dealer": "N", "events": events}


def insufficient_bids():
    return {"dealer": "N", "calls": ["1C"] * 500}


def cards_in_an_open_auction():
    return insufficient_bids() | {"events": [{"type": "card", "card": "W:HK"}] * 100}


def undone_attentions():
    return [*played("bridge", revoke_from=2)[:-4], *[ATTENTION] * 438, *[ATTENTION, UNDO] * 80]


def split_adjusts():
    return [*played("bridge"), *[_SPLIT] * 400]


def faults(deals=20):
    """As many as a game takes, each a finding and a line of the sheet."""
    return [{"type": "deal"}, *[TALK] * 498, TYPED] * deals


def faults_under_struck_deals():
    """They all join the first deal's step of the sum."""
    struck = ([TYPED, *[TALK] * 498, {"type": "strike", "seq": 2 + 500 * n}] for n in range(19))
    return [TYPED, *(event for events in struck for event in events)]


def awards():
    return [TYPED, *[{"type": "award", "side": "NS", "points": 0, "note": _NOTE}] * 499] * 20


def irregular_boards():
    return [{"type": "deal"}, *[{"type": "call", "call": "1C"}] * 498, TYPED] * 20


def churn(events):
    """Each amendment of the first deal has the whole game added up again."""
    amend = {"type": "amend", "deal": 1, "score": {"NS": 0, "EW": 0}}
    return [*events, *[TYPED, amend, TYPED, UNDO, UNDO, UNDO] * 300]


def many_boards():
    return [SCORED] * 240


def endless(game):
    """A set-up in which no score ends the game."""
    return {"players": PLAYERS} | ({} if game == "bridge" else {"house_rules": {"deals": 100}})


def largest_tournament():
    events = []
    for round in range(1, 21):
        events += [DRAW, *(result(round, table + 1, 1000 + table, 944) for table in range(256))]
    return {"teams": names(512), "rounds": 20, "events": events}


def redrawn_tournament():
    return {"teams": names(512), "rounds": 20, "events": [DRAW, *[{"type": "redraw"}] * 99]}
