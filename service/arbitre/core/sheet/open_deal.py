"""The deal in progress on a sheet, and what has been entered since it began."""

from contextlib import suppress
from functools import partial
from itertools import filterfalse
from typing import Generic, NamedTuple

from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.events import Call, Event, Fault, Play
from arbitre.core.fold import Impossible
from arbitre.core.phrases import Phrase, say
from arbitre.core.readings.allowance import Allowance
from arbitre.core.readings.reader import Reader
from arbitre.core.results import ResultT
from arbitre.core.rulings import Ruling
from arbitre.core.sheet.events import (
    AdjustDeal,
    Amend,
    Award,
    DealFields,
    End,
    Forfeit,
    GivenMarkings,
    NewDeal,
    Numbered,
    Rename,
    Result,
    ResultFields,
    Strike,
    markings_in,
)
from arbitre.core.sheet.extra_cards import ExtraCard, TooManyCards
from arbitre.core.sheet.finishing import as_on_record
from arbitre.core.sheet.ledger import Ledger
from arbitre.core.sheet.records import (
    DealExtras,
    DealRecord,
    Entry,
    FinishedDeal,
    LateFault,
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
from arbitre.core.sheet.targets import check_target


class OpenRecord(NamedTuple, Generic[ResultT]):
    """The open deal as it would be frozen now, and the ruling on it if it is unfinished."""

    record: DealRecord[ResultT]
    current: Ruling[ResultT] | None


class OpenDeal(Generic[ResultT]):
    def __init__(self, before: Ledger[ResultT], allowance: Allowance) -> None:
        self._allowance = allowance
        self._before = before
        self._scorer = before.scorer
        self._seqs: list[int] = []
        self._setup: Markings | None = None
        self._given: DealFields = {}
        self._reader: Reader[ResultT] | None = None
        self._revised = False  # Whether the result has changed how the deal is read.
        self._acts: list[Numbered] = []  # What the table has recorded.
        self._reported: ScoredDeal[ResultT] | None = None
        self._result_seq = 0
        self._entries: list[Entry[ResultT]] = []
        self._assumed: list[Assumption] = []
        self._struck = set(before.corrections.struck)
        self._ruled_at = 0
        # The seqs of the ends and forfeits in force, each with whether it left a deal unfinished.
        self._endings: dict[int, bool] = {}
        # Whether the table still takes events. A result, an amendment or a strike stops that.
        self._playing = False
        self.unexplained: Phrase | None = None  # Why the latest event needs a misdeal, if it does.
        self.replayed = 0  # The work that corrections have caused, in events stepped again.

    def step(self, seq: int, event: Event) -> None:
        self.unexplained = None
        if isinstance(event, Amend | AdjustDeal | Award | Forfeit | End | Strike | Rename):
            self._entries.append(self._entry(seq, event))
        elif isinstance(event, Fault) and event.found and self._play_has_ended():
            self._entries.append(self._late_fault(seq, event))
        elif isinstance(event, Fault) and event.found and self._is_of_last_deal(event):
            self._entries.append(self._late_fault(seq, event) | {"assumed": True})
        else:
            self._act(seq, event)
            self._ruled_at = seq
        self._seqs.append(seq)
        self._allowance.pause()

    def _act(self, seq: int, event: Event) -> None:
        # A deal that was played out can still be put right after the game.
        playing = self._playing and not any(self._endings.values())
        if isinstance(event, NewDeal):
            self._begin(event.details)
        elif isinstance(event, Result):
            self._finish(event.details)
            self._result_seq = seq
        elif self._endings and (isinstance(event, Fault) or not playing):
            raise Impossible(say("sheet.game_over"))
        elif self._reader and playing:
            self._acts.append((seq, self._record_on(self._reader, event)))
        elif isinstance(event, Fault):
            self._entries.append(
                {"type": "fault", "seq": seq, "fault": event.fault, "seat": event.seat}
            )
        else:
            raise Impossible(say("sheet.no_deal"))

    def _record_on(self, reader: Reader[ResultT], event: Event) -> Event:
        """Gives the event as the table took it."""
        try:
            reader.step(event)
        except TooManyCards as refusal:
            assert isinstance(event, Play)
            # A log is stepped one event at a time, so it is for the sheet to ask for the misdeal.
            event, self.unexplained = ExtraCard.from_card(event), refusal.reason
            reader.step(event)
        return event

    def is_finished_by(self, fields: ResultFields, deal: FinishedDeal[ResultT]) -> bool:
        """Whether a result is that of ``deal``, which a misdeal ended before its last card."""
        reader, setup, contract = self._reader, self._setup, deal["contract"]
        if not (reader and setup and self._playing) or self._endings:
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
        for event in (*(event for _, event in self._acts), ResultFollows()):
            resumed.step(event)
            self._allowance.pause()
        return resumed if resumed.judge()["contract"] else None

    def _play_has_ended(self) -> bool:
        return not self._playing or (bool(self._endings) and not any(self._endings.values()))

    def _is_of_last_deal(self, event: Fault) -> bool:
        """Whether a fault found late fits the deal before better than the one in progress."""
        last = next(filter(self._has_line, reversed(self._before.records)), None)
        if not (last and last["setup"] and self._setup) or self._endings:
            return False
        self.replayed += len(self._acts) // 10
        current = self.report().current
        if not current or (last["deal"] and last["deal"]["result"].get("void")):
            return False
        if event.fault == "misdeal" and event.seat == self._setup["dealer"]:
            return False
        if event.fault == "misdeal" and event.seat == last["setup"]["dealer"]:
            return True
        return event.found == "after_play" and current["phase"] == "auction"

    def _late_fault(self, seq: int, event: Fault) -> LateFault:
        """It belongs to the last deal on the sheet."""
        records = (self._own_record(), *reversed(self._before.records))
        if not (record := next(filter(self._has_line, records), None)):
            raise Impossible(say("sheet.no_deal_for_late_fault"), "found")
        return {
            "type": "late_fault",
            "seq": seq,
            "target": record["seqs"][0],
            "fault": event.fault,
            "seat": event.seat,
            "found": event.found,
        }

    def _begin(self, given: DealFields) -> None:
        self._given, self._setup = given, self._markings(given)
        self._reader = self._new_reader()
        self._playing, self._revised = True, False

    def _new_reader(self) -> Reader[ResultT]:
        assert self._setup
        game = self._scorer.game
        setup = game.setup(**{**self._given, **self._setup})
        return Reader(partial(game.table, self._scorer.rules, setup), self._allowance)

    def _finish(self, fields: ResultFields) -> None:
        at_start: GivenMarkings = self._given
        at_end: GivenMarkings = fields
        self._setup = self._markings({**at_start, **at_end})
        if self._reader and "score" not in fields:
            self._reader = self._resumed(self._reader) or self._reader
            self._reported = self._finished(self._reader, self._setup, fields)
        else:
            self._reported = self._scored(self._setup, fields)
        self._playing = False

    def _finished(
        self, reader: Reader[ResultT], setup: Markings, fields: ResultFields
    ) -> ScoredDeal[ResultT]:
        """Score a result under the reading that it bears out, which the deal then keeps."""
        revised = revised_by(fields, reader, [event for _, event in self._acts], self._scorer)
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
            typed = self._scored(setup, fields)
            return {**typed, "assumptions": [*typed["assumptions"], assumption("reading_open")]}
        fields = as_on_record(reader.judge()["contract"], fields)
        return {"entry": fields, **self._scorer.finishing(reader.table, setup, fields)}

    def _scored(self, setup: Markings, fields: ResultFields) -> ScoredDeal[ResultT]:
        if "score" not in fields:
            return {"entry": fields, **self._scorer.reported(setup, fields)}
        result = self._scorer.typed(fields["score"])
        return {"entry": fields, "contract": None, "result": result, "assumptions": []}

    def _markings(self, given: GivenMarkings) -> Markings:
        carry = self._before.carry
        setup = self._scorer.setup(carry, given)
        known = given.get("dealer") or carry["dealer"]
        self._assumed = [] if known else [assumption("dealer", seat=setup["dealer"])]
        return setup

    def _entry(
        self, seq: int, event: Amend | AdjustDeal | Award | Forfeit | End | Strike | Rename
    ) -> Entry[ResultT]:
        if isinstance(event, Amend):
            target, deal = self._amend(event)
            return {"type": "amend", "seq": seq, "target": target, "deal": deal}
        if isinstance(event, AdjustDeal):
            target, score = self._finished_deal(event.deal)["seqs"][0], event.score
            return {
                "type": "adjust",
                "seq": seq,
                "target": target,
                "score": score,
                "note": event.note,
            }
        if isinstance(event, Strike):
            self._strike(seq, event.seq)
            return {"type": "strike", "seq": seq, "target": event.seq}
        if isinstance(event, Rename):
            players, teams = event.players or {}, event.teams or {}
            return {"type": "rename", "seq": seq, "players": players, "teams": teams}
        if isinstance(event, End):
            self._end(seq)
            return {"type": "end", "seq": seq, "seat": event.seat}
        side, note, decides = event.side, event.note, event.decides
        if decides:
            check_target(self._record_with(decides), self._struck, decides, "decides")
        if isinstance(event, Award):
            return {
                "type": "award",
                "seq": seq,
                "target": decides,
                "side": side,
                "points": event.points,
                "note": note,
            }
        if any(
            each["type"] == "forfeit" and each["seq"] in self._endings for each in self._entries
        ):
            raise Impossible(say("sheet.already_forfeited"), "side")
        self._end(seq)
        return {"type": "forfeit", "seq": seq, "target": decides, "side": side, "note": note}

    def _end(self, seq: int) -> None:
        self._endings[seq] = self._playing and self._own_record()["deal"] is None

    def _own_record(self) -> DealRecord[ResultT]:
        self.replayed += len(self._acts) // 10
        return self.report().record

    def _record_with(self, seq: int) -> DealRecord[ResultT] | None:
        return self._own_record() if seq in self._seqs else self._before.record_with(seq)

    def _finished_deal(self, number: int) -> DealRecord[ResultT]:
        """The record of the deal that has this number on the sheet as it now stands."""
        records = [each for each in self._before.records if self._has_line(each)]
        if number == len(records) + 1 and self._has_line(own := self._own_record()):
            return own
        if number > len(records):
            raise Impossible(say("sheet.no_such_deal", number=number), "deal")
        return records[number - 1]

    def _has_line(self, record: DealRecord[ResultT]) -> bool:
        return record["deal"] is not None and record["seqs"][0] not in self._struck

    def _amend(self, amend: Amend) -> tuple[int, FinishedDeal[ResultT]]:
        record, fields = self._finished_deal(amend.details["deal"]), amend.result
        target, setup, first = record["seqs"][0], record["setup"], record["deal"]
        assert setup
        assert first
        if target in self._seqs:
            self._playing = False
        # The markings first given still hold, unless this is now another board.
        if fields.get("board") in (None, setup.get("board")):
            fields = {**markings_in(first.get("entry", {})), **fields}
        scored = self._scored(setup, fields)
        return target, {
            "entered": "score" if "score" in fields else "result",
            "findings": [],
            **scored,
        }

    def _strike(self, seq: int, target: int) -> None:
        if not self._take_back(target):
            check_target(self._record_with(target), self._struck, target, "seq")
        else:
            self._ruled_at = seq
        self._struck.add(target)
        self._endings.pop(target, None)
        if self._seqs and target == self._seqs[0]:
            self._playing = False

    def _take_back(self, target: int) -> bool:
        """Rule on the deal again without this fault or result, if nothing rests on it yet."""
        if not self._reader or self._seqs[0] in self._struck or self._endings:
            return False
        if any(each["type"] in ("amend", "adjust", "late_fault") for each in self._entries):
            return False
        since = [event for seq, event in self._acts if seq >= target]
        reported = bool(since) and (target, since[0]) in self._acts and isinstance(since[0], Fault)
        if target == self._result_seq:
            self._reported, self._result_seq = None, 0
        elif self._reported or not reported or any(isinstance(each, Call | Play) for each in since):
            return False
        self._acts = [act for act in self._acts if act[0] != target]
        self._begin(self._given)
        for _, event in self._acts:
            self._reader.step(event)
            self._allowance.pause()
        self.replayed += len(self._acts)
        return True

    def report(self) -> OpenRecord[ResultT]:
        ruling = self._reader.judge() if self._reader else None
        if ruling and self._assumed:
            ruling["assumptions"] = self._assumed + ruling["assumptions"]
        if ruling and ruling["findings"]:
            ruling["findings"] = with_seqs(ruling["findings"], self._acts)
        deal = None
        if self._reported:
            deal = self._from_result(self._reported, ruling)
        elif ruling and ruling["result"]:
            deal = self._from_cards(ruling, ruling["result"])
        record: DealRecord[ResultT] = {
            "seqs": self._seqs[:],
            "setup": self._setup,
            "deal": deal,
            "findings": ruling["findings"] if ruling and not deal else [],
            "follows": self._reader is None,
            "entries": self._entries[:],
            "ruled_at": self._ruled_at,
        }
        if deal or not ruling or self._seqs[0] in self._struck:
            return OpenRecord(record, None)
        if self._struck and ruling["findings"]:
            standing = [each for each in ruling["findings"] if each.get("seq") not in self._struck]
            ruling["findings"], ruling["legal"] = standing, not standing
        return OpenRecord(record, ruling)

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
