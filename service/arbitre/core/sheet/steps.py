"""Adding one deal to a game, with all that was entered after it."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple

from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.findings import Finding
from arbitre.core.fold import Pause
from arbitre.core.names import Names
from arbitre.core.phrases import say, speech
from arbitre.core.results import ResultT
from arbitre.core.rulings import ContractReport
from arbitre.core.seats import OPPONENTS, SEATS, SIDE
from arbitre.core.sheet.corrections import Corrections, findings_of
from arbitre.core.sheet.events import ResultFields, markings_in
from arbitre.core.sheet.lines import (
    AwardLine,
    DealLine,
    FaultLine,
    ForfeitLine,
    LineScore,
    SheetWarning,
    SideContract,
    warning,
)
from arbitre.core.sheet.records import (
    AmendedRecord,
    AwardEntry,
    DealRecord,
    Entry,
    FinishedDeal,
    ForfeitEntry,
    Markings,
    ReportedFault,
)
from arbitre.core.sheet.restating import repeats
from arbitre.core.sheet.scorer import Carry, GameScorer


class Step(NamedTuple, Generic[ResultT]):
    """The lines that one deal and the entries after it add, and the game as they leave it."""

    first: int  # The index of its first record.
    carry: Carry
    names: Names
    deals: int = 0  # How many lines the sheet has by now.
    deal: DealLine[ResultT] | None = None
    faults: Sequence[FaultLine] = ()
    awards: Sequence[AwardLine] = ()
    forfeit: ForfeitLine | None = None
    warnings: Sequence[SheetWarning] = ()


class StepMaker(Generic[ResultT]):
    """``records`` are one deal's and then those of struck deals, whose other entries join it."""

    def __init__(
        self,
        scorer: GameScorer[ResultT],
        corrections: Corrections[ResultT],
        before: Step[ResultT],
        records: Sequence[DealRecord[ResultT]],
        pause: Pause,
    ) -> None:
        self._pause = pause
        self._scorer = scorer
        self._corrections = corrections
        self._before = before
        self._record = records[0]
        self._seq = records[0]["seqs"][0] if records[0]["seqs"] else 0
        self._entries: list[Entry[ResultT]] = []
        for record in records:
            if not corrections.has_deal(record):
                self._entries += corrections.standing(_faults_after_deal(record))
            self._entries += corrections.standing(record["entries"])

    def step(self, first: int) -> Step[ResultT]:
        before, record = self._before, self._amended()
        carry, scored, faults = self._scorer.enter(before.carry, record)
        # A correction can end the game earlier than the table thought. Later deals stay on show.
        counted = not before.carry["finished"]
        if not counted:
            carry, faults = before.carry, []
            scored = {**scored, "totals": carry["totals"]}
        faults = [self._fault_line(each) for each in faults]
        deal, setup, line = record["deal"], record["setup"], None
        if deal and setup:
            line = self._deal_line(deal, setup, scored, counted=counted)
        deals = before.deals + (line is not None)
        names, forfeit, warnings, awards = before.names, before.forfeit, before.warnings, []
        stopped_by = None
        for entry in self._entries:
            if entry["type"] == "award":
                awards.append(_award_line(entry, deals, counted=counted))
            elif entry["type"] == "rename":
                names = names.renamed(entry["players"], entry["teams"])
            elif entry["type"] == "forfeit":
                forfeit = _forfeit_line(entry)
            elif entry["type"] == "end" and entry["seat"]:
                stopped_by = entry["seat"]
        # Whether that side walked out, or only told us of the end, is not known.
        if stopped_by and carry["winner"] == SIDE[stopped_by] and not self._won_anyway(record):
            carry = {**carry, "winner": None}
            warnings = [warning("ended_by_leader", seat=stopped_by, side=SIDE[stopped_by])]
        if forfeit:
            carry = {**carry, "winner": OPPONENTS[forfeit["side"]], "finished": True}
            warnings = ()
        return Step(first, carry, names, deals, line, faults, awards, forfeit, warnings)

    def _won_anyway(self, record: AmendedRecord[ResultT]) -> bool:
        going_on: AmendedRecord[ResultT] = {**record, "ended": False, "after": self._after()}
        carry: Carry = self._scorer.enter(self._before.carry, going_on).carry
        return carry["finished"]

    def _after(self) -> Iterator[ReportedFault | AwardEntry]:
        """With those of struck deals, there may be thousands."""
        for entry in self._entries:
            if entry["type"] == "fault" or entry["type"] == "award":
                yield entry
                self._pause()

    def _amended(self) -> AmendedRecord[ResultT]:
        record, corrections, entries = self._record, self._corrections, self._entries
        amended: AmendedRecord[ResultT] = {
            "setup": None,
            "deal": None,
            "at_table": None,
            "moved": False,
            "findings": [],
            "lifted": [],
            "late": (),
            "amended_at": 0,
            "adjustment": corrections.adjusted.get(self._seq),
            "decided": self._decision() is not None,
            "after": self._after(),
            "ended": any(each["type"] == "end" for each in entries),
        }
        setup, at_table = record["setup"], record["deal"]
        if not (setup and corrections.has_deal(record)):
            return amended
        for found in findings_of(record):
            (amended["lifted"] if self._is_struck(found) else amended["findings"]).append(found)
        deal, amended["late"] = at_table, corrections.late.get(self._seq, ())
        if at_table and (amendment := corrections.amended.get(self._seq)):
            deal, amended["amended_at"] = amendment["deal"], amendment["seq"]
        if deal and amended["lifted"]:
            standing = [each for each in deal["findings"] if not self._is_struck(each)]
            deal = {**deal, "findings": standing}
        if deal and "entry" in deal:
            given, carry = markings_in(deal["entry"]), self._before.carry
            if record["follows"] and (corrections.struck or not record.get("pinned")):
                setup = self._scorer.following(carry, given)
                amended["moved"] = setup != record["setup"]
                assumed = [each for each in deal["assumptions"] if each["code"] != "dealer"]
                if not (given.get("dealer") or carry["dealer"]):
                    assumed.insert(0, _dealer_assumed(setup, deal["entry"]))
                deal = {**deal, "assumptions": assumed}
            elif "dealer" in given:
                setup = {**setup, "dealer": given["dealer"]}
        amended["setup"], amended["deal"], amended["at_table"] = setup, deal, at_table
        return amended

    def _decision(self) -> int | None:
        """The seq of the referee's decision on this deal, or on a late fault of it."""
        decided = self._corrections.decided
        if not decided:
            return None
        late = [each.get("seq", 0) for each in findings_of(self._record) if each.get("late")]
        late += (each["seq"] for each in self._corrections.late.get(self._seq, ()))
        return next((decided[seq] for seq in (self._seq, *late) if seq in decided), None)

    def _is_struck(self, found: Finding) -> bool:
        return found.get("seq") in self._corrections.struck

    def _fault_line(self, fault: FaultLine) -> FaultLine:
        self._pause()
        line: FaultLine = {"deal": self._before.deals + 1, "seq": self._seq, **fault}
        decided = self._corrections.decided
        of_the_deal = line.get("late") or any(
            each.get("seq") == line["seq"] for each in findings_of(self._record)
        )
        by = decided.get(line["seq"]) or (decided.get(self._seq) if of_the_deal else None)
        if line.get("review") and by:
            line["message"] = speech(line["message"], say("sheet.decided"))
            line["review"], line["decided_by"] = False, by
        return line

    def _deal_line(
        self,
        deal: FinishedDeal[ResultT],
        setup: Markings,
        scored: LineScore[ResultT],
        *,
        counted: bool,
    ) -> DealLine[ResultT]:
        seq, corrections = self._seq, self._corrections
        line: DealLine[ResultT] = {
            "counted": counted,
            "number": self._before.deals + 1,
            "seq": seq,
            **setup,
            **deal,
            **scored,
            "contract": _as_entered(deal["contract"], deal.get("entry", {})),
            "amended": seq in corrections.amended,
        }
        if (last := self._before.deal) and self._record["follows"] and repeats(deal, last):
            repeated = warning("deal_repeated", deal=last["number"])
            line["warnings"] = [*line.get("warnings", ()), repeated]
        if adjustment := corrections.adjusted.get(seq):
            line["adjusted"] = {"seq": adjustment["seq"], "note": adjustment["note"]}
        if by := self._decision():
            line["decided_by"] = by
        return line


