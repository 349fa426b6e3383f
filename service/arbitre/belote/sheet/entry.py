"""Adding one deal to a game: who deals, penalties for repeated faults, and when it ends."""

from typing import Generic, NotRequired

from arbitre.belote.contract import ContractT
from arbitre.belote.events import FAULT_NAMED
from arbitre.belote.faults.dealing import misdeal, next_deal_misdealt, other_dealer, redealer
from arbitre.belote.faults.ladders import (
    FaultCounts,
    fault_finding,
    fault_line,
    in_force,
    sanctioned,
)
from arbitre.belote.faults.late import offenders_of
from arbitre.belote.held import NextDeal
from arbitre.belote.results import BeloteResult, unplayed
from arbitre.belote.sheet import target
from arbitre.belote.sheet.adjustments import adjusted
from arbitre.belote.sheet.late_faults import found_late, with_late_faults
from arbitre.belote.variant import SetupT, Variant
from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.codes import AssumptionCode
from arbitre.core.findings import Finding, WonDeal
from arbitre.core.phrases import say, speech
from arbitre.core.results import BySide
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import LEFT, OPPONENTS, SIDE, Seat, Side
from arbitre.core.sheet.lines import FaultLine, LineScore, warning
from arbitre.core.sheet.records import (
    AmendedRecord,
    AwardEntry,
    FinishedDeal,
    ReportedFault,
)
from arbitre.core.sheet.restating import ended_by_misdeal
from arbitre.core.sheet.scorer import Carry, Entered, added, awarded, leader


class BeloteCarry(Carry):
    deals: int  # How many lines the sheet has.
    played: int  # How many of them count as one of the game's deals: no pass-out, no void deal.
    counts: FaultCounts
    held: BySide  # The points that litiges have held over, by the side that won them.
    owing: list[Side]  # Past the target by a belote alone, and so still to win a trick.
    last_winners: Side | None  # The side that won the latest contract.
    assumptions: list[Assumption]  # Those that the end of the game rests on.
    voided_late: NotRequired[bool]  # Whether the latest deal was made void once it was under way.
    scored_early: NotRequired[bool]  # Whether a misdeal had it scored before its last card.


