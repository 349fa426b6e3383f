"""A table's events in a line. West deals, and the hands are those of ``tables``.

``!`` is an attention, ``#renonce/E/late`` a fault, ``@5`` a time in seconds, ``deal`` a new deal
and ``=80H/N/100`` a result. Any other word is a card or a call, with or without its seat.
"""

import re

from tests.belote.tables import HANDS, WHOLE, event

_HOLDER = {card: seat for seat, hand in HANDS.items() for card in hand.split()}


def _event(word):
    if word in ("!", "deal"):
        return event("attention" if word == "!" else word)
    name, *facts = word[1:].split("/")
    if word[0] == "#":
        named = {"seat" if len(each) == 1 else "found": each for each in facts}
        return event("fault", fault=name, **named)
    if word[0] == "=":
        return event("result", contract=name, declarer=facts[0], declarer_points=int(facts[1]))
    kind = "card" if re.fullmatch(r"(.:)?[SHDC][789TJQKA]", word) else "call"
    return event(kind, **{kind: word})


def _time(seconds):
    return f"2026-01-01T20:{seconds // 60:02}:{seconds % 60:02}Z"


def log(text):
    events = []
    for word in text.split():
        act, _, second = word.partition("@")
        timed = {"at": _time(int(second))} if second else {}
        events.append(_event(act) | timed)
    return events


def cards(start=0, stop=None):
    """A stretch of the regular deal, with its seats."""
    return " ".join(f"{_HOLDER[card]}:{card}" for card in WHOLE.split()[start:stop])


def charged(ruling):
    """Each finding as its seat and code, and ``late`` if it is."""
    return [
        f"{each['seat']} {each['code']}{' late' * each.get('late', False)}"
        for each in ruling["findings"]
    ]
