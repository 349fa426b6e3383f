"""A game without its frozen deals, which is all that a call or a card needs.

A worker can keep thousands of these. Whatever bears on an earlier deal loads the whole game.
"""

import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from arbitre.core.events import Event, Fault
from arbitre.core.names import Names
from arbitre.core.results import DealResult
from arbitre.core.sheet.events import SHEET_EVENTS, Undo
from arbitre.core.sheet.lines import SheetState
from arbitre.core.sheet.sheet import Sheet
from arbitre.live.access import Role
from arbitre.live.refusals import Overtaken
from arbitre.live.sizes import LINE_BYTES
from arbitre.live.version import GameVersion, LeftOut, StoredGame
from arbitre.store.protocol import Snapshot, Write

# The events that bear on the game, and not only on the table of the open deal.
_OF_THE_GAME = tuple(kind for kind in SHEET_EVENTS.values() if kind not in (Fault, Undo))


@dataclass(frozen=True)
class _Earlier:
    """What stands for the frozen deals."""

    left_out: LeftOut
    whole_size: int
    kept_size: int
    # Their JSON, compressed, by field and language.
    packed: dict[tuple[str, str], bytes]
    load_latest: Callable[[str], GameVersion]


def slimmed(version: GameVersion, load_latest: Callable[[str], GameVersion]) -> GameVersion:
    """The same version if it cannot do without its frozen deals. A tournament reads a table's."""
    sheet, ledger = version.sheet, version.sheet.ledger
    later_events = (event for _, event in sheet.open[1:])
    if version.origin.header.table or not (ledger.records and _stay_at_table(later_events, 1)):
        return version
    deals, faults, corrections = ledger.deals, ledger.faults, ledger.corrections
    opening = ledger.last._replace(
        first=-1, deal=deals[-1] if deals else None, faults=faults[-1:], awards=ledger.awards
    )
    lines = 1 + len(ledger.awards) + len(corrections.struck) + len(corrections.decided)
    lines += len(corrections.amended) + len(faults[-1:])
    lines += sum(len(deal["findings"]) for deal in deals[-1:])
    earlier = _Earlier(
        LeftOut(len(ledger.records), len(deals[:-1]), len(faults[:-1])),
        version.frozen_size,
        LINE_BYTES * lines,
        {key: _packed(text) for key, text in version.written(ledger.last.names).items()},
        load_latest,
    )
    short = replace(ledger, records=(), steps=(opening,))
    later = Sheet(short, sheet.seq, sheet.open, sheet.closed)
    return SlimVersion(version.origin, later, version.line, earlier, version.open_size)


def _packed(text: bytes) -> bytes:
    return zlib.compress(text, 1)


def _stay_at_table(events: Iterable[Event], in_force: int) -> bool:
    """Whether these events, after so many of the open deal, neither leave it nor undo its start."""
    for event in events:
        in_force += -1 if isinstance(event, Undo) else 1
        if isinstance(event, _OF_THE_GAME) or not in_force:
            return False
    return True


class SlimVersion(GameVersion):
    def __init__(
        self,
        origin: StoredGame,
        sheet: Sheet[DealResult],
        line: bytes,
        earlier: _Earlier,
        open_size: int | None = None,
    ) -> None:
        super().__init__(origin, sheet, line)
        self._earlier = earlier
        self.left_out, self.frozen_size = earlier.left_out, earlier.whole_size
        if open_size:
            self.open_size = open_size

    @property
    def size(self) -> int:
        earlier = self._earlier
        return self.open_size + earlier.kept_size + sum(map(len, earlier.packed.values()))

    def sheet_state(self, role: Role) -> SheetState[DealResult]:
        return self._whole().sheet_state(role)

    def frozen_json(self, field: Literal["deals", "faults"], language: str, names: Names) -> bytes:
        packed = self._earlier.packed
        if (field, language) not in packed:
            packed[field, language] = _packed(self._whole().frozen_json(field, language, names))
        return zlib.decompress(packed[field, language])

    def seqs_in_force(self, after: int) -> set[int]:
        if after + 1 < self.sheet.open[0][0]:
            return self._whole().seqs_in_force(after)
        return super().seqs_in_force(after)

    def caught_up(self, news: Snapshot) -> GameVersion | None:
        if news.pages or news.known_line != self.line:
            return None
        events = (event for _, event in self.origin.numbered(news.lines, news.seq))
        return super().caught_up(news) if _stay_at_table(events, len(self.sheet.open)) else None

    def plus(self, events: Sequence[Event]) -> tuple[GameVersion, Write]:
        if _stay_at_table(events, len(self.sheet.open)):
            return super().plus(events)
        return self._whole().plus(events)

    def rewound(self, seq: int) -> GameVersion:
        return self if seq == self.seq else self._whole().rewound(seq)

    def _next(self, sheet: Sheet[DealResult], line: bytes) -> GameVersion:
        return SlimVersion(self.origin, sheet, line, self._earlier)

    def _whole(self) -> GameVersion:
        latest = self._earlier.load_latest(self.origin.id)
        if latest.seq < self.seq or (whole := latest.rewound(self.seq)).line != self.line:
            raise Overtaken
        return whole
