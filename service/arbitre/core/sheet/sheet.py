"""The fold over a whole game's events."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic

from arbitre.core.events import Event
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.results import ResultT
from arbitre.core.rulings import Ruling
from arbitre.core.sheet.events import Amend, End, NewDeal, Result, Undo
from arbitre.core.sheet.ledger import Ledger
from arbitre.core.sheet.lines import SheetState
from arbitre.core.sheet.open_deal import OpenDeal, OpenRecord
from arbitre.core.sheet.records import DealRecord

MAX_EVENTS_A_DEAL = 500
MAX_DEALS = 250
# The most work that undos and amendments may cause in one batch of events, since each makes the
# sheet replay or add up again. The unit is one card, and scoring a deal costs about ten.
MAX_REWORK = 40_000
_SCORING = 10

# Gives back logged events by their numbers, which count from 1.
Recall = Callable[[Sequence[int]], Sequence[Event]]
Numbered = tuple[int, Event]


class Sheet(Generic[ResultT]):
    """A game in progress: the frozen deals in ``ledger``, and the last deal's events in ``open``.

    ``closed`` is the open record as it was ruled on when its deal finished. That ruling stands,
    whatever this code would now say, for as long as the deal's events do.

    After ``Impossible``, the sheet is half changed and must be dropped.
    """

    def __init__(
        self,
        ledger: Ledger[ResultT],
        seq: int = 0,
        open: Iterable[Numbered] = (),
        closed: DealRecord[ResultT] | None = None,
    ) -> None:
        self.ledger = ledger
        self.seq = seq
        self.open = list(open)
        self.closed = closed
        self._stepped: OpenDeal[ResultT] | None = None
        self._reported: OpenRecord[ResultT] | None = None
        self._summed: tuple[DealRecord[ResultT], Ledger[ResultT]] | None = None
        self._rework = 0

    def fork(self) -> "Sheet[ResultT]":
        """A copy to write on. It takes over this sheet's table, which is rebuilt if need be."""
        copy = Sheet(self.ledger, self.seq, self.open, self.closed)
        copy._stepped, self._stepped, self._reported = self._stepped, None, None
        return copy

    def extend(self, events: Iterable[Event], recall: Recall) -> None:
        """Add events to the log. ``recall`` is used only by an undo that reopens a frozen deal."""
        for index, event in enumerate(events):
            try:
                if self._rework > MAX_REWORK:
                    raise Impossible(say("sheet.too_many_corrections"))
                self.seq += 1
                if isinstance(event, Undo):
                    self._undo(recall)
                else:
                    self.enter(self.seq, event)
            except Impossible as impossible:
                impossible.index = index
                raise

    def enter(self, seq: int, event: Event) -> None:
        """Add an event that is not an undo, under its number in the log."""
        if isinstance(event, NewDeal | Result):
            self._make_room(event)
        if len(self.open) >= MAX_EVENTS_A_DEAL:
            raise Impossible(say("sheet.deal_too_long", most=MAX_EVENTS_A_DEAL))
        self._open_deal().step(event)
        self._rework += _SCORING * isinstance(event, Amend)
        self.open.append((seq, event))
        self._reported = None

    def report(self) -> OpenRecord[ResultT]:
        if self._reported is None:
            seqs, closed = [seq for seq, _ in self.open], self.closed
            if closed and closed["seqs"] == seqs:
                return OpenRecord(closed, None)
            # Amendments and the game's end have no bearing on the record's own deal.
            acts = (seq for seq, event in reversed(self.open) if not isinstance(event, Amend | End))
            record, current = self._open_deal().report(seqs, next(acts, 0))
            if closed and closed["ruled_at"] == record["ruled_at"]:
                record = {
                    **closed,
                    "seqs": seqs,
                    "amends": record["amends"],
                    "ended": record["ended"],
                }
                current = None
            self._reported = OpenRecord(record, current)
        return self._reported

    def total(self) -> Ledger[ResultT]:
        """The ledger with the open record added."""
        record, _ = self.report()
        if self._summed is None or self._summed[0] is not record:
            self._summed = record, self.ledger.plus(record)
        return self._summed[1]

    def state(
        self, screen: Callable[[Ruling[ResultT]], Ruling[ResultT]] | None = None
    ) -> SheetState[ResultT]:
        """``screen`` gives what may be shown of the ruling on an unfinished deal."""
        record, current = self.report()
        if current and screen:
            current = screen(current)
            ledger = self.ledger.plus({**record, "findings": current["findings"]})
        else:
            ledger = self.total()
        scorer, carry = ledger.scorer, ledger.carry
        return {
            "seq": self.seq,
            "game": scorer.game.name,
            "rules": scorer.rules.id,
            "totals": carry["totals"],
            "winner": carry["winner"],
            "finished": carry["finished"],
            "deals": ledger.deals,
            "current": current,
            "faults": ledger.faults,
            **scorer.summary(carry),
        }

    def _make_room(self, event: NewDeal | Result) -> None:
        """Freeze the open record, unless the event is the result of the deal that is on it."""
        record, unfinished = self.report()
        ledger = self.total()
        self._rework += _SCORING * (len(ledger.records) if record["amends"] else bool(self.open))
        if ledger.carry["finished"]:
            raise Impossible(say("sheet.game_over"))
        if unfinished and isinstance(event, NewDeal):
            raise Impossible(say("sheet.deal_in_progress"))
        if len(ledger.deals) >= MAX_DEALS:
            raise Impossible(say("sheet.too_many_deals", most=MAX_DEALS))
        if self.open and not unfinished:
            self.ledger, self.open, self.closed, self._stepped = ledger, [], None, None

    def _undo(self, recall: Recall) -> None:
        if not self.open:
            raise Impossible(say("sheet.nothing_to_undo"))
        self.open.pop()
        self._stepped = self._reported = None
        if not self.open and self.ledger.records:
            *earlier, last = self.ledger.records
            self.ledger, self.closed = Ledger.of(self.ledger.scorer, earlier), last
            self.open = list(zip(last["seqs"], recall(last["seqs"]), strict=True))
            self._summed = None
            self._rework += _SCORING * len(earlier) + len(self.open)

    def _open_deal(self) -> OpenDeal[ResultT]:
        if self._stepped is None:
            deal = OpenDeal(self.ledger)
            for _, event in self.open:
                deal.step(event)
                self._rework += _SCORING if isinstance(event, Amend) else 1
            self._stepped = deal
        return self._stepped


def in_force(events: Iterable[Numbered]) -> list[Numbered]:
    """What the undos leave of a stretch of the log, provided that none reaches before it."""
    left: list[Numbered] = []
    for numbered in events:
        if isinstance(numbered[1], Undo):
            left.pop()
        else:
            left.append(numbered)
    return left


def whole_game(ledger: Ledger[ResultT], events: Sequence[Event]) -> SheetState[ResultT]:
    """The state after a complete log."""
    sheet = Sheet(ledger)
    sheet.extend(events, lambda seqs: [events[seq - 1] for seq in seqs])
    return sheet.state()