def _faults_after_deal(record: DealRecord[ResultT]) -> list[Entry[ResultT]]:
    """Those reported once a deal was played out, which stand even if the deal is struck."""
    return [
        {"type": "fault", "seq": each["seq"], "fault": each["fault"], "seat": each["seat"]}
        for each in findings_of(record)
        if each.get("after_deal") and "seq" in each
    ]


def _dealer_assumed(setup: Markings, entry: ResultFields) -> Assumption:
    """A table that enters sides and scores has named no player, and is told of none."""
    if entry.get("declarer") in SEATS:
        return assumption("dealer", seat=setup["dealer"])
    return {"code": "dealer", "message": say("assumption.first_seat_dealt")}


def _as_entered(
    contract: ContractReport | None, entry: ResultFields
) -> ContractReport | SideContract | None:
    """A side's contract is scored as one of its players', whom the line must not name."""
    declarer = entry.get("declarer")
    if contract and (declarer == "NS" or declarer == "EW"):
        return {**contract, "declarer": declarer}
    return contract


def _award_line(award: AwardEntry, deals: int, *, counted: bool) -> AwardLine:
    side, points, note = award["side"], award["points"], award["note"]
    key = "sheet.award.given" if points >= 0 else "sheet.award.taken"
    return {
        "seq": award["seq"],
        "after_deal": deals,
        "side": side,
        "points": points,
        "note": note,
        "counted": counted,
        "message": say(key, side=side, count=abs(points)),
    }


def _forfeit_line(forfeit: ForfeitEntry) -> ForfeitLine:
    side = forfeit["side"]
    message = say("sheet.forfeit", side=side, others=OPPONENTS[side])
    return {"seq": forfeit["seq"], "side": side, "note": forfeit["note"], "message": message}
