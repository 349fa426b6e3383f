"""The deal in progress on a sheet, and what has been entered since it began."""

from functools import partial
from typing import Generic, NamedTuple

from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.events import Event, Fault
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.readings.reader import Reader
from arbitre.core.results import ResultT
from arbitre.core.rulings import Ruling
from arbitre.core.sheet.events import (
    Amend,
    AmendFields,
    DealFields,
    End,
    GivenMarkings,
    NewDeal,
    Result,
    ResultFields,
)
from arbitre.core.sheet.ledger import Ledger
from arbitre.core.sheet.records import (
    Amendment,
    DealExtras,
    DealRecord,
    FinishedDeal,
    Markings,
    ReportedFault,
    ScoredDeal,
)


class OpenRecord(NamedTuple, Generic[ResultT]):
    """The open deal as it would be frozen now, and the ruling on it if it is unfinished."""

    record: DealRecord[ResultT]
    current: Ruling[ResultT] | None


class OpenDeal(Generic[ResultT]):
    def __init__(self, before: Ledger[ResultT]) -> None:
        self._before = before
        self._scorer = before.scorer
        self._setup: Markings | None = None
        self._given: DealFields = {}
        self._reader: Reader[ResultT] | None = None
        self._reported: ScoredDeal[ResultT] | None = None
        self._faults: list[ReportedFault] = []
        self._amends: list[Amendment[ResultT]] = []
        self._assumed: list[Assumption] = []
        self._ended = False
        # Whether the table still takes events. A result, or the end of the game, stops that.
        self._playing = False

    def step(self, event: Event) -> None:
        if isinstance(event, NewDeal):
            self._begin(event.details)
        elif isinstance(event, Result):
            self._finish(event.details)
        elif isinstance(event, Amend):
            self._amend(event.details)
        elif isinstance(event, End):
            # A deal that was played out can still be put right after the game.
            self._playing = self._playing and (self._ended or self._is_finished())
            self._ended = True
        elif self._ended and (isinstance(event, Fault) or not self._playing):
            raise Impossible(say("sheet.game_over"))
        elif self._reader and self._playing:
            self._reader.step(event)
        elif isinstance(event, Fault):
            self._faults.append(_as_reported(event))
        else:
            raise Impossible(say("sheet.no_deal"))

    def _begin(self, given: DealFields) -> None:
        self._given, game = given, self._scorer.game
        self._setup = self._markings(given)
        setup = game.setup(**{**given, **self._setup})
        self._reader = Reader(partial(game.table, self._scorer.rules, setup))
        self._playing = True

    def _finish(self, fields: ResultFields) -> None:
        at_start: GivenMarkings = self._given
        at_end: GivenMarkings = fields
        self._setup = self._markings({**at_start, **at_end})
        if self._reader:
            self._reported = self._scorer.finishing(self._reader.table, self._setup, fields)
        else:
            self._reported = self._scorer.reported(self._setup, fields)
        self._playing = False

    def _markings(self, given: GivenMarkings) -> Markings:
        carry = self._before.carry
        setup = self._scorer.setup(carry, given)
        known = given.get("dealer") or carry["dealer"]
        self._assumed = [] if known else [assumption("dealer", seat=setup["dealer"])]
        return setup

    def _is_finished(self) -> bool:
        return self.report([], 0).record["deal"] is not None

    def _amend(self, fields: AmendFields) -> None:
        number, finished = fields["deal"], len(self._before.deals)
        if number <= finished:
            setup = self._before.setup_of(number)
        elif number == finished + 1 and self._setup and self._is_finished():
            setup, self._playing = self._setup, False
        else:
            raise Impossible(say("sheet.no_such_deal", number=number), "deal")
        scored = self._scorer.reported(setup, _without_number(fields))
        deal: FinishedDeal[ResultT] = {"entered": "result", "findings": [], **scored}
        self._amends.append({"number": number, "deal": deal})

    def report(self, seqs: list[int], ruled_at: int) -> OpenRecord[ResultT]:
        ruling = self._reader.judge() if self._reader else None
        if ruling and self._assumed:
            ruling["assumptions"] = self._assumed + ruling["assumptions"]
        deal = None
        if self._reported:
            deal = self._from_result(self._reported, ruling)
        elif ruling and ruling["result"]:
            deal = self._from_cards(ruling, ruling["result"])
        record: DealRecord[ResultT] = {
            "seqs": seqs,
            "setup": self._setup,
            "deal": deal,
            "findings": ruling["findings"] if ruling and not deal else [],
            "faults": self._faults[:],
            "amends": self._amends[:],
            "ended": self._ended,
            "ruled_at": ruled_at,
        }
        return OpenRecord(record, None if deal else ruling)

    def _from_result(
        self, scored: ScoredDeal[ResultT], ruling: Ruling[ResultT] | None
    ) -> FinishedDeal[ResultT]:
        findings = ruling["findings"] if ruling else []
        deal: FinishedDeal[ResultT] = {"entered": "result", "findings": findings, **scored}
        # What was assumed of the calls and cards still bears on the score.
        earlier = self._assumed
        if ruling and (findings or ruling["tricks"]):
            earlier = ruling["assumptions"]
        fresh = [each for each in deal["assumptions"] if each not in earlier]
        deal["assumptions"] = earlier + fresh
        if not ruling:
            return deal
        as_reported: Ruling[ResultT] = {**ruling, "contract": deal["contract"]}
        return {**self._played(as_reported), **deal}

    def _from_cards(self, ruling: Ruling[ResultT], result: ResultT) -> FinishedDeal[ResultT]:
        return {
            "entered": "cards",
            "contract": ruling["contract"],
            "result": result,
            "findings": ruling["findings"],
            "assumptions": ruling["assumptions"],
            **self._played(ruling),
        }

    def _played(self, ruling: Ruling[ResultT]) -> DealExtras:
        assert self._reader
        return self._scorer.played(self._reader.table, self._given, ruling)


def _as_reported(event: Fault) -> ReportedFault:
    reported: ReportedFault = {"fault": event.fault}
    if event.seat:
        reported["seat"] = event.seat
    return reported


def _without_number(fields: AmendFields) -> ResultFields:
    result = fields.copy()
    del result["deal"]
    return result
