"""A game of coinche: the deal goes round, faults climb their ladders, and a side gets home.

Beyond what every carry has, this one holds the ``dealer`` due, the ``deals`` finished, the fault
``counts``, the sides ``owing`` a trick, the ``last_winners`` and the ending's ``assumptions``.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from arbitre.belote.coinche import GAME
from arbitre.belote.coinche.rules import CoincheRules
from arbitre.belote.faults.dealing import misdeal, other_dealer, redealer
from arbitre.belote.faults.ladders import fault_finding, fault_line, sanctioned, tolerances
from arbitre.belote.faults.late import after_late_faults, offenders_of
from arbitre.belote.reported import Reported, ruled
from arbitre.belote.sheet import target
from arbitre.belote.sheet.finishing import finished
from arbitre.belote.table import CoincheTable
from arbitre.core.assumptions import assumption
from arbitre.core.phrases import say, speech
from arbitre.core.reports import Report
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import LEFT, OPPONENTS, SIDE, Side
from arbitre.core.sheet.scorer import Entered, added, leader


@dataclass(frozen=True)
class CoincheScorer:
    rules: CoincheRules
    game = GAME

    def opening(self) -> Report:
        return {
            "totals": {"NS": 0, "EW": 0},
            "winner": None,
            "finished": False,
            "dealer": None,
            "deals": 0,
            "counts": {},
            "owing": [],
            "last_winners": None,
            "assumptions": [],
        }

    def setup(self, carry: Report, given: Mapping[str, Any]) -> Report:
        setup = {"dealer": given.get("dealer") or carry["dealer"] or "N"}
        if given.get("shuffled") and not carry["deals"]:
            setup["first_deal"] = True
        if slips := carry["counts"].get("bid_slip"):
            setup["earlier_slips"] = slips
        return setup

    def reported(self, setup: Report, fields: Mapping[str, Any]) -> Report:
        return ruled(self.rules, Reported(**_without_dealer(fields)))

    def finishing(self, table: CoincheTable, setup: Report, fields: Mapping[str, Any]) -> Report:
        return finished(self.rules, table, _without_dealer(fields))

    def played(self, table: CoincheTable, given: Mapping[str, Any], ruling: Report) -> Report:
        return {"late_faults": given["late_faults"]} if given.get("late_faults") else {}

    def enter(self, carry: Report, page: Report) -> Entered:
        return _Entry(self.rules, carry, page).entered()

    def summary(self, carry: Report) -> Report:
        return {
            "next_deal": None if carry["finished"] else {"dealer": carry["dealer"] or "N"},
            "target": self.rules.ending.target.value,
            "tolerances": tolerances(self.rules, carry["counts"]),
            "assumptions": carry["assumptions"],
        }


class _Entry:
    """One page being added: the faults of its deal, the deal, then the faults that came after."""

    def __init__(self, rules: CoincheRules, carry: Report, page: Report) -> None:
        self._rules = rules
        self._carry = dict(carry)
        self._page = page
        self._ending = OptionsUsed(rules)
        self._faults: list[Report] = []

    def entered(self) -> Entered:
        carry, page, deal = self._carry, self._page, self._page["deal"]
        line: Report = {}
        faults = [each for each in page["findings"] if "fault" in each]
        if deal and carry["dealer"] not in (None, page["setup"]["dealer"]):
            line["dealer_due"] = carry["dealer"]
        if page["setup"]:
            carry["dealer"] = page["setup"]["dealer"]
        for found in faults:
            if not found.get("after_deal"):
                self._fault(found)
        if deal:
            dealer = carry["dealer"]  # A misdeal may have passed the deal on.
            totals = carry["totals"]
            line |= self._deal(deal)
            if carry["finished"]:  # The game was forfeited before the deal ended.
                carry["totals"], line["counted"] = totals, False
            line["totals"] = carry["totals"]
            if not deal["result"].get("void"):  # A deal to be dealt again has not ended.
                line["dealer"] = dealer
                self._check_target()
        for found in faults:
            if found.get("after_deal"):
                self._fault(found)
        for event in page["faults"]:
            self._reported(event)
        if page["ended"] and not carry["finished"]:
            carry |= {"winner": self._winner() or leader(carry["totals"]), "finished": True}
        elif not carry["finished"] and self._winner():  # A penalty has taken a side home.
            between_deals = deal or not page["setup"]
            if (
                self._ending.read(self._rules.ending.target_checked) == "between_deals"
                and between_deals
            ):
                self._check_target()
        carry["assumptions"] = self._ending.assumptions()
        return Entered(carry, line, self._faults)

    def _check_target(self) -> None:
        if not self._carry["finished"] and (winner := self._winner()):
            self._carry |= {"winner": winner, "finished": True}

    def _winner(self) -> Side | None:
        carry = self._carry
        return target.winner(
            self._rules, self._ending, carry["totals"], carry["owing"], carry["last_winners"]
        )

    def _deal(self, deal: Report) -> Report:
        rules, carry, contract = self._rules, self._carry, deal["contract"]
        result, used = deal["result"], OptionsUsed(self._rules)
        if contract:
            takers = SIDE[contract["declarer"]]
            # A result that finishes a deal does not wipe out the renonces of its cards.
            late = [each for each in deal["findings"] if each.get("late") and not each.get("void")]
            sides = {SIDE[each["seat"]] for each in late}.union(deal.get("late_faults", ()))
            offenders = sides - offenders_of(result)
            if deal["entered"] == "result" and offenders:
                result = after_late_faults(rules, used, result, takers, offenders)
            result = target.last_deal(rules, used, carry["totals"], result, takers)
            carry["last_winners"] = takers if result["made"] else OPPONENTS[takers]
        self._note_late_faults(result)
        carry["totals"] = added(carry["totals"], result["score"])
        scored = deal | {"result": result}
        carry["owing"] = target.owing_a_trick(
            rules, self._ending, carry["owing"], carry["totals"], scored
        )
        carry["deals"] += 1
        if not result.get("void"):
            carry["dealer"] = LEFT[carry["dealer"]]
            if rules.faults.tolerances_last.value == "deal":
                carry["counts"] = {}
        fresh = [each for each in used.assumptions() if each not in deal["assumptions"]]
        return {
            "score": result["score"],
            "result": result,
            "assumptions": deal["assumptions"] + fresh,
        }

    def _note_late_faults(self, result: Report) -> None:
        """A line for each side that a result alone says was at fault; and the organiser's flag."""
        named = {each["side"] for each in self._faults if _bears_on_score(each)}
        for side in sorted(offenders_of(result) - named, reverse=True):
            message = say(f"coinche.score.late_{self._rules.faults.late_fault.value}", side=side)
            clauses = [self._rules.faults.late_fault.clause]
            self._late(fault_line("late_fault", None, side, "deal_lost", clauses, message))
        for each in filter(_bears_on_score, self._faults):
            if each["side"] not in offenders_of(result):
                message = speech(each["message"], say("coinche.sanction.lifted"))
                each.update(sanction="recorded", message=message)
            elif result["review"]:
                each["review"] = True

    def _late(self, line: Report, *, void: bool = False) -> None:
        used = OptionsUsed(self._rules)
        if void:
            used.cite(self._rules.faults.late_misdeal, self._rules.faults.redeal)
            line["sanction"] = "deal_void"
            self._carry["dealer"] = redealer(self._rules, self._carry["dealer"])
        elif used.read(self._rules.faults.late_fault) == "referred":
            line["sanction"] = "referred"
        self._faults.append(line | {"late": True, "assumptions": used.assumptions()})

    def _reported(self, event: Report) -> None:
        """A fault that came while no deal was being played card by card."""
        carry, used, assumed = self._carry, OptionsUsed(self._rules), []
        if event["fault"] == "misdeal":
            known = carry["dealer"] or event.get("seat")
            carry["dealer"] = known or "N"
            assumed = [] if known else [assumption("dealer", seat="N")]
            found = misdeal(
                self._rules, used, event.get("seat") or carry["dealer"], carry["dealer"]
            )
        else:
            found = fault_finding(self._rules, used, event["fault"], event["seat"])
        self._fault(found, *assumed, *used.assumptions())

    def _fault(self, found: Report, *assumptions: Report) -> None:
        carry, fault, seat = self._carry, found["fault"], found["seat"]
        facts = fault, seat, SIDE[seat]
        if found.get("late"):
            # Until the deal ends, the sheet must not tell the table what it has not seen.
            if found["noticed"] or self._page["deal"]:
                line = fault_line(*facts, "deal_lost", found["clauses"], found["message"])
                self._late(line, void=found.get("void", False))
            return
        if carry["finished"]:
            message = speech(found["message"], say("coinche.sanction.game_over"))
            self._faults.append(fault_line(*facts, "recorded", found["clauses"], message))
            return
        carry["counts"], line = sanctioned(self._rules, carry["counts"], found)
        if fault == "misdeal":
            assumptions += tuple(other_dealer(seat, carry["dealer"]))
        line |= {"deal": carry["deals"] + 1, "assumptions": [*assumptions, *line["assumptions"]]}
        carry["totals"] = added(carry["totals"], line["points"])
        if fault == "misdeal":
            carry["dealer"] = redealer(self._rules, carry["dealer"])
        if line["sanction"] == "game_lost":
            self._ending.cite(self._rules.faults.slow_play_forfeit)
            carry |= {"winner": OPPONENTS[line["side"]], "finished": True}
        self._faults.append(line)


def _without_dealer(fields: Mapping[str, Any]) -> Report:
    return {name: value for name, value in fields.items() if name != "dealer"}


def _bears_on_score(line: Report) -> bool:
    return "late" in line and line["sanction"] != "deal_void"
