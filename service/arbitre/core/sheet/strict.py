"""A strict game, which refuses an illegal call or card instead of recording it."""

from collections import Counter
from collections.abc import Hashable, Sequence

from arbitre.core.codes import FindingCode
from arbitre.core.events import Call, Play
from arbitre.core.findings import Finding
from arbitre.core.fold import Impossible

# These can come with a legal move, and no other move would avoid them.
_NOT_THE_MOVE: tuple[FindingCode, ...] = (
    "slow_play",
    "false_belote",
    "belote_not_called",
    "false_annonce",
    "void_annonce",
)


class IllegalMove(Impossible):
    def __init__(self, findings: Sequence[Finding]) -> None:
        super().__init__(findings[0]["message"])
        self.findings = findings


def check_move(move: Call | Play, before: Sequence[Finding], after: Sequence[Finding]) -> None:
    """Refuse a move for the findings that it adds.

    A legal card that shows up an earlier one, from a hand that was not known, is let through:
    refusing it would leave a deal that nobody can finish.
    """
    known, added = Counter(map(_identity, before)), []
    card = move.card if isinstance(move, Play) else None
    for found in after:
        known[_identity(found)] -= 1
        of_this_move = found["code"] not in _NOT_THE_MOVE and found.get("card", card) == card
        if known[_identity(found)] < 0 and of_this_move:
            added.append(found)
    if added:
        raise IllegalMove(added)


def _identity(found: Finding) -> Hashable:
    """What stays the same when a later move changes the ruling on an irregularity."""
    return found["code"], found["seat"], found.get("call"), found.get("card")
