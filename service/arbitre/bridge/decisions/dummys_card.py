"""Whether a card of dummy's can still be changed (Laws 45C4(b) and 45D)."""

from typing import NamedTuple

from arbitre.bridge.clauses import Clause


class DummysCard(NamedTuple):
    goes_back: bool
    clause: Clause


def unbidden_card(*, both_sides_played_on: bool) -> DummysCard:
    """Dummy put out a card that was not named. Playing on is playing to the next trick."""
    return DummysCard(False, "45D2") if both_sides_played_on else DummysCard(True, "45D1")


def misnamed_card(*, declarer_played_since: bool) -> DummysCard:
    """Declarer named it by a slip of the tongue. A card from either of his hands ends his time."""
    return DummysCard(False, "45C4(a)") if declarer_played_since else DummysCard(True, "45C4(b)")