class SheetEntry(Generic[SetupT, ContractT]):
    """One record being added: the faults of its deal, the deal, then the faults that came after."""

    def __init__(
        self,
        variant: Variant[SetupT, ContractT],
        carry: BeloteCarry,
        record: AmendedRecord[BeloteResult],
    ) -> None:
        self._variant = variant
        self._rules = rules = variant.rules
        self._carry = carry.copy()
        self._record = record
        self._ending = OptionsUsed(rules)
        self._faults: list[FaultLine] = []
        self._lost_by_fault = False
        self._misdealt_since = False  # Since the record's deal was scored.

    @property
    def _dealer(self) -> Seat:
        return self._carry["dealer"] or "N"

    def entered(self) -> Entered[BeloteResult, BeloteCarry]:
        carry, record, deal = self._carry, self._record, self._record["deal"]
        line: LineScore[BeloteResult] = {}
        faults = [each for each in record["findings"] if "fault" in each]
        faults += found_late(self._rules, record, record["late"])
        if setup := record["setup"]:
            if deal and carry["dealer"] not in (None, setup["dealer"]):
                line["dealer_due"] = self._dealer
            carry["dealer"] = setup["dealer"]
        for found in faults:
            if not found.get("after_deal"):
                self._fault(found)
        if deal:
            dealer = self._dealer  # A misdeal may have passed the deal on.
            totals = carry["totals"]
            line.update(self._deal(deal))
            if carry.pop("voided_late", False) and deal["entered"] == "result":
                redeal = say("coinche.readings.result_of_redeal")
                line["assumptions"].insert(0, assumption("reading_taken", meaning=redeal))
            if carry.pop("scored_early", False) and deal["entered"] != "cards":
                another = say("coinche.readings.result_of_next_deal")
                line["assumptions"].insert(0, assumption("reading_taken", meaning=another))
            if ended_by_misdeal(deal):
                carry["scored_early"] = True
            if deal["result"].get("void") and any(e.get("void") and e.get("late") for e in faults):
                carry["voided_late"] = True
            if carry["finished"]:  # The game was forfeited before the deal ended.
                carry["totals"], line["counted"] = totals, False
            line["totals"] = carry["totals"]
            if line["result"].get("review") and record["decided"]:
                line["result"] = line["result"] | {"review": False}
            elif line["result"].get("review"):
                line["referred"] = True
            if not deal["result"].get("void"):  # A deal to be dealt again has not ended.
                line["dealer"] = dealer
                self._check_target()
        for found in faults:
            if found.get("after_deal"):
                self._fault(found)
        for entry in record["after"]:
            if entry["type"] == "fault":
                self._reported(entry)
            else:
                self._award(entry)
        closing: list[Assumption] = []
        if record["ended"] and not carry["finished"]:
            closing = self._return_held()
            carry |= {"winner": self._winner() or leader(carry["totals"]), "finished": True}
        elif not carry["finished"] and self._winner():
            # A penalty has taken a side past the target.
            between_deals = deal or not setup
            checked = self._ending.read(self._rules.ending.target_checked)
            if checked == "between_deals" and between_deals:
                self._check_target()
        carry["assumptions"] = closing + self._ending.assumptions()
        return Entered(carry, line, self._faults)

    def _return_held(self) -> list[Assumption]:
        """The players stop, so no deal will settle the points that are held over."""
        carry = self._carry
        result, carry["held"], _ = self._variant.settle_held(
            self._ending, carry["held"], NextDeal(unplayed(), last=True)
        )
        carry["totals"], count = (
            added(carry["totals"], result["score"]),
            sum(result["score"].values()),
        )
        return [assumption("held_returned", count=count)] if count else []

    def _award(self, award: AwardEntry) -> None:
        """One that comes after the last deal still counts, so the winner is found again."""
        carry = self._carry
        carry["totals"] = awarded(carry["totals"], award)
        if carry["finished"] and not self._lost_by_fault:
            carry |= {"winner": None, "finished": False}
            self._check_target()

    def _check_target(self) -> None:
        carry, deals = self._carry, self._rules.ending.deals
        if carry["finished"]:
            return
        if 0 < deals.value <= carry["played"]:
            self._ending.cite(deals)
            carry |= {"winner": leader(carry["totals"]), "finished": True}
        elif winner := self._winner():
            carry |= {"winner": winner, "finished": True}

    def _winner(self) -> Side | None:
        carry = self._carry
        return target.winner(
            self._rules, self._ending, carry["totals"], carry["owing"], carry["last_winners"]
        )

    def _deal(self, deal: FinishedDeal[BeloteResult]) -> LineScore[BeloteResult]:
        rules, carry, contract = self._rules, self._carry, deal["contract"]
        result, used = deal["result"], OptionsUsed(self._rules)
        unscored = False
        if contract:
            takers = SIDE[contract["declarer"]]
            if scored := with_late_faults(rules, used, self._record, deal, takers):
                result = target.last_deal(rules, used, carry["totals"], scored, takers)
                carry["last_winners"] = takers if result["made"] else OPPONENTS[takers]
            else:
                result, contract, unscored = unplayed(), None, True
        self._note_late_faults(result)
        typed, held = deal["entered"] == "score", carry["held"]
        adjustment = self._record["adjustment"]
        played = bool(contract or typed or (unscored and adjustment))
        if typed:
            carry["last_winners"] = leader(result["score"])
            carry["owing"] = [side for side in carry["owing"] if result["score"][side] <= 0]
        last = carry["played"] + played == rules.ending.deals.value > 0
        result, carry["held"], settling = self._variant.settle_held(
            used, held, NextDeal(result, takers if contract else None, typed, last)
        )
        assumed = [*deal["assumptions"], *settling]
        if adjustment:
            if any(held.values()) and not any(carry["held"].values()) and "held" not in result:
                assumed.append(assumption("held_in_typed_score", count=sum(held.values())))
            if "held" in result:  # The referee has settled this litige.
                carry["held"] = held
            result = adjusted(result, adjustment["score"])
        carry["totals"] = added(carry["totals"], result["score"])
        if contract:
            carry["owing"] = target.owing_a_trick(
                rules, self._ending, carry["owing"], carry["totals"], result, takers
            )
        carry["deals"] += 1
        if not result.get("void"):
            carry["played"] += played
            if played or unscored or rules.dealing.pass_out_dealer.value == "next":
                carry["dealer"] = LEFT[self._dealer]
            else:
                used.cite(rules.dealing.pass_out_dealer)
            if rules.faults.tolerances_last.value == "deal":
                carry["counts"] = {}
        fresh = [each for each in used.assumptions() if each not in assumed]
        line: LineScore[BeloteResult] = {
            "score": result["score"],
            "result": result,
            "assumptions": assumed + fresh,
        }
        if "entry" in deal and (offenders := offenders_of(result)) - {
            *deal["entry"].get("late_faults", ())
        }:
            line["entry"] = {**deal["entry"], "late_faults": sorted(offenders, reverse=True)}
        if any(each["code"] == "annonces_as_given" for each in assumed):
            line["warnings"] = [warning("annonces_both_sides")]
        elif unscored and not adjustment:
            line["warnings"] = [warning("deal_unscored")]
        elif typed and not adjustment and self._refer_late_faults(result):
            line["referred"], line["warnings"] = True, [warning("late_fault_not_applied")]
        return line

    def _refer_late_faults(self, typed: BeloteResult) -> bool:
        """Flag those whose side keeps a typed score, which may hold more than the deal's points."""
        record = self._record
        kept = [
            each
            for each in filter(_bears_on_score, self._faults)
            if typed["score"][each["side"]] > 0 and each.get("seq", 0) >= record["amended_at"]
        ]
        for each in kept:
            each["review"] = True
        return bool(kept) and not record["decided"]

    def _note_late_faults(self, result: BeloteResult) -> None:
        """Add a line for each late fault that only the result names, and flag those to review."""
        named = {each["side"] for each in self._faults if _bears_on_score(each)}
        for side in sorted(offenders_of(result) - named, reverse=True):
            message = say(f"coinche.score.late_{self._rules.faults.late_fault.value}", side=side)
            clauses = [self._rules.faults.late_fault.clause]
            line = fault_line("late_fault", None, side, "deal_lost", clauses, message)
            if in_force(self._rules, "misdeal", self._rules.faults.misdeal):
                line["assumptions"] = [assumption("late_fault_unnamed")]
            self._late(line)
        for each in filter(_bears_on_score, self._faults):
            if each["side"] not in offenders_of(result):
                message = speech(each["message"], say("coinche.sanction.lifted"))
                each["sanction"], each["message"] = "recorded", message
            elif result["review"]:
                each["review"] = True

    def _late(self, line: FaultLine, *, void: bool = False) -> None:
        used = OptionsUsed(self._rules)
        if void:
            used.cite(self._rules.faults.late_misdeal, self._rules.faults.redeal)
            line["sanction"] = "deal_void"
            self._carry["dealer"] = redealer(self._rules, self._dealer)
        elif used.read(self._rules.faults.late_fault) == "referred":
            line["sanction"] = "referred"
        assumptions = line["assumptions"] + used.assumptions()
        self._faults.append(line | {"late": True, "assumptions": assumptions})

    def _reported(self, event: ReportedFault) -> None:
        """A fault that came while no deal was being played card by card."""
        carry, used, assumed = self._carry, OptionsUsed(self._rules), []
        if event["fault"] == "misdeal":
            if not carry["dealer"]:
                carry["dealer"] = event["seat"] or "N"
                key: AssumptionCode = "misdealer_dealt_first" if event["seat"] else "dealer"
                assumed = [assumption(key, seat=self._dealer)]
            elif not event["seat"] and (last := self._last_dealer()):
                assumed = next_deal_misdealt(self._dealer, last, late=False)
            found = misdeal(self._rules, used, event["seat"] or self._dealer, self._dealer)
        else:
            assert event["seat"]
            found = fault_finding(self._rules, used, FAULT_NAMED[event["fault"]], event["seat"])
        self._fault(found | {"seq": event["seq"]}, *assumed, *used.assumptions())
        self._misdealt_since |= event["fault"] == "misdeal"

    def _last_dealer(self) -> Seat | None:
        """Who dealt the deal that has just been scored, until a misdeal shows a new one begun."""
        setup, deal = self._record["setup"], self._record["deal"]
        if not (setup and deal) or deal["result"].get("void") or self._misdealt_since:
            return None
        return setup["dealer"]

    def _fault(self, found: Finding, *assumptions: Assumption) -> None:
        before = len(self._faults)
        self._charge(found, *assumptions)
        for line in self._faults[before:]:
            if "seq" in found:
                line["seq"] = found["seq"]
                if any(e["seq"] == line["seq"] and e.get("assumed") for e in self._record["late"]):
                    line["assumptions"] = [assumption("last_deal_at_fault"), *line["assumptions"]]
            if line["fault"] == "signalling":
                line["review"] = True

    def _charge(self, found: Finding, *assumptions: Assumption) -> None:
        carry, fault, seat = self._carry, found["fault"], found["seat"]
        facts = fault, seat, SIDE[seat]
        if "won" in found and not carry["finished"]:
            self._won_before(found, found["won"])
            return
        if found.get("late") and not (found.get("after_deal") and carry["finished"]):
            # Until the deal ends, the sheet must not tell the table what it has not seen.
            if found["noticed"] or self._record["deal"]:
                line = fault_line(*facts, "deal_lost", found["clauses"], found["message"])
                if found.get("on_ladder") and not carry["finished"]:
                    line = self._climb(found) | {"sanction": line["sanction"]}
                if fault == "misdeal":
                    line = self._placed(line, found)
                self._late(line, void=found.get("void", False))
            return
        if carry["finished"]:
            message = speech(found["message"], say("coinche.sanction.game_over"))
            self._faults.append(fault_line(*facts, "recorded", found["clauses"], message))
            return
        line = self._climb(found)
        if fault == "misdeal":
            assumptions += tuple(other_dealer(seat, self._dealer))
        line |= {"deal": carry["deals"] + 1, "assumptions": [*assumptions, *line["assumptions"]]}
        if fault == "misdeal" and found.get("void", True):
            carry["dealer"] = redealer(self._rules, self._dealer)
        if line["sanction"] == "game_lost":
            self._ending.cite(self._rules.faults.slow_play_forfeit)
            carry |= {"winner": OPPONENTS[line["side"]], "finished": True}
            self._lost_by_fault = True
        self._faults.append(line)

    def _won_before(self, misdeal: Finding, won: WonDeal) -> None:
        """That deal has no line of its own, so its misdeal's line has the points."""
        carry, line = self._carry, self._climb(misdeal)
        points: BySide = {"NS": 0, "EW": 0}
        points[won["side"]] = won["points"]
        carry["totals"], carry["dealer"] = added(carry["totals"], points), won["next_dealer"]
        line["sanction"], line["points"] = "deal_lost", added(line["points"], points)
        line["assumptions"].insert(0, assumption("dealt_after_won_deal", seat=self._dealer))
        self._faults.append(line)

    def _placed(self, line: FaultLine, misdeal: Finding) -> FaultLine:
        """A late misdeal's line, with what was assumed of the deal that it belongs to."""
        seat, setup = misdeal["seat"], self._record["setup"]
        if not (setup and misdeal.get("after_deal")):
            return line | {"assumptions": other_dealer(seat, self._dealer) + line["assumptions"]}
        assumed = next_deal_misdealt(seat, setup["dealer"], late=True)
        return line | {
            "deal": self._carry["deals"] + 1,
            "assumptions": assumed + line["assumptions"],
        }

    def _climb(self, found: Finding) -> FaultLine:
        """Count a fault on its ladder, and add what it costs to the totals."""
        carry = self._carry
        carry["counts"], line = sanctioned(self._rules, carry["counts"], found)
        carry["totals"] = added(carry["totals"], line["points"])
        return line


def _bears_on_score(line: FaultLine) -> bool:
    return "late" in line and line["sanction"] != "deal_void"
