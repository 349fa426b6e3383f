"""What a game must supply to be kept on a sheet. Every report here is plain JSON and phrases.

A *carry* is what one deal hands to the next. It has at least ``totals``, ``winner``,
``finished`` and the ``dealer`` due, who is None until known. A *page* has:

- ``seqs``: the numbers of its events still in force;
- ``ruled_at``: the last of them that is not an ``amend`` or an ``end``;
- ``setup``: the deal's dealer and markings, or None for a page with no deal;
- ``deal``: None, or the finished deal's ``entered``, ``contract``, ``result``, ``findings`` and
  ``assumptions``;
- ``at_table``: in ``enter``, the ``deal`` as it was before any amendment;
- ``findings``: those of the calls and cards on the page, even when its deal has been amended;
- ``faults``: the ``fault`` events that came while no deal was being played card by card;
- ``amends``: each a deal's ``number`` and its new ``deal``;
- ``ended``: whether an ``end`` event is on it.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from arbitre.core.fold import Game
from arbitre.core.reports import Report
from arbitre.core.seats import SIDES, Side


class Entered(NamedTuple):
    carry: Report
    # What the deal's line shows beyond the page's own ``deal``; at least ``score`` and ``totals``.
    line: Report
    faults: list[Report]


class Scorer(Protocol):
    """Pure: it returns new reports, and changes none that it is given."""

    @property
    def game(self) -> Game[Any, Any, Any]: ...

    @property
    def rules(self) -> Any: ...

    def opening(self) -> Report:
        """The carry before the first deal."""

    def setup(self, carry: Report, given: Mapping[str, Any]) -> Report:
        """The next deal's dealer and markings: those given, or else those that are due."""

    def reported(self, setup: Report, fields: Mapping[str, Any]) -> Report:
        """The ``contract``, ``result`` and ``assumptions`` of a deal entered as one result."""

    def finishing(self, table: Any, setup: Report, fields: Mapping[str, Any]) -> Report:
        """The same for a result that finishes the deal on this table, which it may not belie."""

    def played(self, given: Mapping[str, Any], ruling: Report) -> Report:
        """What else to keep of a deal played card by card. ``given`` is its ``deal`` event."""

    def enter(self, carry: Report, page: Report) -> Entered:
        """Add a page to the game, whether or not its deal is finished."""

    def summary(self, carry: Report) -> Report:
        """What the game's state shows beyond the fields that both games have."""


def leader(totals: Mapping[Side, int]) -> Side | None:
    return None if totals["NS"] == totals["EW"] else max(SIDES, key=totals.__getitem__)


def added(totals: Mapping[Side, int], score: Mapping[Side, int]) -> dict[Side, int]:
    return {side: totals[side] + score[side] for side in SIDES}
