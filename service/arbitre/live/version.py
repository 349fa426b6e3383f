"""A game as it stood after one line of its log. A worker keeps the latest that it has seen."""

# Otherwise the inner function's annotations are worked out at every request.
from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hmac import compare_digest
from threading import Lock as Mutex
from typing import Literal, NamedTuple

import orjson

from arbitre.core.events import Event
from arbitre.core.names import Names
from arbitre.core.results import DealResult
from arbitre.core.sheet.corrections import Corrections
from arbitre.core.sheet.events import Numbered
from arbitre.core.sheet.lines import SheetState, names_in
from arbitre.core.sheet.records import DealRecord, Entry
from arbitre.core.sheet.sheet import Sheet, in_force
from arbitre.live import sizes
from arbitre.live.access import Role, digest, role_of
from arbitre.live.lock import Lock, Unlock
from arbitre.live.logs import StoredLog
from arbitre.live.spectator import screened_event, screened_state
from arbitre.messages import in_vocabulary, render_items, with_names
from arbitre.pacing import paced
from arbitre.store import format as stored
from arbitre.store.format_1 import is_format_1, upgraded
from arbitre.store.protocol import Snapshot, Write


@dataclass(frozen=True, kw_only=True)
class StoredGame(StoredLog):
    header: stored.GameHeader

    def numbered(self, lines: Sequence[bytes], last: int) -> list[Numbered]:
        """The sheet's events on these lines."""
        events = (stored.read_event(self.kinds, line) for line in paced(lines))
        numbered = enumerate(events, last - len(lines) + 1)
        return [each for each in numbered if not isinstance(each[1], Lock | Unlock)]

    def records(
        self, pages: Sequence[bytes], earlier: Sequence[DealRecord[DealResult]]
    ) -> list[DealRecord[DealResult]]:
        """The records on these pages, which come after ``earlier``."""
        records = [stored.read_deal(page) for page in paced(pages)]
        if old := [each for each in records if is_format_1(each)]:
            last = old[-1]["seqs"][-1]
            log = dict(self.numbered(self.lines(old[0]["seqs"][0], last), last))
            for index, record in enumerate(records):
                if is_format_1(record):
                    records[index] = upgraded(record, log, (*earlier, *records[:index]))
        return records


class LeftOut(NamedTuple):
    """How many of the frozen records and lines a version does without."""

    records: int = 0
    deals: int = 0
    faults: int = 0


