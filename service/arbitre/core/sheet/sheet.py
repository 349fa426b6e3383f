"""The fold over a whole game's events."""

from collections.abc import Callable, Iterable, Sequence

from arbitre.core.events import Event
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.reports import Report
from arbitre.core.sheet.events import Amend, End, NewDeal, Result, Undo
from arbitre.core.sheet.ledger import Ledger
from arbitre.core.sheet.page import OpenPage

MAX_EVENTS_A_DEAL = 500
MAX_DEALS = 250
# Undo and amend make the sheet go over old ground. This bounds what one batch of events may cost,
# counted in cards: scoring a deal or adding up a page costs about as much as ten.
MAX_REWORK = 40_000
_SCORING = 10

# Gives back logged events by their numbers, which count from 1.
Recall = Callable[[Sequence[int]], Sequence[Event]]
Numbered = tuple[int, Event]


class Sheet:
    """``ledger``, ``open`` and ``seq`` are all that is needed to take a game up again.

    ``closed`` is the open page as it was ruled on when its deal finished. That ruling stands,
    whatever this code would now say, for as long as the deal's events do.

    After ``Impossible``, the sheet is spoiled: drop it.
    """

    def __init__(
        self,
        ledger: Ledger,
        seq: int = 0,
        open: Iterable[Numbered] = (),
        closed: Report | None = None,
    ) -> None:
        self.ledger = ledger
        self.seq = seq
        self.open = list(open)
        self.closed = closed
        self._stepped: OpenPage | None = None
        self._reported: tuple[Report, Report | None] | None = None
        self._summed: tuple[Report, Ledger] | None = None
        self._rework = 0

    def fork(self) -> "Sheet":
        """A copy to write on. It takes over this sheet's table, which is rebuilt if need be."""
        copy = Sheet(self.ledger, self.seq, self.open, self.closed)
        copy._stepped, self._stepped, self._reported = self._stepped, None, None
        return copy

    def extend(self, events: Iterable[Event], recall: Recall) -> None:
        """Only an undo that reopens a frozen page goes back to the log."""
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
        self._page().step(event)
        self._rework += _SCORING * isinstance(event, Amend)
        self.open.append((seq, event))
        self._reported = None

    def report(self) -> tuple[Report, Report | None]:
        """The open page as it would be frozen now, and the ruling on its deal if unfinished."""
        if self._reported is None:
            seqs, closed = [seq for seq, _ in self.open], self.closed
            if closed and closed["seqs"] == seqs:
                return closed, None
            page, current = self._page().report(seqs)
            # Amendments and the game's end have no bearing on the page's own deal.
            acts = (seq for seq, event in reversed(self.open) if not isinstance(event, Amend | End))
            page["ruled_at"] = next(acts, 0)
            if closed and closed["ruled_at"] == page["ruled_at"]:
                added = {field: page[field] for field in ("seqs", "amends", "ended")}
                page, current = closed | added, None
            self._reported = page, current
        return self._reported

    def total(self) -> Ledger:
        """The ledger with the open page added."""
        page, _ = self.report()
        if self._summed is None or self._summed[0] is not page:
            self._summed = page, self.ledger.plus(page)
        return self._summed[1]

    def state(self, screen: Callable[[Report], Report] | None = None) -> Report:
        """``screen`` gives what may be shown of the ruling on an unfinished deal."""
        page, current = self.report()
        if current and screen:
            current = screen(current)
            ledger = self.ledger.plus(page | {"findings": current["findings"]})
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
        """Freeze the open page, unless the event is the result of the deal that is on it."""
        page, unfinished = self.report()
        ledger = self.total()
        self._rework += _SCORING * (len(ledger.pages) if page["amends"] else bool(self.open))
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
        if not self.open and self.ledger.pages:
            *earlier, last = self.ledger.pages
            self.ledger, self.closed = Ledger.of(self.ledger.scorer, earlier), last
            self.open = list(zip(last["seqs"], recall(last["seqs"]), strict=True))
            self._summed = None
            self._rework += _SCORING * len(earlier) + len(self.open)

    def _page(self) -> OpenPage:
        if self._stepped is None:
            page = OpenPage(self.ledger)
            for _, event in self.open:
                page.step(event)
                self._rework += _SCORING if isinstance(event, Amend) else 1
            self._stepped = page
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


def whole_game(ledger: Ledger, events: Sequence[Event]) -> Report:
    """The state after a complete log."""
    sheet = Sheet(ledger)
    sheet.extend(events, lambda seqs: [events[seq - 1] for seq in seqs])
    return sheet.state()
