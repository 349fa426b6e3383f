"""A game as it stood after one line of its log. A worker keeps the latest that it has seen."""

from collections.abc import Sequence
from dataclasses import dataclass

import orjson

from arbitre.core.events import Event, EventKinds
from arbitre.core.reports import Report
from arbitre.core.sheet.ledger import Ledger
from arbitre.core.sheet.sheet import Numbered, Sheet, in_force
from arbitre.live.access import Role
from arbitre.live.refusals import NoSuchGame
from arbitre.live.spectator import screened_state
from arbitre.messages import render_json
from arbitre.store import format as stored
from arbitre.store.locks import brief_lock
from arbitre.store.protocol import Snapshot, Store, Write


@dataclass(frozen=True)
class Origin:
    """What all the positions of one game share."""

    id: str
    record: stored.Record
    kinds: EventKinds
    store: Store

    def numbered(self, lines: Sequence[bytes], last: int) -> list[Numbered]:
        events = (stored.read_event(self.kinds, line) for line in lines)
        return list(enumerate(events, last - len(lines) + 1))

    def lines(self, first: int, last: int) -> list[bytes]:
        lines = self.store.lines(self.id, first, last) if first <= last else []
        if len(lines) <= last - first:
            raise NoSuchGame
        return lines


class Position:
    def __init__(self, origin: Origin, sheet: Sheet, line: bytes, before: "Position | None" = None):
        self.origin = origin
        self.line = line
        self.seq = sheet.seq
        self._sheet = sheet
        self._lock = brief_lock()
        # The frozen deals and faults as JSON, by language: a late deal then costs no more than
        # an early one.
        self._written: dict[tuple[str, str], orjson.Fragment] = {}
        if before and before._sheet.ledger is sheet.ledger:
            self._written = before._written

    def state(self, role: Role, language: str) -> Report:
        with self._lock:
            state = screened_state(self._sheet) if role == "spectator" else self._sheet.state()
        ledger = self._sheet.ledger
        for field, frozen in (("deals", ledger.deals), ("faults", ledger.faults)):
            lines, count = state[field], len(frozen)
            # An amendment on the open page makes every line anew.
            if count and len(lines) >= count and lines[count - 1] is frozen[-1]:
                if (field, language) not in self._written:
                    items = render_json(frozen, language)[1:-1]
                    self._written[field, language] = orjson.Fragment(items)
                state[field] = (self._written[field, language], *lines[count:])
        players = self.origin.record.players
        return {"id": self.origin.id, **state, **({"players": players} if players else {})}

    def seqs_in_force(self) -> set[int]:
        frozen = (page["seqs"] for page in self._sheet.ledger.records)
        return {seq for seq, _ in self._sheet.open}.union(*frozen)

    def caught_up(self, news: Snapshot) -> "Position | None":
        """None if what is known here has been undone or lost, and must be read again."""
        sheet = self._sheet
        kept = news.page_count - len(news.pages)
        if news.known_line != self.line or kept != len(sheet.ledger.records):
            return None
        if news.seq == self.seq:
            return self
        ledger, pages = sheet.ledger, [stored.thawed(page) for page in news.pages]
        if len(pages) == 1:
            ledger = ledger.plus(pages[0])
        elif pages:
            ledger = Ledger.of(ledger.scorer, (*ledger.records, *pages))
        events = ([] if pages else sheet.open) + self.origin.numbered(news.lines, news.seq)
        closed = stored.thawed(news.closed) if news.closed else None
        later = Sheet(ledger, news.seq, in_force(events), closed)
        return Position(self.origin, later, news.lines[-1], self)

    def plus(self, events: Sequence[Event]) -> tuple["Position", Write]:
        """The position after these events, and what the store must do to make it true."""

        def recall(seqs: Sequence[int]) -> list[Event]:
            last = min(seqs[-1], self.seq)
            logged = dict(self.origin.numbered(self.origin.lines(seqs[0], last), last))
            return [logged[seq] if seq <= self.seq else events[seq - self.seq - 1] for seq in seqs]

        with self._lock:
            sheet = self._sheet.fork()
        sheet.extend(events, recall)
        page, _ = sheet.report()
        closed = stored.frozen(page) if page["deal"] else None
        # A copy, since the table that made the page may yet take more events.
        sheet.closed = stored.thawed(closed) if closed else None
        sheet.total()  # Whatever cannot be added up is refused now, and never stored.
        lines, pages = stored.event_lines(events, self.seq), _frozen_since(sheet, self.seq)
        kept = len(sheet.ledger.records) - len(pages)
        new_pages = [(seq, stored.frozen(each)) for seq, each in pages]
        write = Write(self.seq, self.line, lines, kept, new_pages, closed)
        return Position(self.origin, sheet, lines[-1], self), write

    def rewound(self, seq: int) -> "Position":
        """The game as it was. Pages that were frozen by then, and still are, need no new ruling."""
        if seq == self.seq:
            return self
        ledger, later = self._sheet.ledger, _frozen_since(self._sheet, seq)
        pages = ledger.records[: len(ledger.records) - len(later)]
        first = 1
        if pages:
            first = later[0][1]["seqs"][0] if later else self._sheet.open[0][0]
        lines = self.origin.lines(first, seq)
        sheet = Sheet(Ledger.of(ledger.scorer, pages), seq)
        for numbered in in_force(self.origin.numbered(lines, seq)):
            sheet.enter(*numbered)
        sheet.closed = later[0][1] if later else self._sheet.closed
        return Position(self.origin, sheet, lines[-1])


def _frozen_since(sheet: Sheet, seq: int) -> list[tuple[int, Report]]:
    """Pages, each with the event that froze it: the first of the page that follows."""
    found = []
    frozen_by = sheet.open[0][0] if sheet.open else 0
    for page in reversed(sheet.ledger.records):
        if frozen_by <= seq:
            break
        found.append((frozen_by, page))
        frozen_by = page["seqs"][0]
    return found[::-1]
