"""The calls that every game spells alike."""

from typing import Literal

PASS = "pass"
# A take in the suit of a turned card, which the player need not name.
TAKE = "take"
DOUBLE = "X"
REDOUBLE = "XX"

DoublingName = Literal["none", "doubled", "redoubled"]
DOUBLING_NAMES: dict[str, DoublingName] = {"": "none", DOUBLE: "doubled", REDOUBLE: "redoubled"}


def split_contract(code: str) -> tuple[str, str]:
    """A contract code's bid, and its ``X`` or ``XX`` if it has one."""
    bid = code.rstrip("X")
    return bid, code[len(bid) :]
