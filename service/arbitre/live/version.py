"""A game as it stood after one line of its log. A worker keeps the latest that it has seen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hmac import compare_digest

import orjson

from arbitre.core.events import Event
from arbitre.core.names import Names
from arbitre.core.results import DealResult
from arbitre.core.sheet.corrections import Corrections
from arbitre.core.sheet.events import Numbered
from arbitre.core.sheet.lines import SheetState, names_in
from arbitre.core.sheet.records import DealRecord, Entry
from arbitre.core.sheet.sheet import Sheet, in_force
from arbitre.live.access import Role, digest, role_of
from arbitre.live.lock import Lock, Unlock
from arbitre.live.logs import StoredLog
from arbitre.live.spectator import screened_event, screened_state
from arbitre.messages import in_vocabulary, render_json, with_names
from arbitre.pacing import paced
from arbitre.store import format as stored
from arbitre.store.format_1 import is_format_1, upgraded
from arbitre.store.locks import brief_lock
from arbitre.store.protocol import Snapshot, Write


@dataclass(frozen=True, kw_only=True)
class StoredGame(StoredLog):
    header: stored.GameHeader

    def numbered(self, lines: Sequence[bytes], last: int) -> list[Numbered]:
        """The sheet's events on these lines."""
        events = (stored.read_event(self.kinds, line) for line in lines)
        numbered = enumerate(events, last - len(lines) + 1)
        return [each for each in numbered if not isinstance(each[1], Lock | Unlock)]

    def records(
        self, pages: Sequence[bytes], earlier: Sequence[DealRecord[DealResult]]
    ) -> list[DealRecord[DealResult]]:
        """The records on these pages, which come after ``earlier``."""
        records = [stored.read_deal(page) for page in pages]
        if old := [each for each in records if is_format_1(each)]:
            last = old[-1]["seqs"][-1]
            log = dict(self.numbered(self.lines(old[0]["seqs"][0], last), last))
            for index, record in enumerate(records):
                if is_format_1(record):
                    records[index] = upgraded(record, log, (*earlier, *records[:index]))
        return records


class GameVersion:
    def __init__(
        self,
        origin: StoredGame,
        sheet: Sheet[DealResult],
        line: bytes,
        before: "GameVersion | None" = None,
    ):
        self.origin = origin
        self.line = line
        self.seq = sheet.seq
        self._sheet = sheet
        self._lock = brief_lock()
        # The frozen deals and faults as JSON, by language: a late deal then costs no more than
        # an early one.
        self._written: dict[tuple[str, str], tuple[Names, orjson.Fragment]] = {}
        if before and before._sheet.ledger is sheet.ledger:
            self._written = before._written

    @property
    def vocabulary(self) -> str:
        return self._sheet.ledger.scorer.rules.vocabulary

    def sheet_state(self, role: Role) -> SheetState[DealResult]:
        with self._lock:
            return screened_state(self._sheet) if role == "spectator" else self._sheet.state()

    def state(self, role: Role, language: str, *, brief: bool = False) -> dict[str, object]:
        """The game's state for an answer, parts of which are already JSON."""
        state, ledger = self.sheet_state(role), self._sheet.ledger
        names, language = names_in(state), in_vocabulary(language, self.vocabulary)
        deals, faults, awards = state["deals"], state["faults"], state["awards"]
        content = {"id": self.origin.id, **state}
        if brief:
            content |= {"deals": deals[-1:], "faults": faults[-1:], "awards": awards[-1:]}
            content["counts"] = {"deals": len(deals), "faults": len(faults), "awards": len(awards)}
        else:
            content["deals"] = self._with_cached("deals", deals, ledger.deals, language, names)
            content["faults"] = self._with_cached("faults", faults, ledger.faults, language, names)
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
        standing = self.seqs_in_force()
        return [
            screened_event(event, in_force=seq in standing)
            for seq, event in enumerate(events, after + 1)
        ]

    def _with_cached(
        self,
        field: str,
        lines: Sequence[object],
        frozen: Sequence[object],
        language: str,
        names: Names,
    ) -> Sequence[object]:
        """The lines, with those of the frozen deals as one piece of JSON that is written once."""
        count = len(frozen)
        # A correction on the open deal makes every line anew from the one that it changes.
        if not (count and len(lines) >= count and lines[count - 1] is frozen[-1]):
            return lines
        written = self._written.get((field, language))
        if not written or written[0] != names:
            written = names, orjson.Fragment(render_json(frozen, language, names)[1:-1])
            self._written[field, language] = written
        return (written[1], *lines[count:])

    def seqs_in_force(self) -> set[int]:
        frozen = (record["seqs"] for record in self._sheet.ledger.records)
        return {seq for seq, _ in self._sheet.open}.union(*frozen)

    def standing_entries(self) -> list[Entry[DealResult]]:
        """Those that are neither undone nor struck."""
        with self._lock:
            records = self._sheet.total().records
        entries = [entry for record in records for entry in record["entries"]]
        return list(Corrections(entries).standing(entries))

    def caught_up(self, news: Snapshot) -> "GameVersion | None":
        """None if what is known here has been undone or lost, and must be read again."""
        sheet = self._sheet
        kept = news.page_count - len(news.pages)
        if news.known_line != self.line or kept != len(sheet.ledger.records):
            return None
        if news.seq == self.seq:
            return self
        pages = [*news.pages, news.closed] if news.closed else news.pages
        records = self.origin.records(pages, sheet.ledger.records)
        closed = records.pop() if news.closed else None
        ledger = sheet.ledger.plus(*records)
        events = ([] if records else sheet.open) + self.origin.numbered(news.lines, news.seq)
        later = Sheet(ledger, news.seq, in_force(events), closed)
        return GameVersion(self.origin, later, news.lines[-1], self)

    def plus(self, events: Sequence[Event]) -> tuple["GameVersion", Write]:
        """The version after these events, and what the store must do to make it true."""

        def recall(seqs: Sequence[int]) -> list[Event]:
            last = min(seqs[-1], self.seq)
            logged = dict(self.origin.numbered(self.origin.lines(seqs[0], last), last))
            return [logged[seq] if seq <= self.seq else events[seq - self.seq - 1] for seq in seqs]

        with self._lock:
            sheet = self._sheet.fork()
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
        kept = len(sheet.ledger.records) - len(records)
        new_records = [(seq, stored.deal_line(each)) for seq, each in records]
        write = Write(self.seq, self.line, lines, kept, new_records, closed)
        return GameVersion(self.origin, sheet, lines[-1], self), write

    def rewound(self, seq: int) -> "GameVersion":
        """The game as it was. Deals that were frozen by then need no new ruling."""
        if seq == self.seq:
            return self
        ledger, later = self._sheet.ledger, _frozen_since(self._sheet, seq)
        ledger = ledger.first(len(ledger.records) - len(later))
        first = 1
        if ledger.records:
            first = later[0][1]["seqs"][0] if later else self._sheet.open[0][0]
        lines = self.origin.lines(first, seq)
        sheet = Sheet(ledger, seq)
        for numbered in paced(in_force(self.origin.numbered(lines, seq))):
            sheet.enter(*numbered)
        closed = later[0][1] if later else self._sheet.closed
        sheet.closed = closed if closed and closed["deal"] else None
        return GameVersion(self.origin, sheet, lines[-1])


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
