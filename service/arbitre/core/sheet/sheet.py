"""The fold over a whole game's events."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic

from arbitre.core.events import Attention, Call, Event, Play
from arbitre.core.findings import Finding
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.readings.allowance import MAX_WORK, Allowance
from arbitre.core.results import ResultT
from arbitre.core.rulings import Ruling
from arbitre.core.sheet.corrections import findings_of
from arbitre.core.sheet.events import NewDeal, Numbered, Result, Undo
from arbitre.core.sheet.extra_cards import is_misdeal
from arbitre.core.sheet.ledger import Ledger
from arbitre.core.sheet.lines import SheetState
from arbitre.core.sheet.open_deal import OpenDeal, OpenRecord
from arbitre.core.sheet.records import DealRecord
from arbitre.core.sheet.restating import ended_by_misdeal, voided_in_play
from arbitre.core.sheet.strict import check_move

MAX_EVENTS_A_DEAL = 500
MAX_DEALS = 250
# Struck deals keep their records.
MAX_RECORDS = 2 * MAX_DEALS
# The most work that corrections may cause in one batch of events, since each makes the sheet
# replay a deal or add up again. The unit is a call or a card. Any other event may have the table
# judge the whole deal.
MAX_REWORK = 150_000
_OTHER_EVENT = 25
_ADDING_UP = 5  # For each deal, fault or entry that the ledger adds up again.

# Gives back logged events by their numbers, which count from 1.
Recall = Callable[[Sequence[int]], Sequence[Event]]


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
        self._summed: Ledger[ResultT] | None = None  # With the open record, as it last was.
        self._rework = 0
        self._allowance = Allowance(pause=ledger.pause)

    def fork(self) -> "Sheet[ResultT]":
        """A copy to write on. It takes over this sheet's table, which is rebuilt if need be."""
        copy = Sheet(self.ledger, self.seq, self.open, self.closed)
        copy._stepped, self._stepped, self._reported = self._stepped, None, None
        copy._summed = self._summed
        # The table spends from the allowance that it was made with.
        copy._allowance, self._allowance = self._allowance, copy._allowance
        copy._allowance.renew()
        return copy

    @property
    def searched(self) -> int:
        """The work that searches among readings have lately done, whose tables may be kept."""
        return MAX_WORK - self._allowance.work

    def extend(self, events: Iterable[Event], recall: Recall) -> None:
        """Add events to the log. ``recall`` is used only by an undo that reopens a frozen deal."""
        refusal: Impossible | None = None  # Of an extra card, until its misdeal is reported.
        for index, event in enumerate(events):
            if refusal and not isinstance(event, Play | Attention):
                if not is_misdeal(event):
                    raise refusal
                refusal = None
            try:
                if self._rework > MAX_REWORK:
                    raise Impossible(say("sheet.too_many_corrections"))
                self.seq += 1
                if isinstance(event, Undo):
                    self._undo(recall)
                elif self.ledger.setup.strict and isinstance(event, Call | Play):
                    before = self._findings()
                    self.enter(self.seq, event)
                    check_move(event, before, self._findings())
                else:
                    self.enter(self.seq, event)
            except Impossible as impossible:
                impossible.index = index
                raise refusal or impossible from None
            if self._stepped and self._stepped.unexplained and not refusal:
                refusal = Impossible(self._stepped.unexplained, "card")
                refusal.index = index
        if refusal:
            raise refusal

    def enter(self, seq: int, event: Event) -> None:
        """Add an event that is not an undo, under its number in the log."""
        if isinstance(event, NewDeal | Result):
            self._make_room(event)
        if len(self.open) >= MAX_EVENTS_A_DEAL:
            raise Impossible(say("sheet.deal_too_long", most=MAX_EVENTS_A_DEAL))
        deal = self._open_deal()
        replayed = deal.replayed
        deal.step(seq, event)
        self._rework += _OTHER_EVENT * (deal.replayed - replayed)
        self.open.append((seq, event))
        self._reported = None

    def report(self) -> OpenRecord[ResultT]:
        if self._reported is None:
            closed = self.closed
            seqs = [seq for seq, _ in self.open] if closed else []
            if closed and closed["seqs"] == seqs:
                return OpenRecord(closed, None)
            record, current = self._open_deal().report()
            if closed and closed["ruled_at"] == record["ruled_at"]:
                record, current = {**closed, "seqs": seqs, "entries": record["entries"]}, None
            self._reported = OpenRecord(record, current)
        return self._reported

    def _findings(self) -> list[Finding]:
        return findings_of(self.report().record)

    def total(self) -> Ledger[ResultT]:
        """The ledger with the open record added."""
        if not self.open:
            return self.ledger
        (record, _), summed = self.report(), self._summed
        if summed and summed.records[-1] is not record:
            summed = summed.played_on(record)
        self._summed = summed or self.ledger.plus(record)
        return self._summed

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
        scorer, carry, last = ledger.scorer, ledger.carry, ledger.last
        summary = scorer.summary(carry)
        summary["warnings"] += last.warnings
        state: SheetState[ResultT] = {
            "seq": self.seq,
            "game": scorer.game.name,
            "rules": scorer.rules.id,
            "house_rules": scorer.rules.house_rules,
            "teams": last.names.teams,
            "strict": ledger.setup.strict,
            "totals": carry["totals"],
            "winner": carry["winner"],
            "finished": carry["finished"],
            "deals": ledger.deals,
            "current": current,
            "current_seq": record["seqs"][0] if current else None,
            "faults": ledger.faults,
            "awards": ledger.awards,
            "forfeit": last.forfeit,
            **summary,
        }
        if last.names.players:
            state["players"] = last.names.players
        if ledger.setup.first_dealer:
            state["first_dealer"] = ledger.setup.first_dealer
        return state

    def _make_room(self, event: NewDeal | Result) -> None:
        """Freeze the open record, unless the event is the result of the deal that is on it."""
        unfinished, ledger = self.report().current, self.total()
        self._rework += _ADDING_UP * ledger.added
        if isinstance(event, Result) and self._is_result_of_misdealt(event):
            return
        if ledger.carry["finished"]:
            raise Impossible(say("sheet.game_over"))
        if unfinished and isinstance(event, NewDeal):
            raise Impossible(say("sheet.deal_in_progress"))
        if ledger.last.deals >= MAX_DEALS or len(ledger.records) >= MAX_RECORDS:
            raise Impossible(say("sheet.too_many_deals", most=MAX_DEALS))
        if self.open and not unfinished:
            self.ledger, self.open, self.closed, self._stepped = ledger, [], None, None
            self._summed = None

    def _is_result_of_misdealt(self, event: Result) -> bool:
        deal = self.report().record["deal"]
        if not (deal and (ended_by_misdeal(deal) or voided_in_play(deal))):
            return False
        self._rework += len(self.open)
        return self._open_deal().is_finished_by(event.details, deal)

    def _undo(self, recall: Recall) -> None:
        if not self.open:
            raise Impossible(say("sheet.nothing_to_undo"))
        self.open.pop()
        self._stepped = self._reported = None
        if not self.open and self.ledger.records:
            last = self.ledger.records[-1]
            self.ledger, self.closed = self.ledger.first(len(self.ledger.records) - 1), last
            if not last["deal"]:  # It was struck unfinished, and may now go on.
                self.closed = None
            self.open = list(zip(last["seqs"], recall(last["seqs"]), strict=True))
            self._summed = None
            self._rework += _ADDING_UP * self.ledger.added + len(self.open)

    def _open_deal(self) -> OpenDeal[ResultT]:
        if self._stepped is None:
            deal = OpenDeal(self.ledger, self._allowance)
            for seq, event in self.open:
                deal.step(seq, event)
                self._rework += 1 if isinstance(event, Call | Play) else _OTHER_EVENT
            self._rework += _OTHER_EVENT * deal.replayed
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
