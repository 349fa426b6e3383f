"""The deal in progress on a sheet, and what has been entered since it began."""

from typing import Generic, NamedTuple

from arbitre.core.events import Event, Fault
from arbitre.core.fold import Impossible
from arbitre.core.phrases import Phrase, say
from arbitre.core.readings.allowance import Allowance
from arbitre.core.results import ResultT
from arbitre.core.rulings import Ruling
from arbitre.core.sheet.events import (
    AdjustDeal,
    Amend,
    Award,
    End,
    Forfeit,
    NewDeal,
    Rename,
    Result,
    ResultFields,
    Strike,
    markings_in,
)
from arbitre.core.sheet.ledger import Ledger
from arbitre.core.sheet.records import (
    DealRecord,
    Entry,
    FinishedDeal,
    LateFault,
)
from arbitre.core.sheet.targets import check_target
from arbitre.core.sheet.told_deal import ToldDeal


class OpenRecord(NamedTuple, Generic[ResultT]):
    """The open deal as it would be frozen now, and the ruling on it if it is unfinished."""

    record: DealRecord[ResultT]
    current: Ruling[ResultT] | None


class OpenDeal(Generic[ResultT]):
    def __init__(self, before: Ledger[ResultT], allowance: Allowance) -> None:
        self._allowance = allowance
        self._before = before
        self._seqs: list[int] = []
        self._deal = ToldDeal(before.scorer, before.carry, allowance)
        self._entries: list[Entry[ResultT]] = []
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
            self._deal.begin(event.details)
            self._playing = True
        elif isinstance(event, Result):
            self._deal.finish(seq, event.details)
            self._playing = False
        elif self._endings and (isinstance(event, Fault) or not playing):
            raise Impossible(say("sheet.game_over"))
        elif self._deal.begun and playing:
            self.unexplained = self._deal.record(seq, event)
        elif isinstance(event, Fault):
            self._entries.append(
                {"type": "fault", "seq": seq, "fault": event.fault, "seat": event.seat}
            )
        else:
            raise Impossible(say("sheet.no_deal"))

    def is_finished_by(self, fields: ResultFields, deal: FinishedDeal[ResultT]) -> bool:
        return self._playing and not self._endings and self._deal.is_finished_by(fields, deal)

    def _play_has_ended(self) -> bool:
        return not self._playing or (bool(self._endings) and not any(self._endings.values()))

    def _is_of_last_deal(self, event: Fault) -> bool:
        """Whether a fault found late fits the deal before better than the one in progress."""
        last = next(filter(self._has_line, reversed(self._before.records)), None)
        if not (last and last["setup"] and self._deal.setup) or self._endings:
            return False
        self.replayed += len(self._deal.acts) // 10
        current = self.report().current
        if not current or (last["deal"] and last["deal"]["result"].get("void")):
            return False
        if event.fault == "misdeal" and event.seat == self._deal.setup["dealer"]:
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
        self.replayed += len(self._deal.acts) // 10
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
        scored = self._deal.scored(setup, fields)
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
        if not self._deal.begun or self._seqs[0] in self._struck or self._endings:
            return False
        if any(each["type"] in ("amend", "adjust", "late_fault") for each in self._entries):
            return False
        if not self._deal.take_back(target):
            return False
        self._playing = True
        self.replayed += len(self._deal.acts)
        return True

    def report(self) -> OpenRecord[ResultT]:
        ruling, deal = self._deal.judge()
        record: DealRecord[ResultT] = {
            "seqs": self._seqs[:],
            "setup": self._deal.setup,
            "deal": deal,
            "findings": ruling["findings"] if ruling and not deal else [],
            "follows": not self._deal.begun,
            "entries": self._entries[:],
            "ruled_at": self._ruled_at,
        }
        if deal or not ruling or self._seqs[0] in self._struck:
            return OpenRecord(record, None)
        if self._struck and ruling["findings"]:
            standing = [each for each in ruling["findings"] if each.get("seq") not in self._struck]
            ruling["findings"], ruling["legal"] = standing, not standing
        return OpenRecord(record, ruling)