class GameVersion:
    left_out = LeftOut()

    def __init__(self, origin: StoredGame, sheet: Sheet[DealResult], line: bytes) -> None:
        self.origin = origin
        self.line = line
        self.seq = sheet.seq
        # It builds its table on demand, so it is ruled on or forked only under the mutex.
        self.sheet = sheet
        self._mutex = Mutex()
        # The frozen deals and faults as JSON, by language: a late deal then costs no more than
        # an early one.
        self._written: dict[tuple[str, str], tuple[Names, bytes]] = {}

    def _next(self, sheet: Sheet[DealResult], line: bytes) -> GameVersion:
        later = GameVersion(self.origin, sheet, line)
        if sheet.ledger is self.sheet.ledger:
            later._written, later.frozen_size = self._written, self.frozen_size
        return later

    @cached_property
    def frozen_size(self) -> int:
        return sizes.frozen_size(self.sheet.ledger)

    @cached_property
    def open_size(self) -> int:
        with self._mutex:
            return sizes.open_size(self.sheet)

    @property
    def size(self) -> int:
        return self.frozen_size + self.open_size

    @property
    def vocabulary(self) -> str:
        return self.sheet.ledger.scorer.rules.vocabulary

    def sheet_state(self, role: Role) -> SheetState[DealResult]:
        return self._own_state(role)

    def _own_state(self, role: Role) -> SheetState[DealResult]:
        with self._mutex:
            return screened_state(self.sheet) if role == "spectator" else self.sheet.state()

    def state(self, role: Role, language: str, *, brief: bool = False) -> dict[str, object]:
        """The game's state for an answer, parts of which are already JSON."""
        state, ledger = self._own_state(role), self.sheet.ledger
        names, language = names_in(state), in_vocabulary(language, self.vocabulary)
        deals, faults, awards = state["deals"], state["faults"], state["awards"]
        content = {"id": self.origin.id, **state}
        if brief:
            content |= {"deals": deals[-1:], "faults": faults[-1:], "awards": awards[-1:]}
            content["counts"] = {
                "deals": self.left_out.deals + len(deals),
                "faults": self.left_out.faults + len(faults),
                "awards": len(awards),
            }
        else:
            if _starts_with(deals, ledger.deals):
                frozen = orjson.Fragment(self.frozen_json("deals", language, names))
                content["deals"] = [frozen, *deals[len(ledger.deals) :]]
            if _starts_with(faults, ledger.faults):
                frozen = orjson.Fragment(self.frozen_json("faults", language, names))
                content["faults"] = [frozen, *faults[len(ledger.faults) :]]
        if table := self.origin.header.table:
            place = {"id": table["id"], "round": table["round"], "table": table["table"]}
            content["tournament"] = {**place, "locked": self.lock is not None}
        return with_names(content, language, names) | self._dates

    @cached_property
    def _dates(self) -> dict[str, str | None]:
        return self.origin.dates(self.line)

    @cached_property
    def lock(self) -> Lock | None:
        """Nothing but another lock or an unlock can follow one, so only the last line matters."""
        if not (self.origin.header.table and self.seq):
            return None
        last = stored.read_event(self.origin.kinds, self.line)
        return last if isinstance(last, Lock) else None

    def role_of(self, token: str) -> Role:
        """A tournament's organiser is the referee of all its tables."""
        header = self.origin.header
        scorers = [header.token, header.table["token"]] if header.table else [header.token]
        return role_of(token, scorers, header.spectator_token)

    def is_table_token(self, token: str) -> bool:
        """Whether this is a tournament's table, and the token its own, not the organiser's."""
        header = self.origin.header
        return bool(header.table) and compare_digest(digest(token), header.token)

    def shown(
        self, role: Role, lines: Sequence[bytes], after: int
    ) -> Sequence[Mapping[str, object]]:
        events = [stored.event_fields(line) for line in lines]
        if role == "scorer":
            return events
        standing = self.seqs_in_force(after)
        return [
            screened_event(event, in_force=seq in standing)
            for seq, event in enumerate(events, after + 1)
        ]

    def frozen_json(self, field: Literal["deals", "faults"], language: str, names: Names) -> bytes:
        with self._mutex:
            written = self._written.get((field, language))
            if not written or written[0] != names:
                ledger = self.sheet.ledger
                lines = ledger.deals if field == "deals" else ledger.faults
                written = names, render_items(lines, language, names)
                self._written[field, language] = written
            return written[1]

    def written(self, names: Names) -> dict[tuple[str, str], bytes]:
        """The frozen JSON that has been written with these names, by field and language."""
        return {key: text for key, (used, text) in self._written.items() if used == names}

    def seqs_in_force(self, after: int) -> set[int]:
        """All of those past ``after``, and perhaps earlier ones."""
        frozen = (record["seqs"] for record in self.sheet.ledger.records)
        recent = (seqs for seqs in frozen if seqs[-1] > after)
        return {seq for seq, _ in self.sheet.open}.union(*recent)

    @property
    def _record_count(self) -> int:
        return self.left_out.records + len(self.sheet.ledger.records)

    def standing_entries(self) -> list[Entry[DealResult]]:
        """Those that are neither undone nor struck."""
        with self._mutex:
            records = self.sheet.total().records
        entries = [entry for record in records for entry in record["entries"]]
        return list(Corrections(entries).standing(entries))

    def caught_up(self, news: Snapshot) -> GameVersion | None:
        """None if what is known here has been undone or lost, and must be read again."""
        sheet = self.sheet
        kept = news.page_count - len(news.pages)
        if news.known_line != self.line or kept != self._record_count:
            return None
        if news.seq == self.seq:
            return self
        pages = [*news.pages, news.closed] if news.closed else news.pages
        records = self.origin.records(pages, sheet.ledger.records)
        closed = records.pop() if news.closed else None
        ledger = sheet.ledger.plus(*records)
        events = ([] if records else sheet.open) + self.origin.numbered(news.lines, news.seq)
        later = Sheet(ledger, news.seq, in_force(events), closed)
        return self._next(later, news.lines[-1])

    def plus(self, events: Sequence[Event]) -> tuple[GameVersion, Write]:
        """The version after these events, and what the store must do to make it true."""

        def recall(seqs: Sequence[int]) -> list[Event]:
            last = min(seqs[-1], self.seq)
            logged = dict(self.origin.numbered(self.origin.lines(seqs[0], last), last))
            return [logged[seq] if seq <= self.seq else events[seq - self.seq - 1] for seq in seqs]

        with self._mutex:
            sheet = self.sheet.fork()
        if isinstance(events[0], Lock | Unlock):  # Each is written by itself.
            sheet.seq += 1
        else:
            sheet.extend(paced(events), recall)
        record, _ = sheet.report()
        closed = stored.deal_line(record) if record["deal"] else None
        # A copy, since the table that made the record may yet take more events.
        sheet.closed = stored.read_deal(closed) if closed else None
        sheet.total()  # Whatever cannot be added up is refused now, and never stored.
        lines = stored.event_lines(events, self.seq, self.origin.ttl_seconds)
        records = _frozen_since(sheet, self.seq)
        kept = self.left_out.records + len(sheet.ledger.records) - len(records)
        new_records = [(seq, stored.deal_line(each)) for seq, each in paced(records)]
        write = Write(self.seq, self.line, lines, kept, new_records, closed)
        return self._next(sheet, lines[-1]), write

    def rewound(self, seq: int) -> GameVersion:
        """The game as it was. Deals that were frozen by then need no new ruling."""
        if seq == self.seq:
            return self
        ledger, later = self.sheet.ledger, _frozen_since(self.sheet, seq)
        ledger = ledger.first(len(ledger.records) - len(later))
        first = 1
        if ledger.records:
            first = later[0][1]["seqs"][0] if later else self.sheet.open[0][0]
        lines = self.origin.lines(first, seq)
        sheet = Sheet(ledger, seq)
        for numbered in paced(in_force(self.origin.numbered(lines, seq))):
            sheet.enter(*numbered)
        closed = later[0][1] if later else self.sheet.closed
        sheet.closed = closed if closed and closed["deal"] else None
        return GameVersion(self.origin, sheet, lines[-1])


def _starts_with(lines: Sequence[object], frozen: Sequence[object]) -> bool:
    """A correction on the open deal makes every line anew from the one that it changes."""
    return 0 < len(frozen) <= len(lines) and lines[len(frozen) - 1] is frozen[-1]


def _frozen_since(sheet: Sheet[DealResult], seq: int) -> list[tuple[int, DealRecord[DealResult]]]:
    """Records, each with the event that froze it: the first of the record that follows."""
    found = []
    frozen_by = sheet.open[0][0] if sheet.open else 0
    for record in reversed(sheet.ledger.records):
        if frozen_by <= seq:
            break
        found.append((frozen_by, record))
        frozen_by = record["seqs"][0]
    return found[::-1]
