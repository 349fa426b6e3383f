"""One deal as its table tells it: the calls and cards, and the result that may finish them."""

from contextlib import suppress
from functools import partial
from itertools import filterfalse
from typing import Generic

from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.events import Call, Event, Fault, Play
from arbitre.core.fold import Impossible
from arbitre.core.phrases import Phrase
from arbitre.core.readings.allowance import Allowance
from arbitre.core.readings.reader import Reader
from arbitre.core.results import ResultT
from arbitre.core.rulings import Ruling
from arbitre.core.sheet.events import (
    DealFields,
    GivenMarkings,
    Numbered,
    ResultFields,
)
from arbitre.core.sheet.extra_cards import ExtraCard, TooManyCards
from arbitre.core.sheet.finishing import as_on_record
from arbitre.core.sheet.records import (
    DealExtras,
    FinishedDeal,
    Markings,
    ScoredDeal,
)
from arbitre.core.sheet.reported_faults import with_seqs
from arbitre.core.sheet.restating import (
    LAST_TRICK_SHORT,
    RESULT_OF_MISDEALT,
    ResultFollows,
    restates,
    scores_early,
)
from arbitre.core.sheet.revising import revised_by
from arbitre.core.sheet.scorer import Carry, GameScorer


class ToldDeal(Generic[ResultT]):
    def __init__(self, scorer: GameScorer[ResultT], carry: Carry, allowance: Allowance) -> None:
        self._scorer = scorer
        self._carry = carry
        self._allowance = allowance
        self.setup: Markings | None = None
        self.acts: list[Numbered] = []  # What the table has recorded.
        self._given: DealFields = {}
        self._reader: Reader[ResultT] | None = None
        self._revised = False  # Whether the result has changed how the deal is read.
        self._reported: ScoredDeal[ResultT] | None = None
        self._result_seq = 0
        self._assumed: list[Assumption] = []

    @property
    def begun(self) -> bool:
        """Whether a ``deal`` event opened it, so that it can take calls and cards."""
        return self._reader is not None

    def begin(self, given: DealFields) -> None:
        self._given, self.setup = given, self._markings(given)
        self._reader = self._new_reader()
        self._revised = False

    def _new_reader(self) -> Reader[ResultT]:
        assert self.setup
        game = self._scorer.game
        setup = game.setup(**{**self._given, **self.setup})
        return Reader(partial(game.table, self._scorer.rules, setup), self._allowance)

    def record(self, seq: int, event: Event) -> Phrase | None:
        """Gives the reason why the event needs a misdeal, if it does."""
        assert self._reader
        unexplained = None
        try:
            self._reader.step(event)
        except TooManyCards as refusal:
            assert isinstance(event, Play)
            # A log is stepped one event at a time, so it is for the sheet to ask for the misdeal.
            event, unexplained = ExtraCard.from_card(event), refusal.reason
            self._reader.step(event)
        self.acts.append((seq, event))
        return unexplained

    def take_back(self, target: int) -> bool:
        """Rule on the deal again without this fault or result, if no call or card rests on it."""
        since = [event for seq, event in self.acts if seq >= target]
        reported = bool(since) and (target, since[0]) in self.acts and isinstance(since[0], Fault)
        if target == self._result_seq:
            self._reported, self._result_seq = None, 0
        elif self._reported or not reported or any(isinstance(each, Call | Play) for each in since):
            return False
        self.acts = [act for act in self.acts if act[0] != target]
        self.begin(self._given)
        assert self._reader
        for _, event in self.acts:
            self._reader.step(event)
            self._allowance.pause()
        return True

    def is_finished_by(self, fields: ResultFields, deal: FinishedDeal[ResultT]) -> bool:
        """Whether a result is that of ``deal``, which a misdeal ended before its last card."""
        reader, setup, contract = self._reader, self.setup, deal["contract"]
        if not (reader and setup):
            return False
        if resumed := self._resumed(reader):
            reader, contract = resumed, resumed.judge()["contract"]
        if not contract:
            return False
        if not restates(fields, contract) or fields.get("dealer") not in (None, setup["dealer"]):
            return False
        try:
            scored = self._scored_on(reader, setup, fields)
        except Impossible:
            return False
        # A deal that was already won cannot have gone the other way.
        decided = not resumed and LAST_TRICK_SHORT not in deal["assumptions"]
        return not decided or scored["result"].get("made") == deal["result"].get("made")

    def _resumed(self, reader: Reader[ResultT]) -> Reader[ResultT] | None:
        """The void deal as it stood, if its table lets a result finish it."""
        result = reader.judge()["result"]
        if not (result and result.get("void")):
            return None
        resumed = self._new_reader()
        for event in (*(event for _, event in self.acts), ResultFollows()):
            resumed.step(event)
            self._allowance.pause()
        return resumed if resumed.judge()["contract"] else None

    def finish(self, seq: int, fields: ResultFields) -> None:
        at_start: GivenMarkings = self._given
        at_end: GivenMarkings = fields
        self.setup = self._markings({**at_start, **at_end})
        if self._reader and "score" not in fields:
            self._reader = self._resumed(self._reader) or self._reader
            self._reported = self._finished(self._reader, self.setup, fields)
        else:
            self._reported = self.scored(self.setup, fields)
        self._result_seq = seq

    def _finished(
        self, reader: Reader[ResultT], setup: Markings, fields: ResultFields
    ) -> ScoredDeal[ResultT]:
        """Score a result under the reading that it bears out, which the deal then keeps."""
        revised = revised_by(fields, reader, [event for _, event in self.acts], self._scorer)
        if not revised:
            return self._scored_on(reader, setup, fields)
        try:
            # Even if several readings are left, they may agree on the player and the suit.
            filled = as_on_record(revised.judge()["contract"], fields)
            scored = self._scored_on(revised, setup, filled)
        except Impossible:
            # A revision never refuses what stands without it: a stored log may hold that result.
            with suppress(Impossible):
                return self._scored_on(reader, setup, fields)
            raise
        self._reader, self._revised = revised, True
        return scored

    def _scored_on(
        self, reader: Reader[ResultT], setup: Markings, fields: ResultFields
    ) -> ScoredDeal[ResultT]:
        # While the reading is in doubt, the cards can neither check a result nor change it.
        if reader.in_doubt:
            typed = self.scored(setup, fields)
            return {**typed, "assumptions": [*typed["assumptions"], assumption("reading_open")]}
        fields = as_on_record(reader.judge()["contract"], fields)
        return {"entry": fields, **self._scorer.finishing(reader.table, setup, fields)}

    def scored(self, setup: Markings, fields: ResultFields) -> ScoredDeal[ResultT]:
        if "score" not in fields:
            return {"entry": fields, **self._scorer.reported(setup, fields)}
        result = self._scorer.typed(fields["score"])
        return {"entry": fields, "contract": None, "result": result, "assumptions": []}

    def _markings(self, given: GivenMarkings) -> Markings:
        carry = self._carry
        setup = self._scorer.setup(carry, given)
        known = given.get("dealer") or carry["dealer"]
        self._assumed = [] if known else [assumption("dealer", seat=setup["dealer"])]
        return setup

    def judge(self) -> tuple[Ruling[ResultT] | None, FinishedDeal[ResultT] | None]:
        """The ruling on the calls and cards, and the deal if it is finished."""
        ruling = self._reader.judge() if self._reader else None
        if ruling and self._assumed:
            ruling["assumptions"] = self._assumed + ruling["assumptions"]
        if ruling and ruling["findings"]:
            ruling["findings"] = with_seqs(ruling["findings"], self.acts)
        if self._reported:
            return ruling, self._from_result(self._reported, ruling)
        if ruling and ruling["result"]:
            return ruling, self._from_cards(ruling, ruling["result"])
        return ruling, None

    def _from_result(
        self, scored: ScoredDeal[ResultT], ruling: Ruling[ResultT] | None
    ) -> FinishedDeal[ResultT]:
        findings = ruling["findings"] if ruling else []
        deal: FinishedDeal[ResultT] = {"entered": "result", "findings": findings, **scored}
        if "score" in deal["entry"]:
            deal["entered"] = "score"
        # What was assumed of the calls and cards still bears on the score.
        earlier = self._assumed
        if ruling and (findings or ruling["tricks"] or self._revised):
            earlier = ruling["assumptions"]
        if findings and any(map(scores_early, earlier)):
            earlier = [*filterfalse(scores_early, earlier), RESULT_OF_MISDEALT]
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
